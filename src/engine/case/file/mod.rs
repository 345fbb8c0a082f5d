//! A case as its file spells it: the clean form, which is also what a save pins.
//!
//! A save finds its case by the hash of this JSON, so a key that is added must be left out of it
//! whenever it is unused.

mod chase;
mod mechanics;
mod rules_only;
mod schema;
mod script;

use std::num::NonZeroU32;

use indexmap::IndexMap;
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde::{Deserialize, Serialize};

pub(crate) use self::chase::{ChaseEntry, CityNote, LegEntry, TestimonyEntry};
pub(crate) use self::mechanics::{LaterEntry, MediaEntry, Reveal, RiddleEntry, SuspectEntry};
use self::schema::names_up_to;
pub(crate) use self::script::ScriptJson;
use super::limits::{
    MAX_CONDITION_LEADS, MAX_LATER_A_LEAD, MAX_LEADS, MAX_LOCATIONS, MAX_NAME_CHARS, MAX_SUSPECTS,
    MAX_TRAITS,
};

/// A case for Where's Carmen.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(title = "Where's Carmen case")]
pub(crate) struct CaseFile {
    /// The case's name as players see it.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub title: String,
    /// Shown when the case opens.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub introduction: String,
    /// Shown when Carmen is caught.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub ending: String,
    /// Shown when the case is lost.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub defeat: String,
    /// The villain's name, in place of Carmen.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = MAX_NAME_CHARS))]
    pub quarry: String,
    /// The most moves that the player may make. The catch may be the last of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub deadline: Option<NonZeroU32>,
    /// Where the player begins. It is always open.
    pub starting_location: String,
    /// The places, by name.
    #[schemars(transform = names_up_to(MAX_LOCATIONS))]
    pub locations: IndexMap<String, LocationEntry>,
    /// Those who can be talked to, by name.
    #[serde(default)]
    #[schemars(transform = names_up_to(MAX_LEADS))]
    pub people: IndexMap<String, PersonEntry>,
    /// What can be investigated, by name.
    #[serde(default)]
    #[schemars(transform = names_up_to(MAX_LEADS))]
    pub clues: IndexMap<String, ClueEntry>,
    /// Those whom Carmen may be disguised as, by name. The catch then needs the right warrant.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(transform = names_up_to(MAX_SUSPECTS))]
    pub suspects: IndexMap<String, SuspectEntry>,
    /// Written by `carmen generate`. It is ignored if the case no longer agrees with it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub chase: Option<ChaseEntry>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub script: Option<ScriptJson>,
}

impl CaseFile {
    /// The format's JSON Schema, in draft 7, which is the one that editors know best.
    pub fn schema() -> Schema {
        SchemaSettings::draft07().into_generator().into_root_schema_for::<Self>()
    }
}

/// A place.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case", default)]
pub(crate) struct LocationEntry {
    /// Shown on arrival.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub description: String,
    /// Where the place is on Earth.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coordinates: Option<Coordinates>,
    /// The locations that a route leads to from here. Each is one-way.
    pub connections: Vec<String>,
    /// Whether a person or clue must unlock the place first.
    pub starts_locked: bool,
    /// Whether Carmen is here. True of exactly one location.
    pub carmen: bool,
    /// People and clues. The place starts locked, and opens once all of them have been read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MAX_CONDITION_LEADS))]
    pub opens_after: Vec<String>,
    #[serde(flatten)]
    pub media: MediaEntry,
}

/// A point on Earth.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub(crate) struct Coordinates {
    /// Degrees north, from -90 to 90.
    #[schemars(range(min = -90, max = 90))]
    pub latitude: f64,
    /// Degrees east, from -180 to 180.
    #[schemars(range(min = -180, max = 180))]
    pub longitude: f64,
}

/// Someone to talk to.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct PersonEntry {
    /// Where the person is.
    pub location: String,
    /// What the person says.
    pub conversation: String,
    #[serde(flatten)]
    pub effects: Effects,
}

/// Something to investigate.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) struct ClueEntry {
    /// Where the clue is.
    pub location: String,
    /// What the player finds.
    pub clue_text: String,
    #[serde(flatten)]
    pub effects: Effects,
}

/// What people and clues have in common.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case", default)]
pub(crate) struct Effects {
    /// Whether it is left out of lists until unlocked. It answers to its name all the same.
    pub starts_hidden: bool,
    /// The locations that this opens.
    pub unlock_locations: Vec<String>,
    /// The people that this brings out of hiding.
    pub unlock_people: Vec<String>,
    /// The clues that this brings out of hiding.
    pub unlock_clues: Vec<String>,
    /// A few words, shown before it is read.
    #[serde(skip_serializing_if = "String::is_empty")]
    #[schemars(length(max = MAX_NAME_CHARS))]
    pub topic: String,
    /// What reading it tells of Carmen's traits. It must be true of her.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    #[schemars(transform = names_up_to(MAX_TRAITS))]
    pub reveals: IndexMap<String, Reveal>,
    /// A question that must be answered before it can be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub riddle: Option<RiddleEntry>,
    /// What more it has to say once other things have been read.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[schemars(length(max = MAX_LATER_A_LEAD))]
    pub later: Vec<LaterEntry>,
    #[serde(flatten)]
    pub media: MediaEntry,
}
