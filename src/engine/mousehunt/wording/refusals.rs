//! Why a move was refused, and what would work.

use super::names;
use crate::engine::game::GameState;
use crate::engine::mousehunt::hunt::MAX_HORNS;
use crate::engine::mousehunt::hunter::{Hunter, MAX_STOCK};
use crate::engine::mousehunt::moves::Refusal;
use crate::screen::Text;
use crate::words::{Language, message, say};

pub fn reason(refusal: &Refusal, language: Language) -> Text {
    language.say(match refusal {
        Refusal::NotSold(typed) if typed.is_empty() => message!("mousehunt-refused-no-order"),
        Refusal::NotSold(typed) => message!("mousehunt-refused-not-sold", typed = typed),
        Refusal::MissingQuantity => message!("mousehunt-refused-missing-quantity"),
        Refusal::InvalidQuantity => message!("mousehunt-refused-invalid-quantity"),
        Refusal::NotPositive => message!("mousehunt-refused-not-positive"),
        Refusal::InsufficientGold { .. } => message!("mousehunt-refused-too-dear"),
        Refusal::NoRoom => message!("mousehunt-refused-no-room"),
        Refusal::NoSuchCheese => message!("mousehunt-refused-no-such-cheese"),
        Refusal::OutOfCheese => message!("mousehunt-refused-out-of-cheese"),
        Refusal::HornCount => message!("mousehunt-refused-horn-count"),
        Refusal::StillTraining => message!("mousehunt-refused-still-training"),
        Refusal::TrainingIsOver => message!("mousehunt-refused-training-is-over"),
    })
}

pub fn remedy(state: GameState<'_, Hunter>, refusal: &Refusal) -> Text {
    let GameState { game: hunter, world: kingdom, language, .. } = state;
    match refusal {
        Refusal::NotSold(_) | Refusal::NoSuchCheese => {
            let cheeses =
                language.all_of(kingdom.cheeses.iter().map(|it| names::cheese(&it.name, language)));
            say!(language, "mousehunt-remedy-cheeses", cheeses = cheeses)
        }
        Refusal::MissingQuantity | Refusal::InvalidQuantity | Refusal::NotPositive => {
            say!(language, "mousehunt-remedy-quantity")
        }
        Refusal::InsufficientGold { price } => say!(
            language,
            "mousehunt-remedy-too-dear",
            price = language.grouped(price.0),
            gold = language.grouped(hunter.purse.gold.0),
            most = language.grouped(hunter.purse.gold.buys(*price)),
        ),
        Refusal::NoRoom => {
            say!(language, "mousehunt-remedy-no-room", most = language.grouped(MAX_STOCK))
        }
        Refusal::OutOfCheese => say!(language, "mousehunt-remedy-out-of-cheese"),
        Refusal::HornCount => say!(language, "mousehunt-remedy-horn-count", most = MAX_HORNS),
        Refusal::StillTraining => say!(language, "mousehunt-remedy-still-training"),
        Refusal::TrainingIsOver => say!(language, "mousehunt-remedy-training-is-over"),
    }
}
