//! Larry's lessons, and events as sentences.

use StoryLine::{Larry, Narration};

use super::{names, traps};
use crate::engine::game::GameState;
use crate::engine::mousehunt::hunter::{Hunter, Stage};
use crate::engine::mousehunt::moves::{Event, Hand, Practice};
use crate::screen::nickname;
use crate::words::{Keyword, Language, Message, message, say};

#[derive(Clone)]
pub enum StoryLine {
    Larry(Message),
    Narration(Message),
}

impl StoryLine {
    /// The line without styles, and with its speaker's name.
    pub fn plain(self, language: Language) -> String {
        match self {
            Larry(words) => say!(language, "mousehunt-larry-says", words = words).into(),
            Narration(words) => language.say(words).into(),
        }
    }
}

/// What is said before the player answers at their stage of training.
pub fn lesson(GameState { game: hunter, language, .. }: GameState<'_, Hunter>) -> Vec<StoryLine> {
    match hunter.stage {
        Stage::Naming => vec![Narration(message!("mousehunt-ask-name"))],
        Stage::Welcome => vec![Narration(message!("mousehunt-training-offer"))],
        Stage::Travel => vec![
            Larry(message!("mousehunt-larry-introduction")),
            Larry(message!("mousehunt-to-the-meadow")),
        ],
        Stage::ViewTraps => vec![Larry(message!("mousehunt-first-trap"))],
        Stage::PickTrap => {
            let [left, right] =
                [Hand::Left, Hand::Right].map(|hand| traps::name(hand.trap(), language));
            vec![Narration(message!("mousehunt-larry-holds", left = left, right = right))]
        }
        Stage::Horn { .. } => vec![Narration(message!("mousehunt-call-mouse"))],
        Stage::Review | Stage::Trained => Vec::new(),
    }
}

/// What is said of an event that has just happened.
pub fn of(state: GameState<'_, Hunter>, event: &Event) -> Vec<StoryLine> {
    let GameState { game: hunter, language, .. } = state;
    let name = &nickname(hunter.name.as_str());
    let welcome = || Narration(message!("mousehunt-welcome", name = name));
    let nothing = || Narration(message!("mousehunt-nothing-happens"));
    let in_a_sentence = |cheese| names::cheese(cheese, language).to_lowercase();
    match event {
        Event::Named { as_asked: true } => vec![welcome()],
        Event::Named { as_asked: false } => {
            vec![Larry(message!("mousehunt-name-replaced", name = name)), welcome()]
        }
        Event::Travelled => vec![
            Narration(message!("mousehunt-travelling")),
            Larry(message!("mousehunt-this-is-camp")),
        ],
        Event::TrapSet { trap, cheese } => vec![
            Larry(message!("mousehunt-good-choice")),
            Narration(message!("mousehunt-trap-set", trap = traps::name(*trap, language))),
            Larry(message!("mousehunt-needs-cheese")),
            Narration(message!("mousehunt-larry-places-cheese", cheese = in_a_sentence(cheese))),
        ],
        Event::NoTrap => {
            vec![Narration(message!("mousehunt-no-trap")), Larry(message!("mousehunt-slim-odds"))]
        }
        Event::Practised(Practice::Caught(mouse)) => {
            vec![
                Narration(caught(mouse, 1, language)),
                Narration(message!("mousehunt-training-complete")),
            ]
        }
        Event::Practised(Practice::HalfReady) => {
            vec![nothing(), Narration(message!("mousehunt-needs-both"))]
        }
        Event::Practised(Practice::Idle) => vec![nothing()],
        Event::Bought { cheese, quantity, .. } => {
            let cheese = in_a_sentence(cheese);
            vec![Narration(message!("mousehunt-bought", quantity = *quantity, cheese = cheese))]
        }
        Event::Armed(cheese) => {
            let trap = traps::held_by(hunter, language);
            vec![Narration(message!(
                "mousehunt-armed",
                trap = trap,
                cheese = names::cheese(cheese, language)
            ))]
        }
        Event::Hunted(haul) if haul.catches.is_empty() => vec![nothing()],
        Event::Hunted(haul) => haul
            .catches
            .iter()
            .map(|catch| Narration(caught(&catch.mouse, catch.count, language)))
            .collect(),
        Event::Unbaited => vec![Narration(message!("mousehunt-no-bait"))],
        Event::Fumbled => vec![Narration(message!("mousehunt-fumbled"))],
        Event::Charity(cheese) => {
            vec![Larry(message!("mousehunt-charity", cheese = in_a_sentence(cheese)))]
        }
        Event::Trained | Event::Disarmed | Event::Regrouped => Vec::new(),
    }
}

pub fn caught(mouse: &str, count: u8, language: Language) -> Message {
    let mouse = names::mouse(mouse, language);
    let initial = if mouse.starts_with(['A', 'E', 'I', 'O', 'U']) { "vowel" } else { "consonant" };
    message!("mousehunt-caught", mouse = mouse, count = count, initial = Keyword(initial))
}
