//! Looking a city or a fact up.

pub(super) mod entry;
mod page;
mod search;

use super::atlas::Atlas;
use super::city::City;
use crate::engine::case::limits::MAX_NAME_CHARS;
use crate::engine::case::name::{Fit, Name};
use crate::screen::{Screen, Text};
use crate::words::{Language, Message, message, say};

/// As many as Discord's autocomplete shows.
const MAX_SUGGESTIONS: usize = 25;
const MAX_NAMED_IN_A_REFUSAL: usize = 8;
/// The Jaro-Winkler similarity above which a name is taken for a misspelling of another.
const MISSPELLING: f64 = 0.85;

impl Atlas {
    /// The page of the city that `typed` names, or the cities of that country or with that fact.
    pub fn almanac(&self, typed: &str, language: Language) -> Result<Screen, Text> {
        let typed = query(typed);
        if typed.key().is_empty() {
            return Err(self.refusal(message!("almanac-name-needed"), language));
        }
        let cities = self.matches(&typed, language);
        let is_a_place = cities.first().and_then(|city| closeness(city, &typed, language))
            <= Some(Closeness::Country)
            && !cities.is_empty();
        let facts = if is_a_place {
            Vec::new()
        } else {
            search::facts(&self.cities, &typed, cities.is_empty(), language)
        };
        match cities.as_slice() {
            _ if !facts.is_empty() => Ok(page::facts(&facts, language)),
            [] => Err(self.unknown(&typed, language)),
            [city] => Ok(page::city(city, language)),
            all @ [first, ..] if all.iter().all(|c| c.country.code == first.country.code) => {
                Ok(page::country(first, all, language))
            }
            several => {
                Err(say!(language, "almanac-ambiguous", cities = some_of(several, language)))
            }
        }
    }

    /// The cities to offer someone who has typed this much, best first.
    pub fn suggest(&self, typed: &str, language: Language) -> Vec<String> {
        let typed = query(typed);
        let is_offered = |city: &&City| names(city, language).any(|name| name.completes(&typed));
        let mut cities: Vec<&City> = self.cities.iter().filter(is_offered).collect();
        cities.sort_by_cached_key(|&city| {
            let closeness = closeness(city, &typed, language).unwrap_or(Closeness::Distant);
            (closeness, city.name_in(language).key())
        });
        cities.iter().take(MAX_SUGGESTIONS).map(|city| city.name_in(language).to_string()).collect()
    }

    fn matches(&self, typed: &Name, language: Language) -> Vec<&City> {
        let best = self.cities.iter().filter_map(|city| closeness(city, typed, language)).min();
        let is_best = |city: &&City| best.is_some() && closeness(city, typed, language) == best;
        self.cities.iter().filter(is_best).collect()
    }

    fn unknown(&self, typed: &Name, language: Language) -> Text {
        let scored = self.cities.iter().flat_map(|city| names(city, language)).flat_map(|name| {
            name.forms().map(move |form| (strsim::jaro_winkler(form.key(), typed.key()), name))
        });
        match scored.filter(|(score, _)| *score > MISSPELLING).max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((_, name)) => say!(language, "almanac-misspelt", name = name.as_str()),
            None => self.refusal(message!("almanac-unknown"), language),
        }
    }

    fn refusal(&self, reason: Message, language: Language) -> Text {
        let coverage = say!(language, "almanac-coverage", count = self.cities.len());
        Text::joined([language.say(reason), coverage], " ")
    }
}

/// What was typed, up to any comma: "Lima, Peru" asks for Lima.
fn query(typed: &str) -> Name {
    let city = typed.trim_start().chars().take(MAX_NAME_CHARS).take_while(|&c| c != ',');
    Name::new(&city.collect::<String>())
}

/// The city's name, and then its country's.
fn names(city: &City, language: Language) -> impl Iterator<Item = &Name> {
    [city.name_in(language), city.country_name_in(language)]
        .into_iter()
        .chain(&city.country.aliases)
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Closeness {
    City,
    Country,
    PartOfCity,
    PartOfCountry,
    /// As "New York City" is to New York.
    MoreThanCity,
    Distant,
}

fn closeness(city: &City, typed: &Name, language: Language) -> Option<Closeness> {
    let country = names(city, language).skip(1).filter_map(|name| name.fit(typed)).min();
    let name = city.name_in(language);
    match (name.fit(typed), country) {
        (Some(fit), _) if fit < Fit::Part => Some(Closeness::City),
        (_, Some(fit)) if fit < Fit::Part => Some(Closeness::Country),
        (Some(_), _) => Some(Closeness::PartOfCity),
        (_, Some(_)) => Some(Closeness::PartOfCountry),
        _ => name.forms().any(|form| typed.has_words(form)).then_some(Closeness::MoreThanCity),
    }
}

fn some_of(cities: &[&City], language: Language) -> Text {
    let named = cities.iter().take(MAX_NAMED_IN_A_REFUSAL);
    let mut names: Vec<Text> =
        named.map(|city| city.name_in(language).to_string().into()).collect();
    if let more @ 1.. = cities.len() - names.len() {
        names.push(say!(language, "almanac-other-cities", count = more));
    }
    language.one_of(names)
}
