//! Discord misbehaves, and the host finds out.

mod doctor;
mod gateway;
mod http2;
#[cfg(unix)]
mod open_files;
mod registration;
mod replies;
mod totals;

use crate::stand_in::{Bot, Discord, Launcher};
use crate::support::launcher;

fn watched(discord: &Discord) -> Launcher {
    launcher(discord).env("CARMEN_METRICS", "0")
}

/// A bot with its metrics port open, which says that it is healthy.
async fn start_watched(discord: &Discord) -> Bot {
    let bot = watched(discord).start().await;
    bot.until_health(200).await;
    bot
}
