//! /server daily: turning the morning post on and off.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::morning;
use crate::app::command::{Command, CommandOption, OptionKind, server_of};
use crate::app::hour::{Hour, local_time};
use crate::app::options::Options;
use crate::clock::Moment;
use crate::ids::{ChannelId, ServerId};
use crate::screen::{Screen, Style, Text, Tone};
use crate::session::{Context, Reply, Request, Result};
use crate::store::{Commit, Effect, PostOrder, PostRefusal, PostStatus, Recipient};
use crate::words::{Language, Message, message, say};

const WAIT_FOR_GREETING: Duration = Duration::from_secs(6);
const LOOK_EVERY: Duration = Duration::from_millis(100);
/// A greeting that is a year overdue goes ahead of any morning posts that are waiting.
const HEAD_START_MINUTES: i64 = 365 * 24 * 60;

/// What came of the greeting. Only posting shows for sure whether the bot may post.
enum ChannelTrial {
    Posted,
    Refused(PostRefusal),
    Unanswered,
}

pub(super) fn command() -> Command {
    let channel = message!("command-server-daily-channel");
    Command::new("daily", message!("command-server-daily"), (), set_up)
        .option(CommandOption::new("channel", channel, OptionKind::Channel))
        .option(Hour::option(message!("command-server-daily-hour")))
}

async fn set_up(_: &(), context: &mut Context, options: &Options) -> Result<Reply> {
    let (request, language) = (&context.request, context.request.language);
    let (server, hour) = (server_of(request)?, Hour::given(options)?.unwrap_or_default());
    let Some(channel) = options.channel("channel") else {
        order(context, server, PostOrder::Cancel, PostOrder::Cancel, None).await?;
        return Ok(Reply::page(Screen::saying(say!(language, "daily-post-off"))).private());
    };
    let before = context.store().post_status(morning::key(server)).await?;
    // Moving the post to a later hour does not bring today's a second time.
    let has_gone_today =
        before.as_ref().and_then(|it| it.sent_at).is_some_and(|it| it.day() == request.at.day());
    let first =
        if has_gone_today { hour.on(request.at.day().next()) } else { hour.next_after(request.at) };
    let send = |at| PostOrder::Send(Recipient::Channel(channel), at);
    let greeting = send(request.at.plus_minutes(-HEAD_START_MINUTES));
    order(context, server, send(first), greeting, Some(language.code().to_owned())).await?;

    let is_on = Screen::saying(describe_schedule(channel, first, request));
    let screen = match request.long_task(trial(context, server)).await? {
        ChannelTrial::Posted => is_on.say(say!(language, "daily-post-greeted")).tone(Tone::Victory),
        ChannelTrial::Unanswered => {
            is_on.say(say!(language, "daily-post-untried")).tone(Tone::Warning)
        }
        ChannelTrial::Refused(refusal) => {
            return undo(context, server, before, channel, refusal).await;
        }
    };
    Ok(Reply::page(screen).private())
}

async fn trial(context: &Context, server: ServerId) -> Result<ChannelTrial> {
    let deadline = Instant::now() + WAIT_FOR_GREETING;
    while Instant::now() < deadline {
        sleep(LOOK_EVERY).await;
        match context.store().post_status(morning::greeting_key(server)).await? {
            None => return Ok(ChannelTrial::Posted),
            Some(PostStatus { refusal: Some(refusal), .. }) => {
                return Ok(ChannelTrial::Refused(refusal));
            }
            Some(_) => {}
        }
    }
    Ok(ChannelTrial::Unanswered)
}

/// Puts back what was set before, and says why.
async fn undo(
    context: &Context,
    server: ServerId,
    before: Option<PostStatus>,
    channel: ChannelId,
    refusal: PostRefusal,
) -> Result<Reply> {
    let language = context.request.language;
    let (restored, standing) = match before.as_ref().and_then(|it| it.channel.zip(it.due_at)) {
        Some((old, due_at)) if old != channel => (
            PostOrder::Send(Recipient::Channel(old), due_at),
            say!(language, "daily-post-stays", channel = mention(old)),
        ),
        _ => (PostOrder::Cancel, say!(language, "daily-post-stays-off")),
    };
    order(context, server, restored, PostOrder::Cancel, before.and_then(|it| it.language)).await?;
    let screen = Screen::saying(explain(refusal, channel, language)).say(standing);
    Ok(with_remedy(screen.tone(Tone::Warning), Some(refusal)))
}

/// This takes no lock, so that the manager's own games go on while the greeting is waited for.
async fn order(
    context: &Context,
    server: ServerId,
    post: PostOrder,
    greeting: PostOrder,
    language: Option<String>,
) -> Result<()> {
    let effects = vec![
        Effect::Post(morning::key(server), post),
        Effect::Post(morning::key(server), PostOrder::InLanguage(language)),
        Effect::Post(morning::greeting_key(server), greeting),
    ];
    context.store().commit(Commit { at: context.request.at, saves: Vec::new(), effects }).await?;
    Ok(())
}

pub(super) fn describe_schedule(channel: ChannelId, next: Moment, request: &Request) -> Text {
    let (hour, next) = (Hour::of(next).label(request), local_time(next, request));
    say!(request.language, "daily-post-on", channel = mention(channel), hour = hour, next = next)
}

pub(super) fn explain(refusal: PostRefusal, channel: ChannelId, language: Language) -> Text {
    let channel = mention(channel);
    let reason: Message = match refusal {
        PostRefusal::NoPermission => message!("daily-post-no-permission", channel = channel),
        PostRefusal::ChannelClosed => message!("daily-post-channel-closed", channel = channel),
        PostRefusal::ChannelGone | PostRefusal::PlayerUnreachable => {
            message!("daily-post-channel-gone", channel = channel)
        }
    };
    language.say(reason)
}

/// A private reply, with a link that grants the permissions if those are what is lacking.
pub(super) fn with_remedy(screen: Screen, refusal: Option<PostRefusal>) -> Reply {
    let asks_for_permissions = refusal == Some(PostRefusal::NoPermission);
    Reply { asks_for_permissions, ..Reply::page(screen) }.private()
}

fn mention(ChannelId(id): ChannelId) -> Text {
    Text::new().styled(Style::Channel(id), format!("#{id}"))
}
