//! A host's languages: a folder each, named by its code.

use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::overlay::MAX_DATA_BYTES;
use super::read::read_text;
use crate::data::DataError;
use crate::words::{Language, LanguageFile, Languages};

/// In one language. The built-in ones have about 60.
const MAX_FILES: usize = 500;
const SUBFOLDERS: [&str; 3] = ["phrases", "story", "cases"];

/// `languages`, with the files of the language in `folder` laid over them; and that language.
///
/// # Errors
/// If `folder` is no language's. A single file that cannot be used goes into `faults`.
pub(super) fn add(
    languages: &Languages,
    folder: &Path,
    faults: &mut Vec<DataError>,
) -> Result<(Languages, Language), DataError> {
    let locale = Languages::locale(&name(folder)).ok_or_else(|| {
        fault(folder, "a language's folder is named by its code, such as `de` or `zh-TW`")
    })?;
    let mut paths = Vec::new();
    for path in entries(folder)? {
        match SUBFOLDERS
            .into_iter()
            .find(|it| path.is_dir() && name(&path).eq_ignore_ascii_case(it))
        {
            Some(subfolder) => {
                paths.extend(entries(&path)?.into_iter().map(|it| (Some(subfolder), it)))
            }
            None => paths.push((None, path)),
        }
    }
    if paths.len() > MAX_FILES {
        return Err(fault(folder, format!("a language may have {MAX_FILES} files at most")));
    }
    let files = paths.iter().filter_map(|(subfolder, path)| {
        read_file(*subfolder, path).unwrap_or_else(|fault| {
            faults.push(fault);
            None
        })
    });
    Ok(languages.with(locale, files.collect()))
}

/// The languages' folders in a `locales` folder.
pub(super) fn folders(locales: &Path) -> Result<Vec<PathBuf>, DataError> {
    Ok(entries(locales)?.into_iter().filter(|path| path.is_dir()).collect())
}

/// What is in `folder`, by name, but for the hidden companions that editors and macOS leave.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, DataError> {
    let entries = folder.read_dir().map_err(|error| fault(folder, error))?;
    let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

/// `None` for a file of another kind, such as a translator's notes.
fn read_file(subfolder: Option<&str>, path: &Path) -> Result<Option<LanguageFile>, DataError> {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let lower_stem = stem.to_lowercase();
    let name = match (subfolder, extension.as_str()) {
        (None, "ftl") => format!("{stem}.ftl"),
        (None, "toml") if lower_stem == "grammar" => "grammar.toml".to_owned(),
        (Some(folder @ ("phrases" | "story")), "toml") => format!("{folder}/{lower_stem}.toml"),
        (Some("cases"), "json" | "game") => format!("cases/{stem}.json"),
        (_, "txt") if [".ftl", ".toml", ".json"].iter().any(|it| lower_stem.ends_with(it)) => {
            return Err(fault(path, "take .txt off the end of its name"));
        }
        (_, "ftl" | "toml" | "json") => {
            return Err(fault(path, "it is in the wrong folder; see docs/translating.md"));
        }
        _ => return Ok(None),
    };
    let shown = path.display().to_string();
    // An accent typed apart from its letter must still match the grammar's and the atlas's words.
    let text = String::from_iter(read_text(path, &shown, MAX_DATA_BYTES)?.nfc()).into();
    Ok(Some(LanguageFile { name, path: shown, is_built_in: false, text }))
}

pub(super) fn name(path: &Path) -> String {
    // A path such as `.` has a name only once it is made absolute.
    let path = std::path::absolute(path).unwrap_or_default();
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn fault(path: &Path, cause: impl std::fmt::Display) -> DataError {
    DataError::in_file(&path.display().to_string(), cause)
}
