//! The cast, props, plots and sentences that cases are told with.

mod checks;
mod citations;
mod translation;

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use self::checks::{check_count, check_list, check_slots, checked, claim, entries};
pub(super) use self::citations::{Citations, PLANT_TABLE, Voice};
use super::template::Template;
use super::topic::Topic;
use crate::data::{DataError, DataFiles};
use crate::engine::case::limits::{MAX_CANDIDATES, MAX_LINE_UP};

/// The longest trail has this many flights. No one in a case can be met twice.
const MOST_LEGS: usize = 7;
const FEWEST_WITNESSES: usize = 1 + (MOST_LEGS - 1) * MAX_CANDIDATES;
const FEWEST_OBJECTS: usize = 2 * MAX_CANDIDATES;
const FEWEST_BEATS: usize = 5;

#[derive(Clone, Debug)]
pub(super) struct Story {
    pub witnesses: Vec<Witness>,
    pub specialists: Vec<Specialist>,
    pub objects: Vec<Object>,
    pub lairs: Vec<Lair>,
    pub travellers: Vec<Traveller>,
    pub plots: Vec<Plot>,
    pub lines: Lines,
    pub finale: Finale,
    /// By the names of their tables.
    pub citations: BTreeMap<String, Citations>,
}

/// A witness who knows one topic.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Specialist {
    pub name: String,
    pub topic: Topic,
    pub lines: Vec<Template>,
}

/// Someone whom she may be travelling as.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Traveller {
    pub name: String,
    pub description: String,
}

/// The first person met in a city, who says whether she came there.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Witness {
    pub name: String,
    pub saw: Vec<Template>,
    pub missed: Template,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Object {
    pub name: String,
    pub hers: Template,
    pub dud: Template,
}

/// Somewhere that Carmen may or may not be hiding.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lair {
    pub sight: String,
    pub found: String,
}

/// The thread that runs through a case.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Plot {
    pub accomplice: String,
    pub disguise: String,
    pub setup: Template,
    pub beats: Vec<Template>,
    pub payoff: Template,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Lines {
    pub titles: Vec<Template>,
    pub openings: Vec<Template>,
    pub arrests: Vec<Template>,
    pub closings: Vec<Template>,
    /// How Carmen signs off a note.
    pub taunts: Vec<Template>,
    /// How a witness announces the last leg.
    pub warnings: Vec<Template>,
    /// How Carmen announces it.
    pub farewells: Vec<Template>,
    /// What is heard of her after a lost case.
    #[serde(default)]
    pub escapes: Vec<Template>,
}

/// The story of a career's last case.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Finale {
    pub title: Template,
    pub introduction: Template,
    pub beats: Vec<Template>,
    pub ending: Template,
    pub defeat: Template,
}

impl Story {
    /// The sentences of one of the tables that cite facts.
    pub fn frames(&self, table: &str, voice: Voice) -> &[Template] {
        self.citations.get(table).map_or(&[], |both| match voice {
            Voice::Witness => &both.spoken,
            Voice::Carmen => &both.written,
        })
    }

    /// Refuses material too thin to tell the longest case.
    pub fn load(files: &dyn DataFiles) -> Result<Self, DataError> {
        let (mut names, mut travellers) = (BTreeSet::new(), BTreeSet::new());
        Ok(Self {
            witnesses: entries(
                files,
                "story/witnesses.toml",
                "witness",
                FEWEST_WITNESSES,
                |it: &Witness| {
                    claim(&mut names, &it.name)?;
                    check_list("saw", &it.saw, 1, &[])?;
                    check_slots([&it.missed], &[])
                },
            )?,
            objects: entries(
                files,
                "story/objects.toml",
                "object",
                FEWEST_OBJECTS,
                |it: &Object| {
                    claim(&mut names, &it.name)?;
                    check_slots([&it.hers, &it.dud], &[])
                },
            )?,
            specialists: specialists(files)?,
            lairs: entries(files, "story/lairs.toml", "lair", MAX_CANDIDATES, |_| Ok(()))?,
            travellers: entries(
                files,
                "story/travellers.toml",
                "traveller",
                MAX_LINE_UP,
                |it: &Traveller| claim(&mut travellers, &it.name),
            )?,
            plots: entries(files, "story/plots.toml", "plot", 1, |plot: &Plot| {
                check_list("beats", &plot.beats, FEWEST_BEATS, &[])?;
                check_slots([&plot.setup, &plot.payoff], &[])
            })?,
            lines: checked(files, "story/lines.toml", Lines::check)?,
            finale: checked(files, "story/finale.toml", Finale::check)?,
            citations: citations::load(files)?,
        })
    }
}

/// A host's witness may share a name with one of these, since a case passes over a name in use.
fn specialists(files: &dyn DataFiles) -> Result<Vec<Specialist>, DataError> {
    let (file, mut names) = ("story/specialists.toml", BTreeSet::new());
    let all = entries(files, file, "specialist", 1, |it: &Specialist| {
        claim(&mut names, &it.name)?;
        check_list("lines", &it.lines, 1, &[])
    })?;
    for topic in Topic::ALL {
        let count = all.iter().filter(|specialist| specialist.topic == topic).count();
        check_count(&topic.key(), count, MOST_LEGS)
            .map_err(|cause| DataError::in_file(file, cause))?;
    }
    Ok(all)
}

impl Lines {
    fn check(&self) -> Result<(), String> {
        check_list("titles", &self.titles, 1, &[])?;
        check_list("openings", &self.openings, 1, &[])?;
        check_list("arrests", &self.arrests, 1, &["hideout", "found"])?;
        check_list("closings", &self.closings, 1, &[])?;
        check_list("taunts", &self.taunts, 1, &[])?;
        check_list("warnings", &self.warnings, 1, &[])?;
        check_list("farewells", &self.farewells, 1, &[])?;
        check_slots(&self.escapes, &["hideout"])
    }
}

impl Finale {
    fn check(&self) -> Result<(), String> {
        check_slots([&self.title, &self.introduction], &[])?;
        check_list("beats", &self.beats, 1, &[])?;
        check_slots([&self.ending, &self.defeat], &["hideout"])
    }
}
