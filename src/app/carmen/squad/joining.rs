//! Forming a squad, and joining one.

use super::meta::SquadMeta;
use super::mode::{SLOT, Squad, has_member};
use super::roster::{IDLE_MINUTES, Roster};
use crate::app::carmen::catalog::Pick;
use crate::app::options::Options;
use crate::engine::mystery::Difficulty;
use crate::screen::{Style, Text};
use crate::session::{Context, LockedSession, Reply, Request, RequestError, Result};
use crate::store::Effect;
use crate::words::{message, say};

pub(super) const PRIVATE_WITNESSES: &str = "private-witnesses";

/// Joins the channel's squad, or forms one: on the case that is named, or on a new mystery.
pub(super) async fn open(mode: &Squad, context: &mut Context, options: &Options) -> Result<Reply> {
    let (request, player) = (context.request.clone(), context.player()?.clone());
    let mut locked = LockedSession::open(context, mode).await?;
    if locked.has_served(&request) {
        return locked.scene(&request);
    }
    let (case, private_witnesses) = (options.text("case"), options.flag(PRIVATE_WITNESSES));
    if let Some(SquadMeta { roster, witnesses, .. }) = locked.unfinished().map(|it| &it.save.meta) {
        if case.is_none() && private_witnesses.is_none_or(|it| it == witnesses.is_private) {
            return join(&mut locked, context).await;
        }
        if request.at < roster.replaceable_from() {
            return Err(still_at_work(roster, &request));
        }
    }
    let pick = match case {
        Some(typed) => mode.catalog.find(context, typed).await?,
        None => Pick::Mystery(Difficulty::Normal),
    };
    let opened = mode.catalog.open(context, &pick).await?;
    if opened.is_draft {
        return Err(message!("squad-on-a-draft").into());
    }
    let private_witnesses = private_witnesses.unwrap_or_default();
    let mut meta = SquadMeta::new(opened.origin.clone(), private_witnesses, request.language);
    meta.roster.greet(&player, request.at);
    let mut change = opened.begin(SLOT.name, meta);
    let seat = Effect::Seat(player.id, player.channel);
    change.effects.extend([Effect::ClearSeats(player.channel), seat]);
    let reply = locked.enter(context, change).await?;
    Ok(reply.with_message(&request, Some(message!("squad-formed", name = player.name))))
}

pub(super) async fn join(
    locked: &mut LockedSession<Squad>,
    context: &mut Context,
) -> Result<Reply> {
    let (request, player) = (context.request.clone(), context.player()?.clone());
    let is_new = !has_member(locked, player.id);
    let mut change = locked.existing()?.to_change();
    change.session.save.meta.roster.greet(&player, request.at);
    change.effects.push(Effect::Seat(player.id, player.channel));
    let notice = is_new.then(|| message!("squad-joined", name = player.name));
    Ok(locked.enter(context, change).await?.with_message(&request, notice))
}

fn still_at_work(roster: &Roster, request: &Request) -> RequestError {
    let soon = String::from(say!(request.language, "squad-soon"));
    let when = Text::new().styled(Style::Moment(roster.replaceable_from().unix_seconds()), soon);
    message!("squad-still-at-work", minutes = IDLE_MINUTES, when = when).into()
}
