//! The commands that need no Discord.

use std::fs;

use tempfile::tempdir;

use crate::support::*;

#[test]
fn each_built_in_and_generated_case_checks_cleanly_and_its_solution_wins() {
    let folder = tempdir().unwrap();
    let run = |args: &[&str], input: &str| carmen(folder.path(), args, input);
    let generated = run(&["generate", "--seed", "7", "--difficulty", "hard"], "").output;
    assert_eq!(generated, run(&["generate", "--seed", "7", "--difficulty", "hard"], "").output);
    fs::write(folder.path().join("mystery.json"), generated).unwrap();

    let built_in = fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/games/cases")).unwrap();
    let mut files: Vec<String> =
        built_in.map(|entry| entry.unwrap().path().display().to_string()).collect();
    assert_eq!(files.len(), 5);
    files.push("mystery.json".into());
    for file in &files {
        let report: serde_json::Value =
            serde_json::from_str(&run(&["check", "--json", file], "").output).unwrap();
        assert_eq!(report[0]["problems"], serde_json::json!([]), "{file}");
        let played = run(&["play", file], &run(&["solve", file], "").output);
        let case = fs::read_to_string(folder.path().join(file)).unwrap();
        let case: serde_json::Value = serde_json::from_str(&case).unwrap();
        let villain = case["quarry"].as_str().unwrap_or("Carmen");
        assert_has(&played.output, &format!("You have caught {villain}"));
        assert_has(&played.output, "exactly par");
        assert_has(&played.errors, "For another case, run `carmen play ");
    }
}

#[test]
fn the_guides_case_of_riddles_and_suspects_is_solved_and_played() {
    let folder = tempdir().unwrap();
    let run = |args: &[&str], input: &str| carmen(folder.path(), args, input);
    let guide = include_str!("../../docs/writing-cases.md").replace("\r\n", "\n");
    let case = guide.split("```json\n").nth(2).unwrap().split("```").next().unwrap();
    fs::write(folder.path().join("sword.json"), case).unwrap();
    fs::write(folder.path().join("rushed.json"), case.replace("14", "9")).unwrap();

    let solution = run(&["solve", "sword.json"], "").output;
    assert_has(&solution, "talk to Archivist\nanswer 1821\n");
    assert_has(&solution, "warrant Señora Vega\n");
    let played = run(&["play", "sword.json"], &solution).output;
    for part in ["\nLink: https://en.wikipedia.org/", "You have caught The Magpie", "exactly par"] {
        assert_has(&played, part);
    }
    assert_has(&run(&["check", "rushed.json"], "").output, "error[short-deadline]");
    assert_eq!(run(&["solve", "rushed.json"], "").code, Some(1));
    assert_has(&run(&["play", "rushed.json"], &solution).output, "the deadline has passed");
}

#[test]
fn a_piped_game_takes_both_kinds_of_command_and_keeps_nothing() {
    let folder = tempdir().unwrap();
    let input = "/talk anna\r\ndance\ndisplay people\ntravel to bay\n/almanac zurich\n/map";
    let run = carmen(folder.path(), &["play", "harbour", "--games-dir", GAMES], input);
    for part in [
        "not a command",
        "franc",
        "Anna: Ask at the bay.",
        "Anton: Not Spoken To Yet",
        "Bay (you are here) → Alley, Quay",
    ] {
        assert_has(&run.output, part);
    }
    assert!(!run.output.contains('\u{1b}'));
    assert_eq!((run.code, fs::read_dir(folder.path()).unwrap().count()), (Some(0), 0));
}

#[test]
fn a_save_file_outlives_its_case_and_a_wrong_one_is_left_alone() {
    let folder = tempdir().unwrap();
    let case = folder.path().join("case.json");
    fs::write(&case, HARBOUR).unwrap();
    let play = |input: &[&str]| {
        carmen(folder.path(), &["play", "case.json", "--save", "game"], &input.join("\n"))
    };
    play(&[HARBOUR_WIN[0], "quit", "catch carmen"]);
    assert_has(
        &carmen(folder.path(), &["hackers", "--save", "game"], "").errors,
        "holds a game of `carmen play`",
    );
    assert_eq!(carmen(folder.path(), &["play", "--save", "case.json"], "").code, Some(1));
    assert_eq!(fs::read_to_string(&case).unwrap(), HARBOUR);
    fs::remove_file(case).unwrap();
    assert_has(&play(&HARBOUR_WIN[1..]).output, "exactly par");
}

#[test]
fn a_case_that_cannot_be_used_fails_with_its_cause() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("torn.json"), &HARBOUR[..300]).unwrap();
    fs::write(folder.path().join("unfair.json"), HARBOUR.replace("an old chart", "it")).unwrap();
    for (args, cause) in [
        (&["play", "torn.json"][..], "torn.json:"),
        (&["play", "nothing"], "runaway-kilogram, out-of-the-blue and last-chapter"),
        (&["solve", "unfair.json"], "cannot be won"),
        (&["check", "unfair.json"], "unwinnable"),
        (&["map", "unfair.json", "-o", "map.gif"], ".png or .svg"),
        (&["backup", "copy.db"], "no such file"),
    ] {
        let run = carmen(folder.path(), args, "");
        assert_eq!(run.code, Some(1), "{args:?}");
        assert_has(&(run.errors + &run.output), cause);
    }
}

#[test]
fn a_map_is_drawn_as_png_or_svg() {
    let folder = tempdir().unwrap();
    for (file, start) in [("map.png", &b"\x89PNG"[..]), ("map.SVG", b"<")] {
        assert_eq!(carmen(folder.path(), &["map", "tutorial", "-o", file], "").code, Some(0));
        assert!(fs::read(folder.path().join(file)).unwrap().starts_with(start));
    }
}

#[test]
fn the_readmes_transcript_is_what_the_game_prints() {
    let readme = include_str!("../../README.md");
    let transcript = readme.split("```text\n").nth(1).unwrap().split("```").next().unwrap();
    let typed: Vec<&str> = transcript.lines().filter_map(|line| line.strip_prefix("> ")).collect();
    assert!(!typed.is_empty());
    let words = |text: &str| -> Vec<String> {
        let printed = text.lines().filter(|line| !line.starts_with('>'));
        printed
            .flat_map(str::split_whitespace)
            .filter(|word| *word != "│")
            .map(Into::into)
            .collect()
    };
    let (command, transcript) = transcript.split_once('\n').unwrap();
    let args: Vec<&str> = command.strip_prefix("$ carmen ").unwrap().split(' ').collect();
    let output = carmen(tempdir().unwrap().path(), &args, &typed.join("\n")).output;
    for excerpt in transcript.split("\n…\n") {
        assert_has(&words(&output).join(" "), &words(excerpt).join(" "));
    }
}

#[test]
fn the_hacker_game_appends_each_result() {
    let folder = tempdir().unwrap();
    for name in ["Ada", "Grace"] {
        let run =
            carmen(folder.path(), &["hackers", "--seed", "1"], &format!("{name}\nquit\nyes\n"));
        assert_eq!(run.code, Some(0));
    }
    let results = fs::read_to_string(folder.path().join("results.txt")).unwrap();
    assert_eq!(results.lines().count(), 2);
    assert_has(&results, "Grace");
}

#[test]
fn a_guessed_encoding_is_never_used_in_silence() {
    let folder = tempdir().unwrap();
    let text = HARBOUR.replace("Anton", "Inés");
    let (western, ..) = encoding_rs::WINDOWS_1252.encode(&text);
    for (bytes, is_guessed) in [(&*western, true), (text.as_bytes(), false)] {
        fs::write(folder.path().join("case.json"), bytes).unwrap();
        for command in ["check", "play", "solve"] {
            let run = carmen(folder.path(), &[command, "case.json"], "");
            let is_told = (run.output + &run.errors).contains("guessed to be windows-1252");
            assert_eq!((run.code, is_told), (Some(0), is_guessed), "{command}");
        }
    }
}
