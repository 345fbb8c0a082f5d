//! `carmen play`, `carmen solve` and `carmen map`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::language::LanguageOption;
use super::save_file::SaveFile;
use super::{Failure, generate, note, print, terminal};
use crate::api::Solution;
use crate::engine::case::name::{self, Name};
use crate::engine::case::{Case, CaseDialogue, Investigation, chart};
use crate::engine::driver::Driver;
use crate::engine::game::Game;
use crate::engine::mystery::Atlas;
use crate::games_folder::{FoundCase, GamesFolder, TUTORIAL, load_case};
use crate::picture;
use crate::screen::{Screen, Text};
use crate::words::{Language, say};

#[derive(Args)]
pub(super) struct PlayOptions {
    /// A file, mystery for a new one, or a built-in case: tutorial (the default), tutorial-warrant,
    /// runaway-kilogram, out-of-the-blue or last-chapter
    case: Option<PathBuf>,
    /// Keep the game in this file, and resume it from there
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    mystery: generate::Options,
    #[command(flatten)]
    language: LanguageOption,
}

/// What `carmen play` takes for a generated case, unless a file or a host's case has the name.
const MYSTERY: &str = "mystery";

pub(super) fn play(games: &GamesFolder, options: PlayOptions) -> Result<(), Failure> {
    let (language, atlas) = (options.language.choose(games)?, Arc::new(games.atlas()?));
    let save = options.save.map(|path| SaveFile::new(path, "play"));
    let (driver, case) = match save.as_ref().map(resume).transpose()?.flatten() {
        Some((driver, case)) => {
            terminal::remark(say!(language, "terminal-resuming"));
            (driver, with_translations(case, games, &atlas))
        }
        None => {
            let wanted = options.case.as_deref().unwrap_or(Path::new(TUTORIAL));
            let case = match find(games, wanted) {
                Err(_) if wanted.as_os_str().eq_ignore_ascii_case(MYSTERY) && !wanted.is_file() => {
                    options.mystery.generate(&atlas)?.into_case(Arc::clone(&atlas))?
                }
                _ if options.mystery != generate::Options::default() => {
                    return Err(
                        "--seed, --difficulty and --length are for `carmen play mystery`".into()
                    );
                }
                found => found?,
            };
            (Driver::new(Investigation::new(&case)), case)
        }
    };
    let save = save.map(|save| save.pinning(case.pinned()));
    let almanac =
        |city: &str, language| atlas.almanac(city, language).unwrap_or_else(Screen::saying);
    let dialogue = CaseDialogue { almanac };
    let is_over =
        terminal::play(dialogue, driver, &case, save.as_ref(), language)?.outcome().is_some();
    if is_over && case.chase.is_some() {
        terminal::remark(say!(language, "terminal-another-mystery"));
    } else if is_over {
        let (cases, _) = games.cases();
        let others = cases.iter().filter(|found| found.case.pinned() != case.pinned());
        let commands = language.one_of(others.map(|found| command_for(found, language)));
        terminal::remark(say!(language, "terminal-other-cases", commands = commands));
    }
    Ok(())
}

fn command_for(FoundCase { name, built_in, case }: &FoundCase, language: Language) -> Text {
    if language.is_english() {
        return Text::new().code(format!("carmen play {name}"));
    }
    let command = Text::new().code(format!("carmen play {name} --language {}", language.code()));
    match *built_in && case.translation(language).is_none() {
        true => say!(language, "case-in-english", case = command),
        false => command,
    }
}

/// A case from a save, with the translations that it had when the game began.
fn with_translations(case: Case, games: &GamesFolder, atlas: &Arc<Atlas>) -> Case {
    match games.cases().0.into_iter().find(|found| found.case.pinned() == case.pinned()) {
        Some(found) => found.case,
        None => case.translated_by(atlas.clone()),
    }
}

/// The unfinished game in `save`, on the case as it was when the game began.
fn resume(save: &SaveFile) -> Result<Option<(Driver<Investigation>, Case)>, Failure> {
    let saved = save.read::<Investigation>()?.filter(|saved| saved.game.outcome().is_none());
    let Some(mut saved) = saved else { return Ok(None) };
    let case = Case::restore(saved.pinned.take().unwrap_or_default())
        .map_err(|fault| save.damaged(fault))?;
    Ok(Some((save.resume(saved, &case)?, case)))
}

pub(super) fn solve(games: &GamesFolder, file: &Path) -> Result<(), Failure> {
    match Solution::of(&find(games, file)?) {
        Solution::Winnable { commands, shortest } => {
            if !shortest {
                note("This wins, but it is not proven shortest: the solver's budget ran out.");
            }
            print(&(commands.join("\n") + "\n"))
        }
        Solution::Unwinnable => {
            Err("the case cannot be won fairly; `carmen check` shows why".into())
        }
        Solution::Undecided => {
            Err("undecided: the solver's budget ran out before it found a win".into())
        }
    }
}

pub(super) fn map(games: &GamesFolder, file: &Path, output: &Path) -> Result<(), Failure> {
    let case = find(games, file)?;
    let chart = chart::whole(&case).into();
    let extension = output.extension().unwrap_or_default().to_ascii_lowercase();
    let bytes = match extension.to_str() {
        Some("png") => picture::png(&chart, Language::english())?,
        Some("svg") => picture::svg(&chart, Language::english()).into_bytes(),
        _ => return Err(format!("{} must end in .png or .svg", output.display()).into()),
    };
    std::fs::write(output, bytes)
        .map_err(|error| format!("cannot write {}: {error}", output.display()))?;
    picture::footnotes(&chart).iter().try_for_each(|footnote| print(&format!("{footnote}\n")))
}

/// The case in this file or, if there is no such file, the case of this name.
fn find(games: &GamesFolder, wanted: &Path) -> Result<Case, Failure> {
    let faulty = |report: String| format!("the case cannot be played\n\n{}", report.trim_end());
    if wanted.exists() && !wanted.is_dir() {
        return Ok(load_case(wanted, note).map_err(faulty)?);
    }
    let (mut cases, faults) = games.cases();
    faults.iter().for_each(|fault| note(&format!("A case was left out:\n{fault}")));
    let names = cases.iter().map(|found| [&found.name, &found.case.title].map(|it| Name::new(it)));
    match name::choose(&wanted.to_string_lossy(), names.enumerate()) {
        Some(position) => Ok(cases.swap_remove(position).case),
        None => {
            let names = Language::english().all_of(cases.into_iter().map(|found| found.name));
            let wanted = wanted.display();
            Err(format!("there is no file or case called {wanted}. The cases are {names}").into())
        }
    }
}
