//! A game as a typed conversation, for the terminal.

use super::day::Day;
use super::driver::{Driver, Played};
use super::game::{Game, GameState};
use crate::screen::Screen;
use crate::words::Language;

/// Turns lines into moves and events into text. It holds only where the conversation stands
/// (which menu is open, say), and is not saved.
pub(crate) trait Dialogue {
    type Game: Game;

    /// What a new or resumed game opens with.
    fn open(&mut self, state: GameState<'_, Self::Game>) -> Screen;

    /// What to ask before each line.
    fn prompt(&self, state: GameState<'_, Self::Game>) -> Prompt;

    fn read(&mut self, state: GameState<'_, Self::Game>, line: &str) -> LineMeaning<Self::Game>;

    /// What to say about the move that [`Dialogue::read`] last asked for.
    fn tell(&mut self, state: GameState<'_, Self::Game>, result: Applied<Self::Game>) -> Screen;

    /// Whole lines that Tab may complete to.
    fn completions(&self, state: GameState<'_, Self::Game>) -> Vec<String>;
}

/// What came of a move.
pub(crate) type Applied<G> = Result<Played<G>, <G as Game>::Refusal>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Prompt {
    /// Lines above the cursor's, such as a numbered menu.
    pub lead: Vec<String>,
    /// What stands before the cursor.
    pub ask: String,
}

/// What a typed line asks for.
pub(crate) enum LineMeaning<G: Game> {
    Play(G::Move),
    /// Show this, and change nothing.
    Show(Screen),
    /// Show this, and stop without ending the game.
    Leave(Screen),
}

/// What came of a typed line.
pub(crate) struct LineReply {
    pub screen: Screen,
    pub has_moved: bool,
    pub is_leaving: bool,
}

impl<G: Game> Driver<G> {
    /// Carries out a line that was typed in `dialogue`.
    pub fn type_line(
        &mut self,
        dialogue: &mut impl Dialogue<Game = G>,
        line: &str,
        world: &G::World,
        today: Day,
        language: Language,
    ) -> LineReply {
        match dialogue.read(self.state(world, today, language), line) {
            LineMeaning::Play(game_move) => {
                let result = self.play(world, game_move, today, language);
                let has_moved = result.is_ok();
                let screen = dialogue.tell(self.state(world, today, language), result);
                LineReply { screen, has_moved, is_leaving: false }
            }
            LineMeaning::Show(screen) => LineReply { screen, has_moved: false, is_leaving: false },
            LineMeaning::Leave(screen) => LineReply { screen, has_moved: false, is_leaving: true },
        }
    }
}
