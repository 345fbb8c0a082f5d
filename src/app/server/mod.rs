//! /server: a manager's settings and tools.

mod daily_post;
mod language;
mod moderation;
mod morning;
mod recap;
mod season;
mod status;

use std::sync::Arc;

use super::board::Leaderboard;
use super::command::{Access, Command, HelpSection};
use super::gate::Gate;
use super::router::Router;
use crate::words::{Languages, message};

/// What the subcommands share.
#[derive(Clone)]
struct ServerTools {
    gate: Arc<Gate>,
    boards: Arc<[Leaderboard]>,
}

/// Call this once the games have declared their boards.
pub(super) fn install(router: &mut Router, languages: &Languages) {
    let tools = ServerTools {
        gate: Arc::clone(&router.gate),
        boards: router.leaderboards.as_slice().into(),
    };
    let members = [
        status::command(&tools),
        daily_post::command(),
        moderation::private_command(&tools),
        language::command(languages),
        season::command(&tools),
        moderation::remove_command(),
    ];
    let members = members.map(|member| member.access(Access::Managers));
    router.commands.push(
        Command::group("server", message!("command-server"), members.into())
            .access(Access::Managers)
            .help(HelpSection::FindingACase, message!("help-server")),
    );
    morning::install(router, &tools);
    season::install(router, &tools);
}
