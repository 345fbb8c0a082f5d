//! Amounts, and a hunter's standing in one line.

use crate::engine::mousehunt::hunter::{Hunter, Stage};
use crate::engine::mousehunt::kingdom::Kingdom;
use crate::engine::mousehunt::loot::Loot;
use crate::screen::{Text, nickname};
use crate::words::{Language, say};

/// "1,250 gold, 90 points".
pub fn loot(Loot { gold, points }: Loot, language: Language) -> Text {
    let (count, gold, points) = (points.0, language.grouped(gold.0), language.grouped(points.0));
    say!(language, "mousehunt-loot", gold = gold, points = points, count = count)
}

pub fn summary(hunter: &Hunter, kingdom: &Kingdom, language: Language) -> Text {
    match hunter.stage {
        Stage::Naming => say!(language, "mousehunt-summary-unnamed"),
        Stage::Trained => say!(
            language,
            "mousehunt-summary",
            name = nickname(hunter.name.as_str()),
            loot = loot(hunter.purse, language),
            caught = hunter.kinds_caught(kingdom),
            kinds = kingdom.mice.len(),
        ),
        _ => say!(language, "mousehunt-summary-training", name = nickname(hunter.name.as_str())),
    }
}
