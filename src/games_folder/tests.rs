use std::fs;

use super::overlay::MAX_DATA_BYTES;
use super::*;
use crate::data::DataFiles;
use crate::engine::hackers::Hackers;
use crate::words::Language;

#[test]
fn a_hosts_file_replaces_the_built_in_one_and_its_faults_name_its_path() {
    let host = tempfile::tempdir().unwrap();
    let path = host.path().join("atlas/africa.toml");
    fs::create_dir(host.path().join("atlas")).unwrap();
    let games = GamesFolder::new(Some(host.path().to_owned())).unwrap();
    let africa = BuiltIn(Atlas::FOLDER).read("africa.toml").unwrap();

    fs::write(&path, africa.replacen("\"Cairo\"", "\"Al-Qahira\"", 1)).unwrap();
    assert_eq!(
        games.atlas().unwrap().suggest("egypt", Language::english()),
        ["Al-Qahira", "Alexandria"]
    );

    for (text, cause) in [("[[".to_owned(), "line 1"), (" ".repeat(MAX_DATA_BYTES + 1), "4096 KiB")]
    {
        fs::write(&path, text).unwrap();
        let error = games.atlas().map(drop).unwrap_err().to_string();
        assert!(error.contains(&*path.to_string_lossy()) && error.contains(cause), "{error}");
    }
}

fn folder_with(files: &[(&str, &str)]) -> (tempfile::TempDir, GamesFolder) {
    let host = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = host.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let games = GamesFolder::new(Some(host.path().to_owned())).unwrap();
    (host, games)
}

#[test]
fn a_clash_with_a_built_in_file_is_laid_at_the_hosts_file() {
    let built_in = |name| BuiltIn("hackers").read(name).unwrap();
    let (puzzles, roster) = (built_in("puzzles.txt"), built_in("hackers.txt"));
    let first = puzzles.split("---").next().unwrap();
    let more = format!("{puzzles}\n---\nOne more?");
    for (file, text, lacking, has_line) in [
        ("hackers/puzzles.txt", first, "answers.txt", false),
        ("hackers/puzzles.txt", &more, "answers.txt", true),
        ("hackers/answers.txt", "A", "puzzles.txt", false),
    ] {
        // The sound file beside it must not get the blame.
        let (host, games) = folder_with(&[(file, text), ("hackers/hackers.txt", &roster)]);
        let error = games.world::<Hackers>().map(drop).unwrap_err();
        assert_eq!(Path::new(&error.file), host.path().join(file), "{error}");
        assert_eq!(error.line.is_some(), has_line, "{error}");
        assert!(error.cause.contains(&format!("no {lacking} beside it")), "{error}");
    }
}

#[test]
fn a_city_that_a_built_in_file_repeats_is_laid_at_the_hosts_file() {
    let africa = BuiltIn(Atlas::FOLDER).read("africa.toml").unwrap();
    let africa = africa.replacen("\"Cairo\"", "\"Paris\"", 1);
    let (host, games) = folder_with(&[("atlas/africa.toml", &africa)]);
    let error = games.atlas().map(drop).unwrap_err();
    assert_eq!(Path::new(&error.file), host.path().join("atlas").join("africa.toml"), "{error}");
    assert!(error.line.is_none() && error.cause.contains("built-in europe.toml"), "{error}");
}

#[test]
fn a_slip_in_any_toml_file_of_the_hosts_is_named() {
    let (_host, games) = folder_with(&[("hackers/rules.toml", "```toml\n[rooms]\n```")]);
    let error = games.world::<Hackers>().map(drop).unwrap_err();
    assert!(error.line == Some(1) && error.cause.contains("Markdown"), "{error}");
}

#[test]
fn a_case_outside_the_cases_folder_is_reported_and_other_json_is_not() {
    let case = "{starting-location: 'A', locations: {A: {carmen: true}}}";
    let files = [("mine.json", case), ("package.json", "{}"), ("cases/other.json", case)];
    let (host, games) = folder_with(&files);
    let reports = games.misplaced_cases();
    let advice = format!("move it into {}", host.path().join("cases").display());
    assert!(
        matches!(&reports[..], [only] if only.contains("mine.json") && only.ends_with(&advice))
    );
    let (_, faults) = GamesFolder::new(Some(host.path().join("cases"))).unwrap().cases();
    assert!(faults[0].contains("name the folder above"), "{faults:?}");
}

#[test]
fn each_built_in_language_has_every_text_and_every_message_with_the_same_arguments() {
    let games = GamesFolder::default();
    assert_eq!(games.languages().all().count(), 4);
    for language in games.languages().all() {
        let review = games.review(language);
        assert!(review.faults.is_empty() && review.missing.is_empty(), "{language:?}: {review:#?}");
    }
}
