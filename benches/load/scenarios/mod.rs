//! The scenarios, by name, and what they share.

mod baseline;
mod crowds;
mod faults;
mod measure;
mod moves;
mod network;
mod pictures;
mod players;
mod population;
mod postgres;
mod posts;
mod race;
mod scale;

use std::process::ExitCode;
use std::time::Instant;

use futures_util::FutureExt;
use futures_util::future::LocalBoxFuture;

type Scenario = fn() -> LocalBoxFuture<'static, ()>;

const ALL: [(&str, Scenario); 13] = [
    ("moves", || moves::in_a_crowd().boxed_local()),
    ("single", || moves::one_at_a_time().boxed_local()),
    ("paced", || moves::with_pauses().boxed_local()),
    ("network", || network::measure().boxed_local()),
    ("postgres", || postgres::measure().boxed_local()),
    ("pictures", || pictures::measure().boxed_local()),
    ("race", || race::measure().boxed_local()),
    ("morning", || posts::morning().boxed_local()),
    ("midnight", || posts::midnight().boxed_local()),
    ("scale", || scale::compare().boxed_local()),
    ("soak", || moves::soak().boxed_local()),
    ("crowds", || crowds::measure().boxed_local()),
    ("faults", || faults::measure().boxed_local()),
];

pub fn main() -> ExitCode {
    if let Ok(shape) = std::env::var(baseline::SHAPE) {
        baseline::run(serde_json::from_str(&shape).unwrap());
        return ExitCode::SUCCESS;
    }
    let names = ALL.map(|(name, _)| name);
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    if let Some(unknown) = wanted.iter().find(|name| !names.contains(&name.as_str())) {
        eprintln!("There is no scenario {unknown:?}. Choose from {}.", names.join(", "));
        return ExitCode::FAILURE;
    }
    // One thread, so that the stand-in and the players take at most one core from the bot.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    for (name, scenario) in ALL {
        if wanted.is_empty() || wanted.iter().any(|it| it == name) {
            let began = Instant::now();
            runtime.block_on(scenario());
            println!("({name} took {} s)\n", began.elapsed().as_secs());
        }
    }
    ExitCode::SUCCESS
}
