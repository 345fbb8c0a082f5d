//! The connection to Discord, from checking the token to the last answer.
//!
//! serenity reads the events, and its event handler receives them. The sockets are driven here,
//! because serenity's shard runner hides close codes, spins after some of them, reconnects with no
//! pause or timeout, and ignores `resume_gateway_url`.

mod directions;
mod error;
mod events;
mod heartbeat;
mod interaction;
mod loss;
mod session;
mod shard;
mod shards;
mod socket;
mod start_budget;
mod starts;
mod status;
mod trial;

use std::sync::Arc;

use futures_util::future::join_all;
use tokio::sync::watch;
use tokio::time::Instant;

pub(super) use self::directions::Directions;
pub(crate) use self::error::ConnectError;
use self::events::Events;
use self::shard::{Shard, Shared};
pub(crate) use self::shards::Shards;
use self::starts::Starts;
use self::status::Status;
use super::admission::Admission;
use super::handler::InteractionHandler;
use super::poster;
use super::rest::{Rest, Retry};
use crate::app::App;

pub(crate) struct Gateway {
    handler: Arc<InteractionHandler>,
    shards: Shards,
    starts: Starts,
    events: Events,
    status: Status,
    is_stopping: watch::Sender<bool>,
}

impl Gateway {
    /// Checks the token and finds the gateway. With no `share`, this process runs every shard.
    pub async fn prepare(
        rest: Rest,
        app: Arc<App>,
        admission: Admission,
        share: Option<Shards>,
    ) -> Result<Self, ConnectError> {
        let directions = Directions::ask_at_start(&rest).await?;
        let shards = share.unwrap_or(Shards::all(directions.shards));
        directions.starts.check(shards.count())?;
        let http = rest.for_serenity();
        let handler = Arc::new(InteractionHandler::new(app, rest, admission));
        Ok(Self {
            events: Events::new(handler.clone(), Arc::clone(&handler.delivery), http).await?,
            handler,
            shards,
            starts: Starts::new(directions, shards.total()),
            status: Status::new(shards),
            is_stopping: watch::Sender::new(false),
        })
    }

    /// Serves until [`Self::disconnect`] is called, or Discord refuses a shard for good.
    pub async fn run(&self) -> Result<(), ConnectError> {
        tracing::info!(shards = %self.shards, "connecting");
        let Self { starts, events, status, .. } = self;
        let (rest, total) = (&self.handler.rest, self.shards.total());
        let shards = self.shards.ids().map(|id| async move {
            let mut is_stopping = self.is_stopping.subscribe();
            let stop = async { is_stopping.wait_for(|&is_stopping| is_stopping).await.is_ok() };
            let shard = Shard::new(id, Shared { rest, starts, events, status, total });
            shard.run(stop).await.inspect_err(|_| self.disconnect())
        });
        match join_all(shards).await.into_iter().collect() {
            Err(ConnectError::TooFewShards { total, .. }) => {
                let directions = Directions::ask(rest, Retry::Briefly).await.ok();
                let recommended = directions.map(|it| it.shards).filter(|&count| count > total);
                Err(ConnectError::TooFewShards { total, recommended })
            }
            ended => ended,
        }
    }

    /// Sends the posts that fall due, until [`Self::disconnect`] is called.
    pub async fn post(&self) {
        let mut is_stopping = self.is_stopping.subscribe();
        let stop = async { drop(is_stopping.wait_for(|&is_stopping| is_stopping).await) };
        poster::run(&self.handler, stop).await;
    }

    /// Takes no more interactions.
    pub fn disconnect(&self) {
        self.is_stopping.send_replace(true);
    }

    /// Waits for the interactions in flight to be answered.
    pub async fn drain(&self) {
        self.handler.admission.places.drain().await;
    }

    pub fn tidy(&self) {
        self.handler.admission.tidy(Instant::now());
    }

    /// What keeps players from being served, a line each.
    pub fn faults(&self) -> Vec<String> {
        let mut faults = self.status.faults();
        faults.extend(self.handler.faults());
        faults
    }

    pub fn shards(&self) -> Shards {
        self.shards
    }

    pub fn connected_shards(&self) -> usize {
        self.shards.count() - self.status.offline_count()
    }

    pub fn capacity(&self) -> usize {
        self.handler.admission.places.capacity()
    }

    pub fn in_flight(&self) -> usize {
        self.handler.admission.places.in_flight()
    }

    /// The memory that is set aside for replies that wait to be sent again.
    pub fn retrying_bytes(&self) -> usize {
        self.handler.admission.places.retrying_bytes()
    }
}
