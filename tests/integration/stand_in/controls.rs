//! How a test makes Discord misbehave, and sees what the bot did about it.

use std::time::Duration;

use super::{
    Connection, ConnectionCount, Dial, Discord, Disruption, Fault, Request, Route, SocketFault,
};

impl Discord {
    /// Sets the shard count that `GET /gateway/bot` recommends.
    pub fn recommend_shards(&self, count: u64) {
        self.world.state().gateway.recommended_shards = count;
    }

    /// Every accepted IDENTIFY and RESUME so far.
    pub fn connections(&self) -> Vec<Connection> {
        self.world.state().gateway.connections.clone()
    }

    /// Disrupts every shard. Events for a session that can be resumed wait for it.
    pub fn disrupt(&self, disruption: Disruption) {
        self.world.change(|state| state.gateway.disrupt(disruption));
    }

    /// Makes the next `times` sockets meet `fault`, after any scripted before.
    pub fn fail_sockets(&self, times: usize, fault: SocketFault) {
        self.world.state().sockets.script.add((), times, fault);
    }

    /// Every TCP connection to the gateway so far.
    pub fn dials(&self) -> Vec<Dial> {
        self.world.state().sockets.dials.clone()
    }

    /// For sockets opened from now on.
    pub fn set_heartbeat_interval(&self, interval: Duration) {
        self.world.state().sockets.heartbeat_interval = interval;
    }

    pub fn ask_for_heartbeats(&self) {
        self.world.state().gateway.ask_for_heartbeats();
    }

    /// Waits for longer than Discord's own interval.
    pub async fn until_heartbeats(&self, count: usize) {
        let wait = || self.world.until(move |state| state.sockets.heartbeats >= count);
        let heard = wait().await || wait().await;
        assert!(heard, "expected {count} heartbeat(s)");
    }

    /// For sessions begun from now on.
    pub fn set_resume_url(&self, url: &str) {
        self.world.state().sockets.resume_url = Some(url.to_owned());
    }

    /// Sets how many of the day's 1,000 sessions have been started.
    pub fn set_starts_spent(&self, count: u64) {
        self.world.state().gateway.starts_spent = count;
    }

    pub async fn until_connected(&self, shards: usize) {
        let connected = self.world.until(|state| state.gateway.connected(None) >= shards).await;
        assert!(connected, "{shards} shard(s) did not connect");
    }

    /// Makes the next `times` requests to `route` meet `fault`, after any scripted before.
    pub fn fail(&self, route: Route, times: usize, fault: Fault) {
        self.world.state().script.add(route, times, fault);
    }

    /// For TLS connections opened from now on.
    pub fn offer_http2(&self, is_offered: bool) {
        self.world.state().withholds_http2 = !is_offered;
    }

    pub fn rest_connections(&self) -> ConnectionCount {
        self.world.state().rest_connections
    }

    /// Cancels the scripted faults that are left.
    pub fn heal(&self) {
        let mut state = self.world.state();
        state.script.clear();
        state.sockets.script.clear();
    }

    /// The requests made to `route`, oldest first.
    pub fn requests(&self, route: Route) -> Vec<Request> {
        self.world.state().requests_to(route).cloned().collect()
    }

    pub async fn until_requested(&self, route: Route, times: usize) {
        let made = self.world.until(|state| state.requests_to(route).count() >= times).await;
        assert!(made, "expected {times} request(s), but saw {:#?}", self.requests(route));
    }
}
