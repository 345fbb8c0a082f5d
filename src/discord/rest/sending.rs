//! Sends a request until it is answered or its time is up.

use std::pin::{Pin, pin};
use std::time::Duration;

use bytes::Bytes;
use futures_util::future::{Either, select};
use reqwest::StatusCode;
use reqwest::header::AUTHORIZATION;
use serde::de::DeserializeOwned;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::client::Rest;
use super::connections::Stream;
use super::error::{Refusal, RestError, was_turned_away};
use super::request::{Prepared, Retry, Schedule};
use super::throttle::RateLimitScope;
use crate::metrics::{self, Count};

const ALREADY_ANSWERED: i64 = 40_060;
/// A first response with no answer by now may be lost, and this is the last chance to repeat it.
const REPEAT_AFTER: Duration = Duration::from_millis(2300);
const SLOW_ANSWER: Duration = Duration::from_millis(1500);
/// How long a reply is still retried when there is no room to keep it for longer.
const RETRY_IN_PLACE: Duration = Duration::from_secs(20);

type Outcome = Result<Bytes, RestError>;

impl Rest {
    pub(in crate::discord) async fn read<T: DeserializeOwned>(
        &self,
        request: Prepared<'_>,
    ) -> Result<T, RestError> {
        serde_json::from_slice(&self.send(request).await?)
            .map_err(|error| RestError::Unreachable(format!("its answer made no sense ({error})")))
    }

    pub(in crate::discord) async fn send(&self, request: Prepared<'_>) -> Outcome {
        let began = Instant::now();
        let Schedule { deadline, mut attempts, mut backoff } = request.retry.schedule(began);
        let mut may_have_arrived = false;
        loop {
            let error = match self.attempt(&request, deadline).await {
                Ok(body) => return Ok(body),
                Err(error) => error,
            };
            may_have_arrived |= error.is_inconclusive();
            attempts -= 1;
            if !error.is_transient() || (may_have_arrived && !request.is_harmless_twice) {
                return Err(error);
            }
            let now = Instant::now();
            let deadline = match (request.retry, request.place) {
                (Retry::LaterResponse { .. }, Some(place)) if !place.make_way(request.bytes()) => {
                    deadline.min(began + RETRY_IN_PLACE)
                }
                _ => deadline,
            };
            let asked = error.retry_after().map(|wait| wait.max(self.throttle.ban_risk(now)));
            let wait = backoff.next_wait().max(asked.unwrap_or_default());
            if attempts == 0 || now + wait >= deadline {
                // The caller has to know if any attempt may have arrived, not only the last.
                let hides_doubt =
                    may_have_arrived && !error.is_inconclusive() && request.place.is_some();
                return Err(if hides_doubt {
                    RestError::Unreachable(error.to_string())
                } else {
                    error
                });
            }
            metrics::count(Count::Retries);
            sleep(wait).await;
        }
    }

    async fn attempt(&self, request: &Prepared<'_>, deadline: Instant) -> Outcome {
        let _connection = match request.place {
            Some(place) => timeout_at(deadline, place.connection())
                .await
                .map_err(|_| RestError::NotSent("no connection was free in time".into()))?,
            None => None,
        };
        let pause = self.throttle.pause(request.audience(), Instant::now());
        if !pause.is_zero() {
            return Err(RestError::Paused(pause));
        }
        let stream = self.connections.stream(request.traffic());
        let mut first = pin!(self.exchange(request, &stream));
        if let Retry::FirstResponse { .. } = request.retry {
            return match timeout(REPEAT_AFTER, &mut first).await {
                Ok(outcome) => outcome,
                Err(_) => {
                    stream.note_silence();
                    Box::pin(self.repeat(request, deadline, first)).await
                }
            };
        }
        first.await
    }

    /// Sends a first response again beside `first`, which may yet be answered. While Discord is
    /// slow for everyone, a late answer is no sign of a lost request, and nothing is repeated.
    async fn repeat(
        &self,
        request: &Prepared<'_>,
        deadline: Instant,
        first: Pin<&mut impl Future<Output = Outcome>>,
    ) -> Outcome {
        let now = Instant::now();
        let is_useful =
            now < deadline && !self.throttle.is_slow(now) && self.replies_paused_for(now).is_zero();
        let spare = request.place.filter(|_| is_useful).and_then(|place| place.spare_connection());
        let Some(_connection) = spare else { return first.await };
        metrics::count(Count::Retries);
        let stream = self.connections.stream(request.traffic());
        match select(first, pin!(self.exchange(request, &stream))).await {
            Either::Left((Ok(body), _)) | Either::Right((Ok(body), _)) => Ok(body),
            Either::Left((Err(error), second)) => second.await.or(Err(error)),
            Either::Right((Err(_), first)) => first.await,
        }
    }

    async fn exchange(&self, request: &Prepared<'_>, stream: &Stream<'_>) -> Outcome {
        let sent = Instant::now();
        let builder = request.build(stream.client()).header(AUTHORIZATION, self.token.header());
        let response = builder.send().await.inspect_err(|error| {
            if !was_turned_away(error) {
                stream.note_failure();
            }
        })?;
        stream.note_answer(response.version());
        let is_first_response = matches!(request.retry, Retry::FirstResponse { .. });
        if is_first_response && sent.elapsed() > SLOW_ANSWER {
            self.throttle.note_slow_answer(Instant::now());
        }
        let refusal = match response.status() {
            StatusCode::NO_CONTENT => return Ok(Bytes::new()),
            status if status.is_success() => return Ok(response.bytes().await?),
            _ => Refusal::read(response).await,
        };
        if is_first_response && refusal.code == ALREADY_ANSWERED {
            // An earlier attempt got through, and only its answer was lost.
            return Ok(Bytes::new());
        }
        Err(self.heed(refusal, request.audience()))
    }

    fn heed(&self, refusal: Refusal, audience: RateLimitScope) -> RestError {
        let (now, is_global) = (Instant::now(), refusal.is_global);
        self.throttle.note_refusal(refusal.status, now);
        if refusal.status == StatusCode::TOO_MANY_REQUESTS {
            metrics::count(Count::RateLimits);
        }
        let error = RestError::Refused(refusal);
        if let Some(wait) = error.retry_after().filter(|_| is_global) {
            if self.throttle.pause(audience, now).is_zero() {
                tracing::warn!(seconds = wait.as_secs_f64(), "pausing for a global rate limit");
            }
            self.throttle.pause_until(audience, now + wait);
        }
        error
    }
}
