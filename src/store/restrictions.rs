//! What every request is checked against.

use std::collections::HashSet;

use super::sql::{Sql, params};
use super::{Result, Store, change_counts};
use crate::clock::Moment;
use crate::ids::ServerId;

/// Small enough to be kept in memory.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Restrictions {
    /// Users and servers together, since Discord gives no two things the same id.
    pub blocked: HashSet<u64>,
    pub private_servers: HashSet<ServerId>,
}

impl Store {
    pub async fn restrictions(&self) -> Result<Restrictions> {
        self.read(|sql| {
            let blocked = sql.sound_rows("SELECT id FROM blocks", &[])?;
            let private = sql.sound_rows("SELECT server FROM servers WHERE is_private = 1", &[])?;
            let (blocked, private_servers) =
                (HashSet::from_iter(blocked), HashSet::from_iter(private));
            Ok(Restrictions { blocked, private_servers })
        })
        .await
    }

    /// Every blocked id and when it was blocked, oldest first.
    pub async fn blocks(&self) -> Result<Vec<(u64, Moment)>> {
        self.read(|sql| sql.sound_rows("SELECT id, blocked_at FROM blocks ORDER BY 2, 1", &[]))
            .await
    }

    /// Returns false if it was blocked already.
    pub async fn block(&self, id: u64, at: Moment) -> Result<bool> {
        self.write(move |sql| {
            let insert =
                "INSERT INTO blocks (id, blocked_at) VALUES (?1, ?2) ON CONFLICT DO NOTHING";
            let is_new = sql.execute(insert, params![id, at])? == 1;
            note_change(sql).map(|()| is_new)
        })
        .await
    }

    /// Returns false if it was not blocked.
    pub async fn unblock(&self, id: u64) -> Result<bool> {
        self.write(move |sql| {
            let was_there = sql.execute("DELETE FROM blocks WHERE id = ?1", params![id])? == 1;
            note_change(sql).map(|()| was_there)
        })
        .await
    }
}

pub(super) fn note_change(sql: &mut dyn Sql) -> Result<()> {
    change_counts::count(sql, "restrictions")
}
