//! Discord's limits. Lengths are in code points, as Discord counts them.

mod commands;
mod components;
mod emoji;
mod messages;

use std::collections::HashSet;
use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde_json::Value;

pub(super) use self::commands::{LOCALES, commands, is_subcommand, suggestions};
pub(super) use self::components::form;
pub(super) use self::messages::{MAX_FILE_BYTES, could_ping, deferral, message, request};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rigour {
    OwnRules,
    /// Also asks twilight-validate.
    SecondOpinion,
}

/// The error names the field and the rule.
type Check<T = ()> = Result<T, String>;

/// The items of a list, which may be absent.
pub(super) fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

fn ensure(holds: bool, rule: &str) -> Check {
    if holds { Ok(()) } else { Err(rule.to_owned()) }
}

/// Checks the length of a text and returns it. The text may be absent if it may be empty.
fn text(object: &Value, key: &str, allowed: RangeInclusive<usize>) -> Check<usize> {
    let length = match &object[key] {
        Value::Null => 0,
        Value::String(text) if text.trim().is_empty() => 0,
        Value::String(text) => text.chars().count(),
        other => return Err(format!("{key}: {other} is not a string")),
    };
    within(key, length, allowed).map(|()| length)
}

/// Checks the length of a list and returns it. The list may be absent if it may be empty.
fn list<'a>(object: &'a Value, key: &str, allowed: RangeInclusive<usize>) -> Check<&'a [Value]> {
    let list = &object[key];
    if !list.is_null() && !list.is_array() {
        return Err(format!("{key}: {list} is not a list"));
    }
    within(key, items(list).len(), allowed).map(|()| items(list))
}

/// Checks a whole number, if there is one.
fn number(object: &Value, key: &str, allowed: RangeInclusive<i64>) -> Check<Option<i64>> {
    match &object[key] {
        Value::Null => Ok(None),
        value => (value.as_i64().filter(|n| allowed.contains(n)).map(Some))
            .ok_or_else(|| format!("{key}: {value} is outside {allowed:?}")),
    }
}

fn within(key: &str, length: usize, allowed: RangeInclusive<usize>) -> Check {
    if allowed.contains(&length) {
        return Ok(());
    }
    Err(format!("{key}: a length of {length} is outside {allowed:?}"))
}

fn unique<'a>(objects: impl IntoIterator<Item = &'a Value>, key: &str) -> Check {
    let mut seen = HashSet::new();
    let mut values = objects.into_iter().filter_map(|object| object[key].as_str());
    match values.find(|value| !seen.insert(*value)) {
        Some(value) => Err(format!("{key}: {value:?} is repeated")),
        None => Ok(()),
    }
}

/// Reads `json` as twilight's model of it, and has twilight check that.
fn second_opinion<T: DeserializeOwned, E: Display>(
    json: &Value,
    check: impl FnOnce(&T) -> Result<(), E>,
) -> Check {
    let model =
        T::deserialize(json).map_err(|error| format!("twilight cannot read it: {error}"))?;
    check(&model).map_err(|error| format!("twilight: {error}"))
}
