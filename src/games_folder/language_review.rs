//! All that a language's folder lacks or gets wrong, for `carmen check` and `carmen doctor`.

use std::path::{Path, PathBuf};

use super::case_translations::file_name;
use super::{FoundCase, GamesFolder, TUTORIAL, locales};
use crate::data::DataError;
use crate::engine::case::Case;
use crate::engine::case::solver::Verdict;
use crate::engine::mousehunt::Hunter;
use crate::words::{LOCALES, Language, Languages, Review};

/// The languages' folders that `folder` stands for. It may be one of them, the folder of them all,
/// or the games folder above that.
pub(crate) fn language_folders(folder: &Path) -> Result<Vec<PathBuf>, DataError> {
    if folder.join(LOCALES).is_dir() {
        locales::folders(&folder.join(LOCALES))
    } else if locales::name(folder) == LOCALES {
        locales::folders(folder)
    } else {
        Ok(vec![folder.to_owned()])
    }
}

impl GamesFolder {
    /// The games folder that a language's folder is in, if it is in one.
    pub fn around(language_folder: &Path) -> Option<Self> {
        let folder = std::path::absolute(language_folder).ok()?;
        let locales = folder.parent().filter(|parent| locales::name(parent) == LOCALES)?;
        Self::new(Some(locales.parent()?.to_owned())).ok()
    }

    /// The host's folder for `language`, if there is one.
    pub fn folder_of(&self, language: Language) -> Option<PathBuf> {
        self.language_folders().ok()?.into_iter().find(|folder| {
            Languages::locale(&locales::name(folder)).is_some_and(|it| it == language.code())
        })
    }

    /// Reviews the language in `folder`, with any built-in files of that language under it.
    /// `command_faults` finds what a front end could not use.
    pub fn review_folder(
        &self,
        folder: &Path,
        command_faults: impl FnOnce(Language) -> Vec<String>,
    ) -> Review {
        let mut faults = Vec::new();
        let mut review = match locales::add(&Languages::default(), folder, &mut faults) {
            Ok((_, language)) => {
                let place = folder.display().to_string();
                let unusable = command_faults(language).into_iter();
                faults.extend(unusable.map(|cause| DataError::in_file(&place, cause)));
                self.review(language)
            }
            Err(fault) => {
                faults.push(fault);
                Review::default()
            }
        };
        review.faults.splice(..0, faults);
        review
    }

    pub fn review(&self, language: Language) -> Review {
        let mut review = Review::of(language);
        if language.is_english() {
            return review;
        }
        let atlas = self.atlas().map(|it| it.review(language, &mut review));
        let kingdom = self.world::<Hunter>().map(|it| it.review(language, &mut review));
        if atlas.is_ok() && kingdom.is_ok() {
            review.find_unused_phrases(language);
        }
        review.faults.extend(atlas.err().into_iter().chain(kingdom.err()));
        let (cases, _) = self.cases();
        cases.iter().for_each(|found| review_case(found, language, &mut review));
        for file in language.files().iter().filter(|file| file.name.starts_with("cases/")) {
            if cases.iter().all(|found| file_name(&found.name) != file.name) {
                review.faults.push(file.fault("there is no case of this name to translate"));
            }
        }
        review
    }
}

/// Only the tutorials need a translation, but any that there is must be as hard as its original.
fn review_case(FoundCase { name, case, .. }: &FoundCase, language: Language, review: &mut Review) {
    let par = |case: &Case| match case.solve() {
        Verdict::Winnable { steps, .. } => Some(steps.len()),
        Verdict::Unwinnable | Verdict::Undecided => None,
    };
    let cause = match case.translate(language) {
        Ok(None) if name.starts_with(TUTORIAL) => {
            return review.lacks("cases/", format!("{name}.json"));
        }
        Ok(Some(translation)) if par(&translation) != par(case) => {
            "its shortest win differs from the original's; a text that names a hidden person or \
             clue there must name it here too"
                .to_owned()
        }
        Ok(_) => return,
        Err(cause) => cause,
    };
    review.faults.push(DataError::in_file(&file_name(name), cause));
}
