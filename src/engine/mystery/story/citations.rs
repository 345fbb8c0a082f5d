//! The sentences that cite a fact, in tables by what they cite.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::checks::{check_list, checked};
use crate::data::{DataError, DataFiles};
use crate::engine::mystery::template::Template;
use crate::engine::mystery::topic::Topic;

/// The table of warnings that one specialist lies.
pub(in crate::engine::mystery) const PLANT_TABLE: &str = "plant";

/// Who is saying it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::engine::mystery) enum Voice {
    Witness,
    Carmen,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::engine::mystery) struct Citations {
    pub spoken: Vec<Template>,
    pub written: Vec<Template>,
}

/// A table's name, and the slots that each of its sentences must have.
type Needed = (String, &'static [&'static str]);

const FACT: &[&str] = &["fact"];

/// The three files, and the tables that each must have.
pub(super) fn files() -> [(&'static str, Vec<Needed>); 3] {
    let tables = |form: &str, has_it: fn(Topic) -> bool, slots| -> Vec<Needed> {
        let topics = Topic::ALL.into_iter().filter(|&topic| has_it(topic));
        topics.map(|topic| (format!("{form}{}", topic.key()), slots)).collect()
    };
    let reasoning = [
        tables("", Topic::is_relative, FACT),
        tables("not-", Topic::is_named, FACT),
        tables("either-", Topic::is_named, &["fact", "other"]),
        vec![(PLANT_TABLE.to_owned(), &[][..])],
    ];
    let looks = ["hair", "not-hair", "worn", "not-worn"].map(|name| (name.to_owned(), FACT));
    [
        ("evidence", tables("", |topic| !topic.is_relative(), FACT)),
        ("reasoning", reasoning.concat()),
        ("looks", looks.to_vec()),
    ]
}

/// Every table of the three files.
pub(super) fn load(data: &dyn DataFiles) -> Result<BTreeMap<String, Citations>, DataError> {
    let mut all = BTreeMap::new();
    for (name, needed) in files() {
        all.append(&mut checked(data, &format!("story/{name}.toml"), |it| check(it, &needed))?);
    }
    Ok(all)
}

fn check(tables: &BTreeMap<String, Citations>, needed: &[Needed]) -> Result<(), String> {
    if let Some(other) = tables.keys().find(|key| needed.iter().all(|(name, _)| name != *key)) {
        return Err(format!("unknown table `{other}`"));
    }
    needed.iter().try_for_each(|(name, slots)| {
        let both = tables.get(name).ok_or_else(|| format!("the table `{name}` is missing"))?;
        check_list(&format!("{name}.spoken"), &both.spoken, 1, slots)?;
        check_list(&format!("{name}.written"), &both.written, 1, slots)
    })
}
