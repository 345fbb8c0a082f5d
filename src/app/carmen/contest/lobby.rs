//! A race before it starts: opening its lobby, joining it and leaving it.

use std::sync::Arc;

use super::board::{Gathering, case_label, moment};
use super::opening::{self, NewContest};
use super::rules::{FEWEST_RACERS, HOST_MINUTES, LOBBY_MINUTES, MOST_RACERS, race_end};
use super::{in_hand, playing, posts};
use crate::app::carmen::catalog::{Catalog, Pick};
use crate::app::carmen::mystery::chosen_difficulty;
use crate::app::options::Options;
use crate::app::router::Action;
use crate::engine::mystery::Difficulty;
use crate::screen::Screen;
use crate::session::{Context, Placement, Reply, Result};
use crate::store::{Contest, ContestChange, ContestId, ContestKind, Effect, Entrant};
use crate::words::{message, say};

/// With no options it leads to whatever race the channel has for the player, if there is one.
pub(super) async fn command(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    options: &Options,
) -> Result<Reply> {
    context.request.expect_new_public_message();
    let id = ContestId(context.request.id.0);
    if context.store().contest(id).await?.is_some() {
        return posts::commit_and_show(catalog, context, id, Vec::new()).await;
    }
    let pick = match (options.text("case"), chosen_difficulty(options)) {
        (Some(_), Some(_)) => return Err(message!("race-case-and-difficulty").into()),
        (Some(typed), None) => catalog.find(context, typed).await?,
        (None, Some(difficulty)) => Pick::Mystery(difficulty),
        (None, None) => {
            if let Some(race) = in_hand::unfinished_race(context).await? {
                return playing::play(catalog, context, race.contest).await;
            }
            if let Some(lobby) = lobby_here(context).await?
                && racers(context, &lobby).await?.1.is_some()
            {
                // They may have lost its message, or a crash may have kept it from being sent.
                return show_again(catalog, context, &lobby).await;
            }
            return join_or_open(catalog, context, Difficulty::default()).await;
        }
    };
    open(catalog, context, &pick, false).await
}

pub(super) async fn gather(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    action: &Action<Gathering>,
) -> Result<Reply> {
    context.request.expect_new_public_message();
    let Gathering::Rematch(difficulty) = action.wanted;
    join_or_open(catalog, context, difficulty).await
}

/// However many ask at once, the channel gets one lobby with all of them in it.
pub(super) async fn join_or_open(
    catalog: &Catalog,
    context: &mut Context,
    difficulty: Difficulty,
) -> Result<Reply> {
    let request = context.request.clone();
    let Some(lobby) = lobby_here(context).await? else {
        return open(catalog, context, &Pick::Mystery(difficulty), true).await;
    };
    if lobby.id.0 == request.id.0 {
        return show_again(catalog, context, &lobby).await;
    }
    // Only the newest copy of a lobby is kept up to date, so a double click must not post another.
    let entering = entering(context, &lobby).await?.ok_or_else(|| message!("race-in-lobby"))?;
    context.commit(vec![entering, posts::redraw(lobby.id, request.at)]).await?;
    let case = case_label(catalog, &lobby, request.language)?;
    let screen = Screen::saying(say!(request.language, "race-joined", case = case));
    Ok(Reply::page(screen).private().placed(Placement::Beside))
}

async fn lobby_here(context: &Context) -> Result<Option<Contest>> {
    Ok(context.store().lobby(context.player()?.channel, context.request.at).await?)
}

async fn show_again(catalog: &Catalog, context: &mut Context, lobby: &Contest) -> Result<Reply> {
    Ok(posts::commit_and_show(catalog, context, lobby.id, Vec::new())
        .await?
        .placed(Placement::Beside))
}

async fn open(
    catalog: &Catalog,
    context: &mut Context,
    pick: &Pick,
    is_only_lobby: bool,
) -> Result<Reply> {
    opening::check_allowance(context).await?;
    let opened = catalog.open(context, pick).await?;
    if opened.is_draft {
        return Err(message!("race-on-a-draft").into());
    }
    let mut race = NewContest::new(context, ContestKind::Race, &opened, LOBBY_MINUTES)?;
    race.is_only_lobby = is_only_lobby;
    let (id, host) = (race.contest.id, enter(context, &race.contest)?);
    let mut effects = race.into_effects();
    effects.push(host);
    Ok(posts::commit_and_show(catalog, context, id, effects).await?.placed(Placement::Beside))
}

fn enter(context: &Context, race: &Contest) -> Result<Effect> {
    opening::enter(context, race, Some(context.request.id.0))
}

/// The racers in order of joining, and the player's position among them.
async fn racers(context: &Context, race: &Contest) -> Result<(Vec<Entrant>, Option<usize>)> {
    let (racers, player) = (context.store().entrants(race.id).await?, context.player()?.id);
    let position = racers.iter().position(|racer| racer.player == player);
    Ok((racers, position))
}

/// `None` if the player is in the lobby already.
async fn entering(context: &Context, lobby: &Contest) -> Result<Option<Effect>> {
    match racers(context, lobby).await? {
        (_, Some(_)) => Ok(None),
        (racers, None) if racers.len() >= MOST_RACERS as usize => {
            Err(message!("race-full", most = MOST_RACERS).into())
        }
        _ => enter(context, lobby).map(Some),
    }
}

/// If the lobby has lapsed or the player is racing already, it only brings the message up to date.
pub(super) async fn join(catalog: &Catalog, context: &mut Context, race: Contest) -> Result<Reply> {
    let effect = match (race.is_open(context.request.at), race.started_at) {
        (false, _) => None,
        (true, Some(_)) if racers(context, &race).await?.1.is_some() => None,
        (true, Some(_)) => return Err(message!("race-under-way").into()),
        (true, None) => {
            Some(entering(context, &race).await?.ok_or_else(|| message!("race-already-in"))?)
        }
    };
    posts::commit_and_show(catalog, context, race.id, effect.into_iter().collect()).await
}

pub(super) async fn leave(
    catalog: &Catalog,
    context: &mut Context,
    race: Contest,
) -> Result<Reply> {
    let position = racers(context, &race).await?.1;
    let change = match (race.is_open(context.request.at), race.started_at, position) {
        (false, ..) => None,
        (_, _, None) => return Err(message!("race-not-in").into()),
        (_, Some(_), _) => return Err(message!("race-too-late-to-leave").into()),
        (_, None, _) => Some(Effect::Contest(race.id, ContestChange::Leave(context.player()?.id))),
    };
    posts::commit_and_show(catalog, context, race.id, change.into_iter().collect()).await
}

pub(super) async fn start(
    catalog: &Catalog,
    context: &mut Context,
    race: Contest,
) -> Result<Reply> {
    let now = context.request.at;
    if !race.is_open(now) || race.started_at.is_some() {
        return posts::commit_and_show(catalog, context, race.id, Vec::new()).await;
    }
    let (racers, position) = racers(context, &race).await?;
    let anyone_from = race.opened_at.plus_minutes(HOST_MINUTES);
    let refusal = match (position, racers.first()) {
        (None, _) => message!("race-not-in"),
        _ if racers.len() < FEWEST_RACERS as usize => message!("race-needs-company"),
        (Some(1..), Some(host)) if now < anyone_from => {
            message!("race-host-starts", host = &host.name, when = moment(anyone_from))
        }
        _ => {
            let ends_at = race_end(now, now, false);
            let start = ContestChange::Start { fewest: FEWEST_RACERS, ends_at };
            return posts::commit_and_show(
                catalog,
                context,
                race.id,
                vec![Effect::Contest(race.id, start)],
            )
            .await;
        }
    };
    Err(refusal.into())
}
