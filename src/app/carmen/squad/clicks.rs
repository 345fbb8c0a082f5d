//! Clicks on a squad's messages, which several people are reading and using at once.
//!
//! A move is a new message, and a look at something is private, so that no click takes away what
//! another member is reading. Only a ballot is changed in place.

use super::ballot_screen::Voting;
use super::mode::{SLOT, Squad, has_member, open_ballot};
use crate::app::router::Action;
use crate::engine::case::{Investigation, Move};
use crate::engine::driver::Intent;
use crate::screen::Screen;
use crate::session::{Address, Context, LockedSession, Placement, Press, Reply, Result};
use crate::words::{message, say};

pub(super) async fn press(mode: &Squad, context: &mut Context, press: &Press) -> Result<Reply> {
    let mut locked = open_as_member(mode, context, press.address).await?;
    let intent = Intent::<Investigation>::of(&press.choice, press.typed.as_deref());
    if let Some(Intent::Play(game_move)) = intent {
        return play(&mut locked, context, game_move, press.address).await.map(beside_if_public);
    }
    locked.mode.replies_privately = true;
    locked.press(context, press).await
}

pub(super) async fn vote(
    mode: &Squad,
    context: &mut Context,
    Action { wanted, address }: &Action<Voting>,
) -> Result<Reply> {
    let mut locked = open_as_member(mode, context, *address).await?;
    match wanted {
        Voting::VoteFor(game_move) => {
            let before = locked.address();
            let reply = play(&mut locked, context, game_move.clone(), *address).await?;
            Ok(if locked.address() == before { reply } else { beside_if_public(reply) })
        }
        Voting::NotYet => vote_against(&mut locked, context, *address).await,
        Voting::ShowBallot => {
            locked.mode.replies_privately = true;
            let ballot = open_ballot(&context.request, locked.existing()?);
            let ballot = ballot.ok_or_else(|| message!("squad-vote-over"))?;
            Ok(locked.present(&context.request, ballot.screen())?.placed(Placement::Beside))
        }
    }
}

/// Only a member may use the case's controls, and only in the squad's channel.
async fn open_as_member(
    mode: &Squad,
    context: &mut Context,
    address: Address,
) -> Result<LockedSession<Squad>> {
    let locked = LockedSession::open_for(context, mode, address.key.owner).await?;
    locked.existing()?;
    if locked.key != context.key(SLOT)? || !has_member(&locked, context.player()?.id) {
        return Err(message!("squad-join-first").into());
    }
    Ok(locked)
}

/// Makes the move that a control offered, even if the squad has done harmless things since.
async fn play(
    locked: &mut LockedSession<Squad>,
    context: &mut Context,
    game_move: Move,
    offered_at: Address,
) -> Result<Reply> {
    let (session, now) = (locked.existing()?, locked.address());
    let game_move = match offered_at {
        _ if offered_at == now => Some(game_move),
        Address { turn, .. } if offered_at.is_same_game(now) && turn < now.turn => {
            session.save.meta.history.carry_over(session.state(&context.request), turn, game_move)
        }
        _ => None,
    };
    let Some(game_move) = game_move else {
        locked.mode.replies_privately = true;
        return Err(locked.stale(&context.request));
    };
    locked.mode.replies_privately = matches!(game_move, Move::CrossOff(..));
    locked.play(context, game_move, None).await
}

async fn vote_against(
    locked: &mut LockedSession<Squad>,
    context: &mut Context,
    offered_at: Address,
) -> Result<Reply> {
    let (request, player) = (context.request.clone(), context.player()?.clone());
    let (session, now) = (locked.existing()?, locked.address());
    let is_same_vote = offered_at == now
        || (offered_at.is_same_game(now)
            && session.save.meta.history.is_undecided_since(offered_at.turn));
    if !is_same_vote || open_ballot(&request, session).is_none() {
        return Err(message!("squad-vote-over").into());
    }
    if !locked.has_served(&request) {
        let mut change = session.to_change();
        let meta = &mut change.session.save.meta;
        meta.witnesses.listener = None;
        meta.roster.greet(&player, request.at);
        meta.roster.vote(player.id, None, request.at);
        locked.expect_scene(&request, &change);
        locked.commit(context, change).await?;
    }
    let shown = request.in_language(locked.scene_language(&request, locked.existing()?));
    let screen = match open_ballot(&shown, locked.existing()?) {
        Some(ballot) => ballot.screen(),
        None => Screen::saying(say!(shown.language, "squad-stays")),
    };
    let notice = say!(shown.language, "squad-wants-to-wait", name = player.name);
    Ok(locked.present(&request, screen)?.with_notice(notice))
}

fn beside_if_public(reply: Reply) -> Reply {
    if reply.private { reply } else { reply.placed(Placement::Beside) }
}
