//! A mystery in no language: its puzzle, its cast, and which sentences tell it.
//!
//! This is a stored format. Cities and the cast go by their English names.

use serde::{Deserialize, Serialize};

use super::claim::Statement;
use super::fact::Fact;
use super::pointer::Subset;
use super::template::Line;
use crate::screen::Look;

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Script {
    pub start: String,
    /// Names the plot.
    pub accomplice: String,
    /// `None` in the finale, which has a story of its own.
    pub framing: Option<Framing>,
    pub legs: Vec<Leg>,
    /// One for each of the last leg's candidates, as places in the list of lairs.
    pub lairs: Vec<usize>,
    pub travellers: Vec<(String, Vec<Look>)>,
    pub culprit: usize,
    pub par: u32,
    pub deadline: u32,
    /// Sums up what the atlas said of the cities. If it says otherwise now, the puzzle would change.
    pub facts_mark: u64,
}

/// The lines that open and close a case.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Framing {
    pub title: Line,
    pub opening: Line,
    pub arrest: Line,
    pub closing: Line,
    pub escape: Line,
}

/// One flight, and what is said in the city that it leaves.
#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Leg {
    pub candidates: Vec<String>,
    /// The true city's place among them.
    pub truth: usize,
    /// Who or what is met first in each of the candidates of the leg before, or at the start.
    pub first_leads: Vec<String>,
    pub opener: Opener,
    pub sightings: Vec<(Look, bool, Line)>,
    pub opening: Citation,
    /// The warning that one specialist lies.
    pub plant: Option<Line>,
    pub specialists: Vec<Specialist>,
}

/// How the first lead in the true city tells its news.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Opener {
    Witness { meeting: Line, beat: Option<Line>, warning: Option<Line> },
    Note { sign_off: Line },
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Specialist {
    pub name: String,
    pub meeting: Line,
    pub says: Citation,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Citation {
    pub claim: Statement<Fact, String>,
    /// The candidates that it is true of.
    pub fits: Subset,
    pub frame: Line,
}

impl Script {
    /// The start, and every candidate.
    pub fn cities(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.start).chain(self.legs.iter().flat_map(|leg| &leg.candidates))
    }
}
