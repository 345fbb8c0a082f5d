//! The bot's features with no bot, for the commands that check a set-up.

use tempfile::TempDir;
use tracing::subscriber::{NoSubscriber, with_default};

use super::Failure;
use crate::app::App;
use crate::games_folder::GamesFolder;
use crate::store::{Location, Store};

/// Its database is deleted with the folder.
pub(super) fn scratch_app(games: &GamesFolder) -> Result<(App, TempDir), Failure> {
    let folder = TempDir::new()?;
    let store = Store::open(&Location::Sqlite(folder.path().join("trial.db")))?;
    // What it would log of the games folder is for the caller to report.
    Ok((with_default(NoSubscriber::new(), || App::new(store, false, games))?, folder))
}
