//! What changes where a name or a fact is put into a sentence: articles, contractions and elisions.

use std::collections::BTreeMap;

use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::files::LanguageFile;
use crate::data::DataError;
use crate::screen::capitalised;

const FILE: &str = "grammar.toml";
/// No rule looks further into a value than this.
const BEGINNING_CHARS: usize = 24;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Grammar {
    /// After these a name takes the form that it has in a sentence.
    prepositions: Vec<String>,
    /// From a word and the start of a value to what the two become.
    contractions: BTreeMap<String, String>,
    elision: Vec<Elision>,
}

/// Words that change before some sounds.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Elision {
    before: Vec<String>,
    #[serde(default)]
    except: Vec<String>,
    /// What each becomes, with any space after it.
    words: BTreeMap<String, String>,
}

impl Grammar {
    /// A host's file replaces the built-in one.
    pub fn read(files: &[LanguageFile], faults: &mut Vec<DataError>) -> Self {
        let mut files = files.iter().rev().filter(|file| file.name == FILE);
        files.find_map(|file| file.parse().map_err(|it| faults.push(it)).ok()).unwrap_or_default()
    }

    /// Makes the end of `before` and the start of `value` fit, and returns what is left of the value.
    pub fn join<'a>(
        &self,
        before: &mut String,
        mut value: &'a str,
        in_a_sentence: impl FnOnce(&str) -> Option<&'a str>,
    ) -> &'a str {
        if self.prepositions.is_empty() && self.contractions.is_empty() && self.elision.is_empty() {
            return value;
        }
        let Some(word) = last_word(before) else { return value };
        if self.prepositions.contains(&word) {
            value = in_a_sentence(value).unwrap_or(value);
        }
        if let Some((contraction, rest)) = self.contract(&word, value) {
            let gap = if contraction.ends_with(is_apostrophe) { "" } else { " " };
            replace_last_word(before, &format!("{contraction}{gap}"));
            value = rest;
        }
        if let Some(elided) = last_word(before).and_then(|word| self.elide(&word, value)) {
            replace_last_word(before, elided);
        }
        value
    }

    /// The rule that takes in most of the value, and the rest of the value.
    fn contract<'a>(&self, word: &str, value: &'a str) -> Option<(&str, &'a str)> {
        let fitting = self.contractions.iter().filter_map(|(parts, contraction)| {
            let start = parts.strip_prefix(word)?.strip_prefix(' ')?;
            let rest = value.strip_prefix(start)?;
            let rest = if start.ends_with(is_apostrophe) { rest } else { rest.strip_prefix(' ')? };
            Some((contraction.as_str(), rest))
        });
        fitting.min_by_key(|(_, rest)| rest.len())
    }

    fn elide(&self, word: &str, value: &str) -> Option<&str> {
        self.elision.iter().find_map(|Elision { before, except, words }| {
            let (elided, value) = (words.get(word)?, beginning(value));
            let starts = |list: &[String]| list.iter().any(|it| value.starts_with(&beginning(it)));
            (starts(before) && !starts(except)).then_some(elided.as_str())
        })
    }
}

fn is_apostrophe(letter: char) -> bool {
    matches!(letter, '’' | '\'')
}

/// Where the word starts that `text` ends with, if one space follows it.
fn last_word_start(text: &str) -> Option<usize> {
    let text = text.strip_suffix(' ')?;
    let is_inside =
        |letter: char| letter.is_alphanumeric() || letter == '-' || is_apostrophe(letter);
    Some(text.trim_end_matches(is_inside).len()).filter(|&start| start < text.len())
}

fn last_word(text: &str) -> Option<String> {
    Some(text[last_word_start(text)?..].trim_end().to_lowercase())
}

/// Keeps the word's capital letter.
fn replace_last_word(text: &mut String, replacement: &str) {
    let Some(start) = last_word_start(text) else { return };
    let has_capital = text[start..].starts_with(char::is_uppercase);
    text.truncate(start);
    text.push_str(&if has_capital { capitalised(replacement) } else { replacement.to_owned() });
}

/// In lower case, and without accents.
fn beginning(text: &str) -> String {
    let letters = text.nfd().filter(|&letter| !is_combining_mark(letter));
    letters.flat_map(char::to_lowercase).take(BEGINNING_CHARS).collect()
}
