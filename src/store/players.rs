//! Which game a player's commands act on, and forgetting a player.

use super::sql::{Sql, params};
use super::{Result, Store, cases, contests, languages, tables};
use crate::ids::{ChannelId, PlayerId, Slot};

/// What decides which game a player's commands act on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Whereabouts {
    /// The name of the slot that they played last.
    pub focus: Option<String>,
    /// The channels whose shared games they joined, in order. A game that has been replaced since
    /// may be listed; its save decides.
    pub seats: Vec<ChannelId>,
    /// The channels of the races that they have joined and not yet begun.
    pub races: Vec<ChannelId>,
}

impl Whereabouts {
    pub fn is_focused_on(&self, slot: Slot) -> bool {
        self.focus.as_deref() == Some(slot.name)
    }
}

impl Store {
    pub async fn whereabouts(&self, player: PlayerId) -> Result<Whereabouts> {
        self.read(move |sql| {
            let rows: Vec<(Option<String>, Option<ChannelId>)> = sql.sound_rows(
                "SELECT slot, CAST(NULL AS BIGINT) FROM focus WHERE player = ?1
                 UNION ALL SELECT NULL, channel FROM seats WHERE player = ?1
                 UNION ALL SELECT kind, channel FROM entrants JOIN contests ON id = contest
                 WHERE player = ?1 AND begun_at IS NULL AND closed = 0 ORDER BY 2",
                params![player],
            )?;
            let mut found = Whereabouts::default();
            for row in rows {
                match row {
                    (slot, None) => found.focus = slot,
                    (None, Some(channel)) => found.seats.push(channel),
                    (Some(_), Some(channel)) => found.races.push(channel),
                }
            }
            Ok(found)
        })
        .await
    }
}

pub(super) fn forget(sql: &mut dyn Sql, player: PlayerId, slots: &[Slot]) -> Result<()> {
    sql.take_turn(player.0)?;
    sql.leave_no_trace();
    contests::forget(sql, player)?;
    for slot in slots {
        if slot.is_shared {
            sql.execute(
                "DELETE FROM damaged_saves WHERE slot = ?1 AND body LIKE ?2",
                params![slot.name, &format!("%{}%", player.0)],
            )?;
        } else {
            let cases = sql.rows(
                "DELETE FROM saves WHERE owner = ?1 AND slot = ?2 RETURNING case_hash",
                params![player, slot.name],
            )?;
            cases::release_all(sql, cases)?;
        }
    }
    languages::forget(sql, player)?;
    for (table, column) in tables::about_players().rev() {
        sql.execute(&format!("DELETE FROM {table} WHERE {column} = ?1"), params![player])?;
    }
    Ok(())
}

pub(super) fn focus(sql: &mut dyn Sql, player: PlayerId, slot: Slot) -> Result<()> {
    let statement = "INSERT INTO focus (player, slot) VALUES (?1, ?2)
                     ON CONFLICT (player) DO UPDATE SET slot = excluded.slot";
    sql.execute(statement, params![player, slot.name]).map(drop)
}

pub(super) fn seat(sql: &mut dyn Sql, player: PlayerId, channel: ChannelId) -> Result<()> {
    let statement = "INSERT INTO seats (player, channel) VALUES (?1, ?2) ON CONFLICT DO NOTHING";
    sql.execute(statement, params![player, channel]).map(drop)
}

pub(super) fn unseat(sql: &mut dyn Sql, player: PlayerId, channel: ChannelId) -> Result<()> {
    let statement = "DELETE FROM seats WHERE player = ?1 AND channel = ?2";
    sql.execute(statement, params![player, channel]).map(drop)
}

pub(super) fn clear_seats(sql: &mut dyn Sql, channel: ChannelId) -> Result<()> {
    sql.execute("DELETE FROM seats WHERE channel = ?1", params![channel]).map(drop)
}
