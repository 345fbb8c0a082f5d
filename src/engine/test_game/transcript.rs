//! All that a player was shown in a test, to look for English in.

use super::{TODAY, TestGame};
use crate::engine::dialogue::Dialogue;
use crate::engine::dice::Dice;
use crate::engine::driver::Intent;
use crate::engine::game::Game;
use crate::screen::{Choice, ChoiceKind, Row, Screen, Text};
use crate::words::pseudo;

/// Forms, prompts and refusals are kept as screens too.
#[derive(Default)]
pub(crate) struct Transcript(Vec<Screen>);

impl Transcript {
    pub fn add(&mut self, screen: Screen) {
        self.0.push(screen);
    }

    pub fn add_text(&mut self, text: impl Into<Text>) {
        self.add(Screen::saying(text));
    }

    /// Uses controls at random, other than `spared`, and types one of `answers` into any form.
    pub fn click_at_random<G: Game>(
        &mut self,
        run: &mut TestGame<'_, G>,
        dice: &mut Dice,
        clicks: usize,
        answers: &[&str],
        spared: &[Choice],
    ) {
        let mut view = G::View::default();
        for _ in 0..clicks {
            let screen = run.screen(&view);
            self.add(screen.clone());
            if run.game.outcome().is_some() {
                return;
            }
            let mut choices = screen.choices();
            choices.retain(|choice| !spared.contains(choice));
            let choice = dice.pick(&choices).unwrap();
            if choice.kind() == ChoiceKind::Form {
                let form = G::form(&choice.read().unwrap(), run.language);
                self.add(Screen::titled(form.title).say(form.label).say(form.placeholder));
            }
            match Intent::<G>::of(choice, dice.pick(answers).copied()).unwrap() {
                Intent::Play(game_move) => {
                    match run.driver.play(run.world, game_move, TODAY, run.language) {
                        Ok(played) => view = played.view(),
                        Err(refusal) => self.add_text(run.state().explain(&refusal)),
                    }
                }
                Intent::Show(next) => view = next,
                Intent::Scene => view = G::View::default(),
            }
        }
    }

    /// Opens the game in a terminal, and types `lines` until they or the game end.
    pub fn type_lines<'a, D: Dialogue + Default>(
        &mut self,
        run: &mut TestGame<'_, D::Game>,
        lines: impl IntoIterator<Item = &'a str>,
    ) {
        let mut dialogue = D::default();
        self.add(dialogue.open(run.state()));
        for line in lines {
            if run.game.outcome().is_some() {
                return;
            }
            let prompt = dialogue.prompt(run.state());
            self.add(Screen::saying(Text::lines(prompt.lead)).say(prompt.ask));
            let reply = run.driver.type_line(&mut dialogue, line, run.world, TODAY, run.language);
            self.add(reply.screen);
        }
    }

    /// Fails on any English outside `excused`, in a menu's small print too.
    #[track_caller]
    pub fn assert_no_english(&self, excused: &[&str]) {
        assert!(!self.0.is_empty(), "nothing was shown");
        self.shown().for_each(|shown| pseudo::assert_no_english(&shown, excused));
    }

    /// All the text of each screen.
    pub fn shown(&self) -> impl Iterator<Item = String> {
        self.0.iter().map(|screen| {
            let entries = screen.rows.iter().flat_map(|row| match row {
                Row::Menu(menu) => menu.entries.as_slice(),
                Row::Buttons(_) => &[],
            });
            entries.fold(screen.dump(), |shown, entry| shown + "\n" + &entry.detail)
        })
    }
}
