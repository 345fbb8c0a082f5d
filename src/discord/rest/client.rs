//! The HTTP client, and where its requests go.

use std::fmt;
use std::time::Duration;

use reqwest::{Client, Method, Url};
use tokio::time::Instant;

use super::connections::Connections;
use super::request::Prepared;
use super::substitute::Substitute;
use super::throttle::{RateLimitScope, Throttle};
use super::token::Token;

const DISCORD: &str = "https://discord.com";

pub(crate) struct Rest {
    pub(super) connections: Connections,
    pub(super) token: Token,
    api: String,
    pub(super) throttle: Throttle,
}

impl Rest {
    /// At most `idle_connections` to a host are kept open between requests.
    pub fn new(
        token: Token,
        substitute: Option<Substitute>,
        idle_connections: usize,
    ) -> reqwest::Result<Self> {
        let api = format!("{}/api/v10", root(substitute.as_ref().map(|it| &it.url)));
        let connections = Connections::new(substitute, idle_connections)?;
        Ok(Self { connections, token, api, throttle: Throttle::new(Instant::now()) })
    }

    pub(in crate::discord) fn client(&self) -> &Client {
        self.connections.negotiating()
    }

    pub(in crate::discord) fn substitute(&self) -> Option<&Url> {
        self.connections.substitute().map(|it| &it.url)
    }

    pub(in crate::discord) fn token(&self) -> &Token {
        &self.token
    }

    /// For the event handler's context. A proxy is heeded only while the rate limiter is off.
    pub(in crate::discord) fn for_serenity(&self) -> serenity::http::Http {
        serenity::http::HttpBuilder::new(self.token.expose())
            .client(self.client().clone())
            .proxy(root(self.substitute()))
            .ratelimiter_disabled(true)
            .build()
    }

    /// How long a global rate limit still holds every reply back.
    pub(in crate::discord) fn replies_paused_for(&self, now: Instant) -> Duration {
        self.throttle.pause(RateLimitScope::Interaction, now)
    }

    /// False under a global rate limit, and when more refusals could earn a ban.
    pub(in crate::discord) fn may_post(&self, now: Instant) -> bool {
        self.throttle.pause(RateLimitScope::Bot, now).max(self.throttle.ban_risk(now)).is_zero()
    }

    /// `path` is below the API's root. It may hold an interaction's token, so it is never logged.
    pub(in crate::discord) fn prepare<'a>(
        &self,
        method: Method,
        path: fmt::Arguments<'_>,
    ) -> Prepared<'a> {
        Prepared::new(method, format!("{}{path}", self.api))
    }
}

fn root(substitute: Option<&Url>) -> &str {
    substitute
        .map_or(DISCORD, |url| url.as_str().trim_end_matches('/').trim_end_matches("/api/v10"))
}
