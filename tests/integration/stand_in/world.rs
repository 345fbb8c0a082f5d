//! The state that the servers, the players and the test share.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use serde_json::{Map, Value};
use tokio::sync::Notify;

use super::channels::Channel;
use super::exchanges::Exchange;
use super::faults::{Fault, Request, Route, Script};
use super::gateway::Gateway;
use super::http::ConnectionCount;
use super::network::{Identity, Network};
use super::sockets::Sockets;
use super::uploads::Hosted;

/// The bot token. Each process is given it with `-N` appended, so that its sessions can be told
/// from those of the others.
pub(crate) const TOKEN: &str = "MTAw.stand-in.not-a-secret";

/// How long to wait for something on which Discord sets no deadline.
pub(super) const PATIENCE: Duration = Duration::from_secs(30);

const DISCORD_EPOCH_MS: u64 = 1_420_070_400_000;

pub(super) struct World {
    pub api_url: String,
    pub gateway_url: String,
    pub network: Network,
    /// Set if the REST API has TLS.
    pub identity: Option<Identity>,
    state: Mutex<State>,
    changed: Notify,
}

#[derive(Default)]
pub(super) struct State {
    pub lean: bool,
    pub gateway: Gateway,
    pub sockets: Sockets,
    pub rest_connections: ConnectionCount,
    pub withholds_http2: bool,
    pub commands: Option<Vec<Value>>,
    /// What a test has changed of the application's settings.
    pub application: Map<String, Value>,
    pub channels: HashMap<u64, Channel>,
    pub exchanges: HashMap<u64, Exchange>,
    pub uploads: HashMap<String, Hosted>,
    pub script: Script<Route, Fault>,
    pub requests: Vec<Request>,
    pub violations: Vec<String>,
}

impl World {
    pub fn new(api_url: String, gateway_url: String, network: Network) -> Self {
        let (identity, (state, changed)) =
            (network.has_tls.then(Identity::new), Default::default());
        Self { api_url, gateway_url, network, identity, state, changed }
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Changes the state and wakes whoever is in [`World::until`].
    pub fn change<T>(&self, change: impl FnOnce(&mut State) -> T) -> T {
        let result = change(&mut self.state());
        self.changed.notify_waiters();
        result
    }

    /// Whether `condition` came to hold within [`PATIENCE`].
    pub async fn until(&self, condition: impl Fn(&State) -> bool) -> bool {
        let wait = async {
            loop {
                let changed = self.changed.notified();
                if condition(&self.state()) {
                    return;
                }
                changed.await;
            }
        };
        tokio::time::timeout(PATIENCE, wait).await.is_ok()
    }
}

impl State {
    pub fn requests_to(&self, route: Route) -> impl Iterator<Item = &Request> {
        self.requests.iter().filter(move |request| request.route == route)
    }
}

pub(super) fn is_bot_token(token: &str) -> bool {
    token.strip_prefix(TOKEN).is_some_and(|rest| {
        rest.is_empty() || rest.strip_prefix('-').is_some_and(|n| n.parse::<u64>().is_ok())
    })
}

/// A new id that encodes the present moment.
pub(super) fn snowflake() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap().as_millis() as u64;
    LAST.fetch_max((now - DISCORD_EPOCH_MS) << 22, Ordering::Relaxed);
    LAST.fetch_add(1, Ordering::Relaxed)
}
