//! Names, and how loosely a player may type them. See `docs/names-and-files.md`.

mod fold;
mod phrase;
mod small_words;
mod word;

#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;

pub(crate) use self::fold::fold;
pub(super) use self::phrase::Phrase;

/// A name as its author spelt it, with the forms by which it is matched.
#[derive(Clone, Debug)]
pub(crate) struct Name {
    spelling: String,
    key: String,
    /// Made when first needed, since most names of a large case are never typed.
    phrase: OnceLock<Box<Phrase>>,
    /// The name that this translates, which a player may type in its place.
    original: Option<Box<Name>>,
}

/// How well typed text fits a name, best first. Each is looser than the one before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fit {
    Exact,
    /// The two have one [key](Name::key).
    Loose,
    /// The same but for the gaps between words.
    RunTogether,
    /// The same but for punctuation and the form of kana.
    SameLetters,
    /// The same but for a leading article.
    OtherArticle,
    /// The start of the name, or some of its words.
    Part,
}

impl Name {
    pub fn new(spelling: &str) -> Self {
        let folded = fold(spelling);
        let key = folded.strip_prefix("the ").map(str::to_owned).unwrap_or(folded);
        Self { spelling: spelling.trim().to_owned(), key, phrase: OnceLock::new(), original: None }
    }

    /// Makes it answer to `original` too.
    pub fn translates(&mut self, original: &Name) {
        self.original = (self != original).then(|| Box::new(original.clone()));
    }

    /// `spelling`, as a name that also answers to this one.
    pub fn translated(&self, spelling: &str) -> Self {
        let mut name = Self::new(spelling);
        name.translates(self);
        name
    }

    /// The name, and the one that it translates.
    pub fn forms(&self) -> impl Iterator<Item = &Name> {
        std::iter::once(self).chain(self.original.as_deref())
    }

    pub fn as_str(&self) -> &str {
        &self.spelling
    }

    /// Folded, and without a leading "the". Names with one key count as the same name, so
    /// a looser key would make valid files invalid.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// The words of the key.
    pub(super) fn phrase(&self) -> &Phrase {
        self.phrase.get_or_init(|| Box::new(Phrase::new(&self.key)))
    }

    pub fn fit(&self, typed: &Name) -> Option<Fit> {
        self.forms().filter_map(|form| form.own_fit(typed)).min()
    }

    fn own_fit(&self, typed: &Name) -> Option<Fit> {
        fn unspaced(key: &str) -> impl Iterator<Item = u8> {
            key.bytes().filter(|&byte| byte != b' ')
        }
        if self.spelling == typed.spelling {
            Some(Fit::Exact)
        } else if typed.key.is_empty() {
            None
        } else if self.key == typed.key {
            Some(Fit::Loose)
        } else if unspaced(&self.key).eq(unspaced(&typed.key)) {
            Some(Fit::RunTogether)
        } else {
            self.fit_letters(typed, typed.phrase().without_contraction())
                .or_else(|| (self.starts_with(typed) || self.has_words(typed)).then_some(Fit::Part))
        }
    }

    /// How well `typed` fits this as a riddle's answer: like a name, but whole, and with the same
    /// numbers. So `1.5` is not `15` and `-5` is not `5`, while `1,500` is `1500`.
    pub fn fit_answer(&self, typed: &Name) -> Option<Fit> {
        self.forms().filter_map(|form| form.own_fit_answer(typed)).min()
    }

    fn own_fit_answer(&self, typed: &Name) -> Option<Fit> {
        let form = |name: &Name| (number_signs(&name.spelling), name.phrase().has_decimal_point());
        if self.spelling == typed.spelling {
            Some(Fit::Exact)
        } else if typed.key.is_empty() || form(self) != form(typed) {
            None
        } else if self.key == typed.key {
            Some(Fit::Loose)
        } else if typed.key.starts_with("no ") {
            // In Portuguese this is "in the", but in English and Spanish it denies the answer.
            self.fit_letters(typed, typed.phrase().letters())
        } else {
            self.fit_letters(typed, typed.phrase().without_contraction())
        }
    }

    /// Whether `typed` is one or more whole words of the name, and more than an article.
    pub fn has_words(&self, typed: &Name) -> bool {
        let typed = typed.phrase();
        [typed.letters(), typed.without_contraction()].into_iter().any(|letters| {
            self.forms().any(|form| form.phrase().has_words(letters))
                && !small_words::is_article_or_contraction(letters)
        })
    }

    /// Whether the name is worth suggesting to someone who has typed this much.
    pub fn completes(&self, typed: &Name) -> bool {
        self.forms().any(|form| {
            form.key.contains(&typed.key)
                || fold(&form.spelling).starts_with(&typed.key)
                || form.own_fit(typed).is_some()
                || form.phrase().has_word_start(typed.phrase().without_contraction())
        })
    }

    /// `bare` is what is left of `typed` without its article.
    fn fit_letters(&self, typed: &Name, bare: &str) -> Option<Fit> {
        let (name, letters) = (self.phrase(), typed.phrase().letters());
        if letters.is_empty() {
            None
        } else if name.letters() == letters {
            Some(Fit::SameLetters)
        } else {
            let is_name = |typed| typed == name.letters() || typed == name.without_article();
            (is_name(letters) || is_name(bare)).then_some(Fit::OtherArticle)
        }
    }

    fn starts_with(&self, typed: &Name) -> bool {
        let (name, letters) = (self.phrase(), typed.phrase().letters());
        let opens = |form: &str| !letters.is_empty() && form.starts_with(letters);
        self.key.starts_with(&typed.key) || opens(name.letters()) || opens(name.without_article())
    }
}

/// The one of `choices` that `typed` means, where each goes by several names. Of whole names that
/// fit equally well the first is taken, but a part of a name must fit one choice only.
pub(crate) fn choose<T, Names: IntoIterator<Item = Name>>(
    typed: &str,
    choices: impl IntoIterator<Item = (T, Names)>,
) -> Option<T> {
    let typed = Name::new(typed);
    let fits = choices.into_iter().filter_map(|(choice, names)| {
        Some((names.into_iter().filter_map(|name| name.fit(&typed)).min()?, choice))
    });
    let fits: Vec<(Fit, T)> = fits.collect();
    let is_alone = fits.len() == 1;
    let (fit, choice) = fits.into_iter().min_by_key(|(fit, _)| *fit)?;
    (fit < Fit::Part || is_alone).then_some(choice)
}

/// Whether `text` opens with a negative number, and whether with one such as `.5`.
fn number_signs(text: &str) -> (bool, bool) {
    let text: String = text.nfkc().collect();
    let unsigned = text.strip_prefix(['-', '−', '–']).map(str::trim_start);
    let fraction = unsigned.unwrap_or(&text).strip_prefix(['.', ',']);
    let is_number = fraction.or(unsigned).is_some_and(|rest| rest.starts_with(char::is_numeric));
    (is_number && unsigned.is_some(), is_number && fraction.is_some())
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.spelling == other.spelling
    }
}

impl Eq for Name {}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.spelling)
    }
}
