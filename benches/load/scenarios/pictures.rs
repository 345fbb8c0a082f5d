//! What each picture costs, from the start of a case to its end.

use std::collections::BTreeMap;
use std::time::Duration;

use serde_json::Value;

use super::measure::{self, CpuMeter, cost, send_all};
use super::players::shortest_win;
use crate::stand_in::{Bot, Discord, Interaction, Player};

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
        let scene = player.command("mystery", &[("difficulty", "hard")]).await;
        samples.take(&bot, "suspects", player.click(&scene, "Suspects")).await;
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
    explore(&bot, &discord.user("explorer"), &mut samples).await;
    for n in 0..PLAYERS {
        let player = discord.user(&format!("daily{n}"));
        let scene = player.command("daily", &[]).await;
        let occasion = if n == 0 { "first in the daily" } else { "later in the daily" };
        samples.take(&bot, occasion, player.click(&scene, "Suspects")).await;
    }
    println!("Pictures: {PLAYERS} hard mysteries, with the CPU of each whole interaction");
    for (name, samples) in samples.0 {
        let (mut times, sizes): (Vec<_>, Vec<_>) = samples.into_iter().unzip();
        times.sort_unstable();
        let (count, most_kb) = (times.len(), sizes.iter().max().unwrap() / 1000);
        let (median, most) = (times[count / 2], times[count - 1]);
        println!("  {name:<32} {count:>3}: median {median:.1?}, max {most:.1?}, max {most_kb} kB");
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

/// Follows every lead of the largest written case, and asks for the map in each new place.
async fn explore(bot: &Bot, player: &Player, samples: &mut Samples) {
    let case = include_str!("../../../games/cases/last-chapter.json");
    let case: Value = serde_json::from_str(case).unwrap();
    let entries = |section: &str| case[section].as_object().unwrap();
    let mut unseen: Vec<&String> = entries("locations").keys().collect();
    player.command("start", &[("case", "last-chapter")]).await;
    let places = unseen.len();
    for place in entries("locations").keys().cycle().take(places * places) {
        let trip = player.typed(&format!("go to {place}")).await;
        if trip.is_ephemeral() && case["starting-location"] != **place {
            continue;
        }
        for (verb, section) in [("talk to", "people"), ("investigate", "clues")] {
            for (name, _) in entries(section).iter().filter(|(_, it)| it["location"] == **place) {
                player.typed(&format!("{verb} {name}")).await;
            }
        }
        if unseen.contains(&place) {
            unseen.retain(|&other| other != place);
            let occasion = if unseen.len() < 6 { "late" } else { "early" };
            let occasion = format!("{occasion} in a written case");
            samples.take(bot, &occasion, player.command("map", &[])).await;
        }
    }
}
