//! "Challenge a friend": the same case with a result to beat, or else a race on a new mystery.

use std::sync::Arc;

use super::board::{level_of, origin_of};
use super::opening::{self, NewContest};
use super::rules::CHALLENGE_MINUTES;
use super::{lobby, playing, posts};
use crate::app::carmen::catalog::{Catalog, OpenedCase};
use crate::app::carmen::challenge_button::Challenging;
use crate::app::carmen::origin::Origin;
use crate::app::carmen::own_case::OwnCase;
use crate::app::carmen::standings::figures;
use crate::app::router::Action;
use crate::engine::mystery::Difficulty;
use crate::session::{Address, Context, LockedSession, Placement, Reply, Result, Session};
use crate::store::{CONTEST_SLOT, CaseHash, ContestChange, ContestId, ContestKind, Effect};
use crate::words::message;

pub(super) async fn on_own_case(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    action: &Action<Challenging>,
) -> Result<Reply> {
    context.request.expect_new_public_message();
    let (request, player) = (context.request.clone(), context.player()?.id);
    let id = id_of(context, action.address)?;
    if let Some(earlier) = context.store().contest(id).await? {
        if request.at < earlier.opened_at.plus_minutes(1) {
            return Err(message!("challenge-just-posted").into());
        }
        return Ok(posts::commit_and_show(catalog, context, id, Vec::new())
            .await?
            .placed(Placement::Beside));
    }
    let locked = LockedSession::open(context, &OwnCase::new(catalog)).await?;
    let session = locked.session().filter(|_| action.address.is_same_game(locked.address()));
    let Some(session) = session else {
        return lobby::join_or_open(catalog, context, Difficulty::default()).await;
    };
    if !session.save.is_over() {
        return Err(locked.stale(&request));
    }
    let Some(opened) = shareable(catalog, context, action.address, session).await? else {
        return lobby::join_or_open(catalog, context, level_of(&session.save.meta.origin)).await;
    };
    opening::check_allowance(context).await?;
    let mut challenge =
        NewContest::new(context, ContestKind::Challenge, &opened, CHALLENGE_MINUTES)?;
    challenge.contest.id = id;
    let entering = opening::enter(context, &challenge.contest, None)?;
    let figures = figures(session.save.game(), &session.world.data);
    let result = Effect::Contest(id, ContestChange::Report { player, figures, ends_at: None });
    let mut effects = challenge.into_effects();
    effects.extend([entering, result]);
    Ok(posts::commit_and_show(catalog, context, id, effects).await?.placed(Placement::Beside))
}

/// The daily and a contest's case must not be tried out beforehand, and a squad's was played in
/// the open, so a friend is challenged on a new one.
pub(super) async fn on_new_mystery(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    action: &Action<Challenging>,
) -> Result<Reply> {
    context.request.expect_new_public_message();
    let mut difficulty = Difficulty::default();
    if action.address.key.slot == CONTEST_SLOT
        && let Ok(part) = playing::part_at(context, action.address).await
    {
        difficulty = level_of(&origin_of(&part.contest)?);
    }
    lobby::join_or_open(catalog, context, difficulty).await
}

/// One game makes one challenge in a channel, however often its button is pressed.
fn id_of(context: &Context, game: Address) -> Result<ContestId> {
    let channel = context.player()?.channel;
    let hash = CaseHash::of(&format!("{}/{}/{}", game.key.owner, game.playthrough.0, channel.0));
    let digits = hash.as_str().chars().take(15).filter_map(|digit| digit.to_digit(16));
    Ok(ContestId(digits.fold(0, |id, digit| id << 4 | u64::from(digit))))
}

/// The game's case, unless it can be reopened, is a career's finale, or is a server's own that others
/// could not start here.
async fn shareable(
    catalog: &Catalog,
    context: &Context,
    game: Address,
    Session { save, world }: &Session<OwnCase>,
) -> Result<Option<OpenedCase>> {
    let hash = context.store().load(game.key).await?.and_then(|stored| stored.case);
    // A friend could read the solution out to one who then takes giving up back.
    let is_kept_back = save.meta.origin == Origin::Finale || save.game().is_given_up();
    let Some(hash) = hash.filter(|_| !is_kept_back) else { return Ok(None) };
    let origin = save.meta.origin.clone();
    if matches!(origin, Origin::Upload(_)) {
        let uploads = catalog.uploads(context).await?;
        if !uploads.iter().any(|offer| offer.hash == hash && !offer.is_draft) {
            return Ok(None);
        }
    }
    Ok(Some(OpenedCase::of_game(Arc::clone(&world.data), hash, origin)))
}
