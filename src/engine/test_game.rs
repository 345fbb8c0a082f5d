//! Plays any game in a test, as either front end would.

mod transcript;

use std::ops::{Deref, DerefMut};

pub(crate) use transcript::Transcript;

use super::day::Day;
use super::dialogue::Dialogue;
use super::driver::{Driver, Intent};
use super::game::{Game, GameState};
use crate::screen::{Choice, Row, Screen};
use crate::words::Language;

pub(crate) const TODAY: Day = Day(20_000);

/// A [`Driver`] with its world and its language.
#[derive(Clone)]
pub(crate) struct TestGame<'a, G: Game> {
    pub driver: Driver<G>,
    pub world: &'a G::World,
    pub language: Language,
}

impl<'a, G: Game> TestGame<'a, G> {
    pub fn of(game: G, world: &'a G::World) -> Self {
        Self { driver: Driver::new(game), world, language: Language::english() }
    }

    pub fn speaking(self, language: Language) -> Self {
        Self { language, ..self }
    }

    #[track_caller]
    pub fn play(&mut self, game_move: G::Move) -> &G {
        self.attempt(game_move).unwrap();
        &self.driver.game
    }

    /// Returns the view to show, or the explanation of a refusal.
    pub fn attempt(&mut self, game_move: G::Move) -> Result<G::View, String> {
        let result = self.driver.play(self.world, game_move, TODAY, self.language);
        result.map(|played| played.view()).map_err(|refusal| self.state().explain(&refusal).into())
    }

    pub fn screen(&self, view: &G::View) -> Screen {
        self.state().screen(view)
    }

    /// Uses a control, with `typed` for any form that it opens, and returns the view to show.
    pub fn press(&mut self, choice: &Choice, typed: &str) -> Result<G::View, String> {
        match Intent::<G>::of(choice, Some(typed)).unwrap() {
            Intent::Play(game_move) => self.attempt(game_move),
            Intent::Show(view) => Ok(view),
            Intent::Scene => Ok(G::View::default()),
        }
    }

    /// Types the lines, and returns each prompt and reply, with `»` before what was typed.
    pub fn converse(&mut self, dialogue: &mut impl Dialogue<Game = G>, lines: &[&str]) -> String {
        let mut shown = Vec::new();
        for line in lines {
            let prompt = dialogue.prompt(self.state());
            shown.extend(prompt.lead);
            shown.push(format!("{}»{line}", prompt.ask));
            let reply = self.driver.type_line(dialogue, line, self.world, TODAY, self.language);
            let screen = if reply.is_leaving { reply.screen.say("(left)") } else { reply.screen };
            shown.push(screen.dump().trim_start_matches("# ").to_owned());
        }
        shown.join("\n")
    }

    pub fn state(&self) -> GameState<'_, G> {
        self.driver.state(self.world, TODAY, self.language)
    }
}

impl<G: Game> Deref for TestGame<'_, G> {
    type Target = Driver<G>;

    fn deref(&self) -> &Driver<G> {
        &self.driver
    }
}

impl<G: Game> DerefMut for TestGame<'_, G> {
    fn deref_mut(&mut self) -> &mut Driver<G> {
        &mut self.driver
    }
}

/// The first usable control whose label starts so.
#[track_caller]
pub(crate) fn control(screen: &Screen, start: &str) -> Choice {
    let found = screen.rows.iter().find_map(|row| match row {
        Row::Buttons(buttons) => {
            buttons.iter().find(|b| b.enabled && b.label.starts_with(start)).map(|b| &b.choice)
        }
        Row::Menu(menu) => {
            menu.entries.iter().find(|e| e.label.starts_with(start)).map(|e| &e.choice)
        }
    });
    found.unwrap_or_else(|| panic!("no {start:?} in\n{}", screen.dump())).clone()
}
