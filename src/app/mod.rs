//! What players can do. Each feature adds its commands and controls to one router.

mod board;
mod carmen;
mod command;
mod failure;
mod gate;
mod help;
mod home;
mod hour;
mod language;
mod language_option;
mod leaderboard;
mod my_data;
mod names;
mod open_control;
mod options;
mod privacy;
mod profile;
mod router;
mod schedule;
mod server;
mod shortcut;
mod solo;
#[cfg(test)]
mod tests;
mod winners;

use std::sync::Arc;

pub(crate) use command::{Access, Command, CommandBody, CommandOption, OptionKind};
pub(crate) use failure::{explain_error, explain_timeout};
pub(crate) use names::{LocalName, local_command_names, local_option_names};
pub(crate) use options::{Attachment, DownloadError, OptionValue, Options};
pub(crate) use schedule::ComposedPost;

use self::carmen::{Catalog, Squad};
use self::router::Router;
use self::shortcut::Shortcut;
use crate::clock::Moment;
use crate::data::DataError;
use crate::engine::hackers::Hackers;
use crate::engine::mousehunt::Hunter;
use crate::games_folder::GamesFolder;
use crate::ids::Slot;
use crate::screen::Form;
use crate::session::{Locale, Placement, Press, Reply, Request, Result, Sessions};
use crate::store::{self, Store};
use crate::words::Languages;

/// Every feature, on one kernel. Whatever a request changed is on disk when it is answered.
pub(crate) struct App {
    sessions: Arc<Sessions>,
    router: Router,
    catalog: Arc<Catalog>,
}

impl App {
    /// `is_store_shared` says that other processes write to the store too.
    pub fn new(
        store: Store,
        is_store_shared: bool,
        games: &GamesFolder,
    ) -> std::result::Result<Self, DataError> {
        Self::speaking(games.languages(), store, is_store_shared, games)
    }

    fn speaking(
        languages: Languages,
        store: Store,
        is_store_shared: bool,
        games: &GamesFolder,
    ) -> std::result::Result<Self, DataError> {
        let catalog = Arc::new(Catalog::new(games)?);
        let mut router = Router::default();
        carmen::install(&mut router, &catalog);
        solo::install::<Hackers>(&mut router, games, ['h', 'a'])?;
        solo::install::<Hunter>(&mut router, games, ['m', 'o'])?;
        // These describe the games, so they come after them.
        profile::install(&mut router);
        leaderboard::install(&mut router, &catalog);
        server::install(&mut router, &languages);
        language::install(&mut router, &languages);
        my_data::install(&mut router);
        privacy::install(&mut router, Squad::new(&catalog));
        home::install(&mut router, &catalog, &languages);
        let sessions = Arc::new(Sessions::new(store, is_store_shared, languages));
        Ok(Self { sessions, router, catalog })
    }

    /// What a request needs to be answered in the right language. It never waits for the store.
    /// `front_end` is the tag of the language that the player's front end is set to.
    pub fn locale(&self, front_end: Option<&str>) -> Locale {
        Locale::new(&self.sessions.languages, front_end)
    }

    pub fn languages(&self) -> &Languages {
        &self.sessions.languages.available
    }

    /// Runs the command at `path`, which is its name and any subcommand's.
    pub async fn command(&self, request: &Arc<Request>, path: &[&str], options: &Options) -> Reply {
        let serve = async {
            let (_, handler) = self.router.command_at(request, path)?;
            self.router.gate.set_visibility(request, options.flag("private"));
            handler.serve(&self.sessions, request, options).await
        };
        serve.await.unwrap_or_else(|error| explain_error(error, request.language))
    }

    pub async fn press(&self, request: &Arc<Request>, press: &Press) -> Reply {
        if let Some(shortcut) = Shortcut::read(&press.choice) {
            let (path, options) = (shortcut.path(), shortcut.options());
            return Box::pin(self.command(request, &path, &options))
                .await
                .placed(Placement::Beside);
        }
        let serve = async {
            let handler = self.router.control(request, press)?;
            self.router.gate.set_visibility(request, None);
            handler.serve(&self.sessions, request, press).await
        };
        serve.await.unwrap_or_else(|error| explain_error(error, request.language))
    }

    /// The form that a control opens, from the control alone.
    pub fn form(&self, request: &Request, press: &Press) -> Option<Form> {
        self.router.form(request, press)
    }

    /// Ways to finish what is being typed into an option, best first. It is safe to cancel.
    pub async fn suggest(
        &self,
        request: &Arc<Request>,
        path: &[&str],
        option: &str,
        typed: &str,
    ) -> Result<Vec<String>> {
        let (options, _) = self.router.command_at(request, path)?;
        match options.iter().find(|each| each.name == option).map(|each| &each.kind) {
            Some(OptionKind::Name(suggest)) => suggest.peek(&self.sessions, request, typed).await,
            _ => Ok(Vec::new()),
        }
    }

    pub fn commands(&self) -> &[Command] {
        &self.router.commands
    }

    pub fn slots(&self) -> impl Iterator<Item = Slot> {
        self.router.slots()
    }

    /// Takes up where the last run left off. Call it once, before serving.
    pub async fn resume(&self) -> store::Result<()> {
        if !self.sessions.is_store_shared {
            self.store().release_posts().await?;
        }
        self.catch_up().await
    }

    /// Learns what the host's commands have changed. The bot calls this on a timer.
    pub async fn catch_up(&self) -> store::Result<()> {
        self.router.gate.refresh(&self.sessions).await
    }

    /// Frees memory. The bot calls this on a timer.
    pub fn tidy(&self) {
        self.tidy_for(&Request::by_bot(Moment::now()));
    }

    fn tidy_for(&self, request: &Request) {
        self.sessions.evict_idle(request.at);
        self.sessions.evict_large(request.at, || self.catalog.holds_too_much());
    }

    pub fn sessions(&self) -> &Sessions {
        &self.sessions
    }

    pub fn store(&self) -> &Store {
        &self.sessions.store
    }

    pub fn live_count(&self) -> usize {
        self.sessions.live_count()
    }
}
