//! What commands and their options are called in other languages. The English names always work.

mod table;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::command::{Command, CommandOption};
use crate::words::{Language, Message};

const MAX_CHARS: usize = 32;

/// A name in some language, or `None` if it is the same as in English.
pub(crate) type LocalName = Result<Option<String>, UnusableName>;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum UnusableName {
    #[error("{0:?} is not 1 to {MAX_CHARS} lower-case letters, digits, - or _")]
    Malformed(String),
    #[error("{0:?} is also the name of something beside it, in this language or in English")]
    Taken(String),
}

/// A name for each of `commands`, which are all the commands, or all the subcommands of `group`.
pub(crate) fn local_command_names(
    commands: &[Command],
    group: Option<&str>,
    language: Language,
) -> Vec<LocalName> {
    translate(commands.iter().map(|it| (it.name, table::of_command(group, it.name))), language)
}

/// A name for each of one command's options.
pub(crate) fn local_option_names(options: &[CommandOption], language: Language) -> Vec<LocalName> {
    translate(options.iter().map(|it| (it.name, table::of_option(it.name))), language)
}

fn translate<'a>(
    names: impl Iterator<Item = (&'a str, Option<Message>)>,
    language: Language,
) -> Vec<LocalName> {
    let pairs = names.map(|(english, message)| {
        (english, message.map_or_else(|| english.into(), |it| language.say(it).into()))
    });
    settle(&Vec::from_iter(pairs))
}

/// Takes each English name with its translation. Of two that clash, the first stands.
fn settle(pairs: &[(&str, String)]) -> Vec<LocalName> {
    let mut taken: Vec<String> = pairs.iter().map(|&(english, _)| english.into()).collect();
    let names = pairs.iter().map(|(english, local)| match local.nfc().collect::<String>() {
        local if local == *english => Ok(None),
        local if !is_well_formed(&local) => Err(UnusableName::Malformed(local)),
        local if taken.contains(&local) => Err(UnusableName::Taken(local)),
        local => {
            taken.push(local.clone());
            Ok(Some(local))
        }
    });
    names.collect()
}

fn is_well_formed(name: &str) -> bool {
    let is_allowed = |c: char| match c {
        // Devanagari and Thai cannot be written without their marks.
        '-' | '_' | '\u{900}'..='\u{950}' | '\u{e01}'..='\u{e3a}' | '\u{e40}'..='\u{e4e}' => true,
        // Letters in circles and squares are symbols, though Rust counts them as alphabetic.
        '\u{24b6}'..='\u{24e9}' | '\u{1f130}'..='\u{1f189}' => false,
        _ => c.is_alphanumeric() && !is_combining_mark(c),
    };
    (1..=MAX_CHARS).contains(&name.chars().count())
        && name.chars().all(is_allowed)
        && name.to_lowercase() == name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_word_in_lower_case_in_any_script() {
        for name in ["mis-datos", "enquête", "話す", "बात", "พูด", "top_10", &"é".repeat(32)]
        {
            assert!(is_well_formed(name), "{name}");
        }
        for name in ["", "mis datos", "Parler", "l'indice", "¿qué", "ⓐ", "🧀", &"é".repeat(33)]
        {
            assert!(!is_well_formed(name), "{name}");
        }
    }

    #[test]
    fn a_name_may_be_neither_a_neighbours_nor_a_neighbours_english_one() {
        let pairs = [("map", "carte"), ("hint", "carte"), ("look", "map"), ("case", "case")];
        let pairs = pairs.into_iter().chain([("talk", "e\u{301}"), ("quit", "é")]);
        let taken = |name: &str| Err(UnusableName::Taken(name.into()));
        assert_eq!(
            settle(&Vec::from_iter(pairs.map(|(english, local)| (english, local.into())))),
            [
                Ok(Some("carte".into())),
                taken("carte"),
                taken("map"),
                Ok(None),
                Ok(Some("é".into())),
                taken("é")
            ]
        );
    }
}
