//! A city, with all that is known of it.

use std::hash::Hasher;

use fnv::FnvHasher;

use super::continent::Continent;
use super::fact::Fact;
use super::topic::Topic;
use super::utc_offset::UtcOffset;
use crate::engine::case::file::Coordinates;
use crate::engine::case::name::Name;
use crate::words::{Language, PerLanguage, Table};

const EARTH_RADIUS_KM: f64 = 6_371.0;

#[derive(Clone, Debug)]
pub(super) struct Country {
    pub name: Name,
    pub aliases: Vec<Name>,
    /// Two capital letters, from ISO 3166.
    pub code: String,
    pub currency_name: String,
    /// From ISO 4217.
    pub currency_code: String,
    /// A coat of arms holds too many colours and figures for any to be ruled out.
    pub flag_has_arms: bool,
    pub regions: Vec<String>,
}

#[derive(Debug)]
pub(super) struct City {
    pub name: Name,
    pub country: Country,
    pub continent: Continent,
    pub coordinates: Coordinates,
    pub scene: String,
    pub treasure: String,
    /// One thing worth knowing, if the atlas has one.
    pub note: Option<String>,
    pub utc_offset: Option<UtcOffset>,
    pub facts: Vec<Fact>,
    /// The keys of facts that could be argued either way here.
    pub doubtful: Vec<String>,
    /// Its own name and its country's.
    pub translated_names: PerLanguage<[Name; 2]>,
}

/// Changes if any fact of these cities does. It is stored, so the way to make it must not change.
pub(super) fn facts_mark<'a>(cities: impl IntoIterator<Item = &'a City>) -> u64 {
    let mut hasher = FnvHasher::default();
    for city in cities {
        city.facts.iter().for_each(|fact| hasher.write(fact.key().as_bytes()));
        hasher.write(&city.utc_offset.map_or(i32::MAX, |offset| offset.minutes).to_le_bytes());
        hasher.write(&city.coordinates.latitude.to_le_bytes());
        hasher.write(&city.coordinates.longitude.to_le_bytes());
    }
    hasher.finish()
}

impl City {
    /// It answers to the English name too.
    pub fn name_in(&self, language: Language) -> &Name {
        &self.names_in(language)[0]
    }

    pub fn country_name_in(&self, language: Language) -> &Name {
        &self.names_in(language)[1]
    }

    fn names_in(&self, language: Language) -> &[Name; 2] {
        self.translated_names.get_or_make(language, || {
            [(Table::Cities, &self.name), (Table::Countries, &self.country.name)]
                .map(|(table, name)| name.translated(language.phrase(table, name.as_str())))
        })
    }

    pub fn scene_in(&self, language: Language) -> &str {
        language.phrase(Table::Scenes, &self.scene)
    }

    pub fn note_in(&self, language: Language) -> Option<&str> {
        self.note.as_ref().map(|note| language.phrase(Table::Notes, note))
    }

    /// Along a great circle.
    pub fn km_from(&self, other: &City) -> f64 {
        let (a, b) = (self.coordinates, other.coordinates);
        let (north_a, north_b) = (a.latitude.to_radians(), b.latitude.to_radians());
        let east = (a.longitude - b.longitude).to_radians();
        let cosine = north_a.sin() * north_b.sin() + north_a.cos() * north_b.cos() * east.cos();
        EARTH_RADIUS_KM * cosine.clamp(-1.0, 1.0).acos()
    }

    /// `None` unless the atlas has the time in both.
    pub fn minutes_ahead_of(&self, other: &City) -> Option<i32> {
        Some(self.utc_offset?.minutes - other.utc_offset?.minutes)
    }

    pub fn facts_of(&self, topic: Topic) -> impl Iterator<Item = &Fact> {
        self.facts.iter().filter(move |fact| fact.topic() == topic)
    }

    /// Whether the two might have dishes and pastimes in common.
    pub fn shares_a_region(&self, other: &City) -> bool {
        self.country.code == other.country.code
            || self.country.regions.iter().any(|region| other.country.regions.contains(region))
    }

    /// Whether a well-informed player might disagree with the atlas on whether `fact`, which is
    /// true of `source`, is true here.
    pub fn leaves_in_doubt(&self, fact: &Fact, source: &City) -> bool {
        let may_hold_unlisted = (fact.topic() == Topic::Flag && self.country.flag_has_arms)
            || (fact.topic().is_regional() && self.shares_a_region(source));
        self.doubtful.iter().any(|key| key == fact.key())
            || (may_hold_unlisted && !self.facts.contains(fact))
    }
}
