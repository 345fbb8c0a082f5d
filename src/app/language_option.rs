//! The option that names a language, for a player or for a server.

use super::command::{CommandOption, OptionKind};
use crate::engine::case::name::fold;
use crate::session::{Context, Result};
use crate::store::Chooser;
use crate::words::{Language, Languages, Message, message};

pub(super) const NAME: &str = "language";
/// The value that takes a choice back.
const AUTOMATIC: &str = "auto";
/// With more languages than a list of choices holds, they are suggested as the player types.
const MOST_CHOICES: usize = 25;

/// `automatic` labels the value that takes a choice back.
pub(super) fn option(
    description: Message,
    automatic: Message,
    languages: &Languages,
) -> CommandOption {
    let named = languages.all().map(|it| (it.code().to_owned(), label(it)));
    let choices: Vec<_> = named.chain([(AUTOMATIC.to_owned(), automatic)]).collect();
    match choices.len() {
        ..=MOST_CHOICES => CommandOption::new(NAME, description, OptionKind::Choice(choices)),
        _ => CommandOption::name(NAME, description, (), suggest),
    }
}

pub(super) fn label(language: Language) -> Message {
    message!("language-choice", language = language.name())
}

/// The language with this code or name, or `None` if the choice is to be taken back.
///
/// # Errors
/// If the bot has no such language.
pub(super) fn read(context: &Context, typed: &str) -> Result<Option<Language>> {
    let (languages, folded) = (&context.sessions.languages.available, fold(typed));
    if folded == AUTOMATIC {
        return Ok(None);
    }
    let found = languages.all().find(|it| [it.code(), &it.name()].map(fold).contains(&folded));
    found.map(Some).ok_or_else(|| {
        let names = context.request.language.all_of(languages.all().map(Language::name));
        message!("refusal-no-such-language", languages = names).into()
    })
}

/// The code that `chooser` has stored, if the bot no longer has its language.
pub(super) async fn removed_choice(context: &Context, chooser: Chooser) -> Result<Option<String>> {
    let stored = context.store().language(chooser).await?;
    Ok(stored.filter(|code| context.sessions.languages.available.find(code).is_none()))
}

async fn suggest(_: &(), context: &mut Context, typed: &str) -> Result<Vec<String>> {
    let (languages, typed) = (&context.sessions.languages.available, fold(typed));
    let all = languages.all().map(|it| (it.name(), it.code()));
    let all = [(AUTOMATIC.to_owned(), AUTOMATIC)].into_iter().chain(all);
    let fitting =
        all.filter(|(name, code)| [name, *code].iter().any(|it| fold(it).starts_with(&typed)));
    Ok(fitting.map(|(name, _)| name).collect())
}
