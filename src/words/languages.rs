//! The languages that can be chosen: the built-in ones, and a host's.

use std::sync::{Arc, LazyLock};

use unic_langid::LanguageIdentifier;

use super::files::{LOCALES, LanguageFile};
use super::language::Language;
use crate::data::BuiltIn;

static BUILT_IN: LazyLock<Languages> = LazyLock::new(|| {
    let locales = BuiltIn(LOCALES).folders().filter_map(Languages::locale);
    let others = locales.filter(|locale| *locale != Language::english().code());
    let others = others.map(|locale| {
        let files = LanguageFile::built_in(&locale.to_string());
        Language::new(locale, files)
    });
    Languages([Language::english()].into_iter().chain(others).collect())
});

/// English comes first. The default has only the built-in languages.
#[derive(Clone, Debug)]
pub(crate) struct Languages(pub(super) Arc<[Language]>);

impl Default for Languages {
    fn default() -> Self {
        BUILT_IN.clone()
    }
}

impl Languages {
    /// The locale with this code, such as `pt-BR` or `pt_br`.
    pub fn locale(code: &str) -> Option<LanguageIdentifier> {
        // Fluent would take any word of up to eight letters for a language.
        let is_short = |it: &LanguageIdentifier| it.language.as_str().len() <= 3;
        code.trim().parse().ok().filter(is_short).filter(|it| !it.language.is_empty())
    }

    /// Adds a language, or lays a host's files over one that is here. Returns that language too.
    pub fn with(&self, locale: LanguageIdentifier, files: Vec<LanguageFile>) -> (Self, Language) {
        let mut all = self.0.to_vec();
        let known = all.iter_mut().find(|language| *language.locale() == locale);
        let under = known.as_ref().map_or(&[][..], |known| known.files());
        let language = Language::new(locale, [under, &files].concat());
        match known {
            Some(known) => *known = language,
            None => all.push(language),
        }
        (Self(all.into()), language)
    }

    pub fn all(&self) -> impl Iterator<Item = Language> + Clone {
        self.0.iter().copied()
    }

    /// With any corrections of the host's.
    pub fn english(&self) -> Language {
        self.all().next().unwrap_or_default()
    }

    /// The language with just this code.
    pub fn find(&self, code: &str) -> Option<Language> {
        self.all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The nearest language to a locale: `es-419` gives Spanish, and `pt` Brazilian Portuguese.
    pub fn for_locale(&self, code: &str) -> Option<Language> {
        let wanted = Self::locale(code)?;
        let related = self.all().filter(|it| it.locale().language == wanted.language);
        related.min_by_key(|it| (*it.locale() != wanted, it.locale().region.is_some()))
    }
}
