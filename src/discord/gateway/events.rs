//! Hands Discord's events to serenity's event handler.

use std::convert::Infallible;
use std::error::Error;
use std::net::Ipv4Addr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::BoxFuture;
use serenity::all::{
    Context, EventHandler, GatewayIntents, Http, Shard, ShardId, ShardInfo, ShardManager,
    ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
};
use tokio::net::TcpListener;
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout};

use super::error::ConnectError;
use super::interaction;
use super::socket::Frame;
use crate::discord::delivery::Delivery;

const SETUP_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) struct Events(Arc<Recipient>);

struct Recipient {
    handler: Arc<dyn EventHandler>,
    context: Context,
    delivery: Arc<Delivery>,
}

impl Events {
    pub async fn new(
        handler: Arc<dyn EventHandler>,
        delivery: Arc<Delivery>,
        http: Http,
    ) -> Result<Self, ConnectError> {
        let context = timeout(SETUP_TIMEOUT, context(Arc::new(http))).await;
        let context = context.unwrap_or_else(|elapsed| Err(elapsed.into()));
        let context = context.map_err(|error| ConnectError::Setup(error.to_string()))?;
        Ok(Self(Arc::new(Recipient { handler, context, delivery })))
    }

    /// Each event is read and handled in a task of its own, so the socket never waits for one.
    pub fn dispatch(&self, shard: u32, frame: Frame) {
        let recipient = Arc::clone(&self.0);
        tokio::spawn(async move {
            if let Some(handling) = recipient.begin(ShardId(shard), frame) {
                handling.await;
            }
        });
    }
}

impl Recipient {
    /// Not async, so that the task does not set room aside for serenity's large event types.
    fn begin(&self, shard_id: ShardId, frame: Frame) -> Option<BoxFuture<'_, ()>> {
        let context = Context { shard_id, ..self.context.clone() };
        let kind = frame.event.as_deref()?;
        let handling = match kind {
            "INTERACTION_CREATE" => (frame.read().and_then(interaction::read))
                .map(|interaction| self.handler.interaction_create(context, interaction)),
            "READY" => {
                let ready = frame.read();
                self.delivery.greeted(ready.is_ok());
                ready.map(|ready| self.handler.ready(context, ready))
            }
            _ => return None,
        };
        if handling.is_err() {
            self.delivery.unanswered(Instant::now());
            // The error could quote an interaction's token.
            tracing::error!(kind, "Discord sent an event that this version cannot read");
        }
        handling.ok()
    }
}

/// Every method of an event handler takes a context, and serenity makes one only from a shard that
/// has connected. This shard connects to a listener in this process, has no token and never runs,
/// so what is sent to the context's `shard` goes nowhere.
async fn context(http: Arc<Http>) -> Result<Context, Box<dyn Error + Send + Sync>> {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    let ws_url = Arc::new(Mutex::new(format!("ws://{}", listener.local_addr()?)));
    let (shard_id, intents) = (ShardId(0), GatewayIntents::empty());
    let info = ShardInfo { id: shard_id, total: 1 };
    let shard = tokio::select! {
        shard = Shard::new(Arc::clone(&ws_url), "", info, intents, None) => shard?,
        Err(error) = accept_upgrades(listener) => return Err(error.into()),
    };
    let data = Arc::default();
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::clone(&data),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: 0,
        shard_init: 0,
        shard_total: 1,
        ws_url,
        http: Arc::clone(&http),
        intents,
        presence: None,
    });
    let runner = ShardRunner::new(ShardRunnerOptions {
        data: Arc::clone(&data),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        manager,
        shard,
        http: Arc::clone(&http),
    });
    Ok(Context { data, shard: ShardMessenger::new(&runner), shard_id, http })
}

async fn accept_upgrades(listener: TcpListener) -> std::io::Result<Infallible> {
    loop {
        let _ = tokio_tungstenite::accept_async(listener.accept().await?.0).await;
    }
}
