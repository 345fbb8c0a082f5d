//! Sends the posts that fall due. It takes none of the capacity that players are served with.

mod outcome;
mod sending;

use std::sync::Arc;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use self::sending::Courier;
use super::compose;
use super::handler::InteractionHandler;
use crate::app::ComposedPost;
use crate::clock::Moment;
use crate::session::Request;
use crate::store::{Destination, DuePost, PostOutcome};

const LOOK_EVERY: Duration = Duration::from_millis(400);
/// With a second's turns on top, this is still within the global limit if all go at once.
const MOST_IN_FLIGHT: usize = 24;
/// An attempt is given up while there is still time to settle it under its claim.
const LONGEST_ATTEMPT: Duration = DuePost::LEASE.saturating_sub(Duration::from_secs(10));

/// Posts until `stop`, and then finishes what it has claimed.
pub(super) async fn run(handler: &Arc<InteractionHandler>, stop: impl Future<Output = ()>) {
    let mut in_flight = JoinSet::new();
    tokio::select! {
        () = keep_claiming(handler, &mut in_flight) => {}
        () = stop => {}
    }
    while in_flight.join_next().await.is_some() {}
}

async fn keep_claiming(handler: &Arc<InteractionHandler>, in_flight: &mut JoinSet<()>) {
    let application = handler.registration.application().await;
    let mut is_failing = false;
    loop {
        sleep(LOOK_EVERY).await;
        while in_flight.try_join_next().is_some() {}
        let room = MOST_IN_FLIGHT.saturating_sub(in_flight.len());
        if room == 0 || !handler.rest.may_post(Instant::now()) {
            continue;
        }
        let claimed = handler.app.store().claim_posts(Moment::now(), room as u32).await;
        if let (Err(error), false) = (&claimed, is_failing) {
            tracing::warn!(%error, "could not look for posts that are due");
        }
        is_failing = claimed.is_err();
        for post in claimed.unwrap_or_default() {
            in_flight.spawn(see_to(Arc::clone(handler), application, post));
        }
    }
}

async fn see_to(handler: Arc<InteractionHandler>, application: u64, post: DuePost) {
    let outcome = timeout(LONGEST_ATTEMPT, attempt(&handler, application, &post)).await;
    let outcome = outcome.unwrap_or_else(|_| outcome::failed(&post, "it took too long", true));
    // The claim then runs out, and the next attempt finds the post in doubt.
    if let Err(error) = handler.app.store().settle_post(post, outcome, Moment::now()).await {
        tracing::warn!(%error, "could not record what came of a post");
    }
}

async fn attempt(handler: &InteractionHandler, application: u64, post: &DuePost) -> PostOutcome {
    let InteractionHandler { app, rest, .. } = handler;
    let mut request = Request::by_bot(Moment::now());
    request.set_locale(app.locale(None));
    let request = Arc::new(request);
    let ComposedPost { reply, next } = match app.compose_post(&request, post).await {
        Ok(composed) => composed,
        Err(error) => return outcome::not_composed(post, error),
    };
    let Some(reply) = reply.filter(|_| post.destination != Destination::OutOfReach) else {
        return PostOutcome::Skipped(next);
    };
    let Some(message) = compose::message(&app.sessions().blocking, &request, reply, 0).await else {
        return outcome::failed(post, "it could not be written as JSON", false);
    };
    sleep(post.send_at.since(Moment::now())).await;
    outcome::of(post, next, Courier { rest, application, post, message: &message }.send().await)
}
