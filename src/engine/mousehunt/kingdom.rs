//! The cheeses and mice that all hunters share.

use crate::words::{Language, Review, Table};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::loot::{Gold, Loot};

/// A chance on one horn, from 0 to [`CERTAIN`].
pub(super) type Percent = u32;
pub(super) const CERTAIN: Percent = 100;

/// Has at least one cheese and one mouse.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Kingdom {
    pub(super) cheeses: Vec<Cheese>,
    pub(super) mice: Vec<Mouse>,
    /// The cheapest cheese, which Larry hands out.
    pub(super) staple: Cheese,
    /// The name of the mouse that turns up for training.
    pub(super) practice_mouse: String,
}

/// A name as it is compared and saved: without case or surrounding space.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Key(String);

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Mouse {
    pub key: Key,
    pub name: String,
    pub about: String,
    pub loot: Loot,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Cheese {
    pub key: Key,
    pub name: String,
    pub about: String,
    pub price: Gold,
    pub odds: Vec<(Key, Percent)>,
    pub enchantment: Option<Enchantment>,
}

/// What an enchanted trap adds for one kind of mouse.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Enchantment {
    pub mouse: Mouse,
    pub loot: Loot,
    pub odds: Percent,
}

impl Key {
    pub fn of(name: &str) -> Self {
        Self(name.trim().to_lowercase().nfc().collect())
    }
}

impl Kingdom {
    /// Notes which of its names and descriptions `language` lacks.
    pub(crate) fn review(&self, language: Language, review: &mut Review) {
        let mice = self.mice.iter().map(|it| (Table::Mice, &it.name, &it.about));
        let cheeses = self.cheeses.iter().map(|it| (Table::Cheeses, &it.name, &it.about));
        for (table, name, about) in mice.chain(cheeses) {
            review.expect_phrase(language, table, name);
            review.expect_phrase(language, Table::Mousehunt, about);
        }
    }

    pub(super) fn cheese(&self, key: &Key) -> Option<&Cheese> {
        self.cheeses.iter().find(|cheese| cheese.key == *key)
    }

    /// The mouse that comes for `bait` on a `roll` below [`CERTAIN`], and what it drops.
    pub(super) fn attracted(
        &self,
        bait: &Cheese,
        enchanted: bool,
        roll: Percent,
    ) -> Option<(&Mouse, Loot)> {
        let enchantment = bait.enchantment.as_ref().filter(|_| enchanted);
        let mut reach = 0;
        self.mice.iter().find_map(|mouse| {
            let bonus = enchantment.filter(|enchantment| enchantment.mouse.key == mouse.key);
            let mut loot = bonus.map(|bonus| bonus.loot).unwrap_or_default();
            loot += mouse.loot;
            reach += bait.odds_of(mouse) + bonus.map_or(0, |bonus| bonus.odds);
            (roll < reach).then_some((mouse, loot))
        })
    }

    /// The cheese most likely to catch `mouse`, if any can.
    pub(super) fn best_bait(&self, mouse: &Mouse) -> Option<&Cheese> {
        let tempting = self.cheeses.iter().filter(|cheese| cheese.odds_of(mouse) > 0);
        tempting.min_by_key(|cheese| (CERTAIN - cheese.odds_of(mouse), cheese.price))
    }
}

impl Cheese {
    pub fn odds_of(&self, mouse: &Mouse) -> Percent {
        self.odds.iter().find(|(key, _)| *key == mouse.key).map_or(0, |&(_, odds)| odds)
    }

    /// The chance of any mouse at all.
    pub fn catch_rate(&self) -> Percent {
        self.odds.iter().map(|(_, odds)| odds).sum()
    }
}
