//! The games' data: compiled into the binary, with a host's folder laid over it.

mod case_translations;
mod language_review;
mod locales;
mod overlay;
mod read;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use self::case_translations::CaseTranslations;
pub(crate) use self::language_review::language_folders;
use self::overlay::{Load, Overlay};
pub(crate) use self::read::{read_past, read_text};
use crate::data::{BuiltIn, DataError, text_file};
use crate::engine::case::limits::MAX_FILE_BYTES;
use crate::engine::case::{self, Case, Report};
use crate::engine::game::Standalone;
use crate::engine::mystery::Atlas;
use crate::words::{LOCALES, Languages, despite_faults};

const CASES: &str = "cases";
pub(crate) const TUTORIAL: &str = "tutorial";

/// A case, named after its file.
pub(crate) struct FoundCase {
    pub name: String,
    pub built_in: bool,
    pub case: Case,
}

impl FoundCase {
    fn new(name: String, built_in: bool, case: Case) -> Self {
        let translations = CaseTranslations { name: name.clone(), is_built_in: built_in };
        Self { name, built_in, case: case.translated_by(Arc::new(translations)) }
    }
}

/// Where data files are looked for. The default has only the built-in ones.
#[derive(Clone, Debug, Default)]
pub(crate) struct GamesFolder {
    host: Option<PathBuf>,
    languages: Arc<OnceLock<Languages>>,
}

impl GamesFolder {
    /// Lays `host` over the built-in files, if it is a folder that can be read.
    pub fn new(host: Option<PathBuf>) -> Result<Self, DataError> {
        if let Some(path) = &host {
            path.read_dir().map_err(|error| {
                DataError::in_file(
                    &path.display().to_string(),
                    format!("the games folder cannot be read: {error}"),
                )
            })?;
        }
        Ok(Self { host, languages: Arc::default() })
    }

    pub fn world<G: Standalone>(&self) -> Result<G::World, DataError> {
        self.load(G::NAME, G::load)
    }

    /// What generated mysteries are made from.
    pub fn atlas(&self) -> Result<Atlas, DataError> {
        self.load(Atlas::FOLDER, Atlas::load)
    }

    /// The built-in languages, with the host's laid over them. A file that cannot be read is logged.
    pub fn languages(&self) -> Languages {
        self.languages.get_or_init(|| despite_faults(|faults| self.read_languages(faults))).clone()
    }

    fn read_languages(&self, faults: &mut Vec<DataError>) -> Languages {
        let mut languages = Languages::default();
        for folder in self.language_folders().map_err(|it| faults.push(it)).unwrap_or_default() {
            match locales::add(&languages, &folder, faults) {
                Ok((with_it, _)) => languages = with_it,
                Err(fault) => faults.push(fault),
            }
        }
        languages
    }

    /// The folders of the host's languages.
    pub fn language_folders(&self) -> Result<Vec<PathBuf>, DataError> {
        let folder = self.host.as_ref().map(|host| host.join(LOCALES)).filter(|it| it.exists());
        folder.map_or(Ok(Vec::new()), |folder| locales::folders(&folder))
    }

    /// Falls back on the built-in data, so that one faulty file does not stop the bot.
    pub fn or_built_in<T>(&self, load: fn(&Self) -> Result<T, DataError>) -> Result<T, DataError> {
        load(self).or_else(|error| {
            tracing::error!("{error}; using the built-in data for this game instead");
            load(&Self::default())
        })
    }

    /// The tutorial, the other built-in cases from short to long, then the host's; and a report
    /// on each file that was left out. A host's case replaces a built-in one of the same name.
    pub fn cases(&self) -> (Vec<FoundCase>, Vec<String>) {
        let (mut cases, mut faults) = (Vec::new(), self.misplaced_cases());
        for file in BuiltIn(CASES).files() {
            match case::load(file.contents()) {
                Ok(case) => cases.push(FoundCase::new(stem(file.path()), true, case)),
                Err(report) => faults.push(report.render(&stem(file.path()), false)),
            }
        }
        cases.sort_by_key(|found| (found.name != TUTORIAL, found.case.location_count()));
        for path in self.host_cases().unwrap_or_else(|fault| {
            faults.push(fault);
            Vec::new()
        }) {
            let name = stem(&path);
            let loaded = load_case(&path, |remark| tracing::warn!("{remark}"));
            match (loaded, cases.iter_mut().find(|found| found.name == name)) {
                (Err(fault), _) => faults.push(fault),
                (Ok(case), None) => cases.push(FoundCase::new(name, false, case)),
                (Ok(case), Some(found)) if found.built_in => {
                    *found = FoundCase::new(name, false, case)
                }
                (Ok(_), Some(_)) => faults
                    .push(format!("{}: another file is already called {name}", path.display())),
            }
        }
        (cases, faults)
    }

    fn host_cases(&self) -> Result<Vec<PathBuf>, String> {
        let folder = self.host.as_ref().map(|host| host.join(CASES));
        let Some(folder) = folder.filter(|folder| folder.exists()) else { return Ok(Vec::new()) };
        case_files(&folder).map_err(|error| format!("{}: {error}", folder.display()))
    }

    /// A report on each case that lies directly in the host's folder, where none is looked for.
    fn misplaced_cases(&self) -> Vec<String> {
        let Some(host) = &self.host else { return Vec::new() };
        let advice = if host.ends_with(CASES) {
            format!("name the folder above {} as the games folder", host.display())
        } else {
            format!("move it into {}", host.join(CASES).display())
        };
        let paths = case_files(host).unwrap_or_default().into_iter();
        let reports = paths.filter(|path| looks_like_a_case(path)).map(|path| {
            let cause = format!("cases are read only from the games folder's {CASES} subfolder");
            format!("{}: {cause}; {advice}", path.display())
        });
        reports.collect()
    }

    fn load<T>(&self, name: &'static str, load: Load<T>) -> Result<T, DataError> {
        match &self.host {
            Some(host) => Overlay::new(host.join(name), BuiltIn(name)).load(load),
            None => load(&BuiltIn(name)),
        }
    }
}

fn case_files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths: Vec<PathBuf> = folder.read_dir()?.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| {
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        // Editors and macOS leave hidden companions beside a file.
        (extension == "json" || extension == "game") && !stem(path).starts_with('.')
    });
    paths.sort();
    Ok(paths)
}

/// Tells a case, even a faulty one, from the other JSON files that a folder may hold.
fn looks_like_a_case(path: &Path) -> bool {
    let mentions_locations = |text: String| text.to_lowercase().contains("locations");
    path.is_file() && read_text(path, "", MAX_FILE_BYTES).is_ok_and(mentions_locations)
}

/// The case in a file, or the report on what is wrong with it. `tell` gets a remark if the
/// file's encoding had to be guessed.
pub(crate) fn load_case(path: &Path, tell: impl Fn(&str)) -> Result<Case, String> {
    let bytes = read_past(path, MAX_FILE_BYTES).map_err(Report::unreadable);
    let case = bytes.and_then(|bytes| {
        let case = case::load(&bytes)?;
        if let Some(remark) = text_file::read(&bytes).ok().and_then(|text| text.remark()) {
            tell(&format!("{}: {remark}", path.display()));
        }
        Ok(case)
    });
    case.map_err(|report| report.render(&path.display().to_string(), false))
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

#[cfg(test)]
mod tests;
