//! What a lead can be asked about.

use serde::{Deserialize, Serialize};

use crate::words::{Message, message};

/// All the facts on one topic fit the same sentences.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Topic {
    Money,
    Language,
    Landmark,
    Dish,
    Pastime,
    Water,
    Flag,
    Traffic,
    Whereabouts,
    Country,
    City,
    Distance,
    Direction,
    Time,
}

impl Topic {
    pub const ALL: [Self; 14] = [
        Self::Money,
        Self::Language,
        Self::Landmark,
        Self::Dish,
        Self::Pastime,
        Self::Water,
        Self::Flag,
        Self::Traffic,
        Self::Whereabouts,
        Self::Country,
        Self::City,
        Self::Distance,
        Self::Direction,
        Self::Time,
    ];

    /// What the story's files call it.
    pub fn key(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Whether its facts are things with names, which can be denied or offered as alternatives.
    pub fn is_named(self) -> bool {
        self.is_of_one_city() || matches!(self, Self::Money | Self::Language | Self::Water)
    }

    /// Whether its facts are worked out from where the player stands, and are not in the atlas.
    pub fn is_relative(self) -> bool {
        matches!(self, Self::Distance | Self::Direction | Self::Time)
    }

    /// Whether each of its facts is written for a single city.
    pub fn is_of_one_city(self) -> bool {
        matches!(self, Self::Landmark | Self::Dish | Self::Pastime)
    }

    /// Whether its facts cross borders, so that a city's neighbours might claim them too.
    pub fn is_regional(self) -> bool {
        matches!(self, Self::Dish | Self::Pastime)
    }

    /// What is shown beside a witness's name.
    pub fn label(self) -> Message {
        match self {
            Self::Money => message!("topic-money"),
            Self::Language => message!("topic-language"),
            Self::Landmark => message!("topic-landmark"),
            Self::Dish => message!("topic-dish"),
            Self::Pastime => message!("topic-pastime"),
            Self::Water => message!("topic-water"),
            Self::Flag => message!("topic-flag"),
            Self::Traffic => message!("topic-traffic"),
            Self::Whereabouts => message!("topic-whereabouts"),
            Self::Country => message!("topic-country"),
            Self::City => message!("topic-city"),
            Self::Distance => message!("topic-distance"),
            Self::Direction => message!("topic-direction"),
            Self::Time => message!("topic-time"),
        }
    }
}
