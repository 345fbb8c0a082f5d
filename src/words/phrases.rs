//! The translations of what data files say in English, such as a city's name.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use serde::Deserialize;

use super::files::LanguageFile;
use crate::data::DataError;

const FOLDER: &str = "phrases/";
/// Any other file corrects this one.
const OPEN_DATA: &str = "phrases/open-data.toml";

/// A table of a file in `phrases/`. One English word may need a different translation in each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Table {
    Cities,
    Countries,
    Languages,
    Currencies,
    Money,
    Waters,
    Landmarks,
    Dishes,
    Pastimes,
    Treasures,
    Scenes,
    Notes,
    Mice,
    Cheeses,
    /// The descriptions of mice and cheeses.
    Mousehunt,
    /// From a translated name to its form after a preposition, such as "le Caire".
    InASentence,
}

impl Table {
    /// A fault of the whole table, which several files may share.
    pub fn fault(self, cause: &str) -> DataError {
        DataError::in_file(FOLDER, format!("in [{self}], {cause}"))
    }

    /// Whether players must be able to tell its entries apart, as they can in English.
    fn must_differ(self) -> bool {
        !matches!(
            self,
            Self::Currencies
                | Self::Treasures
                | Self::Scenes
                | Self::Notes
                | Self::Mousehunt
                | Self::InASentence
        )
    }
}

impl fmt::Display for Table {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InASentence => formatter.write_str("in-a-sentence"),
            _ => formatter.write_str(&format!("{self:?}").to_lowercase()),
        }
    }
}

type Entries = HashMap<Box<str>, Box<str>>;

#[derive(Default)]
pub(super) struct Phrases(BTreeMap<Table, Entries>);

impl Phrases {
    pub fn read(files: &[LanguageFile], faults: &mut Vec<DataError>) -> Self {
        let mut files: Vec<&LanguageFile> = files.iter().filter(|it| has_phrases(it)).collect();
        files.sort_by_key(|file| file.name != OPEN_DATA);
        let mut tables: BTreeMap<Table, Entries> = BTreeMap::new();
        for file in files {
            let parsed = file.parse::<BTreeMap<Table, Entries>>().map_err(|it| faults.push(it));
            for (table, entries) in parsed.unwrap_or_default() {
                let entries = entries.iter().map(|(from, to)| (from.trim(), to.trim()));
                let written = entries.filter(|(_, to)| !to.is_empty());
                tables.entry(table).or_default().extend(written.map(|(a, b)| (a.into(), b.into())));
            }
        }
        for (&table, entries) in tables.iter_mut().filter(|(table, _)| table.must_differ()) {
            faults.extend(remove_alike(table, entries));
        }
        Self(tables)
    }

    pub fn get(&self, table: Table, english: &str) -> Option<&str> {
        self.0.get(&table)?.get(english.trim()).map(AsRef::as_ref)
    }
}

fn has_phrases(file: &LanguageFile) -> bool {
    file.name.starts_with(FOLDER) && file.name.ends_with(".toml")
}

/// The keys that a host's translator typed into `file`, in order. Open data has some to spare, and
/// so has a built-in file once a host has changed the atlas.
pub(super) fn typed_keys(file: &LanguageFile) -> Vec<(Table, String)> {
    if !has_phrases(file) || file.is_built_in || file.name == OPEN_DATA {
        return Vec::new();
    }
    let tables = file.parse::<BTreeMap<Table, BTreeMap<String, String>>>().unwrap_or_default();
    let keys = tables.into_iter().flat_map(|(table, entries)| {
        entries.into_keys().map(move |key| (table, key.trim().to_owned()))
    });
    keys.collect()
}

/// Two facts with one translation would make a puzzle that cannot be solved, so both stay English.
fn remove_alike(table: Table, entries: &mut Entries) -> Vec<DataError> {
    let mut sources: BTreeMap<String, Vec<Box<str>>> = BTreeMap::new();
    for (english, translation) in &*entries {
        sources.entry(translation.to_lowercase()).or_default().push(english.clone());
    }
    let alike = sources.into_iter().filter(|(_, english)| english.len() > 1);
    let faults = alike.map(|(translation, mut english)| {
        entries.retain(|key, _| !english.contains(key));
        english.sort();
        let english = english.join("` and `");
        table.fault(&format!("`{english}` must not all become `{translation}`"))
    });
    faults.collect()
}
