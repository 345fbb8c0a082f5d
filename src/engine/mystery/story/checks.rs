//! What the story's files must hold, so that any case can be told from them.

use std::collections::{BTreeMap, BTreeSet};

use crate::data::{DataError, DataFiles, read_toml};
use crate::engine::case::limits::MAX_NAME_CHARS;
use crate::engine::case::name::Name;
use crate::engine::mystery::template::{COMMON_SLOTS, Template};

pub(super) fn checked<T: serde::de::DeserializeOwned>(
    files: &dyn DataFiles,
    file: &str,
    check: impl FnOnce(&T) -> Result<(), String>,
) -> Result<T, DataError> {
    let contents = read_toml(files, file)?;
    check(&contents).map_err(|cause| DataError::in_file(file, cause))?;
    Ok(contents)
}

/// A file that is one list of `[[kind]]` tables.
pub(super) fn entries<T: serde::de::DeserializeOwned>(
    files: &dyn DataFiles,
    file: &str,
    kind: &str,
    fewest: usize,
    check: impl FnMut(&T) -> Result<(), String>,
) -> Result<Vec<T>, DataError> {
    let mut tables = checked(files, file, |tables: &BTreeMap<String, Vec<T>>| {
        if let Some(other) = tables.keys().find(|key| *key != kind) {
            return Err(format!("unknown table `{other}`, expected `{kind}`"));
        }
        let entries = tables.get(kind).map_or(&[][..], Vec::as_slice);
        check_count(kind, entries.len(), fewest)?;
        entries.iter().try_for_each(check)
    })?;
    Ok(tables.remove(kind).unwrap_or_default())
}

pub(super) fn claim(names: &mut BTreeSet<String>, spelling: &str) -> Result<(), String> {
    let name = Name::new(spelling);
    if name.key().is_empty() || spelling.chars().count() > MAX_NAME_CHARS {
        Err(format!("`{spelling}` is not a name of 1 to {MAX_NAME_CHARS} characters"))
    } else if names.insert(name.key().to_owned()) {
        Ok(())
    } else {
        Err(format!("two of the cast are called `{name}`"))
    }
}

pub(super) fn check_count(list: &str, count: usize, fewest: usize) -> Result<(), String> {
    if count < fewest {
        return Err(format!("`{list}` needs {fewest} or more entries, and has {count}"));
    }
    Ok(())
}

pub(super) fn check_list(
    name: &str,
    list: &[Template],
    fewest: usize,
    needs: &[&str],
) -> Result<(), String> {
    check_count(name, list.len(), fewest)?;
    check_slots(list, needs)
}

/// Each template must have the slots in `needs`, and may have the common ones.
pub(super) fn check_slots<'a>(
    templates: impl IntoIterator<Item = &'a Template>,
    needs: &[&str],
) -> Result<(), String> {
    templates.into_iter().try_for_each(|template| {
        let text = template.as_str();
        let is_unknown = |slot: &&str| !needs.contains(slot) && !COMMON_SLOTS.contains(slot);
        if text.trim().is_empty() {
            Err("a sentence is blank".to_owned())
        } else if let Some(slot) = template.slots().find(is_unknown) {
            Err(format!("{{{slot}}} cannot be used in `{text}`"))
        } else if let Some(slot) = needs.iter().find(|&&need| template.slots().all(|s| s != need)) {
            Err(format!("{{{slot}}} is missing from `{text}`"))
        } else {
            Ok(())
        }
    })
}
