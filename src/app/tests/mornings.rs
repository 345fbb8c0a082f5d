//! The morning post and the reminder, over days that the test passes.

use super::harness::{TestApp, TestPlayer};
use crate::app::{OptionValue, Options};
use crate::ids::ChannelId;
use crate::session::Reply;
use crate::words::pseudo::{self, assert_no_english};

const HOUR: i64 = 60;
const DAY: i64 = 24 * HOUR;

pub(super) fn at_hour(hour: i64) -> Options {
    Options(vec![("hour".into(), OptionValue::Number(hour))])
}

/// Runs /server daily, and delivers its greeting.
pub(super) async fn set_up(app: &TestApp, manager: &TestPlayer<'_>, hour: i64) -> (Reply, Reply) {
    let mut options = at_hour(hour);
    options.0.push(("channel".into(), OptionValue::Channel(ChannelId(7))));
    let greeting = async {
        loop {
            if let Some((_, greeting)) = app.due_posts().await.pop() {
                return greeting;
            }
        }
    };
    tokio::join!(manager.run("server daily", options), greeting)
}

pub(super) async fn posts_after(app: &TestApp, minutes: i64) -> Vec<Reply> {
    app.pass_minutes(minutes);
    app.due_posts().await.into_iter().map(|(_, reply)| reply).collect()
}

async fn win_daily(player: &TestPlayer<'_>) {
    player.win(player.command("daily", &[]).await).await;
}

#[tokio::test]
async fn the_post_comes_once_a_day_and_follows_the_servers_streak() {
    let app = TestApp::new();
    let (ana, bo) = (app.player("Ana"), app.player("Bo"));
    set_up(&app, &ana, 9).await.0.assert_private().assert_says("each day at 09:00 UTC");
    win_daily(&ana).await;
    win_daily(&bo).await;
    assert!(posts_after(&app, 21 * HOUR - 1).await.is_empty());
    let [post] = posts_after(&app, 1).await.try_into().unwrap();
    post.assert_says("2 detectives solved").assert_says("streak is 1 day");
    assert!(post.text().lines().any(|row| ["🥇", "Ana", "Bo"].iter().all(|it| row.contains(it))));

    bo.win(bo.click(&post, "Play").await.assert_private().clone()).await;
    set_up(&app, &ana, 15).await;
    assert!(posts_after(&app, 7 * HOUR).await.is_empty());
    posts_after(&app, 23 * HOUR).await[0].assert_says("One detective").assert_says("is 2 days");
    posts_after(&app, DAY).await[0].assert_says("No one here").assert_says("ended at 2 days");

    assert_eq!(posts_after(&app, 7 * DAY - 5 * HOUR).await.len(), 1);
    assert!(posts_after(&app, 6 * HOUR).await.is_empty());
    ana.command("server daily", &[]).await.assert_says("is off");
    assert!(posts_after(&app, 2 * DAY).await.is_empty());
}

#[tokio::test]
async fn a_reminder_comes_only_on_a_day_with_no_move_and_never_at_another_hour() {
    let app = TestApp::new();
    let ana = app.player("Ana");
    ana.run("remind", at_hour(24)).await.assert_says("from 0 to 23");
    ana.run("remind", at_hour(20)).await.assert_private().assert_says("20:00 UTC");
    win_daily(&ana).await;
    assert!(posts_after(&app, 8 * HOUR).await.is_empty());
    posts_after(&app, DAY).await[0].assert_says("You solved yesterday's case");
    ana.run("remind", at_hour(22)).await;
    assert!(posts_after(&app, 3 * HOUR).await.is_empty());

    assert!(posts_after(&app, 3 * DAY + 4 * HOUR).await.is_empty());
    ana.command("daily", &[]).await;
    let [reminder] = posts_after(&app, 19 * HOUR).await.try_into().unwrap();
    ana.click(&reminder, "Stop").await.assert_says("Reminders are off");
    assert!(posts_after(&app, 2 * DAY).await.is_empty());
    ana.command("remind", &[]).await.assert_says("22:00 UTC");
    ana.command("remind", &[]).await.assert_says("Reminders are off");
}

#[tokio::test]
async fn posts_and_a_managers_tools_leave_no_english() {
    let mut app = TestApp::new();
    app.locale = pseudo::language().code();
    let ana = app.player("Ана");
    let mut replies = Vec::from(<[Reply; 2]>::from(set_up(&app, &ana, 0).await));
    replies.push(ana.command("remind", &[]).await);
    win_daily(&ana).await;
    replies.extend(posts_after(&app, DAY).await);
    let question = ana.command("server season", &[]).await;
    replies.push(ana.press(&question, question.controls()[0].1, None).await);
    for command in ["server status", "server private", "leaderboard", "my-data", "remind"] {
        replies.push(ana.command(command, &[]).await);
    }
    let member = vec![("member".into(), OptionValue::User(ana.player.id))];
    replies.extend([question, ana.run("server remove", Options(member)).await]);
    let typed = [
        "/server daily",
        "/server season",
        "/server status",
        "/server private",
        "/start private:False",
        "/leaderboard",
        "/forget-me",
        "/remind",
    ];
    replies.iter().for_each(|reply| assert_no_english(&reply.text(), &typed));
}
