//! `carmen doctor`.

mod local;
mod report;

use std::num::NonZeroU64;
use std::process::ExitCode;

use clap::Args;

use self::report::DoctorReport;
use super::Failure;
use super::scratch_app::scratch_app;
use super::settings::{DEFAULT_CAPACITY, Settings};
use crate::discord::Severity::Failed;
use crate::discord::{Checkup, Rest};
use crate::ids::ChannelId;

const SETTINGS: &str = "Settings";

#[derive(Args)]
pub(super) struct Options {
    /// Also post a sample of each kind of message to this channel, given by its id or its link
    #[arg(long, value_name = "ID", value_parser = channel)]
    channel: Option<ChannelId>,
}

pub(super) fn run(settings: &Settings, options: &Options) -> Result<ExitCode, Failure> {
    let mut report = DoctorReport::default();
    report.or_failed(SETTINGS, settings.start_log());
    report.or_failed(SETTINGS, settings.monitor());
    let shards = report.or_failed(SETTINGS, settings.shards()).flatten();
    let allowance = report.or_failed(SETTINGS, settings.allowance());

    if let Some(database) = report.or_failed(local::DATABASE, settings.database()) {
        report.add(local::database(&database));
    }
    let games = report.or_failed(local::GAMES, settings.games());
    games.iter().flat_map(local::games).for_each(|finding| report.add(finding));
    report.add(local::open_files(allowance.map_or(DEFAULT_CAPACITY, |it| it.capacity)));

    let scratch = scratch_app(&games.unwrap_or_default()).inspect_err(|error| {
        let text = format!("No trial game could be set up: {error}. Set TMPDIR to a folder that this user may write to.");
        report.add(Failed.on("Trial games", text));
    });
    let app = scratch.as_ref().ok().map(|(app, _)| app);
    let checkup = Checkup { app, shards, channel: options.channel };
    let rest = rest(settings, &mut report);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(checkup.run(rest, &mut |finding| report.add(finding)));
    report.finish(options.channel.is_some())
}

/// A faulty `DISCORD_API_URL` gives no client, so that Discord is never asked in its place.
fn rest(settings: &Settings, report: &mut DoctorReport) -> Option<Rest> {
    let address = report.or_failed(SETTINGS, settings.substitute());
    let token = report.or_failed("Token", settings.token());
    report.or_failed(SETTINGS, Rest::new(token?, address?, 1))
}

/// Takes an id, a mention such as `<#123>`, or the link that Discord copies for a channel.
fn channel(text: &str) -> Result<ChannelId, &'static str> {
    let text = text.trim();
    let id = match text.split_once("/channels/") {
        Some((_, path)) => path.split('/').nth(1).unwrap_or_default(),
        None => text.trim_start_matches("<#").trim_end_matches('>'),
    };
    id.parse().map(|id: NonZeroU64| ChannelId(id.get())).or(Err(
        "a channel's id is a long number. In Discord, right-click the channel, choose Copy Link, \
         and give that",
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_channel_is_taken_in_each_form_that_discord_copies() {
        let link = "https://discord.com/channels/1/42";
        for text in ["42", " <#42> ", link, &format!("{link}/7")] {
            assert_eq!(channel(text), Ok(ChannelId(42)), "{text}");
        }
        for text in ["", "0", "#general", "https://discord.com/channels/1", "42/messages"] {
            assert!(channel(text).is_err(), "{text}");
        }
    }
}
