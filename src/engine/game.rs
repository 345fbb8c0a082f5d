//! The traits that a game implements so that any front end can play it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::day::Day;
use super::dice::Seed;
use crate::data::{DataError, DataFiles};
use crate::screen::{Choice, Form, Screen, Text};
use crate::words::{Language, Message};

/// One playthrough's state. Its serialised form is a stored format: later versions must read it.
pub(crate) trait Game: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    /// The data that all playthroughs share.
    type World: Send + Sync + 'static;
    /// Any value may arrive at any time, so [`Game::apply`] checks everything.
    type Move: Clone + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// A free look at the state. The default is the scene.
    type View: Default + Serialize + DeserializeOwned + Send + Sync;
    /// Which form is open.
    type Question: Serialize + DeserializeOwned;
    /// The last move's events are saved with the state, so that the scene can be shown again.
    /// They must therefore still render after the world's data has changed.
    type Event: Clone + Serialize + DeserializeOwned + Send + Sync + 'static;
    type Refusal: Send + 'static;

    /// The same world in the words of `language`. Moves are made and shown in it, so a game must
    /// come to the same state in each.
    fn in_language(world: &Self::World, _language: Language) -> &Self::World {
        world
    }

    /// Makes a move. A refusal leaves the state as it was.
    fn apply(
        &mut self,
        world: &Self::World,
        game_move: Self::Move,
        today: Day,
    ) -> Result<Vec<Self::Event>, Self::Refusal>;

    /// Checks a state that was just loaded, and adapts it to today's data.
    fn validate_loaded(&mut self, world: &Self::World) -> Result<(), Damaged>;

    /// Whether a saved event can be shown in this world. Those that cannot are dropped.
    fn can_show(_world: &Self::World, _event: &Self::Event) -> bool {
        true
    }

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// What the player sees, with controls.
    fn screen(state: GameState<'_, Self>, view: &Self::View) -> Screen;

    /// Why a move was refused, and what would work.
    fn explain(state: GameState<'_, Self>, refusal: &Self::Refusal) -> Text;

    /// A form has no state to go by, since it must open before the save is read.
    fn form(question: &Self::Question, language: Language) -> Form;

    /// The move that a filled-in form asks for.
    fn answer(question: Self::Question, typed: &str) -> Self::Move;

    /// Whether the move may take long enough that it should run on a thread of its own.
    fn is_heavy(&self, _world: &Self::World, _game_move: &Self::Move) -> bool {
        false
    }

    /// The view that answers a move made on the side. Such a move leaves the scene and its
    /// controls as they are, so making it twice must be harmless.
    fn side_view(_game_move: &Self::Move) -> Option<Self::View> {
        None
    }
}

/// A game as it stands, with all that it takes to show it to a player.
pub(crate) struct GameState<'a, G: Game> {
    pub game: &'a G,
    /// What the last move did.
    pub events: &'a [G::Event],
    pub world: &'a G::World,
    pub today: Day,
    pub language: Language,
}

impl<G: Game> Clone for GameState<'_, G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G: Game> Copy for GameState<'_, G> {}

impl<G: Game> GameState<'_, G> {
    pub fn screen(self, view: &G::View) -> Screen {
        G::screen(self, view)
    }

    pub fn explain(self, refusal: &G::Refusal) -> Text {
        G::explain(self, refusal)
    }
}

/// A game with one world, loaded from a folder of `games/`, and one command that opens it.
pub(crate) trait Standalone: Game {
    /// The game's folder, command, save slot and leaderboard.
    const NAME: &'static str;
    const TITLE: Message;
    const MEASURE: Measure;

    fn load(files: &dyn DataFiles) -> Result<Self::World, DataError>;

    /// `known_as` is what the front end calls the player, to offer as their name.
    fn begin(world: &Self::World, seed: Seed, known_as: Option<&str>) -> Self;

    /// Carries into a new game whatever outlasts the finished one that it replaces.
    fn inherit(&mut self, _previous: &Self) {}

    /// The leaderboard score that the move with these events has just earned.
    fn score(&self, events: &[Self::Event]) -> Option<Score>;

    /// One line on where the playthrough stands or how it ended, for results and profiles.
    fn summary(&self, world: &Self::World, language: Language) -> Text;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Outcome {
    Won,
    Lost,
}

/// How a leaderboard ranks. Of two equal scores, the earlier is ahead.
#[derive(Clone, Debug)]
pub(crate) struct Measure {
    /// A sentence that states the measure.
    pub rule: Message,
    /// A score with its unit, such as "3 moves".
    pub figure: fn(Score) -> Message,
    pub fewer_is_better: bool,
    /// The board starts afresh at midnight UTC.
    pub daily: bool,
}

/// A figure in the unit of a [`Measure`]. A player's best one stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Score(pub u32);

/// A loaded state that no sequence of moves could have produced.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Damaged(pub &'static str);

impl Damaged {
    /// Fails with `fault` unless `sound`.
    pub fn unless(sound: bool, fault: &'static str) -> Result<(), Self> {
        if sound { Ok(()) } else { Err(Self(fault)) }
    }
}

/// Asks for a new game in place of a finished one.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PlayAgain {
    Again,
}

pub(crate) fn play_again() -> Choice {
    Choice::action(&PlayAgain::Again)
}
