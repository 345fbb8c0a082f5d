//! What can be said of a city.

use serde::{Deserialize, Serialize};

use super::continent::Continent;
use super::topic::Topic;
use super::vocabulary::{Absence, CityTrait, Colour, CountryTrait, Emblem, Side};
use crate::words::{Language, Table, message};

/// Something that is true of a city, in no language yet.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Fact {
    /// Cited as the atlas spells it, or as a language's phrases do.
    Verbatim(Topic, String),
    Colour(Colour),
    Emblem(Emblem),
    Traffic(Side),
    Country(CountryTrait),
    /// Its country borders the one named.
    Border(String),
    City(CityTrait),
    Absent(Absence),
    Continent(Continent),
    Hemisphere {
        is_southern: bool,
    },
    Tropics {
        is_within: bool,
    },
}

impl Fact {
    pub const EQUATOR_KEY: &str = "equator";
    pub const TROPICS_KEY: &str = "tropics";

    pub fn verbatim(topic: Topic, words: &str) -> Self {
        Self::Verbatim(topic, words.trim().to_owned())
    }

    pub fn topic(&self) -> Topic {
        match self {
            Self::Verbatim(topic, _) => *topic,
            Self::Traffic(_) => Topic::Traffic,
            Self::Country(_) | Self::Border(_) | Self::Absent(Absence::Landlocked) => {
                Topic::Country
            }
            Self::City(_) | Self::Absent(Absence::Capital) => Topic::City,
            Self::Colour(_) | Self::Emblem(_) | Self::Absent(_) => Topic::Flag,
            Self::Continent(_) | Self::Hemisphere { .. } | Self::Tropics { .. } => {
                Topic::Whereabouts
            }
        }
    }

    /// What a `doubtful` list calls it. A fact and its opposite share one.
    pub fn key(&self) -> &str {
        match self {
            Self::Verbatim(_, words) | Self::Border(words) => words,
            Self::Colour(colour) => colour.key(),
            Self::Emblem(emblem) => emblem.key(),
            Self::Traffic(side) => side.key(),
            Self::Country(country_trait) => country_trait.key(),
            Self::City(city_trait) => city_trait.key(),
            Self::Absent(absence) => absence.key(),
            Self::Continent(continent) => continent.key(),
            Self::Hemisphere { .. } => Self::EQUATOR_KEY,
            Self::Tropics { .. } => Self::TROPICS_KEY,
        }
    }

    /// What a language's phrases must translate for it, if anything.
    pub fn phrase(&self) -> Option<(Table, &str)> {
        Some(match self {
            Self::Verbatim(Topic::Money, words) => (Table::Money, words),
            Self::Verbatim(Topic::Language, words) => (Table::Languages, words),
            Self::Verbatim(Topic::Water, words) => (Table::Waters, words),
            Self::Verbatim(Topic::Landmark, words) => (Table::Landmarks, words),
            Self::Verbatim(Topic::Dish, words) => (Table::Dishes, words),
            Self::Verbatim(Topic::Pastime, words) => (Table::Pastimes, words),
            Self::Border(name) => (Table::Countries, name.strip_prefix("the ").unwrap_or(name)),
            _ => return None,
        })
    }

    /// The thing that it names, such as a river or a neighbouring country.
    pub fn subject(&self, language: Language) -> &str {
        let translation = self.phrase().and_then(|(table, it)| language.own_phrase(table, it));
        translation.unwrap_or(self.key())
    }

    /// How it is cited.
    pub fn words(&self, language: Language) -> String {
        let message = match self {
            Self::Verbatim(..) => return self.subject(language).to_owned(),
            Self::Colour(colour) => colour.message(),
            Self::Emblem(emblem) => emblem.message(),
            Self::Traffic(side) => side.message(),
            Self::Country(country_trait) => country_trait.message(),
            Self::Border(_) => message!("fact-country-border", country = self.subject(language)),
            Self::City(city_trait) => city_trait.message(),
            Self::Absent(absence) => absence.message(),
            Self::Continent(continent) => continent.message(),
            Self::Hemisphere { is_southern: true } => message!("fact-south-of-equator"),
            Self::Hemisphere { is_southern: false } => message!("fact-north-of-equator"),
            Self::Tropics { is_within: true } => message!("fact-in-tropics"),
            Self::Tropics { is_within: false } => message!("fact-outside-tropics"),
        };
        language.say(message).into()
    }
}
