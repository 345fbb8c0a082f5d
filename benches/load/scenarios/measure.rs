//! What a bot's process spends on a run of interactions.

use std::collections::HashMap;
use std::ffi::OsString;
use std::time::{Duration, Instant};
use std::{fmt, fs};

use futures_util::StreamExt;
use futures_util::stream::{self, FuturesUnordered};
use tokio::time::sleep_until;

use crate::stand_in::{Bot, Discord, Interaction, Launcher};

pub const IN_FLIGHT: usize = 100;

/// Simulated players are far faster than real ones, so the flood limit is lifted.
pub fn launcher(discord: &Discord) -> Launcher {
    discord.launcher().env("CARMEN_FLOOD_RATE", "1000000").env("CARMEN_METRICS", "0")
}

/// Counts a process's user and system time, from the scheduler's nanoseconds for each thread. The
/// total that the system keeps for a process has steps of 10 ms.
pub struct CpuMeter {
    pid: u32,
    before: HashMap<OsString, u64>,
}

impl CpuMeter {
    pub fn start(bot: &Bot) -> Self {
        Self { pid: bot.pid(), before: thread_times(bot.pid()) }
    }

    /// A thread that has ended is left out. The bot ends one only after 10 idle seconds.
    pub fn spent(&self) -> Duration {
        let spent = |(thread, now): (OsString, u64)| now - self.before.get(&thread).unwrap_or(&0);
        Duration::from_nanos(thread_times(self.pid).into_iter().map(spent).sum())
    }
}

fn thread_times(pid: u32) -> HashMap<OsString, u64> {
    let threads = fs::read_dir(format!("/proc/{pid}/task")).unwrap().flatten();
    let time = |thread: fs::DirEntry| {
        let figures = fs::read_to_string(thread.path().join("schedstat")).ok()?;
        Some((thread.file_name(), figures.split(' ').next()?.parse().ok()?))
    };
    threads.filter_map(time).collect()
}

#[derive(Clone, Copy)]
pub struct Cost {
    /// User and system time of all the process's threads, for one interaction.
    pub cpu: Duration,
    pub a_second: f64,
    pub p50: Duration,
    pub p99: Duration,
    pub slowest: Duration,
}

/// Runs `work`, which returns each interaction's time to answer.
pub async fn cost(bot: &Bot, work: impl Future<Output = Vec<Duration>>) -> Cost {
    let (meter, start) = (CpuMeter::start(bot), Instant::now());
    let mut times = work.await;
    let (cpu, elapsed) = (meter.spent(), start.elapsed());
    times.sort_unstable();
    Cost {
        cpu: cpu / u32::try_from(times.len()).unwrap(),
        a_second: times.len() as f64 / elapsed.as_secs_f64(),
        p50: times[times.len() / 2],
        p99: times[times.len() * 99 / 100],
        slowest: times[times.len() - 1],
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cpu, a_second, p50, p99, slowest } = self;
        write!(
            formatter,
            "CPU {:>4} µs  {a_second:>6.0}/s  p50 {p50:>7.1?}  p99 {p99:>7.1?}  max {slowest:>7.1?}",
            cpu.as_micros()
        )
    }
}

/// Keeps [`IN_FLIGHT`] on their way, and returns each one's time to answer.
pub async fn send_all(interactions: impl Iterator<Item = Interaction>) -> Vec<Duration> {
    let answers = stream::iter(interactions).map(async |it| it.await.assert_omits("busy").took);
    answers.buffer_unordered(IN_FLIGHT).collect().await
}

/// Begins the turns at an even pace, however long the earlier ones take.
pub async fn at_rate<T>(
    a_second: u32,
    turns: impl Iterator<Item = impl Future<Output = T>>,
) -> Vec<T> {
    let start = tokio::time::Instant::now();
    let turns = turns.zip(0..).map(async |(turn, n)| {
        sleep_until(start + Duration::from_secs(n) / a_second).await;
        turn.await
    });
    turns.collect::<FuturesUnordered<_>>().collect().await
}

/// Resident memory now, and at its highest.
pub fn memory(bot: &Bot) -> String {
    let status = fs::read_to_string(format!("/proc/{}/status", bot.pid())).unwrap();
    let [now, peak] = ["VmRSS:", "VmHWM:"].map(|name| {
        let kibibytes = status.split_once(name).unwrap().1.split_whitespace().next().unwrap();
        kibibytes.parse::<f64>().unwrap() / 1024.0
    });
    format!("{now:.1} MiB (peak {peak:.1})")
}

/// The round with the median CPU.
pub fn typical(rounds: &[Cost]) -> Cost {
    let mut rounds = rounds.to_vec();
    rounds.sort_by_key(|round| round.cpu);
    rounds[rounds.len() / 2]
}

/// The median and the quartiles of the ratios of CPU between rounds that ran side by side.
pub fn cpu_ratio(ours: &[Cost], theirs: &[Cost]) -> String {
    let pairs = ours.iter().zip(theirs);
    let mut ratios: Vec<_> =
        pairs.map(|(one, other)| one.cpu.div_duration_f64(other.cpu)).collect();
    ratios.sort_by(f64::total_cmp);
    let [low, middle, high] = [1, 2, 3].map(|quartile| ratios[ratios.len() * quartile / 4]);
    format!("{middle:.2} (quartiles {low:.2} and {high:.2})")
}
