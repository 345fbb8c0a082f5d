//! A city as its continent's file has it, and how that becomes facts.

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use toml::Spanned;

use super::open_data::OpenData;
use crate::engine::case::file::Coordinates;
use crate::engine::case::limits::MAX_NAME_CHARS;
use crate::engine::case::name::Name;
use crate::engine::mystery::city::{City, Country};
use crate::engine::mystery::continent::Continent;
use crate::engine::mystery::fact::Fact;
use crate::engine::mystery::topic::Topic;
use crate::engine::mystery::utc_offset::UtcOffset;
use crate::engine::mystery::vocabulary::{Absence, CityTrait};

const TROPIC_DEGREES: f64 = 23.44;
/// Nobody should need to know which side of a line a city is on, if it is this close.
const MARGIN_DEGREES: f64 = 1.5;

/// What a city takes from its country.
pub(super) struct Inherited {
    pub country: Country,
    pub facts: Vec<Fact>,
    pub doubtful: Vec<String>,
    /// The languages and neighbours that open data knows of. Any that a city lacks is in doubt.
    pub not_ruled_out: Vec<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub(super) struct CityEntry {
    pub name: Spanned<String>,
    /// Stands in place of the coordinates in a city that takes its facts from open data.
    pub geonames: Option<u32>,
    latitude: Option<Degrees>,
    longitude: Option<Degrees>,
    utc_offset: Option<UtcOffset>,
    #[serde(default)]
    languages: Vec<String>,
    #[serde(default)]
    traits: Vec<CityTrait>,
    #[serde(default)]
    waters: Vec<String>,
    landmarks: Vec<String>,
    dish: String,
    pastime: String,
    treasure: String,
    scene: String,
    #[serde(default)]
    note: String,
    #[serde(default)]
    doubtful: Vec<String>,
}

/// A number, with or without quotes around it.
#[derive(Clone, Copy)]
struct Degrees(f64);

impl<'de> Deserialize<'de> for Degrees {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "expected a number of degrees, such as -12.05")]
        enum Written {
            Number(f64),
            Text(String),
        }
        let text = match Written::deserialize(deserializer)? {
            Written::Number(degrees) => return Ok(Self(degrees)),
            Written::Text(text) => text,
        };
        text.trim().replace('−', "-").parse().map(Self).map_err(|_| {
            let fault = if text.contains(',') { "has a decimal comma" } else { "is not a number" };
            D::Error::custom(format!("`{text}` {fault}; write degrees with a point, as -12.05"))
        })
    }
}

impl CityEntry {
    /// # Errors
    /// What is wrong, in words that follow the city's name.
    pub fn resolve(
        &self,
        inherited: &Inherited,
        continent: Continent,
        open_data: &OpenData,
    ) -> Result<City, String> {
        let (coordinates, known_traits) = self.locate(open_data)?;
        let mut facts = inherited.facts.clone();
        self.add_own_facts(&[known_traits, &self.traits].concat(), &mut facts);
        facts.extend([
            Fact::Continent(continent),
            Fact::Hemisphere { is_southern: coordinates.latitude < 0.0 },
            Fact::Tropics { is_within: coordinates.latitude.abs() < TROPIC_DEGREES },
        ]);
        let city = City {
            name: Name::new(self.name.get_ref()),
            country: inherited.country.clone(),
            translated_names: Default::default(),
            continent,
            coordinates,
            scene: self.scene.trim().to_owned(),
            treasure: self.treasure.trim().to_owned(),
            note: Some(self.note.trim().to_owned()).filter(|note| !note.is_empty()),
            utc_offset: self.utc_offset.or_else(|| open_data.city(self.geonames?)?.utc_offset),
            doubtful: self.doubts(inherited, &facts, coordinates.latitude),
            facts,
        };
        check(&city).map(|()| city)
    }

    /// Where the city is, and any traits that open data gives it.
    fn locate<'a>(&self, data: &'a OpenData) -> Result<(Coordinates, &'a [CityTrait]), String> {
        match (self.geonames, self.latitude, self.longitude) {
            (None, Some(Degrees(latitude)), Some(Degrees(longitude))) => {
                Ok((Coordinates { latitude, longitude }, &[]))
            }
            (None, ..) => Err("needs a `latitude` and a `longitude`".into()),
            (Some(id), None, None) => {
                let record = data.city(id).ok_or_else(|| {
                    format!(
                        "has the id {id}, which is not in the open data; \
                         give a `latitude` and a `longitude` in place of `geonames`"
                    )
                })?;
                let (latitude, longitude) = (record.latitude, record.longitude);
                Ok((Coordinates { latitude, longitude }, &record.traits))
            }
            (Some(_), ..) => Err("has both `geonames` and coordinates; keep one".into()),
        }
    }

    fn add_own_facts(&self, traits: &[CityTrait], facts: &mut Vec<Fact>) {
        facts.extend(self.languages.iter().map(|name| Fact::verbatim(Topic::Language, name)));
        facts.extend(traits.iter().copied().map(Fact::City));
        // The almanac must not flatly deny what could be argued.
        let is_plain = |fact: &Fact| !self.doubtful.iter().any(|key| key.trim() == fact.key());
        facts.extend(Absence::in_city(traits).map(Fact::Absent).filter(is_plain));
        facts.extend(self.waters.iter().map(|water| Fact::verbatim(Topic::Water, water)));
        facts.extend(self.landmarks.iter().map(|sight| Fact::verbatim(Topic::Landmark, sight)));
        facts.push(Fact::verbatim(Topic::Dish, &self.dish));
        facts.push(Fact::verbatim(Topic::Pastime, &self.pastime));
    }

    fn doubts(&self, inherited: &Inherited, facts: &[Fact], latitude: f64) -> Vec<String> {
        let listed = inherited.doubtful.iter().chain(&self.doubtful).map(|key| key.trim());
        let is_lacking = |key: &&str| !facts.iter().any(|fact| fact.key() == *key);
        let unlisted = inherited.not_ruled_out.iter().map(String::as_str).filter(is_lacking);
        let borderline = [(Fact::EQUATOR_KEY, 0.0), (Fact::TROPICS_KEY, TROPIC_DEGREES)]
            .into_iter()
            .filter(|(_, line)| (latitude.abs() - line).abs() < MARGIN_DEGREES)
            .map(|(key, _)| key);
        listed.chain(unlisted).chain(borderline).map(str::to_owned).collect()
    }
}

fn check(city: &City) -> Result<(), String> {
    let Coordinates { latitude, longitude } = city.coordinates;
    let mut words = city.facts.iter().map(Fact::key).chain([&*city.scene, &city.treasure]);
    if city.name.key().is_empty() || city.name.as_str().chars().count() > MAX_NAME_CHARS {
        Err(format!("is not a name of 1 to {MAX_NAME_CHARS} characters"))
    } else if !(latitude.abs() <= 90.0 && longitude.abs() <= 180.0) {
        Err("needs a latitude from -90 to 90 and a longitude from -180 to 180".into())
    } else if words.any(str::is_empty) {
        Err("has a blank fact, scene or treasure".into())
    } else if city.facts_of(Topic::Landmark).next().is_none() {
        Err("needs a landmark, so that it can always be told from other cities".into())
    } else {
        Ok(())
    }
}
