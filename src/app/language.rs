//! /language: the language of a player's own replies and games.

use serde::{Deserialize, Serialize};

use super::command::{Command, HelpSection};
use super::language_option;
use super::options::Options;
use super::router::{Action, MAIN_SLOT, Router, page_address};
use crate::screen::{Choice, Entry, Screen, Text};
use crate::session::{Context, LanguageSource, Reply, Result};
use crate::words::{Language, Languages, message, say};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum LanguageAction {
    /// Its code, or `None` to follow the front end.
    UseLanguage(Option<String>),
    ShowLanguage,
}

pub(super) fn install(router: &mut Router, languages: &Languages) {
    let (about, automatic) =
        (message!("command-language-language"), message!("language-automatic"));
    router.commands.push(
        Command::new("language", message!("command-language"), (), command)
            .option(language_option::option(about, automatic, languages))
            .help(HelpSection::AboutYou, message!("help-language")),
    );
    router.add_action(MAIN_SLOT, (), act);
}

async fn command(_: &(), context: &mut Context, options: &Options) -> Result<Reply> {
    match options.text(language_option::NAME) {
        Some(typed) => choose(context, language_option::read(context, typed)?).await,
        None => show(context).await,
    }
}

async fn act(_: &(), context: &mut Context, action: &Action<LanguageAction>) -> Result<Reply> {
    match &action.wanted {
        LanguageAction::UseLanguage(Some(code)) => {
            choose(context, language_option::read(context, code)?).await
        }
        LanguageAction::UseLanguage(None) => choose(context, None).await,
        LanguageAction::ShowLanguage => show(context).await,
    }
}

async fn choose(context: &Context, language: Option<Language>) -> Result<Reply> {
    let player = context.player()?.id;
    context.sessions.languages.choose(context.store(), player.into(), language).await?;
    show(context).await
}

/// It is in the language that the player has by now, which the request may not be.
async fn show(context: &Context) -> Result<Reply> {
    let player = context.player()?;
    let (language, source) = context.request.locale.of_player(player.id, player.server);
    let name = language.name();
    let present = match source {
        LanguageSource::OwnChoice => say!(language, "language-chosen", language = name),
        LanguageSource::FrontEnd => say!(language, "language-from-discord", language = name),
        LanguageSource::Server => say!(language, "language-from-server", language = name),
        LanguageSource::Default => say!(language, "language-by-default", language = name),
    };
    let removed = language_option::removed_choice(context, player.id.into()).await?;
    let removed = removed.map(|code| say!(language, "language-removed", code = code));
    let untranslated = (!language.is_english()).then(|| say!(language, "language-left-in-english"));
    let entry = |label, code| {
        Entry::new(language.say(label), Choice::action(&LanguageAction::UseLanguage(code)))
    };
    let all = context.sessions.languages.available.all();
    let entries = all.map(|it| entry(language_option::label(it), Some(it.code().to_owned())));
    let entries = entries.chain([entry(message!("language-automatic"), None)]);
    let screen = Screen::titled(say!(language, "language-title"))
        .say(Text::joined([present].into_iter().chain(removed), " "))
        .say(say!(language, "language-scope"))
        .say(untranslated.unwrap_or_default())
        .menu(say!(language, "language-menu"), entries);
    let source = Choice::action(&LanguageAction::ShowLanguage);
    Ok(Reply::page(screen).private().in_language(language).at(page_address(player), source))
}
