//! How soon the bot recovers from each fault of the gateway, at Discord's heartbeat interval, and
//! what becomes of a crowd under a low limit on open files.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use tokio::time::sleep;

use super::measure;
use super::players::detective_turn;
use crate::stand_in::{Discord, Disruption, Fault, Route, SocketFault};

const OUTAGE: Duration = Duration::from_secs(3);
const OPEN_FILES: u64 = 1024;
const CROWD: usize = 2000;

#[derive(Clone, Copy, Debug)]
enum Trial {
    Once(Disruption),
    /// The next socket meets this.
    NextSocket(SocketFault),
    /// Every socket meets this for the length of [`OUTAGE`].
    EverySocket(SocketFault),
    Fatal(u16),
}

const TRIALS: [Trial; 12] = [
    Trial::Once(Disruption::Reconnect),
    Trial::NextSocket(SocketFault::NoUpgrade),
    Trial::EverySocket(SocketFault::CloseAtOnce(1011)),
    Trial::EverySocket(SocketFault::CloseAtOnce(4007)),
    Trial::EverySocket(SocketFault::CloseAtOnce(4008)),
    Trial::Once(Disruption::Close(4003)),
    Trial::NextSocket(SocketFault::CloseAtOnce(4003)),
    Trial::Once(Disruption::Close(4007)),
    Trial::Once(Disruption::Silence),
    Trial::Fatal(4010),
    Trial::Fatal(4011),
    Trial::Fatal(4012),
];

pub async fn measure() {
    println!("Faults: each begins just after a heartbeat, which is the worst moment for silence");
    let discords = Discord::start_several(TRIALS.len());
    let outcomes =
        join_all(discords.iter().zip(TRIALS).map(|(discord, trial)| run(discord, trial)));
    for (trial, outcome) in TRIALS.iter().zip(outcomes.await) {
        println!("  {:<32} {outcome}", format!("{trial:?}"));
    }
    drop(discords);
    crowd().await;
}

async fn run(discord: &Discord, trial: Trial) -> String {
    let mut bot = measure::launcher(discord).start().await;
    discord.until_heartbeats(1).await;
    let (began, cpu) = (Instant::now(), bot.cpu_time());
    match trial {
        Trial::Once(disruption) => discord.disrupt(disruption),
        Trial::NextSocket(fault) => {
            discord.fail_sockets(1, fault);
            discord.disrupt(Disruption::Reconnect);
        }
        Trial::EverySocket(fault) => {
            discord.fail_sockets(usize::MAX, fault);
            discord.disrupt(Disruption::Drop);
            sleep(OUTAGE).await;
            discord.heal();
        }
        Trial::Fatal(code) => {
            discord.disrupt(Disruption::Close(code));
            return format!("{} after {:.2?}", bot.exit().await, began.elapsed());
        }
    }
    while discord.connections().len() < 2 {
        sleep(Duration::from_millis(20)).await;
    }
    let (took, cpu) = (began.elapsed(), bot.cpu_time() - cpu);
    discord.user("ana").command("help", &[]).await;
    let how = if discord.connections()[1].resumed { "resumed" } else { "new session" };
    format!("{how} after {took:.2?}, {} connection(s), CPU {cpu:?}", discord.dials().len() - 1)
}

async fn crowd() {
    let discord = Discord::start();
    let bot = measure::launcher(&discord).with_open_files(OPEN_FILES).start().await;
    let players: Vec<_> = (0..CROWD).map(|n| discord.user(&format!("p{n}"))).collect();
    for group in players.chunks(measure::IN_FLIGHT) {
        join_all(group.iter().map(|player| detective_turn(player, 0).into_future())).await;
    }
    let before = bot.metric("carmen_moves_total").await;
    discord.fail(Route::Callback, usize::MAX, Fault::Latency(Duration::from_millis(300)));
    let turns: Vec<_> = players.iter().map(|it| detective_turn(it, 1).send_optional()).collect();
    let replies = join_all(turns.iter().map(|turn| turn.outcome())).await;
    let (busy, played): (Vec<_>, Vec<_>) =
        replies.iter().flatten().partition(|reply| reply.text().contains("busy"));
    println!(
        "  {CROWD} moves at once, {OPEN_FILES} open files, 300 ms of latency: {} stored, {} \
         answered, {} told busy, {} not played and not answered",
        bot.metric("carmen_moves_total").await - before,
        played.len(),
        busy.len(),
        CROWD - played.len() - busy.len(),
    );
}
