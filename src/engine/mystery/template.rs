//! Sentences with `{slots}` in them.

use serde::{Deserialize, Serialize};

use crate::screen::capitalised;
use crate::words::Language;

/// The slots that any sentence may have.
pub(super) const COMMON_SLOTS: [&str; 4] = ["city", "treasure", "accomplice", "disguise"];

#[derive(Clone, Debug, Deserialize)]
#[serde(transparent)]
pub(super) struct Template(pub String);

/// A place in a list of sentences. It wraps round, since each language has a list of its own.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Line(pub usize);

/// What fills the sentences of one case in one language.
#[derive(Clone, Copy)]
pub(super) struct Slots<'a> {
    /// In the order of [`COMMON_SLOTS`].
    pub common: [&'a str; 4],
    pub language: Language,
}

impl Template {
    /// Each run of plain text, with the name of the slot after it if there is one.
    fn parts(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.0.trim().split_inclusive('}').map(|part| {
            let slot = part.strip_suffix('}').and_then(|part| part.rsplit_once('{'));
            slot.map_or((part, None), |(text, name)| (text, Some(name)))
        })
    }

    pub fn slots(&self) -> impl Iterator<Item = &str> {
        self.parts().filter_map(|(_, slot)| slot)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Line {
    pub fn of<T>(self, list: &[T]) -> Option<&T> {
        list.get(self.0.checked_rem(list.len())?)
    }
}

impl Slots<'_> {
    /// Braces in a value stay as they are.
    pub fn fill(&self, template: &Template, more: &[(&str, &str)]) -> String {
        let mut filled = String::new();
        for (text, slot) in template.parts() {
            filled.push_str(text);
            let mut values = COMMON_SLOTS.into_iter().zip(self.common).chain(more.iter().copied());
            let Some((_, value)) = values.find(|(name, _)| Some(*name) == slot) else { continue };
            if is_between_sentences(&filled) {
                filled.push_str(&capitalised(value));
            } else {
                let value = self.language.join(&mut filled, value);
                filled.push_str(value);
            }
        }
        filled
    }

    /// One of `templates`, filled in. It is blank if there are none.
    pub fn line(&self, templates: &[Template], line: Line, more: &[(&str, &str)]) -> String {
        line.of(templates).map(|template| self.fill(template, more)).unwrap_or_default()
    }
}

fn is_between_sentences(text: &str) -> bool {
    let text = text.trim_end_matches(|c: char| c.is_whitespace() || "\"“«¿¡".contains(c));
    text.is_empty() || (text.ends_with(['.', '!', '?']) && !text.ends_with("..."))
}
