//! Scripted failures of the REST API, and the log that shows what the bot did about them.

use std::time::{Duration, Instant};

use super::http::StreamFault;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    /// `GET /gateway` and `GET /gateway/bot`.
    Gateway,
    /// Reading the bot's own application or user.
    Identity,
    Commands,
    Callback,
    Edit,
    Delete,
    FollowUp,
    Download,
    /// Posting or editing a message with the bot's own token.
    Channel,
    /// Opening a DM, or reading a channel's history.
    Lookup,
    Unknown,
}

/// What a request meets in place of its usual answer.
///
/// An interaction that meets one may go unanswered, or be answered late or twice, with no violation.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Fault {
    /// A 429 that asks for this wait: exactly in its body, and rounded up in `Retry-After`.
    RateLimit(Duration),
    /// The same, for every route.
    GlobalRateLimit(Duration),
    /// This status with a body that is not JSON, as from a proxy.
    Status(u16),
    /// One of Discord's errors.
    Error {
        status: u16,
        code: u32,
    },
    /// Invalid Form Body, naming the field at this dotted path.
    InvalidField(&'static str),
    /// The request takes effect at once, and its response takes this long.
    Latency(Duration),
    /// No effect and no response, ever.
    Hang,
    /// The request takes effect, but is answered with a 502.
    LoseResponse,
    Stream(StreamFault),
}

#[derive(Clone, Debug)]
pub(crate) struct Request {
    pub route: Route,
    pub at: Instant,
    pub interaction: Option<u64>,
    pub user_agent: String,
    /// `None` if it was left hanging.
    pub status: Option<u16>,
}

/// Faults of type `F`, each for so many more uses of a route `R`.
pub(super) struct Script<R, F>(Vec<Step<R, F>>);

struct Step<R, F> {
    route: R,
    times: usize,
    fault: F,
}

impl<R, F> Default for Script<R, F> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<R: PartialEq, F: Copy> Script<R, F> {
    pub fn add(&mut self, route: R, times: usize, fault: F) {
        self.0.push(Step { route, times, fault });
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn next(&mut self, route: R) -> Option<F> {
        let step = self.0.iter_mut().find(|step| step.route == route && step.times > 0)?;
        step.times -= 1;
        Some(step.fault)
    }
}
