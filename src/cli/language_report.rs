//! What `carmen check` says of a language's folder.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;

use serde::Serialize;

use super::paint::harmless;
use super::scratch_app::scratch_app;
use crate::discord::translation_faults;
use crate::games_folder::GamesFolder;
use crate::screen::counted;
use crate::words::Review;

/// A language passes even if it is unfinished, since English stands in for what it lacks.
#[derive(Serialize)]
pub(super) struct LanguageReport {
    folder: String,
    pub passes: bool,
    faults: Vec<String>,
    missing: BTreeMap<String, BTreeSet<String>>,
}

impl LanguageReport {
    pub fn of(folder: &Path) -> Self {
        let Review { faults, missing, .. } =
            review(&GamesFolder::around(folder).unwrap_or_default(), folder);
        let faults: Vec<String> = faults.iter().map(ToString::to_string).collect();
        Self { folder: folder.display().to_string(), passes: faults.is_empty(), faults, missing }
    }
}

/// Only an app has the table of commands. One that cannot be made is a fault of some other file.
pub(super) fn review(games: &GamesFolder, folder: &Path) -> Review {
    games.review_folder(folder, |language| {
        scratch_app(games)
            .map_or_else(|_| Vec::new(), |(app, _)| translation_faults(&app, language))
    })
}

/// The faults come last, so that a long list of what is missing does not scroll them away.
impl fmt::Display for LanguageReport {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, missing) in &self.missing {
            writeln!(formatter, "missing from {place} ({}):", missing.len())?;
            missing.iter().try_for_each(|it| writeln!(formatter, "  {}", harmless(it)))?;
        }
        self.faults.iter().try_for_each(|it| writeln!(formatter, "error: {}", harmless(it)))?;
        let errors = counted(self.faults.len(), "error", "errors");
        match self.missing.values().map(BTreeSet::len).sum() {
            0 if self.passes => writeln!(formatter, "{}: complete, with no errors", self.folder),
            0 => writeln!(formatter, "{}: {errors}", self.folder),
            count => {
                let missing =
                    counted(count, "text is missing and stays", "texts are missing and stay");
                writeln!(formatter, "{}: {errors}; {missing} English", self.folder)
            }
        }
    }
}
