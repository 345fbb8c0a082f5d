//! Ordering what the bot does for a contest by itself.

use super::board;
use crate::app::carmen::catalog::Catalog;
use crate::app::schedule::follow_reply;
use crate::clock::Moment;
use crate::session::{Context, Reply, Result};
use crate::store::{CONTEST_BOARD, ContestChange, ContestId, Effect, PostKey, PostOrder};
use crate::words::message;

/// The public message, which is edited.
pub(super) const BOARD: &str = CONTEST_BOARD;
/// A new message when a contest's time is up, since its announcement may be days old by then.
pub(super) const VERDICT: &str = "contest-verdict";
/// Deletes what is no longer needed.
pub(super) const CLEARING: &str = "contest-clearing";

pub(super) fn order(kind: &'static str, id: ContestId, order: PostOrder) -> Effect {
    Effect::Post(PostKey::new(kind, id.0), order)
}

pub(super) fn redraw(id: ContestId, now: Moment) -> Effect {
    order(BOARD, id, PostOrder::Refresh(now))
}

/// Stores `effects`, and answers with the board. That reply is kept up to date from now on.
pub(super) async fn commit_and_show(
    catalog: &Catalog,
    context: &mut Context,
    id: ContestId,
    mut effects: Vec<Effect>,
) -> Result<Reply> {
    effects.extend(follow_reply(&context.request, PostKey::new(BOARD, id.0)));
    // Should the contest be purged, its message has only this to go by.
    if effects.iter().any(|it| matches!(it, Effect::Contest(_, ContestChange::Open { .. }))) {
        let language = context.request.public_language().code().to_owned();
        effects.push(order(BOARD, id, PostOrder::InLanguage(Some(language))));
    }
    context.commit(effects).await?;
    let contest = context.store().contest(id).await?.ok_or_else(|| message!("contest-gone"))?;
    board::show(catalog, context, &contest).await
}
