//! A written case's translations: a case file of the same name in a language's `cases` folder.

use crate::engine::case::file::CaseFile;
use crate::engine::case::{self, Translator};
use crate::words::Language;

#[derive(Debug)]
pub(super) struct CaseTranslations {
    pub name: String,
    /// A host's case may have a built-in one's name, and has no use for its translations.
    pub is_built_in: bool,
}

/// Where a language keeps its translation of the case called `name`.
pub(super) fn file_name(name: &str) -> String {
    format!("cases/{name}.json")
}

impl Translator for CaseTranslations {
    fn translate(&self, _: &CaseFile, language: Language) -> Result<Option<CaseFile>, String> {
        let name = file_name(&self.name);
        let mut files = language.files().iter().filter(|it| self.is_built_in || !it.is_built_in);
        let Some(file) = files.rfind(|file| file.name == name) else { return Ok(None) };
        let loaded = case::load(file.text.as_bytes()).map_err(|it| it.render(&file.path, false))?;
        serde_json::from_str(loaded.pinned()).map_err(|error| error.to_string())
    }
}
