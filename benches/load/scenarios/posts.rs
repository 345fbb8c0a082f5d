//! The morning posts of many servers: by themselves, and at midnight beside a rush for the daily.

use std::time::{Duration, Instant};

use rusqlite::{Connection, params};

use super::measure::{self, CpuMeter, at_rate, cost, memory};
use crate::stand_in::{Bot, Discord, MAY_POST, Network, Player};

const SERVERS: u64 = 500;
const PLAYERS: u64 = 5000;
const RUSH_SECONDS: u64 = 10;

/// Servers whose players have all won the daily for a week, and whose posts are not yet due.
struct Evening {
    bot: Bot,
    discord: Discord,
    players: Vec<Player>,
    channels: Vec<u64>,
}

impl Evening {
    async fn new() -> Self {
        let discord = Discord::start_over(Network::DISTANT).lean();
        let bot = measure::launcher(&discord).start().await;
        let player = |n| discord.user(&format!("p{n}")).in_guild(1 + n % SERVERS);
        let players: Vec<_> = (0..PLAYERS).map(player).collect();
        let mut database = Connection::open(bot.database()).unwrap();
        let seeding = database.transaction().unwrap();
        let member = "INSERT INTO members (player, server, name) VALUES (?1, ?2, 'p' || ?3)";
        for (player, n) in players.iter().zip(0_i64..) {
            let (id, server) = (player.id().cast_signed(), player.guild_id().cast_signed());
            seeding.execute(member, params![id, server, n]).unwrap();
        }
        let week = "
            WITH ago (days) AS (VALUES (1), (2), (3), (4), (5), (6), (7))
            INSERT INTO results (player, kind, subject, won, score, points, summary, finished_at)
            SELECT player, 'daily', unixepoch() / 86400 - days, 1, 10 + player % 9, 3, '',
                   (unixepoch() - 86400 * days) * 1000
            FROM members, ago";
        seeding.execute(week, []).unwrap();
        let post = "INSERT INTO due_posts (kind, subject, channel, is_edit)
                    VALUES ('morning', ?1, ?2, 0)";
        let channels = players[..SERVERS as usize].iter().map(|player| {
            let channel = discord.open_channel(player, MAY_POST);
            seeding.execute(post, [player.guild_id(), channel].map(u64::cast_signed)).unwrap();
            channel
        });
        let channels = channels.collect();
        seeding.commit().unwrap();
        Self { bot, discord, players, channels }
    }

    /// Makes every post due, and returns how long the last takes to arrive.
    async fn post(&self) -> Duration {
        let (began, database) = (Instant::now(), Connection::open(self.bot.database()).unwrap());
        database.execute("UPDATE due_posts SET due_at = unixepoch() * 1000", []).unwrap();
        for &channel in &self.channels {
            self.discord.until_posted(channel, 1).await.assert_says("7 days");
        }
        began.elapsed()
    }
}

pub async fn morning() {
    let evening = Evening::new().await;
    let meter = CpuMeter::start(&evening.bot);
    let took = evening.post().await;
    println!("Morning: {SERVERS} servers with {} results each", PLAYERS / SERVERS);
    println!(
        "  all posted in {took:.1?}, which is {:.1} a second; CPU {:.1?} a post",
        SERVERS as f64 / took.as_secs_f64(),
        meter.spent() / SERVERS as u32,
    );
}

/// The first to ask finds that the day's case has not been made yet.
pub async fn midnight() {
    let evening = Evening::new().await;
    let Evening { bot, discord, players, .. } = &evening;
    let (mut served, mut deferred) = (0, 0);
    let rush = async {
        let turns = players
            .iter()
            .map(async |player| player.command("daily", &[]).send_optional().outcome().await.ok());
        let replies = at_rate((PLAYERS / RUSH_SECONDS) as u32, turns).await;
        let scenes = replies.iter().flatten().filter(|reply| reply.text().contains("Daily case"));
        let times: Vec<_> = scenes.clone().map(|scene| scene.took).collect();
        (served, deferred) = (times.len(), scenes.filter(|scene| scene.deferred).count());
        times
    };
    let (took, cost) = tokio::join!(evening.post(), cost(bot, rush));
    println!(
        "Midnight: {PLAYERS} players open the daily in {RUSH_SECONDS} s, over TLS and far away"
    );
    println!("  {cost}");
    println!("  {} late or refused; {deferred} deferred", players.len() - served);
    println!("  {SERVERS} morning posts went out in {took:.1?}");
    println!("  {} connections; {}", discord.rest_connections().most_open, memory(bot));
}
