//! A case ready to play: its model, and what the solver has worked out about it.

use std::ops::Deref;
use std::sync::Arc;

use super::file::CaseFile;
use super::model::{CaseModel, Incoherent};
use super::progress::Progress;
use super::solver::{Solver, Survey, Verdict};
use super::translator::Translator;
use crate::words::{Language, PerLanguage};

#[derive(Debug)]
pub(crate) struct Case {
    model: CaseModel,
    solver: Solver,
    translator: Option<Arc<dyn Translator>>,
    translations: PerLanguage<Option<Case>>,
}

impl Case {
    /// Resolves a file whose references are all spelt exactly.
    pub fn from_file(file: CaseFile) -> Result<Self, Incoherent> {
        CaseModel::from_file(file).map(Self::new)
    }

    /// Takes back [`CaseModel::pinned`]. This bypasses the loader, so that no check added to it
    /// later can shut a player out of a saved game.
    pub fn restore(pinned: String) -> Result<Self, Incoherent> {
        CaseModel::restore(pinned).map(Self::new)
    }

    fn new(model: CaseModel) -> Self {
        let (solver, translations) = Default::default();
        Self { model, solver, translator: None, translations }
    }

    pub fn translated_by(self, translator: Arc<dyn Translator>) -> Self {
        Self { translator: Some(translator), ..self }
    }

    /// The same case in `language`, or as it is if it has no such translation.
    pub fn in_language(&self, language: Language) -> &Self {
        self.translation(language).unwrap_or(self)
    }

    pub fn translation(&self, language: Language) -> Option<&Self> {
        if self.translator.is_none() || language.is_english() {
            return None;
        }
        let make = || {
            let translation = self.translate(language).inspect_err(|fault| {
                tracing::warn!(?language, "a case is shown as it was written: {fault}");
            });
            translation.ok().flatten()
        };
        self.translations.get_or_make(language, make).as_ref()
    }

    /// Makes the translation anew.
    ///
    /// # Errors
    /// Why one that exists cannot be used.
    pub fn translate(&self, language: Language) -> Result<Option<Self>, String> {
        let Some(translator) = &self.translator else { return Ok(None) };
        let original: CaseFile =
            serde_json::from_str(self.pinned()).map_err(|it| it.to_string())?;
        let Some(file) = translator.translate(&original, language)? else { return Ok(None) };
        let model = self.model.translated(&original, &file).map_err(|fault| fault.to_string())?;
        Ok(Some(Self::new(model)))
    }

    /// The size of its text, in each language in which it has been shown.
    pub fn text_bytes(&self) -> usize {
        self.pinned().len() * (1 + self.translations.count())
    }

    /// The verdict from the start of the case, within its deadline. Only the first call does any work.
    pub fn solve(&self) -> &Verdict {
        self.solver.solve(&self.model)
    }

    /// Whether [`Case::solve`] would answer at once.
    pub fn is_solved(&self) -> bool {
        self.solver.is_solved()
    }

    /// The verdict from where a player stands, as if there were no deadline. Taking the first
    /// step, over and over, wins.
    pub fn advise(&self, progress: &Progress) -> Verdict {
        self.solver.advise(&self.model, progress)
    }

    /// Whether a player can still win, given time, or `None` if the solver's budget ran out.
    pub fn can_win(&self, progress: &Progress) -> Option<bool> {
        self.solver.can_win(&self.model, progress)
    }

    /// Whether a game in progress on this case can safely go on in `other`: the two have the same
    /// rules, and no hidden name has gone from a text that had it.
    pub fn differs_only_in_texts(&self, other: &Self) -> bool {
        let rules = |case: &Self| {
            let file: CaseFile = serde_json::from_str(case.pinned()).ok()?;
            serde_json::to_string(&file.without_texts()).ok()
        };
        rules(self).is_some_and(|own| Some(own) == rules(other))
            && self.solver.keeps_mentions(&self.model, (&other.solver, &other.model))
    }

    /// All that the solver can tell the case's author.
    pub fn survey(&self) -> Survey {
        self.solver.survey(&self.model)
    }
}

impl Deref for Case {
    type Target = CaseModel;

    fn deref(&self) -> &CaseModel {
        &self.model
    }
}
