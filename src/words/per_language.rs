//! Something that is made for a language when it is first wanted in it.

use std::sync::OnceLock;

use super::language::Language;

/// A list that only grows, so that it can lend out its values without a lock.
#[derive(Debug)]
pub(crate) struct PerLanguage<T>(OnceLock<Box<Entry<T>>>);

#[derive(Debug)]
struct Entry<T> {
    language: Language,
    value: OnceLock<T>,
    rest: PerLanguage<T>,
}

impl<T> Default for PerLanguage<T> {
    fn default() -> Self {
        Self(OnceLock::new())
    }
}

impl<T> PerLanguage<T> {
    pub fn get_or_make(&self, language: Language, make: impl FnOnce() -> T) -> &T {
        let new = || Box::new(Entry { language, value: OnceLock::new(), rest: Self::default() });
        let entry = self.0.get_or_init(new);
        match entry.language == language {
            true => entry.value.get_or_init(make),
            false => entry.rest.get_or_make(language, make),
        }
    }

    /// How many languages it has been wanted in.
    pub fn count(&self) -> usize {
        self.0.get().map_or(0, |entry| 1 + entry.rest.count())
    }
}
