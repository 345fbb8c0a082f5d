//! What is kept of a contest and of an entrant, and how a row is read as one.

use serde::{Deserialize, Serialize};

use super::Participation;
use crate::clock::Moment;
use crate::ids::{ChannelId, PlayerId, ServerId};
use crate::store::row::{Column, FromRow, Row, Value};
use crate::store::sql::Param;
use crate::store::{CaseHash, Result, StoreError};

pub(super) const CONTEST_COLUMNS: &str = "id, kind, server, channel, case_hash, origin, title, \
    allows_hints, opened_at, started_at, ends_at, closed, language";
pub(super) const ENTRANT_COLUMNS: &str = "player, name, game, begun_at, finished_at, outcome, \
    score, moves, hints, wrong_answers, stage, stages";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct ContestId(pub u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ContestKind {
    /// Its entrants gather in a lobby, and it closes once all of them have finished.
    Race,
    /// It begins with one result in it, for others to beat.
    Challenge,
    /// A manager opens it, and a server has one at a time.
    Contest,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Contest {
    pub id: ContestId,
    pub kind: ContestKind,
    pub server: Option<ServerId>,
    pub channel: ChannelId,
    /// `None` once its games have been deleted, and only the results are left.
    pub case: Option<CaseHash>,
    /// Where the case came from, as opaque text.
    pub origin: String,
    pub title: String,
    pub allows_hints: bool,
    pub opened_at: Moment,
    /// `None` for a lobby.
    pub started_at: Option<Moment>,
    pub ends_at: Moment,
    /// Nothing counts any more, whatever the time.
    pub is_closed: bool,
    /// The code of the language of whoever opened it.
    pub language: String,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entrant {
    pub player: PlayerId,
    pub name: String,
    /// The owner of their save. A challenger brings a result, and has none.
    pub game: Option<u64>,
    pub begun_at: Option<Moment>,
    pub finished_at: Option<Moment>,
    pub figures: Figures,
}

/// How a game stands, in numbers that name nothing in its case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Figures {
    /// `None` until the game ends.
    pub outcome: Option<EntrantOutcome>,
    /// Lower is better.
    pub score: u32,
    pub moves: u32,
    pub hints: u32,
    pub wrong_answers: u32,
    pub stage: u32,
    pub stages: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EntrantOutcome {
    Won,
    Lost,
    GaveUp,
}

impl Contest {
    /// Whether it can still be joined or played for a result.
    pub fn is_open(&self, now: Moment) -> bool {
        !self.is_closed && now < self.ends_at
    }
}

/// Stores an enum as a word for each variant.
macro_rules! word_column {
    ($kind:ty: $($variant:ident = $word:literal),+) => {
        impl Column for $kind {
            fn from_value(value: Value) -> Option<Self> {
                match String::from_value(value)?.as_str() {
                    $($word => Some(Self::$variant),)+
                    _ => None,
                }
            }
        }

        impl From<$kind> for Param<'_> {
            fn from(value: $kind) -> Self {
                Self::Text(match value { $(<$kind>::$variant => $word,)+ })
            }
        }
    };
}

word_column!(ContestKind: Race = "race", Challenge = "challenge", Contest = "contest");
word_column!(EntrantOutcome: Won = "won", Lost = "lost", GaveUp = "gave-up");

impl From<ContestId> for Param<'_> {
    fn from(id: ContestId) -> Self {
        id.0.into()
    }
}

impl Column for ContestId {
    fn from_value(value: Value) -> Option<Self> {
        u64::from_value(value).map(Self)
    }
}

/// The columns of a row that have not been read yet.
struct Unread(std::vec::IntoIter<Value>);

impl Unread {
    fn take<T: Column>(&mut self) -> Result<T> {
        self.0.next().and_then(T::from_value).ok_or_else(|| {
            let wanted = std::any::type_name::<T>();
            StoreError::Failed(format!("a column of a contest cannot be read as {wanted}"))
        })
    }

    fn contest(&mut self) -> Result<Contest> {
        Ok(Contest {
            id: self.take()?,
            kind: self.take()?,
            server: self.take()?,
            channel: self.take()?,
            case: self.take()?,
            origin: self.take()?,
            title: self.take()?,
            allows_hints: self.take()?,
            opened_at: self.take()?,
            started_at: self.take()?,
            ends_at: self.take()?,
            is_closed: self.take()?,
            language: self.take()?,
        })
    }

    fn entrant(&mut self) -> Result<Entrant> {
        Ok(Entrant {
            player: self.take()?,
            name: self.take()?,
            game: self.take()?,
            begun_at: self.take()?,
            finished_at: self.take()?,
            figures: Figures {
                outcome: self.take()?,
                score: self.take()?,
                moves: self.take()?,
                hints: self.take()?,
                wrong_answers: self.take()?,
                stage: self.take()?,
                stages: self.take()?,
            },
        })
    }
}

impl FromRow for Contest {
    fn from_row(Row(values): Row) -> Result<Self> {
        Unread(values.into_iter()).contest()
    }
}

impl FromRow for Entrant {
    fn from_row(Row(values): Row) -> Result<Self> {
        Unread(values.into_iter()).entrant()
    }
}

impl FromRow for Participation {
    fn from_row(Row(values): Row) -> Result<Self> {
        let mut columns = Unread(values.into_iter());
        Ok(Self { contest: columns.contest()?, entrant: columns.entrant()? })
    }
}
