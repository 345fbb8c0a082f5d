//! What the bot does for a contest by itself: redrawing its board, ending it and deleting it.

use std::sync::Arc;

use super::rules::{games_kept_until, results_kept_until};
use super::{board, posts};
use crate::app::carmen::catalog::Catalog;
use crate::app::gate::Gate;
use crate::app::schedule::ComposedPost;
use crate::ids::ServerId;
use crate::screen::Screen;
use crate::session::{Context, Reply, Result};
use crate::store::{Contest, ContestChange, ContestId, DuePost, Effect, Next, PostOrder};
use crate::words::say;

/// The post's contest, closed first if its time is up. A move that was made at the last moment is
/// then either in the standings or refused, and cannot change a result that has been shown.
async fn settled(context: &mut Context, post: &DuePost) -> Result<Option<Contest>> {
    let id = ContestId(post.key.subject);
    let Some(mut contest) = context.store().contest(id).await? else { return Ok(None) };
    if !contest.is_closed && !contest.is_open(context.request.at) {
        context.commit(vec![Effect::Contest(id, ContestChange::Expire)]).await?;
        contest.is_closed = true;
    }
    Ok(Some(contest))
}

pub(super) async fn redraw(
    catalog: &Arc<Catalog>,
    context: &mut Context,
    post: &DuePost,
) -> Result<ComposedPost> {
    let Some(contest) = settled(context, post).await? else {
        let language = context.request.locale.of_stored(None::<ServerId>, post.language.as_deref());
        let purged = Screen::saying(say!(language, "contest-purged"));
        return Ok(ComposedPost::send(Reply::page(purged), Next::Never));
    };
    let next = if contest.is_closed { Next::WhenRefreshed } else { Next::At(contest.ends_at) };
    Ok(ComposedPost::send(board::show(catalog, context, &contest).await?, next))
}

pub(super) async fn announce_verdict(
    (catalog, gate): &(Arc<Catalog>, Arc<Gate>),
    context: &mut Context,
    post: &DuePost,
) -> Result<ComposedPost> {
    let is_allowed = |it: &Contest| !it.server.is_some_and(|server| gate.is_blocked(server.0));
    match settled(context, post).await?.filter(is_allowed) {
        Some(contest) if !contest.is_closed => Ok(ComposedPost::nothing(Next::At(contest.ends_at))),
        Some(contest) if !context.store().entrants(contest.id).await?.is_empty() => {
            // A post that is in doubt is looked for by its title, so that must not be the board's.
            let mut verdict = board::show(catalog, context, &contest).await?;
            let title = std::mem::take(&mut verdict.screen.title);
            let language = board::language_of(&context.request, &contest);
            verdict.screen.title = say!(language, "contest-final", title = title).into();
            Ok(ComposedPost::send(verdict, Next::Never))
        }
        _ => Ok(ComposedPost::nothing(Next::Never)),
    }
}

pub(super) async fn clear_away(
    _: &(),
    context: &mut Context,
    post: &DuePost,
) -> Result<ComposedPost> {
    let Some(contest) = settled(context, post).await? else {
        return Ok(ComposedPost::nothing(Next::Never));
    };
    let (id, now) = (contest.id, context.request.at);
    let (games_end, results_end) = (games_kept_until(&contest), results_kept_until(&contest));
    let next = if !contest.is_closed {
        Next::At(contest.ends_at)
    } else if now < games_end {
        Next::At(games_end)
    } else if now < results_end {
        context.commit(vec![Effect::Contest(id, ContestChange::DeleteGames)]).await?;
        Next::At(results_end)
    } else {
        let mut effects = vec![Effect::Contest(id, ContestChange::Delete)];
        effects.extend(
            [posts::BOARD, posts::VERDICT].map(|it| posts::order(it, id, PostOrder::Cancel)),
        );
        context.commit(effects).await?;
        Next::Never
    };
    Ok(ComposedPost::nothing(next))
}
