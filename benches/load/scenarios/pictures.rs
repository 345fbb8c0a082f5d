//! What each picture costs, from the start of a hard mystery to its end.

use std::collections::BTreeMap;
use std::time::Duration;

use super::measure::{self, CpuMeter, cost, send_all};
use super::players::shortest_win;
use crate::stand_in::{Bot, Discord, Interaction};

const PLAYERS: usize = 20;
const MYSTERIES: usize = 300;

/// The CPU and the bytes of each picture, under what asked for it.
#[derive(Default)]
struct Samples(BTreeMap<String, Vec<(Duration, usize)>>);

impl Samples {
    async fn take(&mut self, bot: &Bot, occasion: &str, interaction: Interaction) {
        let meter = CpuMeter::start(bot);
        let reply = interaction.await;
        for (name, bytes) in reply.files() {
            let samples = self.0.entry(format!("{name}, {occasion}")).or_default();
            samples.push((meter.spent(), bytes.len()));
        }
    }
}

pub async fn measure() {
    let discord = Discord::start().lean();
    let bot = measure::launcher(&discord).start().await;
    let mut samples = Samples::default();
    for n in 0..PLAYERS {
        let player = discord.user(&format!("p{n}"));
        samples.take(&bot, "opening", player.command("mystery", &[("difficulty", "hard")])).await;
        samples.take(&bot, "first /map", player.command("map", &[])).await;
        let win = shortest_win(&bot, &player);
        for (step, line) in (1..).zip(&win) {
            if step == win.len() {
                samples.take(&bot, "last /map", player.command("map", &[])).await;
            }
            samples.take(&bot, "after a move", player.typed(line)).await;
        }
        samples.take(&bot, "/passport", player.command("passport", &[])).await;
    }
    println!("Pictures: {PLAYERS} hard mysteries, with the CPU of each whole interaction");
    for (name, samples) in samples.0 {
        let (mut times, sizes): (Vec<_>, Vec<_>) = samples.into_iter().unzip();
        times.sort_unstable();
        let (count, most_kb) = (times.len(), sizes.iter().max().unwrap() / 1000);
        let (median, most) = (times[count / 2], times[count - 1]);
        println!("  {name:<28} {count:>3}: median {median:.1?}, max {most:.1?}, max {most_kb} kB");
    }
    for difficulty in ["easy", "normal", "hard"] {
        let newcomers = (0..MYSTERIES).map(|n| {
            discord
                .user(&format!("{difficulty}{n}"))
                .command("mystery", &[("difficulty", difficulty)])
        });
        println!("  /mystery, {difficulty:<6}  {}", cost(&bot, send_all(newcomers)).await);
    }
}
