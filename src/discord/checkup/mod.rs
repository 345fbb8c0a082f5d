//! The checks of `carmen doctor` that ask Discord.

mod application;
mod channel;
mod commands;
mod connection;
mod finding;
mod samples;

use self::finding::Severity::{Failed, Fine, Skipped};
pub(crate) use self::finding::{Diagnosis, Severity};
use super::application::Application;
use super::definitions::{Installs, definitions};
use super::gateway::{ConnectError, Directions, Shards};
use super::rest::{Rest, Retry};
use super::translations::Translations;
use crate::app::App;
use crate::ids::ChannelId;

const TOKEN: &str = "Token";

/// What to check. Nothing at Discord is changed, except that samples are posted to `channel`.
pub(crate) struct Checkup<'a> {
    /// On a store of its own, since games are played for the samples.
    pub app: Option<&'a App>,
    pub shards: Option<Shards>,
    pub channel: Option<ChannelId>,
}

impl Checkup<'_> {
    /// There is no `rest` if the settings are at fault. `report` gets each finding as it is made.
    pub async fn run(&self, rest: Option<Rest>, report: &mut impl FnMut(Diagnosis)) {
        let Some(rest) = rest else { return self.skip_all(report) };
        let directions = Directions::ask_at_start(&rest).await;
        if let Err(error @ ConnectError::WrongToken) = directions {
            report(Failed.on(TOKEN, error));
            return self.skip_all(report);
        }
        let application = Application::ask(&rest, Retry::Briefly).await;
        report(match directions.is_ok() || application.is_ok() {
            true => Fine.on(TOKEN, "Discord accepts it."),
            false => Skipped.on(TOKEN, "It cannot be checked until Discord answers."),
        });
        match directions {
            Ok(directions) => {
                connection::check(&directions, self.shards).await.into_iter().for_each(&mut *report)
            }
            Err(error) => report(Failed.on(connection::SUBJECT, error)),
        }
        let application = match application {
            Ok(application) => application,
            Err(error) => {
                let text = format!("It could not be read: {error}. Try again in a minute.");
                report(Failed.on(application::SUBJECT, text));
                return self.skip(&[], "the application", report);
            }
        };
        application.findings().into_iter().for_each(&mut *report);
        let Some(app) = self.app else { return self.skip(&[], "a temporary folder", report) };
        let wanted = serde_json::to_value(definitions(
            app,
            Installs::of(&application),
            &Translations::of(app.languages()),
        ))
        .unwrap_or_default();
        report(commands::check(&rest, application.id.get(), &wanted).await);
        if let Some(channel) = self.channel {
            let samples = samples::make(app, application.id.get(), channel).await;
            channel::check(&rest, application.id.get(), channel, samples, report).await;
        }
    }

    fn skip_all(&self, report: &mut impl FnMut(Diagnosis)) {
        self.skip(
            &[connection::SUBJECT, application::SUBJECT],
            "settings and a token that work",
            report,
        );
    }

    /// Reports `subjects`, and those that always come after them, as not checked.
    fn skip(&self, subjects: &[&'static str], needed: &str, report: &mut impl FnMut(Diagnosis)) {
        let later = [commands::SUBJECT].into_iter().chain(self.channel.map(|_| channel::SUBJECT));
        for subject in subjects.iter().copied().chain(later) {
            report(Skipped.on(subject, format!("This check needs {needed}.")));
        }
    }
}
