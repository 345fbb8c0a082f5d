//! One language's messages and phrases.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::{FluentArgs, FluentValue};
use unic_langid::LanguageIdentifier;

use super::bundle::{self, Bundle};
use super::files::{LanguageFile, despite_faults};
use super::grammar::Grammar;
use super::markup;
use super::message::{Argument, Keyword, Message, message, say};
use super::phrases::{Phrases, Table};
use crate::screen::Text;

const ENGLISH_CODE: &str = "en";

static ENGLISH: LazyLock<Language> = LazyLock::new(|| {
    Language::new(ENGLISH_CODE.parse().unwrap_or_default(), LanguageFile::built_in(ENGLISH_CODE))
});

/// A language that players can be answered in. What it lacks is said in English, the default.
#[derive(Clone, Copy)]
pub(crate) struct Language(&'static Contents);

/// Each part is read when it is first needed, so a language that no one speaks costs nothing.
struct Contents {
    locale: LanguageIdentifier,
    code: String,
    files: Vec<LanguageFile>,
    bundle: OnceLock<Bundle>,
    phrases: OnceLock<Phrases>,
    grammar: OnceLock<Grammar>,
}

impl Language {
    /// A language lasts as long as the process, which makes it free to copy.
    pub(super) fn new(locale: LanguageIdentifier, files: Vec<LanguageFile>) -> Self {
        let (code, (bundle, phrases, grammar)) = (locale.to_string(), Default::default());
        Self(Box::leak(Box::new(Contents { locale, code, files, bundle, phrases, grammar })))
    }

    /// A language with these messages and no files.
    #[cfg(test)]
    pub(super) fn of_bundle(locale: LanguageIdentifier, bundle: Bundle) -> Self {
        let language = Self::new(locale, Vec::new());
        language.0.bundle.get_or_init(|| bundle);
        language
    }

    pub fn english() -> Self {
        *ENGLISH
    }

    /// Such as `pt-BR`.
    pub fn code(self) -> &'static str {
        &self.0.code
    }

    pub fn is_english(self) -> bool {
        self.code() == ENGLISH_CODE
    }

    /// What its speakers call it.
    pub fn name(self) -> String {
        let name = message!("language-name");
        if self.has(&name) { self.say(name).into() } else { self.code().to_owned() }
    }

    /// Whether it has the message itself, and need not fall back on English.
    pub fn has(self, message: &Message) -> bool {
        self.bundle().has_message(message.id)
    }

    /// The built-in files, and then the host's.
    pub fn files(self) -> &'static [LanguageFile] {
        &self.0.files
    }

    pub(super) fn locale(self) -> &'static LanguageIdentifier {
        &self.0.locale
    }

    /// The message in this language, or in English if it is missing or faulty here.
    pub fn say(self, Message { id, arguments }: Message) -> Text {
        let (mut values, mut texts) = (FluentArgs::with_capacity(arguments.len()), Vec::new());
        for (name, argument) in arguments {
            let mut placeholder = |text| {
                texts.push(text);
                FluentValue::from(markup::placeholder(texts.len() - 1))
            };
            let value = match argument {
                Argument::Text(text) => placeholder(text),
                Argument::Message(message) => placeholder(self.say(message)),
                Argument::Number(number) => number.into(),
                Argument::Keyword(Keyword(keyword)) => keyword.into(),
            };
            values.set(name, value);
        }
        let format = |language: Self| {
            let (bundle, mut faults) = (language.bundle(), Vec::new());
            let pattern = bundle.get_message(id)?.value()?;
            let formatted = bundle.format_pattern(pattern, Some(&values), &mut faults);
            faults.iter().for_each(|fault| report(language, id, fault));
            let join = |before: &mut String, value: &str| language.join(before, value).to_owned();
            let join: Option<markup::Join<'_>> = (!language.is_english()).then_some(&join);
            let is_usable = faults.is_empty() || language == Self::english();
            is_usable.then(|| markup::styled(formatted, &texts, join))
        };
        format(self).or_else(|| format(Self::english())).unwrap_or_else(|| {
            report(Self::english(), id, &"there is no such message");
            id.into()
        })
    }

    /// The translation of something that a data file says, or `english` if there is none.
    pub fn phrase(self, table: Table, english: &str) -> &str {
        self.own_phrase(table, english).unwrap_or(english)
    }

    pub fn own_phrase(self, table: Table, english: &str) -> Option<&'static str> {
        let read = || despite_faults(|faults| Phrases::read(self.files(), faults));
        self.0.phrases.get_or_init(read).get(table, english)
    }

    /// Makes `before` and `value` fit each other, and returns what is left of the value. In French,
    /// "à " and "Le Caire" become "au " and "Caire".
    pub fn join<'a>(self, before: &mut String, value: &'a str) -> &'a str {
        let read = || despite_faults(|faults| Grammar::read(self.files(), faults));
        let in_a_sentence = |name: &str| self.own_phrase(Table::InASentence, name);
        self.0.grammar.get_or_init(read).join(before, value, in_a_sentence)
    }

    /// `number` with this many digits after its decimal point or comma.
    pub fn decimal(self, number: f64, digits: usize) -> String {
        format!("{number:.digits$}").replace('.', &String::from(say!(self, "decimal-point")))
    }

    /// "1,250".
    pub fn grouped(self, number: u64) -> Text {
        if number < 1000 {
            return number.to_string().into();
        }
        let (thousands, rest) = (self.grouped(number / 1000), format!("{:03}", number % 1000));
        say!(self, "number-thousands", thousands = thousands, rest = rest)
    }

    /// "a", "a and b", "a, b and c".
    pub fn all_of<T: Into<Text>>(self, items: impl IntoIterator<Item = T>) -> Text {
        self.list(items, |most, last| say!(self, "list-and", most = most, last = last))
    }

    /// "a", "a or b", "a, b or c".
    pub fn one_of<T: Into<Text>>(self, items: impl IntoIterator<Item = T>) -> Text {
        self.list(items, |most, last| say!(self, "list-or", most = most, last = last))
    }

    fn list<T: Into<Text>>(
        self,
        items: impl IntoIterator<Item = T>,
        close: impl FnOnce(Text, Text) -> Text,
    ) -> Text {
        let mut items: Vec<Text> = items.into_iter().map(Into::into).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { close(Text::joined(items, ", "), last) }
    }

    fn bundle(self) -> &'static Bundle {
        let read = || despite_faults(|faults| bundle::read(self.locale(), self.files(), faults));
        self.0.bundle.get_or_init(read)
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::english()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Language {}

// Nothing in a language changes once it has been read, so no panic can leave it half changed.
impl UnwindSafe for Language {}
impl RefUnwindSafe for Language {}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.code())
    }
}

/// A fault in an English message fails a test. Another test reviews the other languages.
fn report(language: Language, id: &str, fault: &dyn fmt::Display) {
    tracing::error!(language = language.code(), id, %fault, "a message is faulty");
    #[cfg(test)]
    assert!(language != Language::english(), "{id}: {fault}");
}
