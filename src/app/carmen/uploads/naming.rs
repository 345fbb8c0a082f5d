//! What an uploaded case is called.

use std::path::Path;

use crate::engine::case::name::fold;
use crate::session::Result;
use crate::words::{Language, message, say};

const MAX_NAME_CHARS: usize = 50;

/// # Errors
/// If the file's name has no letters or digits, or too many.
pub(super) fn case_name(file_name: &str) -> Result<String> {
    let name = slug(&Path::new(file_name).file_stem().unwrap_or_default().to_string_lossy());
    if (1..=MAX_NAME_CHARS).contains(&name.chars().count()) {
        return Ok(name);
    }
    Err(message!("upload-bad-name", most = MAX_NAME_CHARS).into())
}

/// Lower-case words joined by hyphens.
pub(super) fn slug(text: &str) -> String {
    let folded = fold(text);
    let words = folded.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join("-")
}

/// The name of the case that was typed, and whether it was typed as its draft is listed, in
/// `language` or in English.
pub(super) fn typed_name(typed: &str, language: Language) -> (String, bool) {
    let typed = typed.to_lowercase();
    let draft = [language, Language::english()].into_iter().find_map(|language| {
        let listed = say!(language, "draft-name", name = "\0").to_string().to_lowercase();
        let (before, after) = listed.split_once('\0')?;
        typed.strip_prefix(before)?.strip_suffix(after)
    });
    (slug(draft.unwrap_or(&typed)), draft.is_some())
}
