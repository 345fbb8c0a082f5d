//! An entrant's way into their game, and that game's controls.

use std::sync::Arc;

use super::entrant_game::{EntrantGame, EntrantMeta, StandingsPage};
use super::{board, in_hand, opening, rules};
use crate::app::carmen::catalog::Catalog;
use crate::app::carmen::entering;
use crate::app::router::Action;
use crate::engine::case::Investigation;
use crate::screen::{Button, Choice};
use crate::session::{
    Address, Change, Context, Mode, Placement, Press, Reply, RequestError, Result, WorldError,
};
use crate::store::{
    CONTEST_SLOT, Contest, ContestChange, ContestKind, Effect, Entrant, Figures, Participation, Pin,
};
use crate::words::{message, say};

/// Opens the player's game, and enters them first if they may still enter.
pub(super) async fn play(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    contest: Contest,
) -> Result<Reply> {
    let known = in_hand::participations(context).await?;
    let (part, entering) = match known.into_iter().find(|it| it.contest.id == contest.id) {
        Some(part) => (part, None),
        None => newcomer(context, contest).await.map(|(part, effect)| (part, Some(effect)))?,
    };
    let mut locked = EntrantGame::open(catalog, context, part.clone()).await?;
    let Participation { contest, entrant } = &part;
    let mut change = match locked.session() {
        Some(session) => session.to_change(),
        None => begin(catalog, context, &part).await?,
    };
    let effects = match locked.session() {
        // Coming back is no move, and gives a race no more time.
        Some(_) => vec![Effect::Contest(contest.id, ContestChange::Take(entrant.player))],
        None => locked.mode.report(context, &change.session).await?,
    };
    change.effects.extend(entering.into_iter().chain(effects));
    let reply = if contest.kind == ContestKind::Race {
        // A race is soon over, so a racer keeps their place in the channel's squad.
        change.effects.push(Effect::Focus(entrant.player, CONTEST_SLOT));
        locked.commit(context, change).await?;
        locked.scene(&context.request)?
    } else {
        entering::enter(catalog, &mut locked, context, change).await?
    };
    Ok(reply.placed(Placement::Beside))
}

/// A racer who types a command after the start, without pressing Play, is shown the race's opening.
/// The command is not carried out, since it may have been meant for another case.
pub(in crate::app::carmen) async fn open_waiting_race(
    catalog: &Arc<Catalog>,
    context: &mut Context,
) -> Result<Option<Reply>> {
    let channel = context.player()?.channel;
    if !context.whereabouts().await?.races.contains(&channel) {
        return Ok(None);
    }
    let mut all = in_hand::participations(context).await?.into_iter();
    let waiting = all
        .find(|it| it.entrant.begun_at.is_none() && in_hand::is_racing_here(it, &context.request));
    let Some(Participation { contest, .. }) = waiting else { return Ok(None) };
    let opening = Box::pin(play(catalog, context, contest)).await?;
    Ok(Some(opening.with_notice(say!(context.request.language, "race-has-started"))))
}

async fn newcomer(context: &Context, contest: Contest) -> Result<(Participation, Effect)> {
    let (request, player) = (&context.request, context.player()?);
    if !contest.is_open(request.at) {
        return Err(message!("contest-over", kind = board::kind_of(&contest)).into());
    }
    if contest.kind == ContestKind::Race {
        return Err(message!("race-under-way").into());
    }
    let most = rules::room(&contest);
    if contest.kind == ContestKind::Challenge
        && context.store().entrants(contest.id).await?.len() >= most as usize
    {
        return Err(message!("challenge-full", most = most).into());
    }
    let entrant = Entrant {
        player: player.id,
        name: player.name.clone(),
        game: Some(request.id.0),
        begun_at: None,
        finished_at: None,
        figures: Figures::default(),
    };
    let entering = opening::enter(context, &contest, entrant.game)?;
    Ok((Participation { contest, entrant }, entering))
}

async fn begin(
    catalog: &Catalog,
    context: &mut Context,
    Participation { contest, entrant }: &Participation,
) -> Result<Change<EntrantGame>> {
    if contest.started_at.is_none() {
        return Err(message!("race-not-started").into());
    }
    // A game that was set aside as damaged is no second attempt at a case that they have finished.
    let hash = contest.case.clone().filter(|_| entrant.figures.outcome.is_none());
    let hash = hash.ok_or(RequestError::NoGame)?;
    let case = catalog.pinned(context, Some(hash.clone())).await.map_err(|error| match error {
        WorldError::Damaged(cause) => RequestError::Internal(format!("a contest: {cause}")),
        WorldError::Failed(error) => error,
    })?;
    let (origin, game) = (board::origin_of(contest)?, Investigation::new(&case));
    let (world, meta) =
        (origin.world(case), EntrantMeta { origin, player: entrant.player, earned: None });
    let change = Change::begin(board::kind_of(contest).0, game, meta, world);
    Ok(Change { pin: Some(Pin { hash, text: None }), ..change })
}

/// The player's part in the contest whose game has this address.
pub(super) async fn part_at(context: &mut Context, address: Address) -> Result<Participation> {
    let mut all = in_hand::participations(context).await?.into_iter();
    all.find(|part| part.entrant.game == Some(address.key.owner)).ok_or(RequestError::NoGame)
}

pub(super) async fn press(
    mode: &EntrantGame,
    context: &mut Context,
    press: &Press,
) -> Result<Reply> {
    let part = part_at(context, press.address).await?;
    EntrantGame::open(&mode.catalog, context, part).await?.press(context, press).await
}

pub(super) async fn show_standings(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    action: &Action<StandingsPage>,
) -> Result<Reply> {
    let Participation { contest, entrant } = part_at(context, action.address).await?;
    let (request, entrants) = (&context.request, context.store().entrants(contest.id).await?);
    let again = Choice::action(&StandingsPage::Standings);
    let screen = board::standings(catalog, request, &contest, entrants, Some(entrant.player))?
        .buttons([
            Button::new(say!(request.language, "entrant-back"), Choice::scene()),
            Button::new(say!(request.language, "contest-refresh"), again.clone()),
        ]);
    Ok(Reply::page(screen).private().at(action.address, again))
}
