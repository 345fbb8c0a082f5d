//! /server language: the language of all that is posted for everyone.

use crate::app::command::{Command, server_of};
use crate::app::language_option;
use crate::app::options::Options;
use crate::ids::ServerId;
use crate::screen::{Screen, Text};
use crate::session::{Context, Reply, Result};
use crate::words::{Languages, message, say};

pub(super) fn command(languages: &Languages) -> Command {
    let about = message!("command-server-language-language");
    let option = language_option::option(about, message!("server-language-automatic"), languages);
    Command::new("language", message!("command-server-language"), (), set).option(option.required())
}

async fn set(_: &(), context: &mut Context, options: &Options) -> Result<Reply> {
    let (request, server) = (&context.request, server_of(&context.request)?);
    let typed = options.text(language_option::NAME).unwrap_or_default();
    let chosen = language_option::read(context, typed)?;
    context.sessions.languages.choose(context.store(), server.into(), chosen).await?;
    // The manager's own language may have followed the server's.
    let (language, _) = request.locale.of_player(context.player()?.id, Some(server));
    let text = match chosen {
        Some(chosen) => say!(language, "server-language-set", language = chosen.name()),
        None => say!(language, "server-language-unset"),
    };
    Ok(Reply::page(Screen::saying(text)).private().in_language(language))
}

pub(super) async fn describe(context: &Context, server: ServerId) -> Result<Text> {
    let language = context.request.language;
    if let Some(chosen) = context.request.locale.chosen_by(server) {
        return Ok(say!(language, "status-language", language = chosen.name()));
    }
    Ok(match language_option::removed_choice(context, server.into()).await? {
        Some(code) => say!(language, "status-language-removed", code = code),
        None => say!(language, "status-language-none"),
    })
}
