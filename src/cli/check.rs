//! `carmen check` and `carmen schema`: the tools for those who write cases.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;
use serde::Serialize;

use super::language_report::LanguageReport;
use super::{Failure, note, print, print_json};
use crate::data::text_file;
use crate::engine::case::file::CaseFile;
use crate::engine::case::limits::MAX_FILE_BYTES;
use crate::engine::case::{self, Report};
use crate::games_folder::{language_folders, read_past};

#[derive(Args)]
pub(super) struct CheckOptions {
    /// The case files to check, or the folders of languages
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the reports as JSON, for editors and scripts
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct FileReport {
    file: String,
    passes: bool,
    #[serde(flatten)]
    report: Report,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Checked {
    Case(FileReport),
    Language(LanguageReport),
}

/// Reports on every file, and fails if any is invalid or cannot be won fairly.
pub(super) fn check(options: &CheckOptions) -> Result<ExitCode, Failure> {
    let mut checked = Vec::new();
    for path in &options.files {
        if path.is_dir() {
            for folder in language_folders(path)? {
                let language = LanguageReport::of(&folder);
                if !options.json {
                    print(&language.to_string())?;
                }
                checked.push(Checked::Language(language));
            }
            continue;
        }
        let file = check_file(path);
        if !options.json {
            print(&file.report.render(&file.file, true))?;
        }
        checked.push(Checked::Case(file));
    }
    if options.json {
        print_json(&checked)?;
    }
    let all_pass = checked.iter().all(|it| match it {
        Checked::Case(file) => file.passes,
        Checked::Language(language) => language.passes,
    });
    Ok(if all_pass { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

pub(super) fn schema() -> Result<(), Failure> {
    print_json(&CaseFile::schema())
}

fn check_file(path: &Path) -> FileReport {
    let bytes = read_past(path, MAX_FILE_BYTES);
    let decoded = bytes.as_ref().ok().and_then(|bytes| text_file::read(bytes).ok());
    // A doubtful guess is a warning in the report.
    let decoded =
        decoded.filter(|text| text.guess.as_ref().is_some_and(|guess| !guess.is_doubtful));
    if let Some(remark) = decoded.and_then(|text| text.remark()) {
        note(&format!("{}: {remark}", path.display()));
    }
    let report = bytes.map_or_else(Report::unreadable, |bytes| case::check(&bytes).report);
    FileReport { file: path.display().to_string(), passes: report.passes(), report }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_file_that_can_be_read_and_won_passes() {
        let folder = tempfile::tempdir().unwrap();
        let case = |exits| {
            let locations = format!("A: {{connections: {exits}}}, B: {{carmen: true}}");
            Some(format!("{{starting-location: 'A', locations: {{{locations}}}}}"))
        };
        for (name, text, first_code) in [
            ("winnable", case("['B']"), None),
            ("unwinnable", case("[]"), Some("unwinnable")),
            ("vast", Some(" ".repeat(MAX_FILE_BYTES + 1)), Some("over-limit")),
            ("missing", None, Some("unreadable")),
        ] {
            let path = folder.path().join(name);
            text.iter().for_each(|text| std::fs::write(&path, text).unwrap());
            let file = serde_json::to_value(check_file(&path)).unwrap();
            assert_eq!(file["passes"], first_code.is_none(), "{name}");
            assert_eq!(file["problems"][0]["code"].as_str(), first_code, "{name}");
        }
    }
}
