//! The files of one language: the built-in ones, and then a host's.

use std::borrow::Cow;

use serde::de::DeserializeOwned;

use crate::data::{BuiltIn, DataError, parse_toml};

/// The folder of `games/` that has a folder for each language.
pub(crate) const LOCALES: &str = "locales";

#[derive(Clone, Debug)]
pub(crate) struct LanguageFile {
    /// From the language's folder, with `/` between its parts.
    pub name: String,
    /// What an error calls it.
    pub path: String,
    pub is_built_in: bool,
    pub text: Cow<'static, str>,
}

impl LanguageFile {
    pub(super) fn built_in(code: &str) -> Vec<Self> {
        let folder = format!("{LOCALES}/{code}/");
        let files = BuiltIn(LOCALES).all_files().into_iter().filter_map(|file| {
            let path = file.path().to_string_lossy().replace('\\', "/");
            let name = path.strip_prefix(&folder)?.to_owned();
            Some(Self {
                name,
                path,
                is_built_in: true,
                text: String::from_utf8_lossy(file.contents()),
            })
        });
        files.collect()
    }

    #[cfg(test)]
    pub fn of_host(name: &str, text: &'static str) -> Self {
        Self { name: name.into(), path: name.into(), is_built_in: false, text: text.into() }
    }

    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, DataError> {
        parse_toml(&self.path, &self.text)
    }

    pub fn fault(&self, cause: impl std::fmt::Display) -> DataError {
        DataError::in_file(&self.path, cause)
    }
}

/// What `read` makes of a language's files. A fault is logged, and costs only the part that has it.
pub(crate) fn despite_faults<T>(read: impl FnOnce(&mut Vec<DataError>) -> T) -> T {
    let mut faults = Vec::new();
    let value = read(&mut faults);
    faults
        .iter()
        .for_each(|fault| tracing::error!("{fault}; that part of the language is left out"));
    value
}
