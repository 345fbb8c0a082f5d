//! The pictures that a screen can carry, described but not drawn.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::chart::{Chart, Position};

/// A picture that the front end draws. All that it holds may be shown.
#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) enum Drawing {
    Chart(Chart),
    Journey(Journey),
    LineUp(LineUp),
    Passport(Passport),
}

/// A map of a chase: the current leg if there are candidates, and otherwise the whole route.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub(crate) struct Journey {
    pub title: String,
    /// Her stops in order. The last is where she flew from or, with no candidates, her hideout.
    pub trail: Vec<Waypoint>,
    /// Where she may have gone next. Their order makes no difference to the picture.
    pub candidates: Vec<Waypoint>,
}

#[derive(Clone, Debug, PartialEq, Hash)]
pub(crate) struct Waypoint {
    pub name: String,
    pub position: Position,
    /// The player is here.
    pub is_here: bool,
    pub is_ruled_out: bool,
}

/// The suspects, side by side.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct LineUp {
    pub title: String,
    pub portraits: Vec<Portrait>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Portrait {
    /// It also decides her face, her skin and how she wears her hair.
    pub name: String,
    /// At most one each of hair, hat, eyewear, coat and neckwear.
    pub looks: Vec<Look>,
    pub is_crossed_off: bool,
    pub has_warrant: bool,
}

/// Something that a portrait can show.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema,
)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Look {
    BlackHair,
    RedHair,
    SilverHair,
    Beret,
    SunHat,
    BowlerHat,
    Spectacles,
    Sunglasses,
    Monocle,
    GreenCoat,
    BlueCoat,
    YellowCoat,
    Pearls,
    StripedScarf,
    BowTie,
}

/// The countries that a player has been to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Passport {
    pub holder: String,
    pub rank: String,
    /// The newest first.
    pub stamps: Vec<Stamp>,
    /// How many stamps there are to collect.
    pub countries_in_all: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Stamp {
    pub country: String,
    /// The country's letters in ISO 3166.
    pub code: String,
    /// Earned by the case that has just ended.
    pub is_new: bool,
}

impl Drawing {
    pub fn is_map(&self) -> bool {
        matches!(self, Self::Chart(_) | Self::Journey(_))
    }
}

impl From<Chart> for Drawing {
    fn from(chart: Chart) -> Self {
        Self::Chart(chart)
    }
}

impl From<Journey> for Drawing {
    fn from(journey: Journey) -> Self {
        Self::Journey(journey)
    }
}

impl From<LineUp> for Drawing {
    fn from(line_up: LineUp) -> Self {
        Self::LineUp(line_up)
    }
}

impl From<Passport> for Drawing {
    fn from(passport: Passport) -> Self {
        Self::Passport(passport)
    }
}
