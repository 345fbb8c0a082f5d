//! The names and descriptions of the commands in each of Discord's locales that the bot has a
//! language for. A host's text that Discord would refuse is left out, and English stands.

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

/// Each language, with the locales whose players are answered in it. The default has none.
#[derive(Default)]
pub(super) struct Translations(Vec<(Language, Vec<&'static str>)>);

impl Translations {
    pub fn of(languages: &Languages) -> Self {
        let locales = |language| {
            LOCALES.into_iter().filter(move |locale| languages.for_locale(locale) == Some(language))
        };
        let all = languages.all().map(|language| (language, Vec::from_iter(locales(language))));
        Self(all.filter(|(_, locales)| !locales.is_empty()).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A description, or a choice's label. `subject` says whose, for the log.
    pub fn text(&self, message: &Message, subject: &str) -> Localised {
        let english = english(message);
        let mut localised = Localised::new();
        for (language, locales) in &self.0 {
            let text = language.say(message.clone()).to_string().trim().to_owned();
            let (length, most) = (text.chars().count(), limits::COMMAND_TEXT);
            if !(1..=most).contains(&length) {
                let cause = format!("{text:?} has {length} characters, and must have 1 to {most}");
                report(*language, subject, &cause);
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
        for (language, locales) in &self.0 {
            for ((name, subject), localised) in
                translate(*language).iter().zip(subjects).zip(&mut all)
            {
                match name {
                    Ok(Some(name)) => {
                        localised.extend(locales.iter().map(|&it| (it, name.clone())))
                    }
                    Ok(None) => {}
                    Err(cause) => report(*language, subject, &cause.to_string()),
                }
            }
        }
        all
    }
}

pub(super) fn english(message: &Message) -> String {
    Language::english().say(message.clone()).into()
}

fn report(language: Language, subject: &str, cause: &str) {
    let language = language.code();
    tracing::warn!(language, subject, "a command's translation was left out: {cause}");
}
