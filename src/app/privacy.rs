//! /forget-me, and the same at the host's command.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::carmen::{Departure, Squad};
use super::command::{Command, HelpSection};
use super::options::Options;
use super::router::{Action, MAIN_SLOT, Router, page_address};
use super::{App, explain_error};
use crate::clock::Moment;
use crate::ids::{ChannelId, PlayerId, Slot};
use crate::screen::{Button, Choice, Screen, Tone};
use crate::session::{
    Actor, Context, Player, Press, Reply, Request, RequestError, Result, Transaction,
};
use crate::store::Effect;
use crate::words::{message, say};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Decision {
    Forget,
    Remain,
}

/// Where a player's games can be.
struct Games {
    slots: Arc<[Slot]>,
    squad: Squad,
}

pub(super) fn install(router: &mut Router, squad: Squad) {
    router.commands.push(
        Command::new("forget-me", message!("command-forget-me"), (), ask)
            .despite_a_block()
            .help(HelpSection::AboutYou, message!("help-forget-me")),
    );
    router.add_action(MAIN_SLOT, Games { slots: router.slots().collect(), squad }, decide);
    router.despite_a_block();
}

impl App {
    /// Deletes all that is stored about a player, as if they had asked. Returns whether there was
    /// anything, or else the cause of the failure.
    pub async fn forget(&self, id: PlayerId) -> std::result::Result<bool, String> {
        let stored = self.store().export(id).await.map_err(|error| error.to_string())?;
        if stored.iter().all(|(table, _)| *table == "blocks") {
            // An earlier run may have died before it could tell a running bot.
            return self.store().note_deletion().await.map(|()| false).map_err(|it| it.to_string());
        }
        let (name, channel) = (String::new(), ChannelId(0));
        let player = Player { id, name, server: None, channel, manages_server: false };
        let (address, choice) = (page_address(&player), Choice::action(&Decision::Forget));
        let mut request = Request::by_bot(Moment::now());
        request.actor = Actor::Player(player);
        let (request, press) = (Arc::new(request), Press { address, choice, typed: None });
        let forget = async {
            self.router.control(&request, &press)?.serve(&self.sessions, &request, &press).await?;
            Ok(self.store().note_deletion().await?)
        };
        forget.await.map(|()| true).map_err(|error| match error {
            RequestError::Store(error) => error.to_string(),
            other => explain_error(other, request.language).screen.to_string().trim().to_owned(),
        })
    }
}

async fn ask(_: &(), context: &mut Context, _: &Options) -> Result<Reply> {
    let language = context.request.language;
    let screen = Screen::titled(say!(language, "forget-question"))
        .say(say!(language, "forget-what-is-stored"))
        .say(say!(language, "forget-warning"))
        .tone(Tone::Warning)
        .buttons([
            Button::new(say!(language, "forget-yes"), Choice::action(&Decision::Forget)).danger(),
            Button::new(say!(language, "forget-no"), Choice::action(&Decision::Remain)),
        ]);
    Ok(Reply::page(screen).private().with_controls(page_address(context.player()?)))
}

async fn decide(games: &Games, context: &mut Context, action: &Action<Decision>) -> Result<Reply> {
    let language = context.request.language;
    let screen = match action.wanted {
        Decision::Remain => Screen::saying(say!(language, "forget-cancelled")),
        Decision::Forget => {
            forget(games, context).await?;
            Screen::titled(say!(language, "forget-done-title")).say(say!(language, "forget-done"))
        }
    };
    Ok(Reply::page(screen).private())
}

async fn forget(Games { slots, squad }: &Games, context: &mut Context) -> Result<()> {
    let seats = context.whereabouts().await?.seats;
    // The player is locked from here on, so nothing of theirs can be cached again meanwhile.
    for &slot in slots.iter().filter(|slot| !slot.is_shared) {
        context.sessions.invalidate(context.key(slot)?).await;
    }
    let mut departures = Vec::new();
    for channel in seats {
        departures.extend(Departure::prepare(squad, context, channel).await?);
    }
    let mut transaction = Transaction::default();
    for departure in &mut departures {
        departure.stage(&context.request, &mut transaction)?;
    }
    transaction.effects.push(Effect::Forget(context.player()?.id, slots.to_vec()));
    transaction.commit(context).await?;
    // It is all deleted whether or not this succeeds, and the next catching up tries again.
    let _ = context.sessions.languages.refresh(context.store()).await;
    Ok(())
}
