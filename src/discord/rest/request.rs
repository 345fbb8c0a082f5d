//! One request, and the terms on which it is sent again.

use std::time::Duration;

use bytes::Bytes;
use reqwest::header::{CONTENT_TYPE, HeaderValue};
use reqwest::multipart::{Form, Part};
use reqwest::{Client, Method, RequestBuilder};
use serde::Serialize;
use tokio::time::Instant;

use super::throttle::RateLimitScope;
use crate::discord::backoff::Backoff;
use crate::discord::message::File;
use crate::discord::places::Place;

pub(super) const TIMEOUT: Duration = Duration::from_secs(10);
/// An upload is given more time, as if it went no faster than this.
const BYTES_A_SECOND: usize = 100 << 10;
const FIRST_WAIT: Duration = Duration::from_millis(150);

/// How long a request is tried again after a fault that may pass.
#[derive(Clone, Copy)]
pub(in crate::discord) enum Retry {
    Never {
        timeout: Duration,
    },
    /// Three attempts within half a minute, for when a person is waiting for the outcome.
    Briefly,
    /// An interaction's first response, which is tried often.
    FirstResponse {
        deadline: Instant,
    },
    /// An edit or a follow-up, which is tried ever more rarely.
    LaterResponse {
        deadline: Instant,
    },
}

/// Files go over connections of their own, so that no first response waits behind one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Traffic {
    Text,
    Files,
}

/// What a [`Retry`] comes to.
pub(super) struct Schedule {
    /// No retry begins after this.
    pub deadline: Instant,
    pub attempts: u32,
    pub backoff: Backoff,
}

impl Retry {
    pub(super) fn schedule(self, now: Instant) -> Schedule {
        let (deadline, attempts, longest_wait) = match self {
            Self::Never { .. } => (now, 1, Duration::ZERO),
            Self::Briefly => (now + 3 * TIMEOUT, 3, Duration::from_secs(1)),
            Self::FirstResponse { deadline } => (deadline, u32::MAX, Duration::from_millis(600)),
            Self::LaterResponse { deadline } => (deadline, u32::MAX, Duration::from_secs(15)),
        };
        Schedule { deadline, attempts, backoff: Backoff::new(FIRST_WAIT, longest_wait) }
    }
}

/// One request, ready to be sent more than once.
pub(in crate::discord) struct Prepared<'a> {
    method: Method,
    url: String,
    json: Option<Bytes>,
    files: &'a [File],
    pub(super) retry: Retry,
    pub(super) is_harmless_twice: bool,
    /// That of the interaction which this answers.
    pub(super) place: Option<&'a Place<'a>>,
}

impl<'a> Prepared<'a> {
    pub(super) fn new(method: Method, url: String) -> Self {
        let retry = Retry::Briefly;
        Self { method, url, json: None, files: &[], retry, is_harmless_twice: true, place: None }
    }

    pub fn json(self, body: &impl Serialize) -> Self {
        let mut json = Vec::with_capacity(4 << 10);
        Self { json: serde_json::to_writer(&mut json, body).ok().map(|()| json.into()), ..self }
    }

    pub fn files(self, files: &'a [File]) -> Self {
        Self { files, ..self }
    }

    /// For a request that would take effect again: it is retried only if it surely had none.
    pub fn at_most_once(self) -> Self {
        Self { is_harmless_twice: false, ..self }
    }

    pub fn retry(self, retry: Retry) -> Self {
        Self { retry, ..self }
    }

    pub fn answering(self, place: &'a Place<'a>) -> Self {
        Self { place: Some(place), ..self }
    }

    pub(super) fn audience(&self) -> RateLimitScope {
        if self.place.is_some() { RateLimitScope::Interaction } else { RateLimitScope::Bot }
    }

    pub(super) fn traffic(&self) -> Traffic {
        if self.files.is_empty() { Traffic::Text } else { Traffic::Files }
    }

    pub(super) fn bytes(&self) -> usize {
        let files = self.files.iter().map(|file| file.bytes.len());
        self.json.as_ref().map_or(0, Bytes::len) + files.sum::<usize>()
    }

    pub(super) fn build(&self, client: &Client) -> RequestBuilder {
        let timeout = match self.retry {
            Retry::Never { timeout } => timeout,
            _ => TIMEOUT + Duration::from_secs((self.bytes() / BYTES_A_SECOND) as u64),
        };
        let builder = client.request(self.method.clone(), &self.url).timeout(timeout);
        match (&self.json, self.files) {
            (None, _) => builder,
            (Some(json), []) => builder
                .header(CONTENT_TYPE, const { HeaderValue::from_static("application/json") })
                .body(json.clone()),
            (Some(json), files) => builder.multipart(multipart(json, files)),
        }
    }
}

fn multipart(json: &Bytes, files: &[File]) -> Form {
    let form = Form::new()
        .percent_encode_noop()
        .text("payload_json", String::from_utf8_lossy(json).into_owned());
    files.iter().enumerate().fold(form, |form, (index, file)| {
        let part = Part::stream_with_length(file.bytes.clone(), file.bytes.len() as u64);
        form.part(format!("files[{index}]"), part.file_name(file.name.clone()))
    })
}
