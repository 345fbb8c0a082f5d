//! Traps and their enchantments.

use super::names;
use crate::engine::mousehunt::hunter::{Hunter, Trap};
use crate::engine::mousehunt::kingdom::Cheese;
use crate::engine::mousehunt::loot::Loot;
use crate::screen::Text;
use crate::words::{Keyword, Language, say};

fn keyword(trap: Trap) -> Keyword {
    Keyword(match trap {
        Trap::CardboardAndHook => "cardboard",
        Trap::HighStrainSteel => "steel",
        Trap::HotTub => "hot-tub",
    })
}

pub fn name(trap: Trap, language: Language) -> Text {
    say!(language, "mousehunt-trap", trap = keyword(trap))
}

/// The hunter's own trap, with any enchantment.
pub fn held_by(hunter: &Hunter, language: Language) -> Text {
    if hunter.enchanted {
        say!(language, "mousehunt-enchanted-trap", trap = keyword(hunter.trap))
    } else {
        name(hunter.trap, language)
    }
}

/// What the trap's enchantment would do with `cheese`, if it has one.
pub(in crate::engine::mousehunt) fn benefit(
    hunter: &Hunter,
    cheese: &Cheese,
    language: Language,
) -> Option<Text> {
    let enchantment = cheese.enchantment.as_ref().filter(|_| hunter.enchanted)?;
    let (mouse, Loot { gold, points }) =
        (&names::mouse(&enchantment.mouse.name, language), enchantment.loot);
    // A cheese has odds of its own, so an enchantment adds less than 100 per cent.
    let hundredths = format!("{:02}", enchantment.odds);
    let decimals = hundredths.trim_end_matches('0');
    let gains = [
        (points.0 > 0)
            .then(|| say!(language, "mousehunt-gain-points", points = points.0, mouse = mouse)),
        (gold.0 > 0).then(|| say!(language, "mousehunt-gain-gold", gold = gold.0, mouse = mouse)),
        (enchantment.odds > 0)
            .then(|| say!(language, "mousehunt-gain-odds", decimals = decimals, mouse = mouse)),
    ];
    let gains = language.all_of(gains.into_iter().flatten());
    Some(say!(language, "mousehunt-enchantment", trap = held_by(hunter, language), gains = gains))
}
