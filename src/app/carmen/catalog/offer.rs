//! A case that can be chosen, and the choice of one.

use serde::{Deserialize, Serialize};

use crate::app::carmen::origin::Origin;
use crate::engine::case::Case;
use crate::engine::case::name::Name;
use crate::engine::mystery::{Difficulty, TrailLength};
use crate::games_folder::FoundCase;
use crate::ids::ServerId;
use crate::store::{CaseHash, ListedCase};
use crate::words::{Language, say};

/// Of a case's title, where it is one line of a list or a question.
pub(crate) const MAX_TITLE_CHARS: usize = 100;

#[derive(Clone)]
pub(crate) struct Offer {
    /// What is typed to choose it.
    pub name: String,
    pub file_stem: String,
    pub title: String,
    /// The title as the case was written, which can be typed in any language.
    original_title: String,
    pub blurb: String,
    pub hash: CaseHash,
    pub origin: Origin,
    /// Only managers are offered a draft.
    pub is_draft: bool,
}

/// A choice of case, short enough for a control to carry.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Pick {
    /// An offer's tag.
    Case(String),
    Mystery(Difficulty),
    /// A mystery of a length that a rank must open.
    Trail(Difficulty, TrailLength),
}

impl Offer {
    pub(super) fn of(FoundCase { name, built_in, case }: &FoundCase) -> Self {
        let origin = if *built_in { Origin::BuiltIn } else { Origin::Added };
        Self {
            name: name.clone(),
            file_stem: name.clone(),
            is_draft: false,
            title: case.title.clone(),
            original_title: case.title.clone(),
            blurb: blurb(case),
            hash: CaseHash::of(case.pinned()),
            origin: origin(name.clone()),
        }
    }

    /// The offer of `case` in `language`. A built-in case that has no translation is marked so.
    pub(super) fn in_language(&self, case: &Case, language: Language) -> Self {
        let (title, blurb) = match case.translation(language) {
            Some(case) => (case.title.clone(), blurb(case)),
            None if matches!(self.origin, Origin::BuiltIn(_)) && !language.is_english() => {
                (say!(language, "case-in-english", case = &self.title).into(), self.blurb.clone())
            }
            None => return self.clone(),
        };
        Self { title, blurb, ..self.clone() }
    }

    pub(super) fn of_upload(upload: ListedCase, server: ServerId, language: Language) -> Self {
        let ListedCase { name: file_stem, title, hash, is_draft } = upload;
        let (name, blurb) = match is_draft {
            true => (
                say!(language, "draft-name", name = &file_stem).into(),
                say!(language, "picker-draft"),
            ),
            false => (file_stem.clone(), say!(language, "picker-upload")),
        };
        let origin = Origin::Upload(server);
        Self {
            name,
            file_stem,
            original_title: title.clone(),
            title,
            blurb: blurb.into(),
            hash,
            origin,
            is_draft,
        }
    }

    pub fn pick(&self) -> Pick {
        Pick::Case(self.tag())
    }

    /// Differs between two files with the same text, and between two versions of one file.
    pub(super) fn tag(&self) -> String {
        let hash = CaseHash::of(&format!("{}{}", self.hash.as_str(), self.file_stem));
        hash.short().to_owned()
    }

    pub fn label(&self) -> &str {
        if self.title.is_empty() { &self.name } else { &self.title }
    }

    pub fn completes(&self, typed: &Name) -> bool {
        self.spellings().iter().any(|name| name.completes(typed))
    }

    pub(in crate::app::carmen) fn spellings(&self) -> [Name; 2] {
        [Name::new(&self.name), Name::new(&self.original_title).translated(self.label())]
    }
}

/// The first sentence of the introduction.
fn blurb(case: &Case) -> String {
    let mut sentences = case.introduction.split_inclusive(['.', '!', '?', '\n']);
    sentences.next().unwrap_or_default().trim().to_owned()
}
