//! A map, described but not drawn.

use std::hash::{Hash, Hasher};

/// Places and the routes between them. All that it holds may be shown.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub(crate) struct Chart {
    pub title: String,
    pub audience: Audience,
    /// The case's villain is not Carmen, so the map must not name her.
    pub has_own_villain: bool,
    pub places: Vec<Place>,
    /// Each is one-way.
    pub routes: Vec<Hop>,
    /// The routes that the player has taken.
    pub travelled: Vec<Hop>,
    /// From where a lead is to a locked place that it opens.
    pub unlocks: Vec<Hop>,
    /// Places too far off to be shown.
    pub places_left_out: usize,
}

/// Whom a chart is for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Audience {
    #[default]
    Player,
    Author,
}

#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub(crate) struct Place {
    pub name: String,
    pub position: Option<Position>,
    pub status: Status,
    /// Where the player stands; for an author, where the case starts.
    pub is_origin: bool,
    pub is_hideout: bool,
    pub leads: Vec<LeadNote>,
    pub leads_left_out: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Status {
    /// Open, and not yet visited.
    #[default]
    Open,
    Visited,
    /// A catch failed here.
    Missed,
    Locked,
}

/// A person or a clue, and what comes of it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct LeadNote {
    pub name: String,
    pub is_person: bool,
    pub is_hidden: bool,
    pub asks_riddle: bool,
    pub gives_evidence: bool,
    /// Places that reading it opens.
    pub opens: Names,
    /// Places that it opens when it has more to say.
    pub opens_later: Names,
    /// Places that wait for it among others.
    pub helps_open: Names,
    /// People and clues.
    pub reveals: Names,
}

/// The first few names of a list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Names {
    pub first: Vec<String>,
    pub more: usize,
}

/// From one index in [`Chart::places`] to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Hop {
    pub from: usize,
    pub to: usize,
}

/// A point on Earth, in degrees north and east.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Position {
    latitude: f64,
    longitude: f64,
}

impl Position {
    /// `None` if there is no such point.
    pub fn new(latitude: f64, longitude: f64) -> Option<Self> {
        (latitude.abs() <= 90.0 && longitude.abs() <= 180.0).then_some(Self { latitude, longitude })
    }

    pub fn latitude(self) -> f64 {
        self.latitude
    }

    pub fn longitude(self) -> f64 {
        self.longitude
    }
}

impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // Adding zero makes the two zeros, which are equal, one.
        [self.latitude, self.longitude].map(|degrees| (degrees + 0.0).to_bits()).hash(state);
    }
}

impl Names {
    pub fn of<'a>(names: impl IntoIterator<Item = &'a str>, most: usize) -> Self {
        let mut names = names.into_iter();
        let first = names.by_ref().take(most).map(str::to_owned).collect();
        Self { first, more: names.count() }
    }
}
