//! How a game reads its data without touching the file system.

pub(crate) mod text_file;
mod toml_slips;

use std::fmt;

use include_dir::{Dir, include_dir};

pub(crate) use self::toml_slips::{BACKSLASH_ADVICE, stray};

static GAMES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/games");

/// The files in one game's folder.
pub(crate) trait DataFiles {
    /// The file's text, decoded by [`text_file::decode`].
    fn read(&self, name: &str) -> Result<String, DataError>;
}

/// A folder of `games/`, as it was compiled in.
#[derive(Clone, Copy)]
pub(crate) struct BuiltIn(pub &'static str);

impl BuiltIn {
    pub fn files(self) -> impl Iterator<Item = &'static include_dir::File<'static>> {
        GAMES.get_dir(self.0).into_iter().flat_map(Dir::files)
    }

    /// Its files and those of every folder inside it.
    pub fn all_files(self) -> Vec<&'static include_dir::File<'static>> {
        let (mut files, mut folders) = (Vec::new(), Vec::from_iter(GAMES.get_dir(self.0)));
        while let Some(folder) = folders.pop() {
            files.extend(folder.files());
            folders.extend(folder.dirs());
        }
        files
    }

    /// The names of the folders directly inside it.
    pub fn folders(self) -> impl Iterator<Item = &'static str> {
        let folders = GAMES.get_dir(self.0).into_iter().flat_map(Dir::dirs);
        folders.filter_map(|folder| folder.path().file_name()?.to_str())
    }
}

impl DataFiles for BuiltIn {
    fn read(&self, name: &str) -> Result<String, DataError> {
        let file = GAMES.get_file(format!("{}/{name}", self.0));
        decode(name, file.ok_or_else(|| DataError::in_file(name, "no such file"))?.contents())
    }
}

/// A file's text, or the line at which it is no text.
pub(crate) fn decode(name: &str, bytes: &[u8]) -> Result<String, DataError> {
    text_file::decode(bytes).map_err(|error| DataError::at_line(name, error.line, error))
}

/// A data file that cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct DataError {
    pub file: String,
    pub line: Option<usize>,
    pub cause: String,
}

impl DataError {
    pub fn in_file(file: &str, cause: impl fmt::Display) -> Self {
        Self { file: file.to_owned(), line: None, cause: cause.to_string() }
    }

    pub fn at_line(file: &str, line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::in_file(file, cause) }
    }
}

impl fmt::Display for DataError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "{}, line {line}: {}", self.file, self.cause),
            None => write!(formatter, "{}: {}", self.file, self.cause),
        }
    }
}

/// Reads a TOML file, and names the line of any fault.
pub(crate) fn read_toml<T: serde::de::DeserializeOwned>(
    files: &dyn DataFiles,
    name: &str,
) -> Result<T, DataError> {
    parse_toml(name, &files.read(name)?)
}

pub(crate) fn parse_toml<T: serde::de::DeserializeOwned>(
    name: &str,
    text: &str,
) -> Result<T, DataError> {
    toml::from_str(text).or_else(|error| {
        check_toml_syntax(name, text)?;
        Err(toml_fault(name, text, &error))
    })
}

/// Fails if `text` is not TOML, and names the slip where it is a common one.
pub(crate) fn check_toml_syntax(name: &str, text: &str) -> Result<(), DataError> {
    toml::de::DeTable::parse(text).map(drop).map_err(|error| {
        let fault = toml_fault(name, text, &error);
        let line = fault.line.and_then(|line| text.lines().nth(line - 1));
        match line.and_then(toml_slips::explain) {
            Some(cause) => DataError { cause, ..fault },
            None => fault,
        }
    })
}

fn toml_fault(name: &str, text: &str, error: &toml::de::Error) -> DataError {
    DataError {
        line: error.span().map(|span| text_file::line_at(text.as_bytes(), span.start)),
        ..DataError::in_file(name, error.message())
    }
}

/// A built-in folder with some files replaced, given as pairs of name and text.
#[cfg(test)]
pub(crate) struct Edited<'a>(pub BuiltIn, pub &'a [(&'a str, &'a str)]);

#[cfg(test)]
impl DataFiles for Edited<'_> {
    fn read(&self, name: &str) -> Result<String, DataError> {
        let replaced = self.1.iter().find(|(file, _)| *file == name);
        replaced.map_or_else(|| self.0.read(name), |(_, text)| Ok((*text).to_owned()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_common_slip_in_toml_is_named_with_its_line() {
        for (line, cause) in [
            (r#"dir = "C:\Users\ana""#, "single quotes"),
            (r#"dir = "D:\games""#, "single quotes"),
            (r#"dir = "games\""#, "single quotes"),
            ("dir\u{a0}= 'a'", "no-break space (U+00A0) at column 4"),
            ("dir = 1\u{a0}", "no-break space (U+00A0) at column 8"),
            ("\u{200b}dir = 1", "invisible character (U+200B) at column 1"),
            ("```toml", "Markdown"),
            ("dir = “games”", "curly"),
            ("dir = /srv/games", "needs quotes"),
            ("dir = 127.0.0.1:9100", "needs quotes"),
            ("dir: 'games'", "name = value"),
            ("first = 'it’s\u{a0}here' # “so”\u{a0}", "duplicate key"),
            ("first = true", "duplicate key"),
        ] {
            let error = parse_toml::<toml::Table>("a.toml", &format!("first = 1\n{line}\n"));
            let error = error.unwrap_err().to_string();
            assert!(error.starts_with("a.toml, line 2: ") && error.contains(cause), "{error}");
        }
    }
}
