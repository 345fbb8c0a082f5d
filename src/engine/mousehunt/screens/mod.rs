//! Mousehunt as one message with buttons.

mod bait;
mod camp;
mod controls;
mod fields;
pub(super) mod log;
mod narration;
mod shop;
mod training;

use super::hunter::{Hunter, HunterName, Stage};
use super::moves::{Event, Question, View};
use super::wording::names;
use crate::engine::game::GameState;
use crate::screen::{Form, Screen};
use crate::words::{Language, say};

const MAX_QUANTITY_CHARS: u16 = 20;

pub(super) fn show(state: GameState<'_, Hunter>, view: &View) -> Screen {
    match (view, state.events) {
        _ if state.game.stage != Stage::Trained => training::show(state),
        (View::Scene, [Event::Bought { cheese, quantity, cost }, ..]) => {
            shop::after_sale(state, cheese, *quantity, *cost)
        }
        (View::Scene, _) => camp::show(state),
        (View::Camp, _) => camp::show(GameState { events: &[], ..state }),
        (View::Shop, _) => shop::show(state),
        (View::Bait, _) => bait::change_cheese(state),
        (View::Confirm(cheese), _) => bait::confirm(state, cheese),
        (View::Log, _) => log::show(state).buttons([controls::camp_button(state.language)]),
    }
}

pub(super) fn form(question: &Question, language: Language) -> Form {
    match question {
        Question::Name => Form {
            title: say!(language, "mousehunt-ask-name").into(),
            label: say!(language, "mousehunt-name-form-label").into(),
            placeholder: say!(language, "mousehunt-name-rule").into(),
            max_chars: HunterName::MAX_CHARS,
        },
        Question::Quantity(cheese) => Form {
            title: say!(
                language,
                "mousehunt-quantity-form-title",
                cheese = names::cheese(cheese, language)
            )
            .into(),
            label: say!(language, "mousehunt-quantity-form-label").into(),
            placeholder: say!(language, "mousehunt-quantity-form-example").into(),
            max_chars: MAX_QUANTITY_CHARS,
        },
    }
}
