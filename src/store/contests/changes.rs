//! Changes to a contest. Each says what it took for granted, and the whole commit is refused if
//! that no longer holds, just as when a save was changed by someone else.

use super::rows::{CONTEST_COLUMNS, Contest, ContestId, ContestKind, Figures};
use super::{lobby, removal};
use crate::clock::Moment;
use crate::ids::PlayerId;
use crate::store::sql::{Sql, params};
use crate::store::{Result, cases};

#[derive(Clone, Debug)]
pub(crate) enum ContestChange {
    /// Needs the server to have no other contest open, if it is a [`ContestKind::Contest`].
    Open {
        contest: Box<Contest>,
        /// What to store if the case is not stored yet. An upload has none.
        case_text: Option<String>,
        /// Needs the channel to have no lobby.
        is_only_lobby: bool,
    },
    /// Needs the contest to be open, to have fewer than `room` entrants and, if it is a race, not
    /// to have started.
    Enter {
        player: PlayerId,
        name: String,
        game: Option<u64>,
        room: u32,
    },
    /// Needs a lobby. The last to leave closes it.
    Leave(PlayerId),
    /// Needs a lobby of at least `fewest`.
    Start {
        fewest: u32,
        ends_at: Moment,
    },
    /// Needs the contest to be open. The last racer to finish closes a race.
    Report {
        player: PlayerId,
        figures: Figures,
        ends_at: Option<Moment>,
    },
    /// The player's commands act on this contest rather than on their others.
    Take(PlayerId),
    /// Needs the contest not to be closed.
    Close,
    /// The same, and needs its time to be up.
    Expire,
    /// Deletes the games and lets go of the case. The results stay.
    DeleteGames,
    Delete,
}

/// Makes `changes` and calls `write_saves`, or returns false with nothing changed.
pub(in crate::store) fn write_with<'a>(
    sql: &mut dyn Sql,
    changes: impl Iterator<Item = (ContestId, &'a ContestChange)>,
    at: Moment,
    write_saves: impl FnOnce(&mut dyn Sql) -> Result<bool>,
) -> Result<bool> {
    let mut changes = changes.peekable();
    if changes.peek().is_none() {
        return write_saves(sql);
    }
    sql.execute("SAVEPOINT contest", &[])?;
    let holds = changes.try_fold(true, |so_far, (id, change)| -> Result<bool> {
        Ok(so_far && apply(sql, id, change, at)?)
    })?;
    let is_written = holds && write_saves(sql)?;
    if !is_written {
        sql.execute("ROLLBACK TO contest", &[])?;
    }
    sql.execute("RELEASE contest", &[]).map(|_| is_written)
}

const IS_OPEN: &str = "id = ?1 AND closed = 0 AND ends_at > ?2";

fn apply(sql: &mut dyn Sql, id: ContestId, change: &ContestChange, at: Moment) -> Result<bool> {
    sql.take_turn(id.0)?;
    match change {
        ContestChange::Open { contest, case_text, is_only_lobby } => {
            open(sql, contest, case_text.as_deref(), *is_only_lobby)
        }
        ContestChange::Enter { player, name, game, room } => {
            let statement = format!(
                "INSERT INTO entrants (contest, player, name, game, seat)
                 SELECT id, ?3, ?4, ?5,
                        (SELECT COALESCE(MAX(seat), 0) + 1 FROM entrants WHERE contest = ?1)
                 FROM contests WHERE {IS_OPEN} AND (kind <> ?7 OR started_at IS NULL)
                   AND (SELECT COUNT(*) FROM entrants WHERE contest = ?1) < ?6
                 ON CONFLICT DO NOTHING"
            );
            let (name, race) = (&name.replace('\0', ""), ContestKind::Race);
            Ok(sql.execute(&statement, params![id, at, *player, name, *game, *room, race])? == 1)
        }
        ContestChange::Leave(player) => {
            let statement = format!(
                "DELETE FROM entrants WHERE contest = ?1 AND player = ?3
                 AND EXISTS (SELECT 1 FROM contests WHERE {IS_OPEN} AND started_at IS NULL)"
            );
            let has_left = sql.execute(&statement, params![id, at, *player])? == 1;
            close_finished_race(sql, id, at).map(|()| has_left)
        }
        ContestChange::Start { fewest, ends_at } => {
            let statement = format!(
                "UPDATE contests SET started_at = ?2, ends_at = ?3
                 WHERE {IS_OPEN} AND started_at IS NULL
                   AND (SELECT COUNT(*) FROM entrants WHERE contest = ?1) >= ?4"
            );
            Ok(sql.execute(&statement, params![id, at, *ends_at, *fewest])? == 1)
        }
        ContestChange::Report { player, figures, ends_at } => {
            if !report(sql, id, *player, *figures, at)? {
                return Ok(false);
            }
            if let Some(ends_at) = ends_at {
                sql.execute(
                    "UPDATE contests SET ends_at = ?2 WHERE id = ?1",
                    params![id, *ends_at],
                )?;
            }
            close_finished_race(sql, id, at).map(|()| true)
        }
        ContestChange::Take(player) => {
            let statement = "UPDATE entrants
                 SET recency = (SELECT MAX(recency) + 1 FROM entrants WHERE player = ?2)
                 WHERE contest = ?1 AND player = ?2";
            Ok(sql.execute(statement, params![id, *player])? == 1)
        }
        ContestChange::Close => {
            let statement = format!("UPDATE contests SET closed = 1, ends_at = ?2 WHERE {IS_OPEN}");
            Ok(sql.execute(&statement, params![id, at])? == 1)
        }
        ContestChange::Expire => {
            let statement =
                "UPDATE contests SET closed = 1 WHERE id = ?1 AND closed = 0 AND ends_at <= ?2";
            Ok(sql.execute(statement, params![id, at])? == 1)
        }
        ContestChange::DeleteGames => removal::delete_games(sql, id).map(|()| true),
        ContestChange::Delete => removal::delete(sql, id).map(|()| true),
    }
}

fn open(
    sql: &mut dyn Sql,
    contest: &Contest,
    case_text: Option<&str>,
    is_only_lobby: bool,
) -> Result<bool> {
    let Contest { id, kind, server, channel, opened_at, .. } = *contest;
    if let Some(server) = server.filter(|_| kind == ContestKind::Contest) {
        sql.take_turn(server.0)?;
        let statement = "SELECT 1 FROM contests
                         WHERE server = ?1 AND kind = ?2 AND closed = 0 AND ends_at > ?3";
        if sql.first(statement, params![server, kind, opened_at])?.is_some() {
            return Ok(false);
        }
    }
    if is_only_lobby {
        sql.take_turn(channel.0)?;
        if lobby(sql, channel, opened_at)?.is_some() {
            return Ok(false);
        }
    }
    let Some(hash) = &contest.case else { return Ok(false) };
    match case_text {
        Some(text) => cases::insert(sql, hash, text)?,
        None if cases::exists(sql, hash)? => {}
        None => return Ok(false),
    }
    let statement = format!(
        "INSERT INTO contests ({CONTEST_COLUMNS}, case_name)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, 0, ?12,
                 (SELECT name FROM cases WHERE hash = ?5))
         ON CONFLICT DO NOTHING"
    );
    let Contest { allows_hints, started_at, ends_at, .. } = *contest;
    let (origin, title) = (&contest.origin, &contest.title.replace('\0', ""));
    let values = params![
        id,
        kind,
        server,
        channel,
        hash,
        origin,
        title,
        allows_hints,
        opened_at,
        started_at,
        ends_at,
        &contest.language
    ];
    Ok(sql.execute(&statement, values)? == 1)
}

fn report(
    sql: &mut dyn Sql,
    id: ContestId,
    player: PlayerId,
    figures: Figures,
    at: Moment,
) -> Result<bool> {
    let Figures { outcome, score, moves, hints, wrong_answers, stage, stages } = figures;
    let statement = format!(
        "UPDATE entrants SET begun_at = COALESCE(begun_at, ?2),
             finished_at = CASE WHEN outcome = ?4 THEN finished_at ELSE ?5 END, outcome = ?4,
             score = ?6, moves = ?7, hints = ?8, wrong_answers = ?9, stage = ?10, stages = ?11
         WHERE contest = ?1 AND player = ?3 AND EXISTS (SELECT 1 FROM contests WHERE {IS_OPEN})"
    );
    let ended = outcome.map(|_| at);
    let values =
        params![id, at, player, outcome, ended, score, moves, hints, wrong_answers, stage, stages];
    Ok(sql.execute(&statement, values)? == 1)
}

/// Closes a race that has no one left to wait for.
fn close_finished_race(sql: &mut dyn Sql, id: ContestId, at: Moment) -> Result<()> {
    let statement = format!(
        "UPDATE contests SET closed = 1, ends_at = ?2 WHERE {IS_OPEN} AND kind = ?3
         AND NOT EXISTS (SELECT 1 FROM entrants WHERE contest = ?1 AND outcome IS NULL)"
    );
    sql.execute(&statement, params![id, at, ContestKind::Race]).map(drop)
}
