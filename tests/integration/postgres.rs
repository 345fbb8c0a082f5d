//! Two real processes on a real PostgreSQL server.
//!
//! These are ignored unless asked for, and need `CARMEN_TEST_POSTGRES`: the URL of a server on
//! which they may create databases.

#[cfg(unix)]
mod cluster;
mod doctor;
mod languages;
#[cfg(unix)]
mod libpq;
mod posts;
mod races;

use reqwest::Url;

use crate::arcade::go_shopping;
use crate::stand_in::{Bot, Discord, together};
use crate::support::*;

struct Database {
    name: String,
    url: String,
}

/// The client is a blocking one, which must not run on the test's runtime.
fn administer(script: String) {
    let run = move || {
        let url = std::env::var("CARMEN_TEST_POSTGRES").expect("CARMEN_TEST_POSTGRES is not set");
        let mut client = postgres::Client::connect(&url, postgres::NoTls).unwrap();
        script.split(';').for_each(|statement| client.batch_execute(statement).unwrap());
    };
    std::thread::spawn(run).join().unwrap();
}

fn fresh() -> Database {
    let name = format!("bot_{}", getrandom::u64().unwrap());
    administer(format!("CREATE DATABASE {name}"));
    let mut url = Url::parse(&std::env::var("CARMEN_TEST_POSTGRES").unwrap()).unwrap();
    url.set_path(&name);
    Database { name, url: url.into() }
}

/// Started together, so that they also race to create the tables.
async fn two_processes(discord: &Discord) -> (Bot, Bot) {
    let launcher = launcher(discord).env("DATABASE_URL", fresh().url);
    let [even, odd] = ["0-0/2", "1-1/2"].map(|share| launcher.clone().args(["--shards", share]));
    tokio::join!(even.start(), odd.start())
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_shows_no_stale_scene_in_either_process() {
    let discord = Discord::start();
    let _bots = two_processes(&discord).await;
    let (odd, first) = on_case(&discord, "ana", "harbour").await;
    let even = odd.in_guild(2);
    for (made, line) in (1..).zip(&HARBOUR_WIN[..4]) {
        let (mover, watcher) = if made % 2 == 0 { (&odd, &even) } else { (&even, &odd) };
        mover.typed(line).await;
        assert_eq!(moves(watcher).await, made);
    }
    assert_eq!(moves_in(&odd.choose(&first, "Anton").await), 4);
    let daily = even.command("daily", &[]).await;
    assert_eq!(odd.command("look", &[]).await.title(), daily.title());
    even.click(&even.command("forget-me", &[]).await, "Delete everything").await;
    odd.command("look", &[]).await.assert_says("Welcome");
    discord.finish().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_settles_races_between_processes_and_the_loser_tries_again() {
    let discord = Discord::start();
    let _bots = two_processes(&discord).await;
    let (odd, _) = on_case(&discord, "ana", "treadmill").await;
    let even = odd.in_guild(2);
    for round in 0..40 {
        let replies = together([odd.typed("go to East"), even.typed("go to South")]).await;
        let mut counts: Vec<u32> = replies.iter().map(moves_in).collect();
        counts.sort_unstable();
        assert_eq!(counts, [3 * round + 1, 3 * round + 2]);
        odd.typed("go to North").await;
    }

    let shop = go_shopping(&odd).await;
    let same_shop = even.click(&even.command("mousehunt", &[]).await, "The Cheese Shop").await;
    let replies =
        together([odd.choose(&shop, "1 Swiss"), even.choose(&same_shop, "1 Swiss")]).await;
    assert_eq!(replies.iter().filter(|reply| reply.text().contains("had moved on")).count(), 1);
    discord.finish().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_that_goes_away_is_reported_and_found_again() {
    let (discord, Database { name, url }) = (Discord::start(), fresh());
    let _bot = launcher(&discord).env("DATABASE_URL", url).start().await;
    let (ana, _) = on_case(&discord, "ana", "treadmill").await;
    administer(format!(
        "ALTER DATABASE {name} ALLOW_CONNECTIONS false;
         SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
    ));
    next_lap(&ana, 0).await.assert_private().assert_says("cannot be reached");
    administer(format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true"));
    for made in 0..20 {
        assert_eq!(moves_in(&next_lap(&ana, made).await), made + 1);
    }
    discord.finish().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_takes_over_a_sqlite_database_with_one_command() {
    let (discord, Database { url, .. }) = (Discord::start(), fresh());
    let launcher = launcher(&discord);
    let mut bot = launcher.start().await;
    let (ana, _) = on_case(&discord, "ana", "harbour").await;
    let scene = play(&ana, &HARBOUR_WIN[..2]).await;
    bot.terminate().await;

    let import = carmen(launcher.folder(), &["import", "carmen.db", "--database-url", &url], "");
    assert_eq!(import.code, Some(0), "{}", import.errors);
    let _bot = launcher.env("DATABASE_URL", url).start().await;
    ana.choose(&scene, "Boris").await;
    play(&ana, &HARBOUR_WIN[3..]).await.assert_says("exactly par");
    discord.finish().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn postgres_is_counted_but_never_set_up_by_the_hosts_tools() {
    let (discord, Database { url, .. }) = (Discord::start(), fresh());
    let launcher = launcher(&discord).env("DATABASE_URL", &url);
    let tool = |name| carmen(launcher.folder(), &[name, "--database-url", &url], "");
    for name in ["stats", "restore-save", "stats"] {
        assert_has(&tool(name).errors, "the bot has never run on it");
    }
    let _bot = launcher.start().await;
    assert_has(&tool("stats").output, "Players");
    assert_has(&tool("restore-save").output, "No save has been set aside");
    discord.finish().await;
}
