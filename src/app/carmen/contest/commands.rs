//! /race and /contest, and the handlers of their controls and posts.

use std::sync::Arc;

use super::board::BoardAction;
use super::entrant_game::EntrantGame;
use super::rules::CONTEST_HOURS;
use super::{board, challenge, lobby, managing, playing, posts, results, upkeep};
use crate::app::carmen::catalog::{self, Catalog};
use crate::app::carmen::mystery::difficulty_option;
use crate::app::carmen::{daily, squad};
use crate::app::command::{Access, Command, CommandOption, HelpSection, OptionKind};
use crate::app::open_control::OPEN_SLOT;
use crate::app::router::{Action, MAIN_SLOT, Router};
use crate::session::{Context, Reply, Result};
use crate::store::{CONTEST_SLOT, ContestId};
use crate::words::message;

pub(in crate::app::carmen) fn install(router: &mut Router, catalog: &Arc<Catalog>) {
    let cases = || Arc::clone(catalog);
    router.commands.extend([race_command(catalog), contest_command(catalog)]);
    router.add_guarded_mode(&EntrantGame::unplaced(catalog), "race", playing::press);
    router.add_action(CONTEST_SLOT, cases(), playing::show_standings);
    router.add_action(OPEN_SLOT, cases(), press_board);
    router.add_open_action(cases(), lobby::gather);
    router.add_action(MAIN_SLOT, cases(), results::act);
    router.add_action(MAIN_SLOT, cases(), challenge::on_own_case);
    for slot in [daily::SLOT, squad::SLOT, CONTEST_SLOT] {
        router.add_action(slot, cases(), challenge::on_new_mystery);
    }
    router.add_post(posts::BOARD, cases(), upkeep::redraw);
    router.add_post(posts::VERDICT, (cases(), Arc::clone(&router.gate)), upkeep::announce_verdict);
    router.add_post(posts::CLEARING, (), upkeep::clear_away);
}

fn race_command(catalog: &Arc<Catalog>) -> Command {
    let case = message!("command-race-case");
    Command::new("race", message!("command-race"), Arc::clone(catalog), lobby::command)
        .option(CommandOption::name("case", case, Arc::clone(catalog), catalog::suggest))
        .option(difficulty_option(message!("command-race-difficulty")))
        .help(HelpSection::FindingACase, message!("help-race"))
}

fn contest_command(catalog: &Arc<Catalog>) -> Command {
    let case = message!("command-contest-case");
    let case = CommandOption::name("case", case, Arc::clone(catalog), managing::suggest);
    let hours = OptionKind::Number(CONTEST_HOURS);
    let subcommands = [
        Command::new("open", message!("command-contest-open"), Arc::clone(catalog), managing::open)
            .option(case.required())
            .option(
                CommandOption::new("hours", message!("command-contest-hours"), hours).required(),
            )
            .option(CommandOption::new(
                "hints",
                message!("command-contest-hints"),
                OptionKind::Flag,
            )),
        Command::new(
            "results",
            message!("command-contest-results"),
            Arc::clone(catalog),
            results::command,
        ),
        Command::new(
            "close",
            message!("command-contest-close"),
            Arc::clone(catalog),
            managing::close,
        ),
    ];
    let subcommands = subcommands.map(|command| command.access(Access::Managers));
    Command::group("contest", message!("command-contest"), subcommands.into())
        .access(Access::Managers)
        .help(HelpSection::FindingACase, message!("help-contest"))
}

/// Anyone may press a board's buttons, where the board is.
async fn press_board(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    action: &Action<BoardAction>,
) -> Result<Reply> {
    let contest = context.store().contest(ContestId(action.address.key.owner)).await?;
    let player = context.player()?;
    let contest = contest.filter(|contest| board::is_shown_to(contest, player));
    let contest = contest.ok_or_else(|| message!("contest-gone"))?;
    match action.wanted {
        BoardAction::JoinRace => lobby::join(catalog, context, contest).await,
        BoardAction::LeaveRace => lobby::leave(catalog, context, contest).await,
        BoardAction::StartRace => lobby::start(catalog, context, contest).await,
        BoardAction::PlayEntry => playing::play(catalog, context, contest).await,
        BoardAction::RefreshBoard => {
            posts::commit_and_show(catalog, context, contest.id, Vec::new()).await
        }
    }
}
