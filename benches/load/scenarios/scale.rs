//! What changes between 100,000 stored players and a million.

use std::time::{Duration, Instant};

use super::measure::{Cost, cost, cpu_ratio, memory, send_all, typical};
use super::players::detective_turn;
use super::population::{self, is_detective, player, resuming_command};
use crate::stand_in::{Bot, Discord};

const SIZES: [usize; 2] = [100_000, 1_000_000];
const SAMPLE: usize = 3000;
const ROUNDS: usize = 9;
/// Far more than the bot keeps in memory.
const RETURNING: usize = 100_000;

struct Host {
    bot: Bot,
    discord: Discord,
    size: usize,
    start_ups: Vec<Duration>,
    cold_moves: Vec<Cost>,
    leaderboards: Vec<Cost>,
}

impl Host {
    async fn new(size: usize) -> Self {
        let discord = Discord::start().lean();
        let bot = population::bot_with(&discord, size).await;
        let (start_ups, cold_moves, leaderboards) = Default::default();
        Self { bot, discord, size, start_ups, cold_moves, leaderboards }
    }

    /// Each round follows a restart and has players of its own, so no session is in memory.
    async fn run_round(&mut self, round: usize) {
        let Self { bot, discord, size, .. } = self;
        bot.terminate().await;
        let start = Instant::now();
        bot.restart().await;
        self.start_ups.push(start.elapsed());
        let detectives = (0..*size).rev().filter(|&n| is_detective(n));
        let sample: Vec<_> = detectives.skip(round * SAMPLE).take(SAMPLE).collect();
        let players = || sample.iter().map(|&n| player(discord, n));
        let moves = players().map(|player| detective_turn(&player, 1));
        self.cold_moves.push(cost(bot, send_all(moves)).await);
        assert_eq!(bot.metric("carmen_moves_total").await, SAMPLE);
        let boards = players().map(|player| player.command("leaderboard", &[]));
        self.leaderboards.push(cost(bot, send_all(boards)).await);
    }

    async fn report(&mut self) {
        let Self { bot, discord, size, .. } = self;
        let returning =
            (0..RETURNING).map(|n| player(discord, n).command(resuming_command(n), &[]));
        let returns = cost(bot, send_all(returning)).await;
        assert_eq!(bot.metric("carmen_damaged_saves_total").await, 0);
        self.start_ups.sort_unstable();
        println!(
            "  {size} players, database {} MiB",
            bot.database().metadata().unwrap().len() >> 20
        );
        println!("    start-up     {:.1?}", self.start_ups[ROUNDS / 2]);
        println!("    cold move    {}", typical(&self.cold_moves));
        println!("    leaderboard  {}", typical(&self.leaderboards));
        println!("    coming back  {returns}");
        println!("    memory after {RETURNING} players have come back: {}", memory(bot));
    }
}

pub async fn compare() {
    println!("Scale: players with a game in progress, medians of {ROUNDS} alternating rounds");
    let (mut small, mut large) = (Host::new(SIZES[0]).await, Host::new(SIZES[1]).await);
    for round in 0..ROUNDS {
        small.run_round(round).await;
        large.run_round(round).await;
    }
    small.report().await;
    large.report().await;
    println!("  CPU ratio of a cold move {}", cpu_ratio(&large.cold_moves, &small.cold_moves));
    println!("  CPU ratio of /leaderboard {}", cpu_ratio(&large.leaderboards, &small.leaderboards));
}
