//! Tells Discord which slash commands the bot has.

use std::time::Duration;

use reqwest::Method;
use serenity::all::Permissions;
use tokio::sync::{SetOnce, watch};

use super::application::Application;
use super::backoff::Backoff;
use super::definitions::{Installs, definitions};
use super::rest::{Rest, RestError, Retry};
use super::translations::{LeftOut, Translations};
use crate::app::App;
use crate::ids::ServerId;
use crate::screen::WebAddress;

const AUTHORISE: &str = "https://discord.com/oauth2/authorize?client_id=";
const BACKOFF: Backoff = Backoff::new(Duration::from_secs(2), Duration::from_secs(120));
/// After a refusal, which only the host or Discord can do something about.
const RETRY_REFUSED_AFTER: Duration = Duration::from_secs(15 * 60);
/// The commands can be registered without the answer, so it is not worth a long wait.
const ASK_ONCE: Retry = Retry::Never { timeout: Duration::from_secs(3) };

#[derive(Default)]
pub(super) struct Registration {
    application: SetOnce<u64>,
    fault: watch::Sender<Option<String>>,
}

impl Registration {
    /// The application's id, once Discord has given it.
    pub async fn application(&self) -> u64 {
        *self.application.wait().await
    }

    /// The first call replaces the application's commands, and keeps trying until that is done.
    pub async fn ensure(&self, rest: &Rest, app: &App, application: u64) {
        if self.application.set(application).is_err() {
            return;
        }
        // Replies to interactions need no permission in a channel.
        tracing::info!("invite the bot with {}", invite_link(application, Permissions::empty()));
        let settings = Application::ask(rest, ASK_ONCE).await;
        let mut installs = settings.as_ref().map_or(Installs::OnAccountsToo, Installs::of);
        let mut translations = Translations::of(app.languages());
        let mut backoff = BACKOFF;
        loop {
            let request =
                rest.prepare(Method::PUT, format_args!("/applications/{application}/commands"));
            let request = request.json(&definitions(app, installs, &translations));
            for LeftOut { language, subject, cause } in translations.take_left_out() {
                let language = language.code();
                tracing::warn!(language, subject, "a command's translation was left out: {cause}");
            }
            let Err(error) = rest.send(request).await else { break };
            if !translations.is_empty() && is_about(&error, &["localization", "locale"]) {
                tracing::error!(%error, "Discord refused a translation, so the commands are in English");
                translations = Translations::default();
                continue;
            }
            if installs == Installs::OnAccountsToo
                && is_about(&error, &["integration", "install", "contexts"])
            {
                installs = Installs::InServers;
                continue;
            }
            let wait = if error.is_transient() { backoff.next_wait() } else { RETRY_REFUSED_AFTER };
            let wait = wait.max(error.retry_after().unwrap_or_default());
            self.fault
                .send_replace(Some(format!("the slash commands are not registered: {error}")));
            let retry_in_seconds = wait.as_secs();
            tracing::error!(%error, retry_in_seconds, "could not register the slash commands");
            tokio::time::sleep(wait).await;
        }
        self.fault.send_replace(None);
        match installs {
            Installs::OnAccountsToo => tracing::info!(
                "players can add the bot to their own accounts with {AUTHORISE}{application}\
                 &integration_type=1&scope=applications.commands"
            ),
            Installs::InServers => tracing::info!(
                "User Install is off for this application, so the bot plays only in the servers \
                 that it has joined and in its own direct messages; to change that, tick it on the \
                 developer portal's Installation page and restart"
            ),
        }
        tracing::info!(commands = app.commands().len(), "slash commands registered");
    }

    /// Why the last try failed, until one succeeds.
    pub fn fault(&self) -> Option<String> {
        self.fault.borrow().clone()
    }
}

fn is_about(error: &RestError, words: &[&str]) -> bool {
    let text = error.to_string().to_lowercase();
    !error.is_transient() && words.iter().any(|it| text.contains(it))
}

pub(super) fn invite_link(application: u64, permissions: Permissions) -> String {
    let permissions = permissions.bits();
    format!("{AUTHORISE}{application}&scope=bot%20applications.commands&permissions={permissions}")
}

/// Adds the bot to `server` again, with what it needs to post there. The history is read only to
/// see whether a post that was in doubt has arrived.
pub(super) fn posting_link(application: u64, server: Option<ServerId>) -> Option<WebAddress> {
    let permissions = Permissions::VIEW_CHANNEL
        | Permissions::SEND_MESSAGES
        | Permissions::SEND_MESSAGES_IN_THREADS
        | Permissions::EMBED_LINKS
        | Permissions::READ_MESSAGE_HISTORY;
    let link = format!("{}&guild_id={}", invite_link(application, permissions), server?.0);
    WebAddress::parse(&link)
}
