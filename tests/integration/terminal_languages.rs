//! `--language`, and `carmen check` on a language's folder.

use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::tempdir;

use crate::support::*;

const TRANSLATIONS: [&str; 3] = ["es", "fr", "pt-BR"];

fn json(path: &str) -> Value {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("games").join(path);
    serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap()
}

fn first_sentence(text: &Value) -> &str {
    text.as_str().unwrap().split(['.', '\n']).next().unwrap()
}

#[test]
fn a_tutorial_is_won_in_each_language_with_its_own_names_or_the_english_ones() {
    let folder = tempdir().unwrap();
    let run = |args: &[&str], input: &str| carmen(folder.path(), args, input).output;
    for name in ["tutorial", "tutorial-warrant"] {
        let english = run(&["solve", name], "");
        assert_eq!(
            run(&["play", name, "--language", "en"], &english),
            run(&["play", name], &english)
        );
        for code in TRANSLATIONS {
            let file = format!("locales/{code}/cases/{name}.json");
            let own = run(&["solve", &format!("{}/games/{file}", env!("CARGO_MANIFEST_DIR"))], "");
            assert_ne!(own, english);
            for solution in [&own, &english] {
                let played = run(&["play", name, "--language", code], solution);
                assert_has(&played, first_sentence(&json(&file)["ending"]));
            }
        }
    }
}

#[test]
fn a_saved_mystery_goes_on_in_another_language_and_ends_as_its_file_does() {
    let folder = tempdir().unwrap();
    let run = |args: &str, input: &str| {
        carmen(folder.path(), &args.split(' ').collect::<Vec<_>>(), input).output
    };
    let [spanish, french] = ["es", "fr"].map(|code| {
        let file = run(&format!("generate --seed 7 --language {code}"), "");
        fs::write(folder.path().join(code), &file).unwrap();
        (serde_json::from_str::<Value>(&file).unwrap(), run(&format!("solve {code}"), ""))
    });
    let first: Vec<&str> = spanish.1.split_inclusive('\n').take(3).collect();
    let begun = run("play mystery --seed 7 --save game --language es", &first.concat());
    assert_has(&begun, first_sentence(&spanish.0["introduction"]));
    let rest: String = french.1.split_inclusive('\n').skip(3).collect();
    let ended = run("play --save game --language fr_FR.UTF-8", &rest);
    assert_has(&ended, first_sentence(&french.0["ending"]));
}

#[test]
fn the_list_of_suspects_says_what_to_type_in_every_language() {
    let folder = tempdir().unwrap();
    for code in ["en", "es", "fr", "pt-BR"] {
        let suspects =
            |case| carmen(folder.path(), &["play", case, "--language", code], "suspects\n").output;
        assert_has(&suspects("tutorial-warrant"), " uncross N");
        assert!(!suspects("tutorial").contains("uncross"), "{code}");
    }
}

#[test]
fn an_unknown_language_is_refused_with_those_that_there_are() {
    let folder = tempdir().unwrap();
    for command in ["play", "hackers", "mousehunt", "generate"] {
        let run = carmen(folder.path(), &[command, "--language", "de"], "");
        assert_has(&run.errors, "no language called de. The languages are en, es, fr and pt-BR");
    }
}

#[test]
fn a_host_adds_a_language_and_is_told_what_it_lacks() {
    let folder = tempdir().unwrap();
    let run = |args: &[&str]| carmen(folder.path(), args, "");
    let write = |name: &str, bytes: &[u8]| {
        let path = folder.path().join("games/locales/de").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    };
    // Notepad's older default, with Windows line ends.
    write("words.ftl", b"language-name = Deutsch\r\ncase-terminal-footer = F\xfcr Hilfe `help` tippen. Viel Gl\xfcck!\r\n");
    write("notes.md", b"Not a part of the language.");
    let played = run(&["play", "--games-dir", "games", "--language", "deutsch"]).output;
    assert_has(&played, "Für Hilfe");
    assert_has(&played, first_sentence(&json("cases/tutorial.json")["introduction"]));

    write("phrases/a.toml", "[cities]\n\"Sa\u{303}o Paulo\" = 'Sankt Paul'".as_bytes());
    assert!(!run(&["check", "games"]).output.contains("  São Paulo\n"));

    let report =
        |path| serde_json::from_str::<Value>(&run(&["check", "--json", path]).output).unwrap();
    assert_eq!(report("games"), report("games/locales/de"));
    assert_eq!(report("games")[0]["passes"], true);
    let listed = run(&["check", "games/locales/de"]).output;
    for missing in ["  count-moves\n", "  Taxi Driver: name\n", "  Lima\n", "  tutorial.json\n"] {
        assert_has(&listed, missing);
    }

    let mut easier = json("cases/tutorial-warrant.json");
    easier["deadline"] = 99.into();
    write("cases/tutorial-warrant.json", easier.to_string().as_bytes());
    write("witnesses.toml", b"");
    write("more.ftl.txt", b"");
    write("names.ftl", b"name-look = Sich Umsehen");
    let listed = run(&["check", "games"]).output;
    assert_has(&listed, r#"/look stays English: "Sich Umsehen" is not 1 to 32 lower-case"#);
    for fault in ["the deadline", "witnesses.toml: it is in the wrong folder", "take .txt off"] {
        assert_has(&listed, fault);
    }
    assert_eq!(report("games")[0]["passes"], false);
}

#[test]
fn a_phrase_that_is_never_used_or_gives_the_answer_away_is_an_error_and_play_says_so() {
    let folder = tempdir().unwrap();
    let run = |args: &[&str]| carmen(folder.path(), args, "");
    let play = |code| run(&["play", "--games-dir", "games", "--language", code]).errors;
    let phrases = folder.path().join("games/locales/de/phrases");
    fs::create_dir_all(&phrases).unwrap();
    let sound = r#"
        cities = { Cairo = "Kairo" }
        dishes = { "a folded baleada" = "eine gefaltete Baleada" }
        in-a-sentence = { Kairo = "dem Kairo" }
    "#;
    fs::write(phrases.join("own.toml"), sound).unwrap();
    fs::write(phrases.join("open-data.toml"), "cities = { Atlantis = 'Atlantis' }").unwrap();
    assert_has(&run(&["check", "games"]).output, ": 0 errors;");
    assert_eq!(play("de"), "");

    for (right, wrong, cause) in [
        ("Cairo", "Cario", "own.toml: in [cities], English has no phrase `Cario`"),
        ("cities", "countries", "in [countries], English has no phrase `Cairo`"),
        ("{ Kairo", "{ Cairo", "`Cairo` must go under its translated name, `Kairo`"),
        ("gefaltete", "TEGUCIGALPA-", "gives Tegucigalpa away, and `a folded baleada` does not"),
        ("Baleada", "Baleada (Honduras)", "gives Honduras away"),
    ] {
        fs::write(phrases.join("own.toml"), sound.replace(right, wrong)).unwrap();
        assert_has(&run(&["check", "games"]).output, cause);
        assert_has(&play("de"), "has 1 error. For details, run: carmen check games/locales/de");
    }
    assert_eq!(play("es"), "");
}

#[test]
fn a_copy_of_each_built_in_language_passes_as_a_hosts() {
    let locales = concat!(env!("CARGO_MANIFEST_DIR"), "/games/locales");
    let report = carmen(tempdir().unwrap().path(), &["check", locales], "").output;
    assert_eq!(report.matches("complete, with no errors").count(), 4, "{report}");
}
