//! What a feature tells the kernel about one way to play one game.

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::context::Context;
use super::error::{RequestError, Result};
use super::reply::Reply;
use super::request::Request;
use super::save::Save;
use crate::blocking::Lane;
use crate::engine::game::{Game, GameState};
use crate::ids::Slot;
use crate::screen::{Screen, Text};
use crate::store::{CaseHash, Effect, Pin};
use crate::words::{Language, Message};

/// One way to play one game, with a save slot of its own. It is cheap to clone.
pub(crate) trait Mode: Clone + Send + Sync + 'static {
    type Game: Game;
    /// What the mode keeps in a save beside the game. It is a struct, and a stored format.
    type Meta: Clone + Serialize + DeserializeOwned + Send + Sync + 'static;

    fn slot(&self) -> Slot;

    /// The world of a stored game, whose save pins `case` if it has one.
    fn world(
        &self,
        context: &mut Context,
        meta: &Self::Meta,
        case: Option<CaseHash>,
    ) -> impl Future<Output = std::result::Result<World<Self::Game>, WorldError>> + Send;

    /// The mode's say on a move, before the game's rules have theirs.
    fn rule(
        &self,
        _request: &Request,
        session: &Session<Self>,
        _game_move: &<Self::Game as Game>::Move,
    ) -> Result<Ruling<Self::Meta>> {
        Ok(Ruling::allow(session.save.meta.clone()))
    }

    /// The mode's last say, for a ruling that depends on what the move turns out to do.
    fn review(
        &self,
        _request: &Request,
        _attempt: Attempt<'_, Self>,
        ruling: Ruling<Self::Meta>,
    ) -> Ruling<Self::Meta> {
        ruling
    }

    /// The results and scores earned by the move that led to `session`, which is not stored yet.
    /// What this writes in its meta is stored with the move.
    ///
    /// It runs at every move that makes a new scene, so it should read the store only when it must.
    fn earnings(
        &self,
        _context: &mut Context,
        _session: &mut Session<Self>,
    ) -> impl Future<Output = Result<Vec<Effect>>> + Send {
        std::future::ready(Ok(Vec::new()))
    }

    /// The rows that say how `session` stands. They are stored with every move, even one on the side.
    fn report(
        &self,
        _context: &mut Context,
        _session: &Session<Self>,
    ) -> impl Future<Output = Result<Vec<Effect>>> + Send {
        std::future::ready(Ok(Vec::new()))
    }

    /// Whether the game must not be shown in public where the request was made.
    fn is_secret(&self, _request: &Request, _meta: &Self::Meta) -> bool {
        false
    }

    /// The language of the screens that everyone sees, for a game that is not one player's own.
    fn shared_language(&self, _request: &Request, _meta: &Self::Meta) -> Option<Language> {
        None
    }

    /// Whether a move's words matched nothing, to judge by its events or its refusal.
    fn is_miss(
        _outcome: std::result::Result<
            &[<Self::Game as Game>::Event],
            &<Self::Game as Game>::Refusal,
        >,
    ) -> bool {
        false
    }

    /// One of the game's screens, for a mode in which not everyone is shown the same.
    fn screen(
        &self,
        request: &Request,
        session: &Session<Self>,
        view: &<Self::Game as Game>::View,
    ) -> Screen {
        session.state(request).screen(view)
    }

    /// Adds what surrounds the game itself to one of its screens.
    fn decorate(&self, _request: &Request, _session: &Session<Self>, reply: Reply) -> Reply {
        reply
    }
}

/// A game in memory.
#[derive(Clone)]
pub(crate) struct Session<M: Mode> {
    pub save: Save<M::Game, M::Meta>,
    pub world: World<M::Game>,
}

/// A game's data, and what it costs to play on it.
pub(crate) struct World<G: Game> {
    pub data: Arc<G::World>,
    /// Where the game's slow moves are worked out.
    pub lane: Lane,
    /// Its size, if only sessions keep it in memory, and otherwise 0.
    pub evictable_bytes: usize,
}

pub(crate) enum WorldError {
    /// The save has no world that can be read, for this cause.
    Damaged(String),
    Failed(RequestError),
}

/// What a mode decides about a move. It counts only if the game's rules allow the move too.
pub(crate) struct Ruling<Meta> {
    pub meta: Meta,
    /// Stored with the move.
    pub effects: Vec<Effect>,
    /// Shown above the reply.
    pub notice: Text,
    /// Shown in its place if the move is answered by a view beside the scene, as a hint is.
    pub side_notice: Option<Message>,
    /// If set, the move is not made yet, and this screen answers it.
    pub postponed: Option<Box<Screen>>,
}

/// A move that the game's rules allow, made on a copy of the session.
pub(crate) struct Attempt<'a, M: Mode> {
    pub game_move: &'a <M::Game as Game>::Move,
    pub before: &'a Session<M>,
    pub after: &'a Session<M>,
    /// The move leaves the scene and its controls as they are.
    pub is_on_the_side: bool,
}

/// A new state for a session, not yet stored.
pub(crate) struct Change<M: Mode> {
    pub session: Session<M>,
    /// Set when a new case begins.
    pub pin: Option<Pin>,
    /// Stored in the same commit.
    pub effects: Vec<Effect>,
}

impl<M: Mode> Session<M> {
    pub fn state(&self, request: &Request) -> GameState<'_, M::Game> {
        self.save.driver.state(&self.world.data, request.at.day(), request.language)
    }

    /// What results are made from. They are stored in English, and translated when shown.
    pub fn english_state(&self, request: &Request) -> GameState<'_, M::Game> {
        self.save.driver.state(&self.world.data, request.at.day(), Language::english())
    }

    /// A change that changes nothing yet.
    pub fn to_change(&self) -> Change<M> {
        Change { session: self.clone(), pin: None, effects: Vec::new() }
    }
}

impl<M: Mode> Change<M> {
    /// A new game. `kind` is what the usage figures count it as.
    pub fn begin(kind: &'static str, game: M::Game, meta: M::Meta, world: World<M::Game>) -> Self {
        let session = Session { save: Save::new(game, meta), world };
        Self { session, pin: None, effects: vec![Effect::Begun(kind)] }
    }
}

impl<G: Game> Clone for World<G> {
    fn clone(&self) -> Self {
        Self { data: Arc::clone(&self.data), ..*self }
    }
}

impl<Meta> Ruling<Meta> {
    pub fn allow(meta: Meta) -> Self {
        Self { meta, effects: Vec::new(), notice: Text::new(), side_notice: None, postponed: None }
    }
}

impl<E: Into<RequestError>> From<E> for WorldError {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}
