//! What a squad keeps beside its game. This is a stored format.

use serde::{Deserialize, Serialize};

use super::history::SceneHistory;
use super::roster::Roster;
use super::witness_log::WitnessLog;
use crate::app::carmen::origin::Origin;
use crate::ids::PlayerId;
use crate::words::Language;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct SquadMeta {
    pub(super) origin: Origin,
    #[serde(rename = "squad")]
    pub(super) roster: Roster,
    #[serde(default)]
    pub(super) witnesses: WitnessLog,
    #[serde(default)]
    pub(super) history: SceneHistory,
    /// The code of the language of whoever formed it.
    #[serde(default)]
    pub(super) language: Option<String>,
}

impl SquadMeta {
    pub(super) fn new(origin: Origin, has_private_witnesses: bool, language: Language) -> Self {
        let (roster, history) = Default::default();
        let witnesses = WitnessLog::new(has_private_witnesses);
        Self { origin, roster, witnesses, history, language: Some(language.code().to_owned()) }
    }

    /// Removes every trace of a member.
    pub(super) fn dismiss(&mut self, member: PlayerId) {
        self.roster.dismiss(member);
        self.witnesses.forget(member);
    }
}
