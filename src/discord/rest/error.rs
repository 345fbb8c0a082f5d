//! Why a request failed, in Discord's own words where it gave any.

use std::error::Error;
use std::fmt;
use std::time::Duration;

use reqwest::header::{HeaderMap, RETRY_AFTER};
use reqwest::{Response, StatusCode};
use serde_json::Value;

use crate::discord::limits::clip;

const LONGEST_EXPLANATION: usize = 600;
/// A longer wait is taken to be this long.
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

/// None of these holds a URL, which could hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub(in crate::discord) enum RestError {
    #[error("{0}")]
    Refused(Refusal),
    /// The request never left, or the server said that it had not begun on it.
    #[error("{0}")]
    NotSent(String),
    /// No usable answer came.
    #[error("{0}")]
    Unreachable(String),
    #[error("a global rate limit holds requests back for {} s more", .0.as_secs())]
    Paused(Duration),
}

/// An answer with an error status.
#[derive(Debug)]
pub(in crate::discord) struct Refusal {
    pub status: StatusCode,
    /// Discord's own code for the error, or 0.
    pub code: i64,
    /// Discord's message, and what it said of each field.
    explanation: String,
    retry_after: Option<Duration>,
    /// Whether the wait is for every request, and not this route alone.
    pub is_global: bool,
}

impl RestError {
    pub fn is_transient(&self) -> bool {
        match self {
            Self::Refused(Refusal { status, .. }) => {
                status.is_server_error() || *status == StatusCode::TOO_MANY_REQUESTS
            }
            _ => true,
        }
    }

    /// Whether the request may have taken effect all the same.
    pub fn is_inconclusive(&self) -> bool {
        match self {
            Self::Refused(refusal) => refusal.status.is_server_error(),
            Self::Unreachable(_) => true,
            Self::NotSent(_) | Self::Paused(_) => false,
        }
    }

    /// How long Discord asked the bot to wait.
    pub fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Refused(refusal) => refusal.retry_after,
            Self::Paused(wait) => Some(*wait),
            Self::NotSent(_) | Self::Unreachable(_) => None,
        }
    }

    pub fn status(&self) -> Option<StatusCode> {
        match self {
            Self::Refused(refusal) => Some(refusal.status),
            _ => None,
        }
    }

    pub fn code(&self) -> Option<i64> {
        match self {
            Self::Refused(refusal) => Some(refusal.code),
            _ => None,
        }
    }
}

impl From<StatusCode> for RestError {
    fn from(status: StatusCode) -> Self {
        Self::Refused(Refusal::new(status, &HeaderMap::new(), &[]))
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let text = causes(&error).map(ToString::to_string).collect::<Vec<_>>().join(": ");
        let had_no_effect = error.is_connect() || was_turned_away(&error);
        if had_no_effect { Self::NotSent(text) } else { Self::Unreachable(text) }
    }
}

/// Whether a working server left the request undone: it refused the stream, or it is closing the
/// connection. A `GOAWAY` fails only the streams after the last that the server has taken.
pub(super) fn was_turned_away(error: &reqwest::Error) -> bool {
    causes(error).any(|cause| match cause.downcast_ref::<h2::Error>() {
        Some(error) => {
            error.is_remote()
                && (error.is_go_away() || error.reason() == Some(h2::Reason::REFUSED_STREAM))
        }
        None => cause.downcast_ref().is_some_and(hyper::Error::is_canceled),
    })
}

fn causes(error: &reqwest::Error) -> impl Iterator<Item = &(dyn Error + 'static)> {
    std::iter::successors(Some(error as &dyn Error), |&cause| cause.source())
}

impl Refusal {
    pub(super) async fn read(response: Response) -> Self {
        let (status, headers) = (response.status(), response.headers().clone());
        Self::new(status, &headers, &response.bytes().await.unwrap_or_default())
    }

    fn new(status: StatusCode, headers: &HeaderMap, body: &[u8]) -> Self {
        let body: Value = serde_json::from_slice(body).unwrap_or_default();
        let header = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
        // The body's figure has fractions of a second; the header's is rounded up.
        let seconds =
            body["retry_after"].as_f64().or_else(|| header(RETRY_AFTER.as_str())?.parse().ok());
        let wait =
            |seconds: f64| Duration::try_from_secs_f64(seconds.min(LONGEST_WAIT.as_secs_f64()));
        let mut parts = Vec::from_iter(body["message"].as_str().map(str::to_owned));
        describe_fields("", &body["errors"], &mut parts);
        Self {
            status,
            code: body["code"].as_i64().unwrap_or_default(),
            explanation: clip(&parts.join("; "), LONGEST_EXPLANATION)
                .replace(char::is_control, " "),
            retry_after: seconds.and_then(|seconds| wait(seconds).ok()),
            is_global: status == StatusCode::TOO_MANY_REQUESTS
                && (body["global"] == true
                    || header("x-ratelimit-global")
                        .is_some_and(|it| it.eq_ignore_ascii_case("true"))
                    || header("x-ratelimit-scope") == Some("global")),
        }
    }
}

/// Discord nests objects along the path of each bad field, and ends them in a list of `_errors`.
fn describe_fields(path: &str, errors: &Value, parts: &mut Vec<String>) {
    for (key, inner) in errors.as_object().into_iter().flatten() {
        let messages = inner.as_array().into_iter().flatten();
        for message in messages.filter_map(|error| error["message"].as_str()) {
            parts.push(if path.is_empty() { message.into() } else { format!("{path}: {message}") });
        }
        let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
        describe_fields(&path, inner, parts);
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "Discord answered {}", self.status)?;
        if self.code != 0 {
            write!(formatter, " with code {}", self.code)?;
        }
        if !self.explanation.is_empty() {
            write!(formatter, ": {}", self.explanation)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refusal_gives_discords_message_and_each_field_on_one_line() {
        for (body, shown) in [
            ("<html>", ""),
            (
                r#"{"code": 50001, "message": "Missing\nAccess"}"#,
                " with code 50001: Missing Access",
            ),
            (r#"{"errors": {"_errors": [{"message": "Too many"}]}}"#, ": Too many"),
            (
                r#"{"code": 50035, "message": "Invalid Form Body", "errors": {"embeds": {
                    "0": {"title": {"_errors": [{"code": "X", "message": "Too long"}]}},
                    "1": {"_errors": [{"message": "Empty"}]}}}}"#,
                " with code 50035: Invalid Form Body; embeds.0.title: Too long; embeds.1: Empty",
            ),
        ] {
            let refusal = Refusal::new(StatusCode::BAD_REQUEST, &HeaderMap::new(), body.as_bytes());
            assert_eq!(refusal.to_string(), format!("Discord answered 400 Bad Request{shown}"));
        }
    }

    #[test]
    fn a_wait_is_read_from_the_body_or_the_header_and_is_never_absurd() {
        let headers = HeaderMap::from_iter([(RETRY_AFTER, 2.into())]);
        for (body, wait) in [
            (r#"{"retry_after": 1.5}"#, Some(Duration::from_millis(1500))),
            ("", Some(Duration::from_secs(2))),
            (r#"{"retry_after": 1e300}"#, Some(LONGEST_WAIT)),
            (r#"{"retry_after": -1}"#, None),
        ] {
            let refusal = Refusal::new(StatusCode::TOO_MANY_REQUESTS, &headers, body.as_bytes());
            assert_eq!(refusal.retry_after, wait, "{body}");
        }
    }
}
