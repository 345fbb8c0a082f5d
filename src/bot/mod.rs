//! The bot as a process: starting, logging, being watched, and stopping.

pub(crate) mod log;
mod monitor;
pub(crate) mod open_files;
mod signals;
mod totals;

use std::error::Error;
use std::net::SocketAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tokio::runtime::Builder;

use crate::app::App;
use crate::discord::{
    Admission, Allowance, ConnectionBudget, Gateway, Rest, Shards, Substitute, Token,
};
use crate::games_folder::GamesFolder;
use crate::store::{Location, Store};

const TIDY_EVERY: Duration = Duration::from_secs(1);
/// A second's rush of players would take as much memory again as all that is kept.
const TIDY_IN_A_RUSH_EVERY: Duration = Duration::from_millis(200);
/// This many new sessions since the last tidying are a rush.
const RUSH_SESSIONS: usize = 100;
const CATCH_UP_EVERY: Duration = Duration::from_secs(1);
/// Long enough for a request that has to wait out every timeout.
const GRACE: Duration = Duration::from_secs(30);
const POSTS_GRACE: Duration = Duration::from_secs(3);

/// Why a command could not do its work, in words for the person who ran it.
pub(crate) type Failure = Box<dyn Error + Send + Sync>;

pub(crate) struct Setup {
    pub token: Token,
    pub substitute: Option<Substitute>,
    pub database: Location,
    pub games: GamesFolder,
    pub shards: Option<Shards>,
    pub allowance: Allowance,
    pub monitor: Option<SocketAddr>,
}

/// Serves until a signal says to stop.
pub(crate) fn run(setup: Setup) -> Result<(), Failure> {
    let connections = open_files::fit(setup.allowance.capacity)?;
    if let Some(shortfall) = &connections.shortfall {
        tracing::warn!("{shortfall}");
    }
    let database = &setup.database;
    let store = Store::open(database).map_err(|error| format!("cannot use {database}: {error}"))?;
    tracing::info!("games are saved in {database}");
    let shared = setup.shards.is_some() || matches!(database, Location::Postgres(_));
    let app = Arc::new(App::new(store, shared, &setup.games)?);
    let runtime =
        Builder::new_multi_thread().worker_threads(worker_count()).enable_all().build()?;
    let result = runtime.block_on(serve(setup, connections.budget, Arc::clone(&app)));
    runtime.shutdown_timeout(Duration::from_secs(1));
    if result.as_ref().is_err_and(|error| error.is::<Stuck>()) {
        // Closing the store would wait for the very request that hangs.
        std::mem::forget(app);
    }
    result
}

/// One core is left for the store, the solver and drawing.
fn worker_count() -> usize {
    std::thread::available_parallelism().map_or(1, |cores| cores.get().saturating_sub(1).max(1))
}

#[derive(Debug, thiserror::Error)]
#[error("stopped with interactions still unanswered; every move that was answered is saved")]
struct Stuck;

async fn serve(setup: Setup, connections: ConnectionBudget, app: Arc<App>) -> Result<(), Failure> {
    let mut signals = signals::Signals::listen()?;
    let listener = monitor::bind(setup.monitor).await?;
    app.resume().await.map_err(|error| format!("cannot use {}: {error}", setup.database))?;
    let rest = Rest::new(setup.token, setup.substitute, connections.idle)?;
    let admission = Admission::new(setup.allowance, connections);
    let gateway = tokio::select! {
        gateway = Gateway::prepare(rest, Arc::clone(&app), admission, setup.shards) => Arc::new(gateway?),
        () = signals.stop() => return Ok(()),
    };
    if let Some(listener) = listener {
        tokio::spawn(monitor::serve(listener, Arc::clone(&gateway), Arc::clone(&app)));
    }
    // On a worker, an event is read on the thread that then handles it.
    let mut shards = tokio::spawn({
        let gateway = Arc::clone(&gateway);
        async move { gateway.run().await }
    });
    let posting = tokio::spawn({
        let gateway = Arc::clone(&gateway);
        async move { gateway.post().await }
    });
    let ended = tokio::select! {
        ended = &mut shards => Some(ended),
        () = signals.stop() => None,
        () = keep_tidy(&gateway, &app) => None,
        () = keep_up(&app) => None,
    };
    tracing::info!(in_flight = gateway.in_flight(), "stopping");
    gateway.disconnect();
    let ended = match ended {
        Some(ended) => ended,
        None => shards.await,
    };
    // A post that is cut short is left in doubt, which the next attempt clears up.
    let drain = async { tokio::join!(gateway.drain(), tokio::time::timeout(POSTS_GRACE, posting)) };
    let is_drained = tokio::select! {
        drained = tokio::time::timeout(GRACE, drain) => drained.is_ok(),
        () = signals.stop() => false,
    };
    if is_drained {
        return Ok(ended??);
    }
    if let Ok(Err(error)) = ended {
        tracing::error!("{error}");
    }
    Err(Stuck.into())
}

async fn keep_tidy(gateway: &Gateway, app: &App) {
    loop {
        let (before, due) = (app.live_count(), Instant::now() + TIDY_EVERY);
        while Instant::now() < due && app.live_count() < before + RUSH_SESSIONS {
            tokio::time::sleep(TIDY_IN_A_RUSH_EVERY).await;
        }
        gateway.tidy();
        app.tidy();
    }
}

/// A failure leaves what was last read in force, and players' requests report the database.
async fn keep_up(app: &App) {
    loop {
        tokio::time::sleep(CATCH_UP_EVERY).await;
        let _ = app.catch_up().await;
    }
}
