//! The continents, each of which has a file in the atlas.

use serde::{Deserialize, Serialize};

use crate::words::{Message, message};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Continent {
    Africa,
    Asia,
    Europe,
    NorthAmerica,
    Oceania,
    SouthAmerica,
}

impl Continent {
    pub const ALL: [Self; 6] = [
        Self::Africa,
        Self::Asia,
        Self::Europe,
        Self::NorthAmerica,
        Self::Oceania,
        Self::SouthAmerica,
    ];

    pub fn file(self) -> &'static str {
        match self {
            Self::Africa => "africa.toml",
            Self::Asia => "asia.toml",
            Self::Europe => "europe.toml",
            Self::NorthAmerica => "north-america.toml",
            Self::Oceania => "oceania.toml",
            Self::SouthAmerica => "south-america.toml",
        }
    }

    /// What a `doubtful` list calls it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Africa => "Africa",
            Self::Asia => "Asia",
            Self::Europe => "Europe",
            Self::NorthAmerica => "North America",
            Self::Oceania => "Oceania",
            Self::SouthAmerica => "South America",
        }
    }

    /// Says that a city is on it.
    pub fn message(self) -> Message {
        match self {
            Self::Africa => message!("fact-in-africa"),
            Self::Asia => message!("fact-in-asia"),
            Self::Europe => message!("fact-in-europe"),
            Self::NorthAmerica => message!("fact-in-north-america"),
            Self::Oceania => message!("fact-in-oceania"),
            Self::SouthAmerica => message!("fact-in-south-america"),
        }
    }
}
