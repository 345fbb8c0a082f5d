//! Case texts: each stored once under its hash, until nothing refers to it.

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

use super::row::{Column, Value};
use super::sql::{Param, Sql, params};
use super::{Result, Store, recent_cases};
use crate::ids::ServerId;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CaseHash(String);

impl CaseHash {
    pub fn of(text: &str) -> Self {
        Self::digest(Sha256::new_with_prefix(text))
    }

    /// Differs from that of the same text anywhere else, so that a purge reaches no other game.
    pub fn of_upload(server: ServerId, name: &str, text: &str) -> Self {
        Self::digest(Sha256::new_with_prefix(format!("{}/{name}/", server.0)).chain_update(text))
    }

    /// Differs from that of the same text once published, so that a draft has games of its own.
    pub fn of_draft(server: ServerId, name: &str, text: &str) -> Self {
        Self::of_upload(server, &format!("{name}/draft"), text)
    }

    fn digest(hasher: Sha256) -> Self {
        Self(HEXLOWER.encode(&hasher.finalize()))
    }

    /// Enough of it to tell one server's cases apart, for a control to carry.
    pub fn short(&self) -> &str {
        self.0.get(..12).unwrap_or(&self.0)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl Column for CaseHash {
    fn from_value(value: Value) -> Option<Self> {
        String::from_value(value).map(Self)
    }
}

impl<'a> From<&'a CaseHash> for Param<'a> {
    fn from(hash: &'a CaseHash) -> Self {
        Self::Text(&hash.0)
    }
}

impl Store {
    pub async fn case_text(&self, hash: CaseHash) -> Result<Option<String>> {
        self.read(move |sql| sql.row("SELECT body FROM cases WHERE hash = ?1", params![&hash]))
            .await
    }

    pub async fn daily(&self, day: u32) -> Result<Option<CaseHash>> {
        self.read(move |sql| daily(sql, day)).await
    }

    /// Makes `text` the day's case unless it has one already, and returns the one that stands.
    /// `outline` joins the daily's recent cases only if `text` does become the day's case.
    pub async fn propose_daily(
        &self,
        day: u32,
        text: String,
        outline: Option<String>,
    ) -> Result<CaseHash> {
        self.write(move |sql| {
            sql.take_turn(day.into())?;
            if let Some(standing) = daily(sql, day)? {
                return Ok(standing);
            }
            let hash = CaseHash::of(&text);
            insert(sql, &hash, &text)?;
            sql.execute("INSERT INTO dailies VALUES (?1, ?2)", params![day, &hash])?;
            if let Some(outline) = &outline {
                recent_cases::add(sql, None, outline)?;
            }
            // Yesterday's stays, for a process whose clock is a little behind.
            let past = sql.rows(
                "DELETE FROM dailies WHERE day < ?1 RETURNING case_hash",
                params![day.saturating_sub(1)],
            )?;
            release_all(sql, past)?;
            Ok(hash)
        })
        .await
    }
}

fn daily(sql: &mut dyn Sql, day: u32) -> Result<Option<CaseHash>> {
    sql.row("SELECT case_hash FROM dailies WHERE day = ?1", params![day])
}

pub(super) fn exists(sql: &mut dyn Sql, hash: &CaseHash) -> Result<bool> {
    Ok(sql.first("SELECT 1 FROM cases WHERE hash = ?1", params![hash])?.is_some())
}

pub(super) fn insert(sql: &mut dyn Sql, hash: &CaseHash, text: &str) -> Result<()> {
    sql.execute(
        "INSERT INTO cases (hash, bytes, body) VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING",
        params![hash, text.len() as u64, text],
    )
    .map(drop)
}

/// Deletes each of these cases that nothing refers to any more.
pub(super) fn release_all(sql: &mut dyn Sql, hashes: Vec<Option<CaseHash>>) -> Result<()> {
    for hash in hashes.into_iter().flatten() {
        sql.execute(
            "DELETE FROM cases WHERE hash = ?1 AND listed = 0 AND draft = 0
             AND NOT EXISTS (SELECT 1 FROM saves WHERE case_hash = ?1)
             AND NOT EXISTS (SELECT 1 FROM dailies WHERE case_hash = ?1)
             AND NOT EXISTS (SELECT 1 FROM contests WHERE case_hash = ?1)",
            params![&hash],
        )?;
    }
    Ok(())
}
