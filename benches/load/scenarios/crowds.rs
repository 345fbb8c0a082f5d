//! What a crowd's pictures cost everyone else, and what a flood of uploads costs in memory.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::sleep;

use super::measure;
use crate::stand_in::{Discord, together};

const MAP_PLAYERS: u32 = 300;
const MAP_WINDOW: Duration = Duration::from_secs(5);
const MANAGERS: usize = 3;
const UPLOADS_EACH: usize = 100;
const UPLOAD_BYTES: usize = 4_000_000;

pub async fn measure() {
    maps().await;
    uploads().await;
}

async fn maps() {
    let discord = Discord::start();
    let _bot = measure::launcher(&discord).start().await;
    let players = (0..MAP_PLAYERS).map(async |n| {
        let player = discord.user(&format!("p{n}"));
        let opening = player.command("mystery", &[("difficulty", "hard")]).await;
        player.click(&opening, opening.buttons()[0]).await;
        player
    });
    let players = join_all(players).await;
    let turns = players.iter().zip(0..).map(async |(player, n)| {
        sleep(MAP_WINDOW * n / MAP_PLAYERS).await;
        let (map, asked) = (player.command("map", &[]).send(), Instant::now());
        let look = player.command("look", &[]).await;
        let waited = asked.elapsed();
        let has_names = !player.autocomplete("talk", "person", "").await.is_empty();
        (waited, !look.is_ephemeral() && has_names, !map.await.files().is_empty())
    });
    let turns = join_all(turns).await;
    let slowest = turns.iter().map(|(waited, ..)| *waited).max().unwrap();
    let served = turns.iter().filter(|(_, is_served, _)| *is_served).count();
    let drawn = turns.iter().filter(|(.., is_drawn)| *is_drawn).count();
    println!(
        "{MAP_PLAYERS} players send /map in {MAP_WINDOW:?}, and then /look and an autocomplete"
    );
    println!("  {drawn} maps drawn; slowest /look {slowest:.1?}; {served} public and with names");
}

async fn uploads() {
    let discord = Discord::start();
    let bot = measure::launcher(&discord).start().await;
    let case = serde_json::json!({
        "starting-location": "Here",
        "locations": {"Here": {"carmen": true, "description": "word ".repeat(UPLOAD_BYTES / 5)}},
    });
    let file = discord.upload("large.json", case.to_string());
    let managers = (0..MANAGERS).map(|n| discord.user(&format!("m{n}")).with_manage_server());
    let managers: Vec<_> = managers.collect();
    let uploads = managers.iter().cycle().take(MANAGERS * UPLOADS_EACH);
    together(uploads.map(|manager| manager.command("case add", &[("file", file.id())]))).await;
    println!("{MANAGERS} managers each send {UPLOADS_EACH} files of {UPLOAD_BYTES} bytes at once");
    println!("  {} downloaded; memory {}", file.downloads(), measure::memory(&bot));
}
