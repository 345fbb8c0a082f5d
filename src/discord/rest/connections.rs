//! Which connection a request goes over.
//!
//! Until the server has answered in HTTP/2, one client negotiates the version, and opens a
//! connection for each request on its way. After that, requests share a few connections. Each has a
//! client of its own, because a client keeps only one, and queues what does not fit on it.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use reqwest::{Client, ClientBuilder, Version};
use serenity::constants::USER_AGENT;

use super::request::{TIMEOUT, Traffic};
use super::substitute::Substitute;

/// How long a connection with requests on it may be silent, before a ping and again after it.
const PING_AFTER: Duration = Duration::from_secs(5);

impl Traffic {
    fn most_streams(self) -> usize {
        match self {
            // HTTP/2 asks every server to allow at least this many.
            Self::Text => 100,
            Self::Files => 16,
        }
    }
}

pub(super) struct Connections {
    substitute: Option<Substitute>,
    negotiating: Client,
    /// `None` while the server is not known to speak HTTP/2.
    shared: Mutex<Option<Vec<Arc<SharedConnection>>>>,
}

/// Each reference beyond the list's own is a request on its way.
struct SharedConnection {
    client: Client,
    traffic: Traffic,
    has_answered: AtomicBool,
}

/// Room for one request.
pub(super) struct Stream<'a> {
    connections: &'a Connections,
    shared: Option<Arc<SharedConnection>>,
}

impl Connections {
    /// At most `idle` HTTP/1.1 connections to a host are kept open between requests.
    pub fn new(substitute: Option<Substitute>, idle: usize) -> reqwest::Result<Self> {
        // This client is never replaced, so it must find out for itself that a connection is dead.
        let negotiating = builder(substitute.as_ref())
            .pool_max_idle_per_host(idle)
            .http2_keep_alive_interval(PING_AFTER)
            .http2_keep_alive_timeout(PING_AFTER)
            .build()?;
        Ok(Self { substitute, negotiating, shared: Mutex::default() })
    }

    pub fn substitute(&self) -> Option<&Substitute> {
        self.substitute.as_ref()
    }

    /// It can be used for any host.
    pub fn negotiating(&self) -> &Client {
        &self.negotiating
    }

    /// Fills the oldest connection first, so that the others fall idle and close after a rush.
    pub fn stream(&self, traffic: Traffic) -> Stream<'_> {
        let shared = self.shared().as_mut().and_then(|all| {
            let has_room = |it: &&Arc<SharedConnection>| {
                it.traffic == traffic && Arc::strong_count(it) <= traffic.most_streams()
            };
            all.iter().find(has_room).cloned().or_else(|| {
                let client = builder(self.substitute()).http2_prior_knowledge().build().ok()?;
                all.push(Arc::new(SharedConnection {
                    client,
                    traffic,
                    has_answered: false.into(),
                }));
                all.last().cloned()
            })
        });
        Stream { connections: self, shared }
    }

    fn shared(&self) -> MutexGuard<'_, Option<Vec<Arc<SharedConnection>>>> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Stream<'_> {
    pub fn client(&self) -> &Client {
        self.shared.as_ref().map_or(&self.connections.negotiating, |shared| &shared.client)
    }

    pub fn note_answer(&self, version: Version) {
        match &self.shared {
            Some(shared) => shared.has_answered.store(true, Ordering::Relaxed),
            None if version == Version::HTTP_2 => {
                self.connections.shared().get_or_insert_default();
            }
            None => {}
        }
    }

    /// If even a new connection fails, the server may have given up HTTP/2, so it is asked again.
    pub fn note_failure(&self) {
        let is_new =
            self.shared.as_ref().is_some_and(|it| !it.has_answered.load(Ordering::Relaxed));
        if self.retire_connection() && is_new {
            *self.connections.shared() = None;
        }
    }

    /// What silently kills one connection, such as a router's restart, kills the others too.
    pub fn note_silence(&self) {
        if self.retire_connection() {
            self.connections.shared().iter_mut().for_each(Vec::clear);
        }
    }

    /// Sends nothing more over a connection that may be dead. It closes when its requests have
    /// ended. Returns whether it was still in use.
    fn retire_connection(&self) -> bool {
        let (Some(own), Some(all)) = (&self.shared, &mut *self.connections.shared()) else {
            return false;
        };
        all.iter().position(|it| Arc::ptr_eq(it, own)).map(|index| all.remove(index)).is_some()
    }
}

fn builder(substitute: Option<&Substitute>) -> ClientBuilder {
    let builder = Client::builder()
        .user_agent(USER_AGENT)
        .timeout(TIMEOUT)
        .connect_timeout(TIMEOUT / 2)
        .retry(reqwest::retry::never())
        .redirect(reqwest::redirect::Policy::none());
    let Some(Substitute { authorities, .. }) = substitute else { return builder };
    authorities.iter().cloned().fold(builder.no_proxy(), ClientBuilder::add_root_certificate)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_http2() -> Connections {
        let connections = Connections::new(None, 1).unwrap();
        connections.stream(Traffic::Text).note_answer(Version::HTTP_11);
        assert_eq!(count(&connections), None);
        connections.stream(Traffic::Text).note_answer(Version::HTTP_2);
        connections
    }

    fn count(connections: &Connections) -> Option<usize> {
        connections.shared().as_ref().map(Vec::len)
    }

    #[test]
    fn a_connection_is_added_only_when_those_for_its_traffic_are_full() {
        let connections = with_http2();
        let open = |traffic, n| Vec::from_iter((0..n).map(|_| connections.stream(traffic)));
        for (texts, files, needed) in [(100, 0, 1), (100, 16, 2), (101, 17, 4), (200, 1, 4)] {
            let _streams = (open(Traffic::Text, texts), open(Traffic::Files, files));
            assert_eq!(count(&connections), Some(needed), "{texts} and {files}");
        }
    }

    #[test]
    fn silence_on_one_connection_replaces_them_all_once() {
        let connections = with_http2();
        let rush = Vec::from_iter((0..300).map(|_| connections.stream(Traffic::Text)));
        rush[0].note_silence();
        assert_eq!(count(&connections), Some(0));
        let _repeat = connections.stream(Traffic::Text);
        rush[299].note_silence();
        assert_eq!(count(&connections), Some(1));
    }

    #[test]
    fn a_failure_replaces_its_connection_once_and_that_of_a_new_one_ends_the_sharing() {
        let connections = with_http2();
        let [first, second] = [(); 2].map(|()| connections.stream(Traffic::Text));
        first.note_answer(Version::HTTP_2);
        first.note_failure();
        let retry = connections.stream(Traffic::Text);
        second.note_failure();
        assert_eq!(count(&connections), Some(1));
        retry.note_failure();
        assert_eq!(count(&connections), None);
    }
}
