//! /server status: how much the server plays, and how it is set up.

use super::{ServerTools, daily_post, language, morning};
use crate::app::carmen::DAILY;
use crate::app::command::{Command, server_of};
use crate::app::options::Options;
use crate::ids::ServerId;
use crate::screen::{Screen, Text};
use crate::session::{Context, Reply, Request, Result};
use crate::store::{PostStatus, Season, ServerUsage};
use crate::words::{message, say};

pub(super) fn command(tools: &ServerTools) -> Command {
    Command::new("status", message!("command-server-status"), tools.clone(), status)
}

async fn status(tools: &ServerTools, context: &mut Context, _: &Options) -> Result<Reply> {
    let (request, language) = (&context.request, context.request.language);
    let (server, store) = (server_of(request)?, context.store());
    let post = store.post_status(morning::key(server)).await?;
    let season = match store.season(server).await? {
        Season { number, began: Some(began) } => {
            say!(language, "status-season", season = number, day = began.day().written(language))
        }
        Season { began: None, .. } => say!(language, "status-first-season"),
    };
    let privacy = match tools.gate.is_private(server) {
        true => say!(language, "status-private"),
        false => say!(language, "status-public"),
    };
    let screen = Screen::titled(say!(language, "status-title"))
        .field(say!(language, "status-play-name"), play(context, server).await?)
        .field(say!(language, "status-daily-name"), daily(context, server).await?)
        .field(say!(language, "status-post-name"), morning_post(post.as_ref(), request))
        .field(say!(language, "status-season-name"), season)
        .field(say!(language, "status-privacy-name"), privacy)
        .field(say!(language, "status-language-name"), language::describe(context, server).await?)
        .footer(say!(language, "status-footer"));
    Ok(daily_post::with_remedy(screen, post.and_then(|post| post.refusal)))
}

async fn play(context: &Context, server: ServerId) -> Result<Text> {
    let (language, tomorrow) = (context.request.language, context.request.at.day().next());
    let mut lines = Vec::new();
    for days in [1_u32, 7, 30] {
        let since = tomorrow.0.saturating_sub(days);
        let ServerUsage { players, games } = context.store().server_usage(server, since).await?;
        lines.push(say!(language, "status-period", days = days, players = players, games = games));
    }
    let ever = context.store().server_usage(server, 0).await?;
    lines.push(say!(language, "status-ever", players = ever.players));
    Ok(Text::lines(lines))
}

async fn daily(context: &Context, server: ServerId) -> Result<Text> {
    let (store, today) = (context.store(), context.request.at.day_number());
    let results = store.results_of_day(server, DAILY, today).await?;
    let won = results.iter().filter(|result| result.won).count();
    // A streak stands until a whole day has passed without a win.
    let last_day = if won > 0 { today } else { today.saturating_sub(1) };
    let days = store.server_streak(server, DAILY, last_day).await?;
    Ok(say!(
        context.request.language,
        "status-daily",
        played = results.len(),
        won = won,
        days = days
    ))
}

fn morning_post(post: Option<&PostStatus>, request: &Request) -> Text {
    match post {
        Some(&PostStatus { channel: Some(channel), refusal: Some(refusal), .. }) => {
            let reason = daily_post::explain(refusal, channel, request.language);
            say!(request.language, "status-post-refused", reason = reason)
        }
        Some(&PostStatus { channel: Some(channel), due_at: Some(next), .. }) => {
            daily_post::describe_schedule(channel, next, request)
        }
        _ => say!(request.language, "status-post-off"),
    }
}
