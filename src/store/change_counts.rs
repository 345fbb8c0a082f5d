//! How a running bot learns that something which it keeps in memory has changed.

use super::sql::Sql;
use super::{Result, Store};

/// Each goes up when something changes that a running bot may have in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ChangeCounts {
    pub restrictions: i64,
    /// The host has deleted a player's data.
    pub players: i64,
    pub languages: LanguagesVersion,
}

/// How many choices of language have been written, and how many deleted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct LanguagesVersion {
    pub(super) written: i64,
    pub(super) deleted: i64,
}

impl Store {
    pub async fn change_counts(&self) -> Result<ChangeCounts> {
        self.read(read).await
    }

    /// Tells each running bot that a player's data was deleted behind its back.
    pub async fn note_deletion(&self) -> Result<()> {
        self.write(|sql| count(sql, "players")).await
    }
}

pub(super) fn read(sql: &mut dyn Sql) -> Result<ChangeCounts> {
    let statement = "SELECT restrictions, players, languages, deleted_languages FROM change_counts";
    let rows = sql.sound_rows(statement, &[])?;
    let (restrictions, players, written, deleted) = rows.first().copied().unwrap_or_default();
    Ok(ChangeCounts { restrictions, players, languages: LanguagesVersion { written, deleted } })
}

/// The row stays locked until the transaction ends, so counts are committed in order.
pub(super) fn count(sql: &mut dyn Sql, column: &str) -> Result<()> {
    let statement = format!(
        "INSERT INTO change_counts (id, {column}) VALUES (0, 1)
         ON CONFLICT (id) DO UPDATE SET {column} = change_counts.{column} + 1"
    );
    sql.execute(&statement, &[]).map(drop)
}
