//! What a server stores from the second format on, and its managers' tools on any format.

use std::fs;
use std::path::Path;

use super::fixtures;
use crate::morning::turn_on;
use crate::stand_in::{Bot, Discord, MAY_POST, Player};
use crate::support::*;

/// A manager and two members, in a server that the rest of the fixture does not use.
fn people(discord: &Discord) -> [Player; 3] {
    let [ed, flo, gus] = ["ed", "flo", "gus"].map(|name| discord.user(name).in_guild(2));
    [ed.with_manage_server(), flo, gus]
}

pub async fn fill(discord: &Discord, bot: &Bot) {
    let [ed, flo, gus] = people(discord);
    discord.open_channel(&ed, MAY_POST);
    turn_on(&ed).await;
    flo.command("remind", &[("hour", "18")]).await;
    let upload = discord.upload("docks.json", HARBOUR);
    ed.command("case add", &[("file", upload.id())]).await;
    for player in [&flo, &gus] {
        for case in ["tutorial", "docks"] {
            player.command("start", &[("case", case)]).await;
            play(player, &solution(bot, player, "case")).await;
        }
    }
    ed.command("server remove", &[("member", &gus.id().to_string())]).await;
    ed.click(&ed.command("server season", &[]).await, "Begin season 2").await;
    ed.command("server private", &[("on", "true")]).await;
    let contest = ed.command("contest open", &[("case", "docks"), ("hours", "24")]).await;
    flo.click(&contest, "Play").await;
    play(&flo, &HARBOUR_WIN[..2]).await;
    let folder = bot.database().with_file_name("");
    assert_has(&carmen(&folder, &["block", &gus.id().to_string()], "").output, "Blocked");
    ed.command("server language", &[("language", "en")]).await;
    discord.user("hal").command("language", &[("language", "fr")]).await;
    // No other Discord knows these tokens.
    database(&bot.database()).execute("UPDATE due_posts SET token_until = 0", []).unwrap();
}

/// `script` runs on the copy before the bot does.
async fn open(discord: &Discord, fixture: &Path, script: &str) -> Bot {
    let launcher = launcher(discord);
    fs::copy(fixture.join("carmen.db"), launcher.database()).unwrap();
    database(&launcher.database()).execute_batch(script).unwrap();
    launcher.start().await
}

#[tokio::test]
async fn a_servers_settings_posts_and_contest_are_all_still_there() {
    for fixture in fixtures().iter().filter(|fixture| !fixture.ends_with("1")) {
        let discord = Discord::start();
        let [ed, flo, gus] = people(&discord);
        let channel = discord.open_channel(&ed, MAY_POST);
        // However old the fixture is, its contest is still open and its morning post is due.
        let script = "UPDATE contests SET ends_at = (unixepoch() + 3600) * 1000;
                      UPDATE due_posts SET due_at = 0 WHERE kind = 'morning'";
        let bot = open(&discord, fixture, script).await;
        let tables = "SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table'";
        for table in query::<String>(&bot, tables).split(',').filter(|&it| it != "damaged_saves") {
            assert!(query::<i64>(&bot, &format!("SELECT COUNT(*) FROM {table}")) > 0, "{table}");
        }

        discord.until_posted(channel, 1).await.assert_says("The morning briefing");
        let status = ed.command("server status", &[]).await;
        status.assert_says("Season 2").assert_says("Private by default");
        assert_has(&status.field("Language"), "English");
        let hal = discord.user("hal").command("my-data", &[]).await;
        assert_has(&String::from_utf8_lossy(hal.files()[0].1), r#""language": "fr""#);
        let winners = ed.command("leaderboard", &[("game", "seasons")]).await;
        winners.assert_says("🥇 flo").assert_omits("gus");
        ed.command("leaderboard", &[("case", "docks")]).await.assert_says("🥇 flo: 6 moves");
        play(&flo, &HARBOUR_WIN[2..]).await;
        ed.command("contest results", &[]).await.assert_says("🥇 flo: 6 moves");
        flo.command("remind", &[]).await.assert_says("Reminders are off");
        gus.command("daily", &[]).await.assert_says("blocked you");
        discord.finish().await;
    }
}

#[tokio::test]
async fn the_managers_tools_work_on_what_any_format_stored() {
    for fixture in fixtures() {
        let discord = Discord::start();
        let _bot = open(&discord, &fixture, "").await;
        let (ana, cy) = (discord.user("ana").with_manage_server(), discord.user("cy"));
        ana.command("server status", &[]).await.assert_says("In all: ").assert_omits("In all: 0");
        let file = cy.command("my-data", &[]).await;
        assert_has(&String::from_utf8_lossy(file.files()[0].1), "Late for Lunch");
        let question = ana.command("server season", &[]).await;
        ana.click(&question, "Begin season 2").await.assert_says("🥇 cy: 3 points");
        ana.command("server remove", &[("member", &cy.id().to_string())])
            .await
            .assert_says("cy is off");
        ana.command("leaderboard", &[("game", "seasons")]).await.assert_omits("cy");
        discord.finish().await;
    }
}
