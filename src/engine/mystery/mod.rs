//! Generated cases: a trail across real cities and a line-up of travellers, in which the player
//! works out where she went and who she is. See `docs/mysteries.md`.
//!
//! The seed first picks the puzzle, and a language then tells it. Only the words may give an answer
//! away, so the choices are fixed before the true one is drawn, and nothing is rerolled after that.

mod almanac;
mod atlas;
mod casting;
mod chase_notes;
mod city;
mod claim;
mod continent;
mod continent_files;
mod difficulty;
mod fact;
mod history;
mod length;
mod likeness;
mod line_up;
mod narrator;
mod panel;
mod par;
mod pointer;
mod question;
mod script;
mod shortage;
mod stop;
mod story;
mod storyteller;
mod template;
mod topic;
mod trail;
mod translation;
mod utc_offset;
mod vocabulary;
mod week;

#[cfg(test)]
mod tests;

pub(crate) use atlas::Atlas;
pub(crate) use difficulty::Difficulty;
pub(crate) use history::History;
pub(crate) use length::TrailLength;
pub(crate) use shortage::Shortage;
pub(crate) use week::of_the_day;

use std::sync::Arc;

use self::casting::Puzzle;
use self::history::Memory;
use self::script::Script;
use super::case::Case;
use super::case::file::{CaseFile, ScriptJson};
use super::case::model::Incoherent;
use super::dice::{Dice, Seed};
use crate::words::Language;

/// Which mystery is wanted.
#[derive(Clone, Copy)]
pub(crate) struct Commission {
    pub seed: Seed,
    pub difficulty: Difficulty,
    pub length: TrailLength,
}

pub(crate) struct Mystery {
    /// In English, as an ordinary case file.
    pub file: CaseFile,
    script: Script,
    /// What it is made of, for the [`History`] of later ones.
    pub record: String,
}

impl Mystery {
    /// The same puzzle in `language`, as an ordinary case file.
    pub fn file_in(&self, atlas: &Atlas, language: Language) -> CaseFile {
        storyteller::tell(atlas, &self.script, language).unwrap_or_else(|| self.file.clone())
    }

    /// The case to play and to store. It keeps its script, so that `atlas` can tell it in any language.
    pub fn into_case(self, atlas: Arc<Atlas>) -> Result<Case, Incoherent> {
        let script = Some(ScriptJson(serde_json::value::to_raw_value(&self.script)?));
        Ok(Case::from_file(CaseFile { script, ..self.file })?.translated_by(atlas))
    }
}

/// A new case. The same atlas, commission and history always give the same one.
pub(crate) fn generate(
    atlas: &Atlas,
    commission: Commission,
    history: &History,
) -> Result<Mystery, Shortage> {
    let Commission { seed, difficulty, length } = commission;
    let is_finale = length == TrailLength::Finale;
    let mut shape = if is_finale { Difficulty::Hard } else { difficulty }.shape();
    shape.legs =
        (shape.legs + length.extra_legs()).min((atlas.cities.len() - 1) / shape.candidates);
    // Each kind has a stream of its own, or one seed would open them all in the same city.
    let mut dice = Dice::new(Seed(seed.0 ^ ((difficulty as u64) << 62) ^ ((length as u64) << 60)));
    let mut memory = Memory::new(history);
    let trail = trail::lay(atlas, shape, &mut memory, &mut dice)?;
    let puzzle = Puzzle {
        trail,
        travellers: line_up::draw(shape, &mut dice),
        slack: shape.slack,
        is_finale,
    };
    let script = casting::script(&atlas.story, &puzzle, &mut memory, &mut dice)?;
    let file = storyteller::tell(atlas, &script, Language::english()).ok_or(Shortage("cities"))?;
    Ok(Mystery { file, script, record: memory.into_record() })
}
