//! One line of a numbered menu, and what a player can type to choose it.

use crate::engine::case::name::fold;
use crate::engine::game::GameState;
use crate::engine::hackers::moves::{Move, Refusal};
use crate::engine::hackers::state::Hackers;
use crate::engine::hackers::stock::{Item, Stock};

#[derive(Clone, Default)]
pub(super) enum OpenMenu {
    #[default]
    Room,
    Shop,
    Internet,
    Npc,
    Overflow,
    /// With the parts picked so far.
    Repair(Stock),
}

/// What choosing a line does.
pub(super) enum MenuEffect {
    Play(Move),
    Open(OpenMenu),
    AskQuantity(Item),
    ShowStatus,
    ShowDirections,
}

pub(super) struct MenuLine {
    /// May be typed in place of the number, in any language.
    pub word: &'static str,
    pub label: String,
    pub effect: MenuEffect,
    /// A move that must be possible for the line to lead anywhere.
    needs: Option<Move>,
}

impl MenuLine {
    pub fn new(word: &'static str, label: impl Into<String>, effect: MenuEffect) -> Self {
        Self { word, label: label.into(), effect, needs: None }
    }

    pub fn play(word: &'static str, label: impl Into<String>, game_move: Move) -> Self {
        Self::new(word, label, MenuEffect::Play(game_move.clone())).needing(game_move)
    }

    pub fn open(word: &'static str, label: impl Into<String>, menu: OpenMenu) -> Self {
        Self::new(word, label, MenuEffect::Open(menu))
    }

    pub fn item(item: Item, label: impl Into<String>) -> Self {
        Self::new(item.keyword().0, label, MenuEffect::AskQuantity(item))
    }

    pub fn needing(self, game_move: Move) -> Self {
        Self { needs: Some(game_move), ..self }
    }

    pub fn check(&self, state: GameState<'_, Hackers>) -> Result<(), Refusal> {
        if matches!(self.effect, MenuEffect::Open(OpenMenu::Shop)) && !state.game.room.at_shop() {
            return Err(Refusal::NoShopHere);
        }
        self.needs.as_ref().map_or(Ok(()), |game_move| state.game.check(state.world, game_move))
    }

    /// `typed` is in lower case.
    pub fn answers_to(&self, state: GameState<'_, Hackers>, number: usize, typed: &str) -> bool {
        // A translation may be typed without its accents.
        let is_typed = |label: &str| match state.language.is_english() {
            true => label.to_lowercase() == typed,
            false => fold(label) == fold(typed),
        };
        let names_item = |item: Item| {
            other_words(item).contains(&typed) || is_typed(&item.label(state.language).to_string())
        };
        typed.parse() == Ok(number)
            || typed == self.word
            || is_typed(&self.label)
            || matches!(self.effect, MenuEffect::AskQuantity(item) if names_item(item))
    }
}

/// What can be typed for an item besides its keyword and its label.
fn other_words(item: Item) -> &'static [&'static str] {
    match item {
        Item::Cpu => &["cpus"],
        Item::Gpu => &["gpus"],
        Item::Psu => &["power supply", "power supplies"],
        Item::Case => &["cases"],
        Item::Card => &["internet card", "internet cards"],
        Item::Keys => &["keyboards"],
        Item::Computer => &["spare computer", "spare computers"],
        Item::Antivirus => &["antivirus stick", "antivirus sticks"],
        Item::Vpn => &["vpns"],
    }
}
