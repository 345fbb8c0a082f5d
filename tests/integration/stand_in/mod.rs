//! A strict stand-in for Discord on loopback: its gateway, its REST API and its players.
//!
//! It refuses what Discord refuses and records each refusal as a violation. A test that leaves a
//! violation behind fails when its [`Discord`] is finished or dropped.
//!
//! The benchmark includes this module by path, so it must not refer to the crate around it.

mod body;
mod bot;
mod call;
mod channels;
mod commands;
mod controls;
mod exchanges;
mod faults;
mod gateway;
mod http;
mod interaction;
mod link;
mod messages;
mod network;
mod payloads;
mod players;
mod refusal;
mod reply;
mod rest;
mod sockets;
mod uploads;
mod validation;
mod watching;
mod world;

use std::any::Any;
use std::rc::Rc;
use std::sync::{Arc, RwLock};
use std::time::Duration;

use serde_json::Value;
use tokio::net::{TcpListener, TcpSocket};
use tokio::task::JoinSet;

pub(crate) use self::bot::{Bot, Launcher};
use self::channels::Channel;
pub(crate) use self::channels::MAY_POST;
pub(crate) use self::faults::{Fault, Request, Route};
pub(crate) use self::gateway::{Connection, Disruption};
pub(crate) use self::http::{ConnectionCount, StreamFault};
pub(crate) use self::interaction::{Interaction, Pending, together};
pub(crate) use self::network::Network;
pub(crate) use self::payloads::APPLICATION_ID;
pub(crate) use self::players::Player;
pub(crate) use self::reply::{Answer, Reply};
pub(crate) use self::sockets::{Dial, SocketFault};
pub(crate) use self::uploads::Upload;
pub(crate) use self::world::TOKEN;
use self::world::World;

/// Shared by the tests that run side by side. A test must not hold two turns.
static MACHINE: RwLock<()> = RwLock::new(());

/// One Discord, with one application in it.
pub(crate) struct Discord {
    world: Arc<World>,
    _servers: JoinSet<()>,
    _turn: Box<dyn Any>,
}

impl Discord {
    /// Starts serving on the current Tokio runtime.
    pub fn start() -> Self {
        Self::start_over(Network::default())
    }

    pub fn start_over(network: Network) -> Self {
        Self::start_in(Box::new(MACHINE.read()), network)
    }

    /// Separate Discords that share one turn, for a test to run side by side.
    pub fn start_several(count: usize) -> Vec<Self> {
        let turn = Rc::new(MACHINE.read());
        (0..count).map(|_| Self::start_in(Box::new(Rc::clone(&turn)), Network::default())).collect()
    }

    /// Waits for the other tests' bots to end, so that they cannot make a crowd's answers late.
    pub fn start_alone() -> Self {
        Self::start_in(Box::new(MACHINE.write()), Network::default())
    }

    fn start_in(turn: Box<dyn Any>, network: Network) -> Self {
        let (api, socket) = (listen(), listen());
        let scheme = if network.has_tls { "https" } else { "http" };
        let world = Arc::new(World::new(
            format!("{scheme}://{}", api.local_addr().unwrap()),
            format!("ws://{}", socket.local_addr().unwrap()),
            network,
        ));
        let mut servers = JoinSet::new();
        servers.spawn(http::serve(api, world.clone()));
        servers.spawn(sockets::serve(socket, world.clone()));
        Self { world, _servers: servers, _turn: turn }
    }

    /// For long runs: forgets each interaction once it has its reply, logs no requests, and does
    /// without twilight's second opinion. Every other check stays on.
    pub fn lean(self) -> Self {
        self.world.state().lean = true;
        self
    }

    /// The value for `DISCORD_API_URL`.
    pub fn url(&self) -> &str {
        &self.world.api_url
    }

    /// A member of guild 1, in its channel 1. The same name always has the same id.
    pub fn user(&self, name: &str) -> Player {
        Player::new(self.world.clone(), name)
    }

    /// Hosts a file for an attachment option.
    pub fn upload(&self, filename: &str, bytes: impl Into<Vec<u8>>) -> Upload {
        Upload::new(self.world.clone(), filename, bytes.into())
    }

    pub fn launcher(&self) -> Launcher {
        Launcher::new(self.world.clone())
    }

    /// The registered commands, as a JSON array.
    pub fn commands(&self) -> Value {
        self.world.state().commands.clone().unwrap_or_default().into()
    }

    /// Registers commands on behalf of a bot that does not do so itself.
    pub fn register(&self, commands: &Value) {
        self.world.change(|state| state.register(commands)).unwrap();
    }

    /// Changes one of the application's settings, as in the developer portal.
    pub fn set_application(&self, key: &str, value: impl Into<Value>) {
        self.world.state().application.insert(key.to_owned(), value.into());
    }

    /// Gives the bot `permissions` in the channel where `player` is, and returns the channel's id.
    pub fn open_channel(&self, player: &Player, permissions: u64) -> u64 {
        let seat = player.seat();
        self.world.state().channels.insert(seat.channel, Channel::new(seat, permissions));
        seat.channel
    }

    /// Changes the bot's permissions in a channel that is open, which keeps its messages.
    pub fn set_permissions(&self, channel: u64, permissions: u64) {
        self.world.state().channels.get_mut(&channel).unwrap().permissions = permissions;
    }

    /// As if more than a few minutes had passed since every post.
    pub fn forget_nonces(&self) {
        self.world.state().channels.values_mut().for_each(|channel| channel.nonces.clear());
    }

    /// Waits until the bot has posted or edited `count` times in a channel, and returns the last.
    pub async fn until_posted(&self, channel: u64, count: usize) -> Reply {
        let has_enough = |state: &world::State| {
            state.channels.get(&channel).is_some_and(|channel| channel.history.len() >= count)
        };
        assert!(self.world.until(has_enough).await, "post {count} never came in {channel}");
        self.posts(channel).swap_remove(count - 1)
    }

    /// Waits until `reply`'s message says `text`, and returns it as it then stands.
    pub async fn until_edited(&self, reply: &Reply, text: &str) -> Reply {
        let says_it = |_: &world::State| reply.latest().is_some_and(|it| it.text().contains(text));
        self.world.until(says_it).await;
        reply.latest().expect("the message was deleted").assert_says(text).clone()
    }

    /// What the bot has posted or edited in a channel with its own token, oldest first.
    pub fn posts(&self, channel: u64) -> Vec<Reply> {
        self.world.state().channels.get(&channel).map(|it| it.history.clone()).unwrap_or_default()
    }

    /// Makes every interaction sent so far older by `time`.
    pub fn age_tokens(&self, time: Duration) {
        self.world.state().exchanges.values_mut().for_each(|exchange| exchange.aged += time);
    }

    /// How many interactions are held in memory.
    pub fn remembered(&self) -> usize {
        self.world.state().exchanges.len()
    }

    /// Removes and returns the violations so far, counting what is still unanswered.
    pub fn take_violations(&self) -> Vec<String> {
        let mut state = self.world.state();
        let mut violations = std::mem::take(&mut state.violations);
        for exchange in state.exchanges.values_mut() {
            violations.extend(exchange.debt());
            exchange.excused |= exchange.debt().is_some();
        }
        violations
    }

    /// Waits for the answers that may still come, then asserts that there was no violation.
    pub async fn finish(self) {
        let open: Vec<Pending> = (self.world.state().exchanges.values())
            .filter(|exchange| exchange.debt().is_some())
            .map(exchanges::Exchange::pending)
            .collect();
        futures_util::future::join_all(open.iter().map(Pending::outcome)).await;
    }
}

impl Drop for Discord {
    fn drop(&mut self) {
        let violations = self.take_violations();
        if violations.is_empty() {
            return;
        }
        let shown = &violations[..violations.len().min(10)];
        let report = format!("{} violation(s):\n{}", violations.len(), shown.join("\n"));
        assert!(std::thread::panicking(), "{report}");
        eprintln!("{report}");
    }
}

/// The backlog is long because a dropped connection attempt costs a second of the three allowed.
fn listen() -> TcpListener {
    let socket = TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    socket.listen(4096).unwrap()
}
