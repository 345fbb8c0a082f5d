//! The morning post, and the greeting that tries its channel out.

use super::{ServerTools, recap};
use crate::app::carmen::{DAILY, daily_button};
use crate::app::hour::{Hour, local_time};
use crate::app::open_control::open_to_all;
use crate::app::router::Router;
use crate::app::schedule::ComposedPost;
use crate::engine::day::Day;
use crate::ids::ServerId;
use crate::screen::{Screen, Tone};
use crate::session::{Context, Reply, RequestError, Result};
use crate::store::{DuePost, Next, PostKey, PostStatus};
use crate::words::say;

const MORNING: &str = "morning";
const GREETING: &str = "morning-greeting";

/// The post's row is the server's setting too: its channel, the hour at which it is due, and the
/// language of the manager who set it.
pub(super) fn key(server: ServerId) -> PostKey {
    PostKey::new(MORNING, server.0)
}

pub(super) fn greeting_key(server: ServerId) -> PostKey {
    PostKey::new(GREETING, server.0)
}

pub(super) fn install(router: &mut Router, tools: &ServerTools) {
    router.add_post(MORNING, tools.clone(), morning_post);
    router.add_post(GREETING, (), greeting);
}

/// However long it is overdue, it tells of the day before this one, and is next due tomorrow.
async fn morning_post(
    tools: &ServerTools,
    context: &mut Context,
    post: &DuePost,
) -> Result<ComposedPost> {
    let server = ServerId(post.key.subject);
    let language = context.request.locale.of_stored(Some(server), post.language.as_deref());
    let today = context.request.at.day();
    let next = Next::At(Hour::of(post.due_at).on(today.next()));
    if tools.gate.is_blocked(server.0) || post.last_sent.is_some_and(|sent| sent.day() >= today) {
        return Ok(ComposedPost::nothing(next));
    }
    let board = tools.boards.iter().find(|board| board.name == DAILY);
    let board = board.ok_or_else(|| RequestError::internal("the daily case has no board"))?;
    let (store, yesterday) = (context.store(), Day(today.0.saturating_sub(1)));
    let results = store.results_of_day(server, DAILY, yesterday.0).await?;
    let streak = match store.server_streak(server, DAILY, yesterday.0).await? {
        0 => match store.server_streak(server, DAILY, yesterday.0.saturating_sub(1)).await? {
            0 | 1 => say!(language, "morning-no-streak"),
            days => say!(language, "morning-streak-ended", days = days),
        },
        days => say!(language, "morning-streak", days = days),
    };
    let screen = Screen::titled(say!(language, "morning-title", day = today.written(language)))
        .tone(Tone::Discovery)
        .say(recap::headline(&results, language))
        .say(recap::table(&results, board, language))
        .say(streak)
        .footer(say!(language, "morning-footer"))
        .buttons([daily_button(language)]);
    Ok(ComposedPost::send(open_to_all(Reply::page(screen).in_language(language)), next))
}

async fn greeting(_: &(), context: &mut Context, post: &DuePost) -> Result<ComposedPost> {
    let server = ServerId(post.key.subject);
    let morning = context.store().post_status(key(server)).await?;
    let Some(PostStatus { due_at: Some(first), language, .. }) = morning else {
        return Ok(ComposedPost::nothing(Next::Never));
    };
    let language = context.request.locale.of_stored(Some(server), language.as_deref());
    let request = &context.request.in_language(language);
    let screen = Screen::titled(say!(language, "greeting-title"))
        .tone(Tone::Discovery)
        .say(say!(language, "greeting-text", first = local_time(first, request)))
        .buttons([daily_button(language)]);
    Ok(ComposedPost::send(open_to_all(Reply::page(screen).in_language(language)), Next::Never))
}
