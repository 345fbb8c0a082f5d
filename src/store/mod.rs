//! Durable storage in SQLite or PostgreSQL. It knows no game rules: a save is opaque text.

mod case_results;
mod cases;
mod change_counts;
mod commit;
mod contests;
mod damaged;
mod error;
mod export;
mod languages;
mod location;
mod players;
mod post_claims;
mod postgres;
mod posts;
mod recent_cases;
mod restrictions;
mod results;
mod row;
mod saves;
mod schema;
mod scores;
mod seasons;
mod servers;
mod sql;
mod sqlite;
mod tables;
#[cfg(test)]
mod tests;
mod transfer;
mod uploads;
mod usage;
mod worker;

pub(crate) use cases::CaseHash;
pub(crate) use change_counts::{ChangeCounts, LanguagesVersion};
pub(crate) use commit::{Commit, Effect};
pub(crate) use contests::{
    CONTEST_BOARD, CONTEST_SLOT, Contest, ContestChange, ContestId, ContestKind, Entrant,
    EntrantOutcome, Figures, Participation,
};
pub(crate) use damaged::{DamagedSave, Restoration};
pub(crate) use error::{Result, StoreError};
pub(crate) use languages::Chooser;
pub(crate) use location::{AtStart, Location};
pub(crate) use players::Whereabouts;
pub(crate) use post_claims::{Destination, DuePost, Next, PostOutcome};
pub(crate) use posts::{PostKey, PostOrder, PostRefusal, PostStatus, Recipient};
pub(crate) use restrictions::Restrictions;
pub(crate) use results::GameResult;
pub(crate) use saves::{Pin, SaveWrite, StoredSave, Version};
pub(crate) use scores::Board;
pub(crate) use seasons::{Season, SeasonWinner};
pub(crate) use servers::{MemberResult, ServerUsage};
pub(crate) use transfer::{back_up, move_to_postgres};
pub(crate) use uploads::{CaseVersion, ListedCase, Quota, Upload, UploadOutcome, Withdrawal};
pub(crate) use usage::Usage;

use self::sql::{Connection, Sql};
use self::worker::{Duty, Pool};

/// Each PostgreSQL connection runs one transaction at a time, and the server groups the commits.
const POSTGRES_WRITERS: usize = 6;
const POSTGRES_READERS: usize = 4;
const SQLITE_READERS: usize = 2;

/// A handle on the database's worker threads. Dropping it waits for them.
pub(crate) struct Store {
    readers: Pool,
    writers: Pool,
}

impl Store {
    /// Connects, and creates or upgrades the tables. This blocks.
    pub fn open(location: &Location) -> Result<Self> {
        let mut first = location.connect()?;
        schema::migrate(first.as_mut())?;
        let (writers, readers, duty) = match location {
            Location::Sqlite(_) => (1, SQLITE_READERS, Duty::WriteInBatches),
            Location::Postgres(_) => (POSTGRES_WRITERS, POSTGRES_READERS, Duty::Write),
        };
        let connections = |count| -> Result<Vec<Box<dyn Connection>>> {
            (0..count).map(|_| location.connect()).collect()
        };
        let mut writing = connections(writers - 1)?;
        writing.push(first);
        Ok(Self {
            readers: Pool::start(Duty::Read, connections(readers)?)?,
            writers: Pool::start(duty, writing)?,
        })
    }

    /// Succeeds if something can be written now.
    pub async fn ping(&self) -> Result<()> {
        self.write(|sql| {
            // No player has this id.
            sql.execute("INSERT INTO focus VALUES (0, '') ON CONFLICT DO NOTHING", &[])?;
            sql.execute("DELETE FROM focus WHERE player = 0", &[]).map(drop)
        })
        .await
    }

    /// How many requests are waiting for a connection.
    pub fn backlog(&self) -> usize {
        self.readers.backlog() + self.writers.backlog()
    }

    async fn read<T: Send + 'static>(
        &self,
        work: impl FnMut(&mut dyn Sql) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.readers.run(work).await
    }

    /// Runs `work` atomically, and returns once it is on disk. It may be rolled back and run again.
    async fn write<T: Send + 'static>(
        &self,
        work: impl FnMut(&mut dyn Sql) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        self.writers.run(work).await
    }
}
