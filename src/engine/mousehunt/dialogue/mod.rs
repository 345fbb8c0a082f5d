//! Mousehunt as a typed conversation.

mod prompts;

use prompts::OpenPrompt;

use super::hunter::{Hunter, Stage};
use super::moves::{Event, Hand, Move};
use super::screens;
use super::wording::story::{self, StoryLine};
use super::wording::{names, refusals, traps};
use crate::engine::dialogue::{Applied, Dialogue, LineMeaning, Prompt};
use crate::engine::game::GameState;
use crate::screen::{Screen, Text, single_spaced};
use crate::words::{message, say};

pub(super) const LOGO: &str = r"    (o)_(o)      ____
     (o o)      /o  o`-.
    ==\ /==    /___o____`.
  ~~~( o )     |_o____o__|";

#[derive(Default)]
pub(crate) struct MousehuntDialogue {
    open_prompt: OpenPrompt,
}

impl Dialogue for MousehuntDialogue {
    type Game = Hunter;

    fn open(&mut self, GameState { game: hunter, language, .. }: GameState<'_, Hunter>) -> Screen {
        let title = Screen::titled(say!(language, "mousehunt-title"))
            .code("", LOGO)
            .say(say!(language, "mousehunt-credit"))
            .say(say!(language, "mousehunt-tips"));
        match hunter.stage {
            Stage::Naming => title,
            _ => title.say(say!(language, "mousehunt-welcome-back", name = hunter.name.as_str())),
        }
    }

    fn prompt(&self, state: GameState<'_, Hunter>) -> Prompt {
        match state.game.stage {
            Stage::Trained => prompts::after_training(state, &self.open_prompt),
            _ => prompts::in_training(state),
        }
    }

    fn read(&mut self, state: GameState<'_, Hunter>, line: &str) -> LineMeaning<Hunter> {
        let command = single_spaced(line).to_lowercase();
        let (open_prompt, meaning) = match state.game.stage {
            Stage::Naming => return LineMeaning::Play(Move::Name(line.to_owned())),
            Stage::Trained => self.follow(state, &command),
            stage => return LineMeaning::Play(training_move(stage, &command)),
        };
        self.open_prompt = open_prompt;
        meaning
    }

    fn tell(&mut self, state: GameState<'_, Hunter>, result: Applied<Hunter>) -> Screen {
        let GameState { game: hunter, world: kingdom, events, language, .. } = state;
        if let Err(refusal) = result {
            return Screen::saying(refusals::reason(&refusal, language));
        }
        let mut lines = Vec::new();
        for event in events {
            lines.extend(story::of(state, event));
            if *event == Event::Unbaited && hunter.cheeses_held(kingdom).next().is_some() {
                lines.push(StoryLine::Larry(message!("mousehunt-arm-first")));
            }
            if matches!(event, Event::Hunted(_) | Event::Unbaited | Event::Fumbled) {
                let (gold, points) = (hunter.purse.gold.0, hunter.purse.points.0);
                let purse = message!("mousehunt-purse", gold = gold, points = points);
                lines.push(StoryLine::Narration(purse));
            }
        }
        Screen::saying(Text::lines(lines.into_iter().map(|line| line.plain(language))))
    }

    fn completions(
        &self,
        GameState { game: hunter, world, language, .. }: GameState<'_, Hunter>,
    ) -> Vec<String> {
        let words: &[&str] = match (hunter.stage, &self.open_prompt) {
            (Stage::Welcome, _) => &["skip"],
            (Stage::PickTrap, _) => &["left", "right"],
            (Stage::Horn { .. }, _) => &["yes"],
            (Stage::Review, _) => &["no"],
            (Stage::Trained, OpenPrompt::MainMenu) => &["log", "exit"],
            (Stage::Trained, OpenPrompt::Hunt) if hunter.is_discouraged() => &["yes", "no"],
            (Stage::Trained, OpenPrompt::Hunt) => &["yes", "stop hunt"],
            (Stage::Trained, OpenPrompt::Confirm(_)) => &["yes", "no", "back"],
            (Stage::Trained, OpenPrompt::Counter | OpenPrompt::ChangeCheese) => {
                let cheeses =
                    world.cheeses.iter().map(|it| names::cheese(&it.name, language).to_lowercase());
                return cheeses.chain(["back".to_owned()]).collect();
            }
            _ => &[],
        };
        words.iter().map(|&word| word.to_owned()).collect()
    }
}

impl MousehuntDialogue {
    /// Where a trained hunter's command leads, and what it does.
    fn follow(
        &self,
        state: GameState<'_, Hunter>,
        command: &str,
    ) -> (OpenPrompt, LineMeaning<Hunter>) {
        use LineMeaning::{Leave, Play, Show};
        use OpenPrompt::{ChangeCheese, Confirm, Counter, Hunt, MainMenu, ShopMenu};

        let GameState { game: hunter, language, .. } = state;
        let in_english = |typed| names::with_english_cheese(typed, state.world, language);
        let silence = || Show(Screen::default());
        let reply = |message| Show(Screen::saying(language.say(message)));
        match (&self.open_prompt, command) {
            (MainMenu, "1" | "exit" | "quit") => (MainMenu, Leave(Screen::default())),
            (MainMenu, "2") => (Hunt, Play(Move::Regroup)),
            (MainMenu, "3") => (ShopMenu, Show(prompts::price_list(state))),
            (MainMenu, "4") => (ChangeCheese, silence()),
            (MainMenu, "log") => (MainMenu, Show(screens::log::show(state))),
            (MainMenu, _) => (MainMenu, reply(message!("mousehunt-not-in-main-menu"))),

            (Hunt, "stop hunt") => (MainMenu, silence()),
            (Hunt, "no") if hunter.is_discouraged() => (MainMenu, silence()),
            (Hunt, _) if hunter.is_discouraged() => (Hunt, Play(Move::Regroup)),
            (Hunt, "yes") => (Hunt, Play(Move::Horn(1))),
            (Hunt, _) => (Hunt, Play(Move::Fumble)),

            (ShopMenu, "1") => (Counter, silence()),
            (ShopMenu, "2") => (ShopMenu, Show(prompts::inventory(state))),
            (ShopMenu, "3") => (MainMenu, silence()),
            (ShopMenu, _) => (ShopMenu, reply(message!("mousehunt-not-in-shop-menu"))),
            (Counter, "back") => (ShopMenu, silence()),
            (Counter, order) => (Counter, Play(Move::Buy(in_english(order)))),

            (ChangeCheese | Confirm(_), "back") => (MainMenu, Play(Move::Disarm)),
            (ChangeCheese, name) => choose_cheese(state, &in_english(name)),
            (Confirm(cheese), "yes") => (MainMenu, Play(Move::Arm(cheese.clone()))),
            (Confirm(_), "no") => (ChangeCheese, silence()),
            (Confirm(_), _) => {
                (self.open_prompt.clone(), reply(message!("mousehunt-not-yes-or-no")))
            }
        }
    }
}

fn choose_cheese(state: GameState<'_, Hunter>, name: &str) -> (OpenPrompt, LineMeaning<Hunter>) {
    let GameState { game: hunter, world: kingdom, language, .. } = state;
    let (open_prompt, reply) = match hunter.armable(kingdom, name) {
        Ok(cheese) => {
            (OpenPrompt::Confirm(cheese.name.clone()), traps::benefit(hunter, cheese, language))
        }
        Err(refusal) => (OpenPrompt::ChangeCheese, Some(refusals::reason(&refusal, language))),
    };
    (open_prompt, LineMeaning::Show(Screen::saying(reply.unwrap_or_default())))
}

fn training_move(stage: Stage, command: &str) -> Move {
    match (stage, command) {
        // A terminal shows Escape as ^[, and so do transcripts that are piped back in.
        _ if command.ends_with('\u{1b}') || command == "^[" => Move::Skip,
        (Stage::Welcome, "skip") | (Stage::Review, "no") => Move::Skip,
        (Stage::PickTrap, "left") => Move::Pick(Some(Hand::Left)),
        (Stage::PickTrap, "right") => Move::Pick(Some(Hand::Right)),
        (Stage::PickTrap, _) => Move::Pick(None),
        (Stage::Horn { .. }, _) => Move::Practise(command == "yes"),
        _ => Move::Next,
    }
}
