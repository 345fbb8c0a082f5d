//! Full races in many servers at once, each with a board that the bot keeps up to date.

use std::time::Instant;

use futures_util::future::join_all;

use super::measure::{self, at_rate, cost};
use super::players::{CASE, WIN};
use crate::stand_in::{Discord, Player, Reply, Route, together};

const RACES: u64 = 20;
const RACERS: usize = 25;
/// Each racer moves once a second.
const A_SECOND: u32 = RACES as u32 * RACERS as u32;

pub async fn measure() {
    let discord = Discord::start();
    let bot = measure::launcher(&discord).start().await;
    let (mut racers, mut boards) = (Vec::new(), Vec::new());
    for guild in 1..=RACES {
        let racer = |n| discord.user(&format!("g{guild}p{n}")).in_guild(guild);
        let field: Vec<_> = (0..RACERS).map(racer).collect();
        boards.push(start(&field).await);
        racers.extend(field);
    }
    let edits_before = discord.requests(Route::Edit).len();
    let play = async {
        let mut times = Vec::new();
        for line in WIN.iter() {
            let turns = racers.iter().map(async |racer| racer.typed(line).await.took);
            times.extend(at_rate(A_SECOND, turns).await);
        }
        times
    };
    let cost = cost(&bot, play).await;
    let finished = Instant::now();
    join_all(boards.iter().map(|board| discord.until_edited(board, "🥇"))).await;
    let (lag, edits) = (finished.elapsed(), discord.requests(Route::Edit).len() - edits_before);
    println!("Race: {RACES} races of {RACERS}, in which each racer moves once a second");
    println!("  {cost}");
    println!("  {} moves made {edits} edits of the boards", racers.len() * WIN.len());
    println!("  every board showed a winner {lag:.1?} after the last move");
}

/// Returns the board, with every racer at the first scene.
async fn start(field: &[Player]) -> Reply {
    let lobby = field[0].command("race", &[("case", CASE)]).await;
    together(field[1..].iter().map(|racer| racer.click(&lobby, "Join"))).await;
    let board = field[0].click(&lobby, "Start").await;
    together(field.iter().map(|racer| racer.click(&board, "Play"))).await;
    board
}
