//! One case for a whole channel.

mod ballot;
mod ballot_screen;
mod briefing;
mod clicks;
mod history;
mod joining;
mod leaving;
mod meta;
mod mode;
mod motion;
mod roster;
mod wins;
mod witness_log;

use std::sync::Arc;

pub(crate) use leaving::Departure;
pub(crate) use mode::Squad;
pub(super) use mode::{SLOT, has_member};

use self::mode::Membership;
use super::catalog::{self, Catalog};
use crate::app::command::{Access, Command, CommandOption, HelpSection, OptionKind};
use crate::app::router::{Action, Router};
use crate::session::{Context, Handler, LockedSession, Placement, Reply, Result};
use crate::words::message;

pub(super) fn install(router: &mut Router, catalog: &Arc<Catalog>) {
    let mode = Squad::new(catalog);
    let case = message!("command-squad-case");
    let private = message!("squad-option-private-witnesses");
    router.commands.push(
        Command::new("squad", message!("command-squad"), mode.clone(), joining::open)
            .access(Access::InServers)
            .option(CommandOption::name("case", case, Arc::clone(catalog), catalog::suggest))
            .option(CommandOption::new(joining::PRIVATE_WITNESSES, private, OptionKind::Flag))
            .help(HelpSection::FindingACase, message!("help-squad")),
    );
    router.add_guarded_mode(&mode, "squad", clicks::press);
    router.add_action(SLOT, mode.clone(), clicks::vote);
    router.profile_parts.push(Handler::new(Arc::clone(catalog), wins::profile_part));
    router.add_action(SLOT, mode, join_or_leave);
}

/// These buttons work at any turn, but only on the squad that they were offered for.
async fn join_or_leave(
    mode: &Squad,
    context: &mut Context,
    action: &Action<Membership>,
) -> Result<Reply> {
    let mut locked = LockedSession::open(context, mode).await?;
    match action.wanted {
        _ if !action.address.is_same_game(locked.address()) => {
            Err(message!("squad-replaced").into())
        }
        Membership::Join if locked.existing()?.save.is_over() => {
            Err(message!("squad-closed").into())
        }
        Membership::Join => {
            // Before the first move the scene is a lobby, in which only the roster changes.
            let is_lobby = locked.address().turn == 0;
            locked.mode.replies_privately = has_member(&locked, context.player()?.id);
            let reply = joining::join(&mut locked, context).await?;
            Ok(if is_lobby { reply } else { reply.placed(Placement::Beside) })
        }
        Membership::Leave => leaving::leave(locked, context).await,
    }
}
