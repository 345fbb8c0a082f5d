//! The `--language` option.

use clap::Args;

use super::language_report::review;
use super::{Failure, note};
use crate::engine::case::name::fold;
use crate::games_folder::GamesFolder;
use crate::screen::counted;
use crate::words::Language;

#[derive(Args)]
pub(super) struct LanguageOption {
    /// The language of the game: en, es, pt-BR, fr, or one in the games folder [default: en]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
}

impl LanguageOption {
    /// Takes a code, a locale such as `fr_CA.UTF-8`, or the language's own name.
    pub fn choose(&self, games: &GamesFolder) -> Result<Language, Failure> {
        let languages = games.languages();
        let Some(typed) = &self.language else { return Ok(languages.english()) };
        let named = || languages.all().find(|it| fold(&it.name()) == fold(typed));
        let locale = typed.split('.').next().unwrap_or_default();
        let language = languages.for_locale(locale).or_else(named).ok_or_else(|| {
            let codes = Language::english().all_of(languages.all().map(Language::code));
            format!("there is no language called {typed}. The languages are {codes}")
        })?;
        warn_of_faults(games, language);
        Ok(language)
    }
}

/// A faulty text falls back on English, which a translator could take for a missing one.
fn warn_of_faults(games: &GamesFolder, language: Language) {
    let Some(folder) = games.folder_of(language) else { return };
    let count = review(games, &folder).faults.len();
    if count > 0 {
        let (errors, folder) = (counted(count, "error", "errors"), folder.display());
        note(&format!("This language has {errors}. For details, run: carmen check {folder}"));
    }
}
