//! The kingdom's names and descriptions in a player's language. Moves and saves hold the English.

use crate::engine::case::name::fold;
use crate::engine::mousehunt::kingdom::Kingdom;
use crate::words::{Language, Table};

/// More than any name has, so that a very long line costs no more than a short one.
const MOST_WORDS: usize = 10;

pub fn cheese(english: &str, language: Language) -> String {
    language.phrase(Table::Cheeses, english).to_owned()
}

pub fn mouse(english: &str, language: Language) -> String {
    language.phrase(Table::Mice, english).to_owned()
}

pub fn about(english: &str, language: Language) -> String {
    language.phrase(Table::Mousehunt, english).to_owned()
}

/// `typed`, with the English name in place of any translated name of a cheese that it begins with.
/// A translation may have several words, and may be typed without its accents.
pub fn with_english_cheese(typed: &str, kingdom: &Kingdom, language: Language) -> String {
    let words: Vec<&str> = typed.split_whitespace().collect();
    let longest_first = (1..=words.len().min(MOST_WORDS)).rev().find_map(|length| {
        let (name, rest) = words.split_at(length);
        let name = fold(&name.join(" "));
        let mut english = kingdom.cheeses.iter().map(|it| it.name.as_str());
        let english = english.find(|&it| {
            let translated = language.phrase(Table::Cheeses, it);
            translated != it && fold(translated) == name
        })?;
        Some([&[english], rest].concat().join(" "))
    });
    longest_first.unwrap_or_else(|| typed.to_owned())
}
