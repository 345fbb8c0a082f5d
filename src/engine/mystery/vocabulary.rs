//! What an atlas file states with a single keyword, and the message that says so.

use serde::{Deserialize, Serialize};

use crate::words::{Message, message};

/// Declares a closed list of keys, so that a misspelt one is refused and not taken for a new fact.
macro_rules! vocabulary {
    ($name:ident: $($variant:ident $key:literal => $message:expr,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub(super) enum $name {
            $(#[serde(rename = $key)] $variant,)+
        }

        impl $name {
            pub fn key(self) -> &'static str {
                match self {
                    $(Self::$variant => $key,)+
                }
            }

            pub fn message(self) -> Message {
                match self {
                    $(Self::$variant => $message,)+
                }
            }
        }
    };
}

vocabulary! { Colour:
    Black "black" => message!("fact-flag-black"),
    Blue "blue" => message!("fact-flag-blue"),
    Green "green" => message!("fact-flag-green"),
    Orange "orange" => message!("fact-flag-orange"),
    Red "red" => message!("fact-flag-red"),
    White "white" => message!("fact-flag-white"),
    Yellow "yellow" => message!("fact-flag-yellow"),
}

vocabulary! { Emblem:
    Bird "bird" => message!("fact-flag-bird"),
    Crescent "crescent" => message!("fact-flag-crescent"),
    Cross "cross" => message!("fact-flag-cross"),
    Star "star" => message!("fact-flag-star"),
    Sun "sun" => message!("fact-flag-sun"),
}

vocabulary! { Side:
    Left "left" => message!("fact-traffic-left"),
    Right "right" => message!("fact-traffic-right"),
}

vocabulary! { CountryTrait:
    EuropeanUnion "eu" => message!("fact-country-eu"),
    Island "island" => message!("fact-country-island"),
    Landlocked "landlocked" => message!("fact-country-landlocked"),
}

vocabulary! { CityTrait:
    Capital "capital" => message!("fact-city-capital"),
    High "high" => message!("fact-city-high"),
    Olympics "olympics" => message!("fact-city-olympics"),
}

// What is common enough that its lack is worth citing. Each has the key of what is lacking.
vocabulary! { Absence:
    Blue "blue" => message!("fact-flag-no-blue"),
    Green "green" => message!("fact-flag-no-green"),
    Red "red" => message!("fact-flag-no-red"),
    White "white" => message!("fact-flag-no-white"),
    Yellow "yellow" => message!("fact-flag-no-yellow"),
    Star "star" => message!("fact-flag-no-star"),
    Landlocked "landlocked" => message!("fact-country-coastal"),
    Capital "capital" => message!("fact-city-not-capital"),
}

impl Absence {
    /// What can be said of a flag that has only these colours and emblems.
    pub fn in_flag(colours: &[Colour], emblems: &[Emblem]) -> impl Iterator<Item = Self> {
        let common = [
            (Self::Blue, colours.contains(&Colour::Blue)),
            (Self::Green, colours.contains(&Colour::Green)),
            (Self::Red, colours.contains(&Colour::Red)),
            (Self::White, colours.contains(&Colour::White)),
            (Self::Yellow, colours.contains(&Colour::Yellow)),
            (Self::Star, emblems.contains(&Emblem::Star)),
        ];
        common.into_iter().filter(|(_, is_present)| !is_present).map(|(absence, _)| absence)
    }

    pub fn in_country(traits: &[CountryTrait]) -> Option<Self> {
        (!traits.contains(&CountryTrait::Landlocked)).then_some(Self::Landlocked)
    }

    pub fn in_city(traits: &[CityTrait]) -> Option<Self> {
        (!traits.contains(&CityTrait::Capital)).then_some(Self::Capital)
    }
}
