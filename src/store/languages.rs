//! The languages that players and servers have chosen. A language is a code that is not checked here.

use super::change_counts::{self, LanguagesVersion};
use super::sql::{Sql, params};
use super::{Result, Store};
use crate::ids::{PlayerId, ServerId};

/// A player or a server. They share a table, since Discord gives no two things the same id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Chooser(u64);

/// What brings a copy of the choices up to date.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct LanguageChanges {
    pub version: LanguagesVersion,
    /// These are all the choices that there are, and replace the copy.
    pub is_whole: bool,
    /// `None` for one that has been taken back.
    pub choices: Vec<(Chooser, Option<String>)>,
}

impl From<PlayerId> for Chooser {
    fn from(player: PlayerId) -> Self {
        Self(player.0)
    }
}

impl From<ServerId> for Chooser {
    fn from(server: ServerId) -> Self {
        Self(server.0)
    }
}

impl Store {
    pub async fn language(&self, Chooser(id): Chooser) -> Result<Option<String>> {
        let statement = "SELECT language FROM languages WHERE id = ?1 AND language IS NOT NULL";
        self.read(move |sql| Ok(sql.sound_rows(statement, params![id])?.pop())).await
    }

    /// `None` takes the choice back.
    pub async fn choose_language(&self, Chooser(id): Chooser, code: Option<String>) -> Result<()> {
        self.write(move |sql| {
            sql.take_turn(id)?;
            change_counts::count(sql, "languages")?;
            let revision = change_counts::read(sql)?.languages.written;
            let statement = match code {
                Some(_) => {
                    "INSERT INTO languages (id, language, revision) VALUES (?1, ?2, ?3)
                     ON CONFLICT (id) DO UPDATE SET language = ?2, revision = ?3"
                }
                None => "UPDATE languages SET language = ?2, revision = ?3 WHERE id = ?1",
            };
            sql.execute(statement, params![id, code.as_ref(), revision]).map(drop)
        })
        .await
    }

    /// A deleted row leaves no trace to find it by, so after one all the others are read again.
    pub async fn language_changes(
        &self,
        seen: Option<LanguagesVersion>,
    ) -> Result<LanguageChanges> {
        self.read(move |sql| {
            let version = change_counts::read(sql)?.languages;
            let seen =
                seen.filter(|it| it.deleted == version.deleted && it.written <= version.written);
            let rows = sql.sound_rows(
                "SELECT id, language FROM languages WHERE revision > ?1",
                params![seen.map_or(0, |seen| seen.written)],
            )?;
            let choices = rows.into_iter().map(|(id, code)| (Chooser(id), code)).collect();
            Ok(LanguageChanges { version, is_whole: seen.is_none(), choices })
        })
        .await
    }
}

pub(super) fn forget(sql: &mut dyn Sql, player: PlayerId) -> Result<()> {
    match sql.execute("DELETE FROM languages WHERE id = ?1", params![player])? {
        0 => Ok(()),
        _ => change_counts::count(sql, "deleted_languages"),
    }
}
