//! The one way to play a game. The bot, the terminal, the library and the tests all use it.

use super::day::Day;
use super::game::{Damaged, Game, GameState};
use crate::screen::{Choice, ChoiceKind};
use crate::words::Language;

/// A game, with what its last move did.
#[derive(Clone, Debug)]
pub(crate) struct Driver<G: Game> {
    pub game: G,
    /// Kept so that the scene can be shown again.
    pub events: Vec<G::Event>,
}

/// A move that was made.
pub(crate) enum Played<G: Game> {
    /// The scene has changed, and the controls of the one before are out of date.
    NewScene,
    /// The scene and its controls stand, and this view answers the move.
    SideView(G::View),
}

/// What a control asks of a game.
pub(crate) enum Intent<G: Game> {
    Play(G::Move),
    Show(G::View),
    Scene,
}

impl<G: Game> Driver<G> {
    pub fn new(game: G) -> Self {
        Self { game, events: Vec::new() }
    }

    /// Takes up a stored game. Events only say what to show, so one that this version cannot read
    /// or this world cannot show is dropped, and the game goes on.
    ///
    /// # Errors
    /// If no sequence of moves could have led to `game`.
    pub fn resume(
        mut game: G,
        events: serde_json::Value,
        world: &G::World,
    ) -> Result<Self, Damaged> {
        game.validate_loaded(world)?;
        let events: Vec<serde_json::Value> = serde_json::from_value(events).unwrap_or_default();
        let events = events.into_iter().filter_map(|event| serde_json::from_value(event).ok());
        Ok(Self { game, events: events.filter(|event| G::can_show(world, event)).collect() })
    }

    /// # Errors
    /// If the rules refuse the move, which then changes nothing.
    pub fn play(
        &mut self,
        world: &G::World,
        game_move: G::Move,
        today: Day,
        language: Language,
    ) -> Result<Played<G>, G::Refusal> {
        let side_view = G::side_view(&game_move);
        let events = self.game.apply(G::in_language(world, language), game_move, today)?;
        // A move that ends the game changes the scene, whatever kind of move it is.
        if let Some(view) = side_view.filter(|_| self.game.outcome().is_none()) {
            return Ok(Played::SideView(view));
        }
        self.events = events;
        Ok(Played::NewScene)
    }

    pub fn state<'a>(
        &'a self,
        world: &'a G::World,
        today: Day,
        language: Language,
    ) -> GameState<'a, G> {
        let world = G::in_language(world, language);
        GameState { game: &self.game, events: &self.events, world, today, language }
    }
}

impl<G: Game> Played<G> {
    /// What to show the player next.
    pub fn view(self) -> G::View {
        match self {
            Self::NewScene => G::View::default(),
            Self::SideView(view) => view,
        }
    }
}

impl<G: Game> Intent<G> {
    /// Reads a control's choice, with what was `typed` into any form that it opened.
    pub fn of(choice: &Choice, typed: Option<&str>) -> Option<Self> {
        match choice.kind() {
            ChoiceKind::Scene => Some(Self::Scene),
            ChoiceKind::Move => choice.read().map(Self::Play),
            ChoiceKind::View => choice.read().map(Self::Show),
            ChoiceKind::Form => Some(Self::Play(G::answer(choice.read()?, typed?))),
            ChoiceKind::Action => None,
        }
    }
}
