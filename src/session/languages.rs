//! Which language a request is answered in.
//!
//! The choices of all players and servers are in memory, so that no request waits to learn one.

use std::collections::HashMap;
use std::sync::{Arc, PoisonError, RwLock};

use tokio::sync::Mutex;

use crate::ids::{PlayerId, ServerId};
use crate::store::{self, Chooser, LanguagesVersion, Store};
use crate::words::{Language, Languages};

/// The languages that the bot has, and a copy of who has chosen which.
pub(crate) struct LanguageChoices {
    pub available: Languages,
    /// A choice of a language that the host has since removed is left out.
    chosen: RwLock<HashMap<Chooser, Language>>,
    /// It is held while the store is read, so that an older reading never replaces a newer.
    seen: Mutex<Option<LanguagesVersion>>,
}

/// Why a player is answered in their language, from the strongest reason to the weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LanguageSource {
    OwnChoice,
    FrontEnd,
    Server,
    Default,
}

/// What one request knows about languages. The default knows of no choices, and only of English.
#[derive(Clone, Default)]
pub(crate) struct Locale {
    choices: Option<Arc<LanguageChoices>>,
    /// What the player's front end is set to, if the bot has that language.
    pub front_end: Option<Language>,
}

impl LanguageChoices {
    pub fn new(available: Languages) -> Self {
        Self { available, chosen: RwLock::default(), seen: Mutex::default() }
    }

    /// Stores a choice, or takes it back. This process goes by it at once, and any other as soon
    /// as it catches up.
    pub async fn choose(
        &self,
        store: &Store,
        chooser: Chooser,
        language: Option<Language>,
    ) -> store::Result<()> {
        store.choose_language(chooser, language.map(|it| it.code().to_owned())).await?;
        self.refresh(store).await
    }

    /// Reads the store only if the copy is not of this version.
    pub async fn catch_up(&self, store: &Store, stored: LanguagesVersion) -> store::Result<()> {
        let is_current = *self.seen.lock().await == Some(stored);
        if is_current { Ok(()) } else { self.refresh(store).await }
    }

    pub async fn refresh(&self, store: &Store) -> store::Result<()> {
        let mut seen = self.seen.lock().await;
        let changes = store.language_changes(*seen).await?;
        let found = changes.choices.into_iter();
        let found = found.map(|(who, code)| (who, code.and_then(|it| self.available.find(&it))));
        let write = || self.chosen.write().unwrap_or_else(PoisonError::into_inner);
        if changes.is_whole {
            let whole = found.filter_map(|(who, language)| Some((who, language?))).collect();
            *write() = whole;
        } else {
            found.for_each(|(who, language)| match language {
                Some(language) => drop(write().insert(who, language)),
                None => drop(write().remove(&who)),
            });
        }
        *seen = Some(changes.version);
        Ok(())
    }

    fn of(&self, chooser: Chooser) -> Option<Language> {
        self.chosen.read().unwrap_or_else(PoisonError::into_inner).get(&chooser).copied()
    }
}

impl Locale {
    /// `front_end` is a tag such as `es-419`.
    pub fn new(choices: &Arc<LanguageChoices>, front_end: Option<&str>) -> Self {
        let front_end = front_end.and_then(|tag| choices.available.for_locale(tag));
        Self { choices: Some(Arc::clone(choices)), front_end }
    }

    /// The language of a player's own replies and games.
    pub fn of_player(
        &self,
        player: PlayerId,
        server: Option<ServerId>,
    ) -> (Language, LanguageSource) {
        match self.chosen_by(player) {
            Some(language) => (language, LanguageSource::OwnChoice),
            None => self.without_a_choice(server),
        }
    }

    /// What the player would be answered in if they had chosen nothing.
    pub fn without_a_choice(&self, server: Option<ServerId>) -> (Language, LanguageSource) {
        let of_server = || Some((self.chosen_by(server?)?, LanguageSource::Server));
        (self.front_end.map(|language| (language, LanguageSource::FrontEnd)))
            .or_else(of_server)
            .unwrap_or_else(|| (self.english(), LanguageSource::Default))
    }

    /// The language of something that outlasts a request: what `chooser` has chosen by now, or
    /// else the one with the code `begun_in`.
    pub fn of_stored(
        &self,
        chooser: Option<impl Into<Chooser>>,
        begun_in: Option<&str>,
    ) -> Language {
        let stored = || self.choices.as_ref()?.available.find(begun_in?);
        chooser.and_then(|it| self.chosen_by(it)).or_else(stored).unwrap_or_else(|| self.english())
    }

    pub fn chosen_by(&self, chooser: impl Into<Chooser>) -> Option<Language> {
        self.choices.as_ref()?.of(chooser.into())
    }

    /// With any corrections of the host's.
    fn english(&self) -> Language {
        self.choices.as_ref().map(|it| it.available.english()).unwrap_or_default()
    }
}
