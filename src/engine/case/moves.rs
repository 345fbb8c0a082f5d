//! What a player can ask for in a case, and what can come of it.

use serde::{Deserialize, Serialize};

use super::model::{CaseModel, LeadId, LeadKind, LocationId, PassageId, SuspectId};
use super::progress::Unlocked;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Move {
    Talk(Target),
    Investigate(Target),
    Travel(Target),
    /// Talks, investigates or travels, whichever the name calls for.
    Ask(String),
    /// Answers the riddle last asked here.
    Answer(Target),
    Warrant(Target),
    Catch,
    /// With no depth, one step deeper than the hint already given here.
    Hint(Option<Depth>),
    Rewind,
    GiveUp,
    /// Takes back giving up, which reveals nothing and is easily typed at the wrong game.
    Reopen,
    /// Gives a mystery up for good, to see its debrief.
    Concede,
    /// Buys the name of the suspect whom a mystery's evidence leaves.
    SuspectHint,
    /// Crosses a suspect off the player's own list, or with `false` puts them back. It is free.
    CrossOff(Target, bool),
}

impl Move {
    pub fn is_hint(&self) -> bool {
        matches!(self, Self::Hint(_) | Self::SuspectHint)
    }
}

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Depth {
    Nudge,
    Exact,
}

impl Depth {
    /// In moves, on top of the depth before.
    pub const fn cost(self) -> u32 {
        match self {
            Self::Nudge => 1,
            Self::Exact => 2,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Target {
    /// A position in what the player can see, which says nothing of what they cannot.
    Listed(usize),
    Named(String),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum View {
    /// The last move and what can be done next.
    #[default]
    Scene,
    /// The scene, with the location described.
    Look,
    People,
    Clues,
    Destinations,
    ConfirmCatch,
    Notebook,
    Map,
    Hint,
    /// The riddle that an answer would go to.
    Riddle,
    Suspects,
    Suspect(SuspectId),
    /// The almanac on a mystery's present candidates.
    Compare,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Question {
    Name,
    Answer,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    Read {
        #[serde(rename = "lead")]
        passage: PassageId,
        unlocked: Unlocked,
    },
    Reread(LeadId),
    Asked(LeadId),
    AskedAgain(LeadId),
    WrongAnswer(LeadId),
    Warranted(SuspectId),
    /// Every stop, the first and last included.
    Travelled(Vec<LocationId>),
    Missed,
    Rewound,
    Reopened,
    Hinted,
    CrossedOff,
    Ended,
}

impl Event {
    /// Whether all that the event refers to is in `case`.
    pub fn belongs_to(&self, case: &CaseModel) -> bool {
        let leads = |ids: &[LeadId]| ids.iter().all(|id| id.index() < case.lead_count());
        let places = |ids: &[LocationId]| ids.iter().all(|id| id.index() < case.location_count());
        match self {
            Self::Read { passage, unlocked } => {
                case.has_passage(*passage)
                    && leads(&unlocked.leads)
                    && leads(&unlocked.prompted)
                    && places(&unlocked.locations)
            }
            Self::Asked(lead) | Self::AskedAgain(lead) | Self::WrongAnswer(lead) => {
                case.riddle(*lead).is_some()
            }
            Self::Warranted(suspect) => suspect.index() < case.suspect_count(),
            Self::Reread(lead) => leads(&[*lead]),
            Self::Travelled(stops) => places(stops),
            Self::Missed
            | Self::Rewound
            | Self::Reopened
            | Self::Hinted
            | Self::CrossedOff
            | Self::Ended => true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// Hidden and elsewhere, locked, or not in the case at all. These must look alike.
    Unknown,
    AmbiguousLead(Vec<LeadId>),
    AmbiguousLocation(Vec<LocationId>),
    Elsewhere(LeadId),
    /// A person was investigated, or a clue was talked to.
    OtherKind(LeadId, LeadKind),
    AlreadyHere,
    NoRoute(LocationId),
    AlreadySearched,
    NoRiddle,
    BlankAnswer,
    NoSuspects,
    UnknownSuspect,
    AmbiguousSuspect(Vec<SuspectId>),
    SameWarrant(SuspectId),
    /// A catch was tried in a case with suspects, and no warrant is held.
    NoWarrant,
    NotStranded,
    NotAMystery,
    NotOnLastLeg,
    /// The solver proved that no fair win is left.
    Hopeless,
    /// The solver ran out of budget.
    NoHint,
    Over,
}
