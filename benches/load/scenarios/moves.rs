//! The cost of a durable move beside the baseline's, and memory over a long run.

use tempfile::TempDir;

use super::baseline;
use super::measure::{self, Cost, IN_FLIGHT, cost, cpu_ratio, memory, typical};
use super::players::{Crowd, MIXED, Role};
use crate::stand_in::{Bot, Discord};

const ROUNDS: usize = 15;
const MIXES: [(&str, &[Role]); 2] =
    [("Slash commands", &[Role::Detective]), ("Clicks", &[Role::Hacker, Role::Hunter])];
/// A file system in memory, on which a sync costs next to nothing.
const MEMORY_DISK: &str = "/dev/shm";

/// How a round is played.
#[derive(Clone, Copy)]
enum Pace {
    /// Each player takes `turns` turns, and a turn begins as soon as another has ended.
    Eager { in_flight: usize, turns: usize },
    /// Each player takes one turn. The bot sleeps between them, as most hosts' bots do.
    Steady { a_second: u32 },
}

/// A bot, warmed up, with its own stand-in and players.
struct Entrant {
    bot: Bot,
    discord: Discord,
    crowd: Crowd,
    rounds: Vec<Cost>,
}

impl Entrant {
    async fn warmed_up(discord: Discord, bot: Bot, roles: &[Role]) -> Self {
        let mut crowd = Crowd::new(&discord, roles, IN_FLIGHT);
        crowd.play(IN_FLIGHT, 50).await;
        Self { bot, discord, crowd, rounds: Vec::new() }
    }

    async fn carmen(roles: &[Role], folder: Option<&TempDir>) -> Self {
        let discord = Discord::start().lean();
        let mut launcher = measure::launcher(&discord);
        if let Some(folder) = folder {
            let url = format!("sqlite://{}/carmen.db", folder.path().display());
            launcher = launcher.env("DATABASE_URL", url);
        }
        Self::warmed_up(discord, launcher.start().await, roles).await
    }

    async fn baseline(like: &mut Self, roles: &[Role]) -> Self {
        let (discord, shape) = (Discord::start().lean(), like.crowd.mean_shape().await);
        println!("    the mean reply is {shape:?}");
        let bot = baseline::start(&discord, &like.discord, shape).await;
        let roles: Vec<_> = roles.iter().map(|role| role.lookalike()).collect();
        Self::warmed_up(discord, bot, &roles).await
    }

    async fn run_round(&mut self, pace: Pace) {
        let round = match pace {
            Pace::Eager { in_flight, turns } => {
                cost(&self.bot, self.crowd.play(in_flight, turns)).await
            }
            Pace::Steady { a_second } => cost(&self.bot, self.crowd.play_at_rate(a_second)).await,
        };
        self.rounds.push(round);
    }

    fn report(&self, name: &str) {
        println!("    {name:<9} {}  {}", typical(&self.rounds), memory(&self.bot));
    }
}

pub async fn in_a_crowd() {
    compare(Pace::Eager { in_flight: IN_FLIGHT, turns: 60 }).await;
}

pub async fn one_at_a_time() {
    compare(Pace::Eager { in_flight: 1, turns: 10 }).await;
}

pub async fn with_pauses() {
    compare(Pace::Steady { a_second: 100 }).await;
}

async fn compare(pace: Pace) {
    let (count, name) = match pace {
        Pace::Eager { in_flight, turns } => (IN_FLIGHT * turns, format!("{in_flight} in flight")),
        Pace::Steady { a_second } => (IN_FLIGHT, format!("{a_second} a second")),
    };
    println!("Moves: {name}, medians of {ROUNDS} alternating rounds of {count}");
    for (mix, roles) in MIXES {
        println!("  {mix}");
        let folder = TempDir::new_in(MEMORY_DISK).unwrap();
        let mut carmen = Entrant::carmen(roles, None).await;
        let mut unsynced = Entrant::carmen(roles, Some(&folder)).await;
        let mut bare = Entrant::baseline(&mut carmen, roles).await;
        let before = carmen.bot.metric("carmen_moves_total").await;
        for _ in 0..ROUNDS {
            for entrant in [&mut bare, &mut carmen, &mut unsynced] {
                entrant.run_round(pace).await;
            }
        }
        let moves = carmen.bot.metric("carmen_moves_total").await - before;
        bare.report("baseline");
        carmen.report("carmen");
        unsynced.report("no disk");
        println!("    CPU ratio {}", cpu_ratio(&carmen.rounds, &bare.rounds));
        println!("    with no disk {}", cpu_ratio(&unsynced.rounds, &bare.rounds));
        let share = 100.0 * moves as f64 / (ROUNDS * count) as f64;
        println!("    {share:.1}% of carmen's interactions were moves");
    }
}

pub async fn soak() {
    let Entrant { bot, mut crowd, discord: _discord, .. } = Entrant::carmen(&MIXED, None).await;
    println!("Soak: memory over half a million interactions");
    for part in 1..=5 {
        crowd.play(IN_FLIGHT, 100_000 / IN_FLIGHT).await;
        println!("  {:>9} {}", part * 100_000, memory(&bot));
    }
}
