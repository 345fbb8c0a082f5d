//! /remind: one direct message a day, for a player who asked for it and has not played.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::career::Streak;
use super::catalog::Catalog;
use super::daily::{self, Daily, daily_button};
use super::records;
use crate::app::command::{Command, HelpSection};
use crate::app::gate::Gate;
use crate::app::hour::{Hour, local_time};
use crate::app::open_control::open_to_all;
use crate::app::options::Options;
use crate::app::router::{Action, Router};
use crate::app::schedule::ComposedPost;
use crate::ids::PlayerId;
use crate::screen::{Button, Choice, Screen, Tone};
use crate::session::{Context, LockedSession, Reply, Result};
use crate::store::{DuePost, Effect, Next, PostKey, PostOrder, Recipient};
use crate::words::{Language, message, say};

const KIND: &str = "reminder";

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum ReminderAction {
    StopReminders,
}

pub(super) fn install(router: &mut Router, catalog: &Arc<Catalog>) {
    router.commands.push(
        Command::new("remind", message!("command-remind"), (), remind)
            .option(Hour::option(message!("command-remind-hour")))
            .help(HelpSection::AboutYou, message!("help-remind")),
    );
    router.add_open_action((), stop_pressed);
    router.despite_a_block();
    router.add_post(KIND, (Daily::new(catalog), Arc::clone(&router.gate)), reminder);
}

/// With no hour, it turns reminders off if they are on, and otherwise on at the present hour.
async fn remind(_: &(), context: &mut Context, options: &Options) -> Result<Reply> {
    let (request, player) = (context.request.clone(), context.player()?.id);
    let before = context.store().post_status(PostKey::new(KIND, player.0)).await?;
    let hour = match Hour::given(options)? {
        Some(hour) => hour,
        None if before.as_ref().is_some_and(|before| before.due_at.is_some()) => {
            return stop(context).await;
        }
        None => Hour::of(request.at),
    };
    let first = hour.next_after(request.at);
    // A choice of the player's is looked up when the reminder is sent, since it may change.
    let (otherwise, _) = request.locale.without_a_choice(request.server());
    let otherwise = PostOrder::InLanguage(Some(otherwise.code().to_owned()));
    order(context, &[PostOrder::Send(Recipient::Player(player), first), otherwise]).await?;
    let language = request.language;
    let (hour, next) = (hour.label(&request), local_time(first, &request));
    let caution = match before.and_then(|before| before.refusal) {
        Some(_) => say!(language, "remind-was-refused"),
        None => say!(language, "remind-needs-messages"),
    };
    let screen = Screen::saying(say!(language, "remind-on", hour = hour, next = next))
        .say(caution)
        .buttons([stop_button(language)]);
    Ok(open_to_all(Reply::page(screen)).private())
}

async fn stop_pressed(_: &(), context: &mut Context, _: &Action<ReminderAction>) -> Result<Reply> {
    stop(context).await
}

async fn stop(context: &mut Context) -> Result<Reply> {
    order(context, &[PostOrder::Cancel]).await?;
    Ok(Reply::page(Screen::saying(say!(context.request.language, "remind-off"))).private())
}

async fn order(context: &mut Context, orders: &[PostOrder]) -> Result<()> {
    let key = PostKey::new(KIND, context.player()?.id.0);
    context.commit(orders.iter().map(|it| Effect::Post(key.clone(), it.clone())).collect()).await
}

fn stop_button(language: Language) -> Button {
    Button::new(say!(language, "remind-stop"), Choice::action(&ReminderAction::StopReminders))
}

async fn reminder(
    (mode, gate): &(Daily, Arc<Gate>),
    context: &mut Context,
    post: &DuePost,
) -> Result<ComposedPost> {
    let (request, player) = (context.request.clone(), PlayerId(post.key.subject));
    let (today, hour) = (request.at.day(), Hour::of(post.due_at));
    let language = request.locale.of_stored(Some(player), post.language.as_deref());
    // One that an outage has carried past midnight waits for the hour that was asked for.
    if request.at < hour.on(today) {
        return Ok(ComposedPost::nothing(Next::At(hour.on(today))));
    }
    let next = Next::At(hour.on(today.next()));
    if gate.is_blocked(player.0) || post.last_sent.is_some_and(|sent| sent.day() >= today) {
        return Ok(ComposedPost::nothing(next));
    }
    let locked = LockedSession::open_for(context, mode, player.0).await?;
    let todays = locked.session().filter(|session| daily::is_todays(session, &request));
    if todays.is_some_and(|session| session.save.turn > 0) {
        return Ok(ComposedPost::nothing(next));
    }
    drop(locked);
    let results = context.store().results(player).await?;
    let days = Streak::of(records::daily_wins(&results), today).current;
    let screen = Screen::titled(say!(language, "reminder-title", day = today.written(language)))
        .tone(Tone::Discovery)
        .say(say!(language, "reminder-text", days = days))
        .buttons([daily_button(language), stop_button(language)]);
    Ok(ComposedPost::send(open_to_all(Reply::page(screen).in_language(language)), next))
}
