//! From a word such as `francs` to the facts that it names.

use indexmap::IndexMap;

use super::entry;
use crate::engine::case::name::{Fit, Name};
use crate::engine::mystery::city::City;
use crate::engine::mystery::fact::Fact;
use crate::engine::mystery::topic::Topic;
use crate::words::Language;

/// The shortest are listed, since what was typed is most of them.
const MAX_FACTS: usize = 12;

/// The facts that `typed` spells, with their cities. If there are none and `may_be_part`, those
/// that have it among their words.
pub(super) fn facts<'a>(
    cities: &'a [City],
    typed: &Name,
    may_be_part: bool,
    language: Language,
) -> Vec<(String, Vec<&'a City>)> {
    let mut all: IndexMap<&Fact, Vec<&City>> = IndexMap::new();
    for city in cities {
        city.facts.iter().for_each(|fact| all.entry(fact).or_default().push(city));
    }
    let (mut whole, mut part) = (Vec::from_iter(time_zone(cities, typed, language)), Vec::new());
    for (fact, cities) in all {
        let words = Name::new(&fact.words(Language::english())).translated(&fact.words(language));
        if words.fit(typed).is_some_and(|fit| fit < Fit::Part) {
            whole.push((words.to_string(), cities));
        } else if may_be_part && words.has_words(typed) {
            part.push((words.to_string(), cities));
        }
    }
    let mut found = if whole.is_empty() { part } else { whole };
    found.sort_by_key(|(words, _)| words.len());
    found.truncate(MAX_FACTS);
    found
}

/// The cities whose standard time is spelt as `typed`, such as `UTC-3`.
fn time_zone<'a>(
    cities: &'a [City],
    typed: &Name,
    language: Language,
) -> Option<(String, Vec<&'a City>)> {
    let wanted = typed.as_str().replace(' ', "").replace('-', "−").to_lowercase();
    let time = |city: &City| entry::of(Topic::Time, city, city, language).to_string();
    let found: Vec<&City> =
        cities.iter().filter(|city| time(city).to_lowercase() == wanted).collect();
    Some((time(found.first()?), found))
}
