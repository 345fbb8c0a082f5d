//! The buttons that several screens have.

use crate::engine::game::GameState;
use crate::engine::mousehunt::hunt::MAX_HORNS;
use crate::engine::mousehunt::hunter::Hunter;
use crate::engine::mousehunt::kingdom::Cheese;
use crate::engine::mousehunt::moves::{Move, View};
use crate::engine::mousehunt::wording::names;
use crate::screen::{Button, Choice};
use crate::words::{Language, say};

const HORN_COUNTS: [u8; 3] = [1, 5, MAX_HORNS];

pub(super) fn camp_button(language: Language) -> Button {
    Button::new(say!(language, "mousehunt-button-camp"), Choice::view(&View::Camp)).emoji("⛺")
}

pub(super) fn shop_button(language: Language) -> Button {
    Button::new(say!(language, "mousehunt-shop"), Choice::view(&View::Shop)).emoji("🧀")
}

pub(super) fn arm_button(cheese: &Cheese, language: Language) -> Button {
    let label =
        say!(language, "mousehunt-button-arm", cheese = names::cheese(&cheese.name, language));
    Button::new(label, Choice::play(&Move::Arm(cheese.name.clone()))).emoji("🪤").primary()
}

/// No button offers more horns than there is cheese for.
pub(super) fn horn_buttons(state: GameState<'_, Hunter>) -> Vec<Button> {
    let GameState { game: hunter, world: kingdom, language, .. } = state;
    let stock = hunter.bait(kingdom).map_or(0, |bait| hunter.stock(bait));
    let most = u8::try_from(stock).unwrap_or(MAX_HORNS).max(1);
    let mut counts = HORN_COUNTS.map(|times| times.min(most)).to_vec();
    counts.dedup();
    let button = |times| match (times, Choice::play(&Move::Horn(times))) {
        (1, choice) => Button::new(say!(language, "mousehunt-button-horn"), choice).primary(),
        (_, choice) => Button::new(format!("×{times}"), choice),
    };
    counts.into_iter().map(|times| button(times).emoji("📯").enabled(stock > 0)).collect()
}
