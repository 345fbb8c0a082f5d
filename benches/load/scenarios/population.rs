//! A database of many players, copied by SQL from a few who really played.

use futures_util::{StreamExt, stream};
use rusqlite::Connection;

use super::measure::{self, IN_FLIGHT};
use super::players::detective_turn;
use crate::stand_in::{Bot, Discord, Player};

const ORIGINALS: usize = 300;
/// One player in this many has a generated case, which is stored for them alone.
const MYSTERY_EVERY: usize = 30;

/// All play in one server, which is the worst case for its leaderboard.
pub fn player(discord: &Discord, n: usize) -> Player {
    discord.user(&format!("p{n}"))
}

/// Whether player `n` is at the first scene of the written case.
pub fn is_detective(n: usize) -> bool {
    n.is_multiple_of(3) && !n.is_multiple_of(MYSTERY_EVERY)
}

/// The command that brings player `n`'s game back.
pub fn resuming_command(n: usize) -> &'static str {
    ["look", "hackers", "mousehunt"][n % 3]
}

/// A bot whose database has `size` players, each with a game in progress.
pub async fn bot_with(discord: &Discord, size: usize) -> Bot {
    let mut bot = measure::launcher(discord).start().await;
    stream::iter(0..ORIGINALS)
        .for_each_concurrent(IN_FLIGHT, |n| join(player(discord, n), n))
        .await;
    bot.terminate().await;
    let id = |n| player(discord, n).id().cast_signed();
    let copies: Vec<_> = (ORIGINALS..size).map(|n| (id(n), id(n % ORIGINALS), n as i64)).collect();
    copy(&Connection::open(bot.database()).unwrap(), copies).unwrap();
    std::fs::File::open(bot.database()).unwrap().sync_all().unwrap();
    bot.restart().await;
    bot
}

/// Leaves the player with a game in progress and, if a hunter, a place on a leaderboard.
async fn join(player: Player, n: usize) {
    if is_detective(n) {
        detective_turn(&player, 0).await;
    } else if n.is_multiple_of(MYSTERY_EVERY) {
        player.command("mystery", &[]).await;
    } else if n % 3 == 1 {
        let opening = player.command("hackers", &[]).await;
        player.click(&opening, opening.buttons()[0]).await;
    } else {
        let mut scene = player.command("mousehunt", &[]).await;
        scene = player.click(&scene, scene.buttons()[0]).await;
        scene = player.click(&scene, "Skip training").await;
        scene = player.click(&scene, "The Cheese Shop").await;
        scene = player.choose(&scene, "12 Cheddar").await;
        scene = player.click(&scene, "Arm with Cheddar").await;
        player.click(&scene, "×12").await;
    }
}

/// Gives each of `copies`, which are an id, an original's id and a number, the original's rows.
/// They go in by order of id, which is many times faster and leaves the indexes a little smaller.
fn copy(database: &Connection, mut copies: Vec<(i64, i64, i64)>) -> rusqlite::Result<()> {
    database.execute_batch(
        "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA foreign_keys = OFF;
         PRAGMA cache_size = -500000; PRAGMA temp_store = MEMORY; BEGIN;
         CREATE TEMP TABLE copies (id INTEGER PRIMARY KEY, original, number);
         CREATE TEMP TABLE own_cases AS
         SELECT case_hash AS own_hash, owner AS holder FROM saves WHERE case_hash IS NOT NULL
         GROUP BY case_hash HAVING COUNT(*) = 1;",
    )?;
    copies.sort_unstable();
    let mut insert = database.prepare("INSERT INTO copies VALUES (?1, ?2, ?3)")?;
    copies.into_iter().try_for_each(|copy| insert.execute(copy).map(drop))?;
    let new_hash = "printf('%064x', copies.id)";
    let own_case =
        "CROSS JOIN own_cases ON holder = original CROSS JOIN cases t ON hash = own_hash";
    copy_rows(database, "cases", own_case, &[("hash", new_hash)])?;
    let case_hash =
        format!("iif(case_hash IN (SELECT own_hash FROM own_cases), {new_hash}, case_hash)");
    let changes = [("owner", "copies.id"), ("case_hash", &case_hash)];
    copy_rows(database, "saves", "CROSS JOIN saves t ON owner = original", &changes)?;
    let about_players = "SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c
                         WHERE t.type = 'table' AND c.name = 'player'";
    for table in texts(database, about_players)? {
        let changes = [("player", "copies.id"), ("name", "'p' || copies.number")];
        copy_rows(
            database,
            &table,
            &format!("CROSS JOIN {table} t ON player = original"),
            &changes,
        )?;
    }
    database.execute_batch("COMMIT")
}

/// `join` finds the original's rows as `t`, and `changes` has what some columns are to hold.
fn copy_rows(
    database: &Connection,
    table: &str,
    join: &str,
    changes: &[(&str, &str)],
) -> rusqlite::Result<()> {
    let columns = texts(database, &format!("SELECT name FROM pragma_table_info('{table}')"))?;
    let values =
        columns.iter().map(|column| match changes.iter().find(|(name, _)| name == column) {
            Some((_, value)) => (*value).to_owned(),
            None => format!("t.{column}"),
        });
    let values = values.collect::<Vec<_>>().join(", ");
    database.execute_batch(&format!("INSERT INTO {table} SELECT {values} FROM copies {join}"))
}

fn texts(database: &Connection, query: &str) -> rusqlite::Result<Vec<String>> {
    database.prepare(query)?.query_map([], |row| row.get(0))?.collect()
}
