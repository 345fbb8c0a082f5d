//! The names and descriptions of the commands in each of Discord's locales that the bot has a
//! language for. A host's text that Discord would refuse is left out, and English stands.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::limits;
use crate::app::LocalName;
use crate::words::{Language, Languages, Message};

const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr",
    "hu", "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr",
    "uk", "vi", "zh-CN", "zh-TW",
];

/// One text, in each locale in which it differs from the English.
pub(super) type Localised = Vec<(&'static str, String)>;

/// The default has no language.
#[derive(Default)]
pub(super) struct Translations {
    /// Each with the locales whose players are answered in it.
    languages: Vec<(Language, Vec<&'static str>)>,
    left_out: Mutex<Vec<LeftOut>>,
}

/// A text that Discord would refuse.
pub(super) struct LeftOut {
    pub language: Language,
    /// Such as `/server daily hour`.
    pub subject: String,
    pub cause: String,
}

impl Translations {
    pub fn of(languages: &Languages) -> Self {
        let locales = |language| {
            LOCALES.into_iter().filter(move |locale| languages.for_locale(locale) == Some(language))
        };
        let all = languages.all().map(|language| (language, Vec::from_iter(locales(language))));
        let languages = all.filter(|(_, locales)| !locales.is_empty()).collect();
        Self { languages, ..Self::default() }
    }

    /// What has been left out since this was last called.
    pub fn take_left_out(&self) -> Vec<LeftOut> {
        std::mem::take(&mut self.left_out())
    }

    /// One language, whether or not Discord has a locale for it.
    pub fn only(language: Language) -> Self {
        Self { languages: vec![(language, Vec::new())], ..Self::default() }
    }

    pub fn is_empty(&self) -> bool {
        self.languages.is_empty()
    }

    /// A description, or a choice's label. `subject` says whose, for the log.
    pub fn text(&self, message: &Message, subject: &str) -> Localised {
        let english = english(message);
        let mut localised = Localised::new();
        for (language, locales) in &self.languages {
            let text = language.say(message.clone()).to_string().trim().to_owned();
            let (length, most) = (text.chars().count(), limits::COMMAND_TEXT);
            if !(1..=most).contains(&length) {
                let cause = format!("{text:?} has {length} characters, and must have 1 to {most}");
                self.leave_out(*language, subject, cause);
            } else if text != english {
                localised.extend(locales.iter().map(|&locale| (locale, text.clone())));
            }
        }
        localised
    }

    /// The names of `subjects`, which stand side by side. `translate` gives one for each of them.
    pub fn names(
        &self,
        subjects: &[String],
        translate: impl Fn(Language) -> Vec<LocalName>,
    ) -> Vec<Localised> {
        let mut all = vec![Localised::new(); subjects.len()];
        for (language, locales) in &self.languages {
            for ((name, subject), localised) in
                translate(*language).iter().zip(subjects).zip(&mut all)
            {
                match name {
                    Ok(Some(name)) => {
                        localised.extend(locales.iter().map(|&it| (it, name.clone())))
                    }
                    Ok(None) => {}
                    Err(cause) => self.leave_out(*language, subject, cause.to_string()),
                }
            }
        }
        all
    }

    fn leave_out(&self, language: Language, subject: &str, cause: String) {
        self.left_out().push(LeftOut { language, subject: subject.to_owned(), cause });
    }

    fn left_out(&self) -> MutexGuard<'_, Vec<LeftOut>> {
        self.left_out.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn english(message: &Message) -> String {
    Language::english().say(message.clone()).into()
}
