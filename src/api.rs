//! The public library. Every later release must keep all of this working.

use std::sync::Arc;

use crate::engine::case::solver::Verdict;
use crate::engine::case::typed::{self, TypedCommand};
use crate::engine::case::{self as engine, View};
use crate::engine::day::Day;
use crate::engine::driver::{Driver, Played};
use crate::engine::game::{self, Game};
use crate::words::{Language, say};

/// A valid case of Where's Carmen. It is cheap to clone.
#[derive(Clone, Debug)]
pub struct Case(Arc<engine::Case>);

/// A case file that cannot be played. It displays the first fault's place and cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct LoadError(engine::Report);

/// Whether a case can be won using only names that the player is shown or told, with a warrant
/// that the evidence proves, and within its deadline.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Solution {
    /// It can be won.
    #[non_exhaustive]
    Winnable {
        /// A win, as lines for [`Investigation::command`].
        commands: Vec<String>,
        /// Whether it is proven that no win is shorter.
        shortest: bool,
    },
    /// It is proven that it cannot be won.
    Unwinnable,
    /// The solver's budget ran out.
    Undecided,
}

impl Case {
    /// Reads the contents of a case file, in any spelling that `carmen check` accepts.
    pub fn load(bytes: &[u8]) -> Result<Self, LoadError> {
        engine::load(bytes).map(|case| Self(Arc::new(case))).map_err(LoadError)
    }

    /// Searches for the shortest fair win, within a fixed budget of work.
    pub fn solve(&self) -> Solution {
        Solution::of(&self.0)
    }
}

impl Solution {
    pub(crate) fn of(case: &engine::Case) -> Self {
        match case.solve() {
            Verdict::Winnable { steps, shortest } => {
                Self::Winnable { commands: typed::spell(case, steps), shortest: *shortest }
            }
            Verdict::Unwinnable => Self::Unwinnable,
            Verdict::Undecided => Self::Undecided,
        }
    }
}

/// One playthrough of a [`Case`].
#[derive(Clone, Debug)]
pub struct Investigation {
    case: Case,
    driver: Driver<engine::Investigation>,
}

/// How a playthrough ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The villain was caught.
    Won,
    /// The player missed three times, ran out of moves, held the wrong warrant, or gave up.
    Lost,
}

/// A command that changed nothing. It displays why, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(String);

impl Investigation {
    /// Begins at the case's starting location.
    pub fn new(case: &Case) -> Self {
        Self { case: case.clone(), driver: Driver::new(engine::Investigation::new(&case.0)) }
    }

    /// Carries out a typed command, such as `talk to Rosa` or `look`, and returns what the player
    /// is told. The wording may change between releases.
    pub fn command(&mut self, line: &str) -> Result<String, Refusal> {
        let (case, today) = (&self.case.0, Day::default());
        let language = Language::english();
        let view = match typed::parse(case, line) {
            Some(TypedCommand::Play(game_move)) => {
                self.driver.play(case, game_move, today, language).map(Played::view)
            }
            Some(TypedCommand::Show(View::Map)) => Ok(View::Destinations),
            Some(TypedCommand::Show(view)) => Ok(view),
            Some(TypedCommand::Suspect(name)) => engine::suspect_view(case, &name),
            _ => return Err(Refusal(say!(language, "library-not-a-move").into())),
        };
        let state = self.driver.state(case, today, language);
        match view {
            Ok(view) => {
                let screen = state.screen(&view);
                let addresses = engine::address_lines(&screen, language);
                Ok(addresses.fold(screen.to_string(), |text, line| text + "\n" + &line))
            }
            Err(refusal) => Err(Refusal(state.explain(&refusal).into())),
        }
    }

    /// The name of the place where the player stands.
    pub fn location(&self) -> &str {
        self.case.0[self.driver.game.progress().at()].name.as_str()
    }

    /// The moves made so far, with what hints and rewinds have cost.
    pub fn moves(&self) -> u32 {
        self.driver.game.moves()
    }

    /// The moves left before the deadline, if the case has one.
    pub fn moves_left(&self) -> Option<u32> {
        self.driver.game.moves_left(&self.case.0)
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        self.driver.game.outcome().map(|outcome| match outcome {
            game::Outcome::Won => Outcome::Won,
            game::Outcome::Lost => Outcome::Lost,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::case::sample;

    /// The game after these lines, and the reply to the last.
    fn after(case: engine::Case, lines: &[&str]) -> (Investigation, String) {
        let mut game = Investigation::new(&Case(Arc::new(case)));
        let reply = lines.iter().fold(String::new(), |_, line| game.command(line).unwrap());
        (game, reply)
    }

    #[test]
    fn look_shows_the_last_move() {
        let (_, reply) = after(sample::harbour(), &["talk to anna", "look"]);
        assert!(reply.contains("Last move: 💬 Anna\n> Ask at the bay."), "{reply}");
    }

    #[test]
    fn pictures_and_links_are_given_as_text() {
        let to_garden = ["talk to porter", "answer 1821", "talk to cook", "go to garden"];
        for (lines, ending, moves_left) in [
            (&to_garden[..1], "\nLink: https://pages.example/peru", 15),
            (&to_garden[..3], "\nWarrant: None yet", 13),
            (&to_garden, "\nPicture: https://pictures.example/garden.png", 12),
            (&["suspect bea"], "\nPicture: https://pictures.example/bea.png", 16),
        ] {
            let (game, reply) = after(sample::masquerade(), lines);
            assert!(reply.ends_with(ending), "{reply}");
            assert_eq!(game.moves_left(), Some(moves_left));
        }
    }
}
