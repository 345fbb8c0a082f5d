//! A language made from English by replacing every letter, so that any English left stands out.

use std::borrow::Cow;
use std::sync::LazyLock;

use super::language::Language;
use super::{Languages, bundle, markup};

/// From an ASCII letter to its full-width form.
const WIDENING: u32 = 'Ａ' as u32 - 'A' as u32;

static PSEUDO: LazyLock<Language> = LazyLock::new(|| {
    let english = Language::english();
    let mut bundle = bundle::read(english.locale(), english.files(), &mut Vec::new());
    bundle.set_transform(Some(widened));
    Language::of_bundle("en-XA".parse().unwrap(), bundle)
});

pub(crate) fn language() -> Language {
    *PSEUDO
}

/// `others`, and this one.
pub(crate) fn among(others: &Languages) -> Languages {
    Languages(others.all().chain([language()]).collect())
}

/// English text as the pseudo-language spells it.
pub(crate) fn widened(mut english: &str) -> Cow<'_, str> {
    let mut wide = String::new();
    while let Some(next) = english.chars().next() {
        let length = markup::leading_tag(english).map_or(next.len_utf8(), |(tag, _)| tag.len());
        let (piece, rest) = english.split_at(length);
        match char::from_u32(u32::from(next) + WIDENING).filter(|_| next.is_ascii_alphabetic()) {
            Some(letter) => wide.push(letter),
            None => wide.push_str(piece),
        }
        english = rest;
    }
    wide.into()
}

/// Fails if `shown` has an ASCII letter outside `data`: the names and texts that come from a
/// game's data files or from the player.
#[track_caller]
pub(crate) fn assert_no_english(shown: &str, data: &[impl AsRef<str>]) {
    let mut is_data = vec![false; shown.len()];
    for text in data.iter().map(AsRef::as_ref).filter(|text| !text.is_empty()) {
        for (start, _) in shown.match_indices(text) {
            is_data[start..start + text.len()].fill(true);
        }
    }
    let left = shown.char_indices().map(|(index, c)| if is_data[index] { ' ' } else { c });
    let left: String = left.collect();
    let words = left.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
    let words: Vec<&str> = words.collect();
    assert!(words.is_empty(), "English is left: {words:?} in\n{shown}");
}
