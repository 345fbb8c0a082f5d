//! The limits on command definitions and on suggestions.

use std::collections::HashSet;

use serde_json::Value;
use twilight_model::application::command::Command;

use super::super::refusal::Refusal;
use super::{Check, ensure, items, list, number, second_opinion, text, unique, within};

const MAX_SAFE_INTEGER: i64 = (1 << 53) - 1;
/// For slash, user and message commands.
const MOST_OF_TYPE: [(u64, usize); 3] = [(1, 100), (2, 15), (3, 15)];
pub(crate) const LOCALES: [&str; 32] = [
    "id", "da", "de", "en-GB", "en-US", "es-ES", "es-419", "fr", "hr", "it", "lt", "hu", "nl",
    "no", "pl", "pt-BR", "ro", "fi", "sv-SE", "vi", "tr", "cs", "el", "bg", "ru", "uk", "hi", "th",
    "zh-CN", "ja", "zh-TW", "ko",
];

pub(in super::super) fn commands(commands: &[Value]) -> Result<(), Refusal> {
    for (kind, most) in MOST_OF_TYPE {
        let of_kind = commands.iter().filter(|command| command["type"] == kind);
        if of_kind.clone().count() > most {
            return Err(Refusal::new(400, 30032, format!("more than {most} commands")));
        }
        distinct_names(&Vec::from_iter(of_kind)).map_err(Refusal::invalid)?;
    }
    commands.iter().try_for_each(|json| {
        command(json).map_err(|why| Refusal::invalid(format!("command {}: {why}", json["name"])))
    })
}

pub(crate) fn suggestions(data: &Value) -> Check {
    ensure(data["choices"].is_array(), "choices: the list is missing")?;
    choices(data).map(drop)
}

pub(crate) fn is_subcommand(option: &Value) -> bool {
    option["type"] == 1 || option["type"] == 2
}

fn command(command: &Value) -> Check {
    if number(command, "type", 1..=3)? == Some(1) {
        within("the whole command", heading(command)? + options(command, None)?, 0..=8000)?;
    } else {
        text(command, "name", 1..=32)?;
        text(command, "description", 0..=0)?;
        list(command, "options", 0..=0)?;
    }
    for (key, most) in [("contexts", 2), ("integration_types", 1)] {
        let known = |kind: &Value| kind.as_u64().is_some_and(|kind| kind <= most);
        ensure(items(&command[key]).iter().all(known), &format!("{key}: unknown value"))?;
    }
    second_opinion(command, |command: &Command| {
        twilight_validate::command::options(&command.options)
    })
}

/// Checks a name and description. Like those below, it returns their share of the total.
fn heading(entry: &Value) -> Check<usize> {
    let name = entry["name"].as_str().unwrap_or_default();
    let allowed = |c: char| {
        (c.is_alphanumeric() && !c.is_uppercase())
            || matches!(c, '-' | '_' | '\'' | '\u{900}'..='\u{97F}' | '\u{E00}'..='\u{E7F}')
    };
    ensure(name.chars().all(allowed), "name: only lower-case letters, digits, - and _")?;
    let mut translated = LOCALES.iter().filter_map(|it| entry["name_localizations"][it].as_str());
    let rule = "name_localizations: only lower-case letters, digits, - and _";
    ensure(translated.all(|name| name.chars().all(allowed)), rule)?;
    Ok(localised(entry, "name", 32)? + localised(entry, "description", 100)?)
}

/// In no locale may a name be that of another entry, whether translated or by default.
fn distinct_names(entries: &[&Value]) -> Check {
    unique(entries.iter().copied(), "name")?;
    for locale in LOCALES {
        let mut taken =
            HashSet::<&str>::from_iter(entries.iter().filter_map(|it| it["name"].as_str()));
        for entry in entries {
            let name = entry["name_localizations"][locale].as_str();
            if let Some(name) = name.filter(|&name| entry["name"] != name && !taken.insert(name)) {
                return Err(format!("name_localizations: {name:?} is repeated in {locale}"));
            }
        }
    }
    Ok(())
}

/// Only the longest translation counts.
fn localised(entry: &Value, key: &str, most: usize) -> Check<usize> {
    let translations = &entry[format!("{key}_localizations")];
    let mut locales = translations.as_object().into_iter().flat_map(|map| map.keys());
    locales.try_fold(text(entry, key, 1..=most)?, |longest, locale| {
        let length = match LOCALES.contains(&locale.as_str()) {
            true => text(translations, locale, 1..=most),
            false => Err(format!("{locale} is not a locale")),
        };
        Ok(longest.max(length.map_err(|why| format!("{key}_localizations: {why}"))?))
    })
}

/// `parent` is the type of the option that holds these, or `None` for the command itself.
fn options(owner: &Value, parent: Option<i64>) -> Check<usize> {
    let options = list(owner, "options", 0..=25)?;
    distinct_names(&Vec::from_iter(options))?;
    let required_first = options.is_sorted_by_key(|option| option["required"] != true);
    ensure(required_first, "required: those options must come first")?;
    let subcommands = options.iter().filter(|option| is_subcommand(option)).count();
    ensure([0, options.len()].contains(&subcommands), "options: mixed with subcommands")?;
    options.iter().map(|json| option(json, parent)).sum()
}

fn option(option: &Value, parent: Option<i64>) -> Check<usize> {
    let kind = number(option, "type", 1..=11)?.ok_or("type: an option needs one")?;
    let nests = matches!((parent, kind), (None, _) | (Some(2), 1) | (Some(1), 3..));
    ensure(nests, "options: they cannot be nested so")?;
    let has_choices = !items(&option["choices"]).is_empty();
    let completes = option["autocomplete"] == true;
    ensure(!(has_choices && completes), "autocomplete: not together with choices")?;
    let may_choose = matches!(kind, 3 | 4 | 10);
    ensure(may_choose || !(has_choices || completes), "choices: only for text and numbers")?;
    let longest = number(option, "max_length", 1..=6000)?.unwrap_or(6000);
    number(option, "min_length", 0..=longest)?;
    if kind == 4 {
        number(option, "min_value", -MAX_SAFE_INTEGER..=MAX_SAFE_INTEGER)?;
        number(option, "max_value", -MAX_SAFE_INTEGER..=MAX_SAFE_INTEGER)?;
    }
    Ok(heading(option)? + choices(option)? + options(option, Some(kind))?)
}

fn choices(owner: &Value) -> Check<usize> {
    let size = |choice: &Value| {
        let value = if choice["value"].is_number() { 0 } else { text(choice, "value", 1..=100)? };
        Ok(localised(choice, "name", 100)? + value)
    };
    list(owner, "choices", 0..=25)?.iter().map(size).sum()
}
