//! What a lead can say of her next city, and which cities that fits.

use std::borrow::Borrow;

use serde::{Deserialize, Serialize};

use super::city::City;
use super::fact::Fact;
use super::topic::Topic;
use super::utc_offset::MINUTES_AN_HOUR;
use crate::words::{Keyword, Language, Table, say};

/// Nobody should need a ruler: a city this close to a cited distance or line leaves it in doubt.
const MARGIN_KM: f64 = 150.0;
const MARGIN_OF_DISTANCE: f64 = 0.1;
const MARGIN_DEGREES: f64 = 2.0;
/// Further apart than this, people disagree on which of two cities is the eastern one.
const WIDEST_DEGREES: f64 = 120.0;
const MINUTES_A_DAY: i32 = 24 * MINUTES_AN_HOUR;

/// A fact of the atlas, with a city that it is true of.
#[derive(Clone, Copy, Debug)]
pub(super) struct Cited<'a> {
    pub fact: &'a Fact,
    pub source: &'a City,
}

/// A statement that can be tested against the atlas.
pub(super) type Claim<'a> = Statement<Cited<'a>, &'a City>;

/// Something said of her next city, in no language yet. A script holds plain facts and English names.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Statement<F, C> {
    Is(F),
    Not(F),
    Either(F, F),
    Distance {
        km: u32,
        is_further: bool,
    },
    /// It lies further this way than a city, or with `None` than where the player stands.
    Direction(Compass, Option<C>),
    /// The clocks there show this many minutes past midnight when it is noon here.
    AtNoon(i32),
    /// The clocks are at least this many hours ahead, or behind if it is negative.
    ClocksApart(i32),
    ClocksWithin(i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Compass {
    North,
    South,
    East,
    West,
}

impl Compass {
    pub const ALL: [Self; 4] = [Self::North, Self::South, Self::East, Self::West];
}

impl Cited<'_> {
    fn holds(self, city: &City) -> Option<bool> {
        (!city.leaves_in_doubt(self.fact, self.source)).then(|| city.facts.contains(self.fact))
    }
}

impl Borrow<Fact> for Cited<'_> {
    fn borrow(&self) -> &Fact {
        self.fact
    }
}

impl<F: Borrow<Fact>, C> Statement<F, C> {
    pub fn topic(&self) -> Topic {
        match self {
            Self::Is(fact) | Self::Not(fact) | Self::Either(fact, _) => fact.borrow().topic(),
            Self::Distance { .. } => Topic::Distance,
            Self::Direction(..) => Topic::Direction,
            Self::AtNoon(_) | Self::ClocksApart(_) | Self::ClocksWithin(_) => Topic::Time,
        }
    }
}

impl Claim<'_> {
    /// Whether it is true of `city` when said in `here`, or `None` if that could be argued.
    pub fn holds(self, city: &City, here: &City) -> Option<bool> {
        match self {
            Self::Is(cited) => cited.holds(city),
            Self::Not(cited) => cited.holds(city).map(|holds| !holds),
            Self::Either(first, second) => Some(first.holds(city)? | second.holds(city)?),
            Self::Distance { km, is_further } => {
                let beyond = city.km_from(here) - f64::from(km);
                (beyond.abs() >= MARGIN_KM.max(MARGIN_OF_DISTANCE * f64::from(km)))
                    .then_some((beyond > 0.0) == is_further)
            }
            Self::Direction(way, than) => lies(city, way, than.unwrap_or(here)),
            Self::AtNoon(minutes) => Some(at_noon(city.minutes_ahead_of(here)?) == minutes),
            Self::ClocksApart(hours) => {
                let ahead = city.minutes_ahead_of(here)?;
                Some(ahead * hours.signum() >= hours.abs() * MINUTES_AN_HOUR)
            }
            Self::ClocksWithin(hours) => {
                let apart = city.minutes_ahead_of(here)?.abs();
                // Across the date line, clocks that are 22 hours apart look two hours apart.
                (apart <= MINUTES_A_DAY / 2).then_some(apart <= hours * MINUTES_AN_HOUR)
            }
        }
    }

    pub fn to_statement(self) -> Statement<Fact, String> {
        match self {
            Self::Is(cited) => Statement::Is(cited.fact.clone()),
            Self::Not(cited) => Statement::Not(cited.fact.clone()),
            Self::Either(first, second) => {
                Statement::Either(first.fact.clone(), second.fact.clone())
            }
            Self::Distance { km, is_further } => Statement::Distance { km, is_further },
            Self::Direction(way, than) => {
                Statement::Direction(way, than.map(|it| it.name.to_string()))
            }
            Self::AtNoon(minutes) => Statement::AtNoon(minutes),
            Self::ClocksApart(hours) => Statement::ClocksApart(hours),
            Self::ClocksWithin(hours) => Statement::ClocksWithin(hours),
        }
    }
}

impl Statement<Fact, String> {
    /// The story's table of sentences that cite it.
    pub fn table(&self) -> String {
        let form = match self {
            Self::Not(_) => "not-",
            Self::Either(..) => "either-",
            _ => "",
        };
        format!("{form}{}", self.topic().key())
    }

    /// What stands for `{fact}` and `{other}` in the sentence that cites it.
    pub fn slots(&self, language: Language) -> [String; 2] {
        let words = match *self {
            Self::Is(ref fact) | Self::Not(ref fact) => fact.words(language).into(),
            Self::Either(ref first, ref second) => {
                return [first, second].map(|it| it.words(language));
            }
            Self::Distance { km, is_further: true } => {
                say!(language, "claim-further", km = language.grouped(km.into()))
            }
            Self::Distance { km, is_further: false } => {
                say!(language, "claim-nearer", km = language.grouped(km.into()))
            }
            Self::Direction(way, None) => {
                say!(language, "claim-direction-here", way = keyword(way))
            }
            Self::Direction(way, Some(ref city)) => {
                let city = language.phrase(Table::Cities, city);
                say!(language, "claim-direction", way = keyword(way), city = city)
            }
            Self::AtNoon(minutes) if minutes == at_noon(0) => say!(language, "claim-same-time"),
            Self::AtNoon(minutes) => {
                let [hour, minute] = [minutes / MINUTES_AN_HOUR, minutes % MINUTES_AN_HOUR]
                    .map(|number| format!("{number:02}"));
                say!(language, "claim-at-noon", hour = hour, minute = minute)
            }
            Self::ClocksApart(hours @ 0..) => say!(language, "claim-clocks-ahead", hours = hours),
            Self::ClocksApart(hours) => {
                say!(language, "claim-clocks-behind", hours = hours.unsigned_abs())
            }
            Self::ClocksWithin(hours) => say!(language, "claim-clocks-within", hours = hours),
        };
        [words.into(), String::new()]
    }

    /// The claim in a few words, for the list of what the player knows.
    pub fn summary(&self, language: Language) -> String {
        let [fact, other] = self.slots(language);
        match self {
            Self::Not(_) => say!(language, "claim-not", fact = fact).into(),
            Self::Either(..) => say!(language, "claim-either", fact = fact, other = other).into(),
            _ => fact,
        }
    }
}

/// The time of day, in minutes, on clocks this far ahead of some that show noon.
pub(super) fn at_noon(minutes_ahead: i32) -> i32 {
    (MINUTES_A_DAY / 2 + minutes_ahead).rem_euclid(MINUTES_A_DAY)
}

fn lies(city: &City, way: Compass, than: &City) -> Option<bool> {
    if std::ptr::eq(city, than) {
        return Some(false);
    }
    let (at, other) = (city.coordinates, than.coordinates);
    let (north, east) = (at.latitude - other.latitude, at.longitude - other.longitude);
    let degrees = match way {
        Compass::North => north,
        Compass::South => -north,
        Compass::East | Compass::West if east.abs() > WIDEST_DEGREES => return None,
        Compass::East => east,
        Compass::West => -east,
    };
    (degrees.abs() >= MARGIN_DEGREES).then_some(degrees > 0.0)
}

fn keyword(way: Compass) -> Keyword {
    Keyword(match way {
        Compass::North => "north",
        Compass::South => "south",
        Compass::East => "east",
        Compass::West => "west",
    })
}
