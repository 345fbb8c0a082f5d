macro_rules! released {
    ($($file:literal),+) => {
        [$(($file, include_str!(concat!("../../../../tests/fixtures/released-atlas/", $file)))),+]
    };
}

mod almanac;
mod atlas;
mod detective;
mod edits;
mod evenness;
mod fairness;
mod foreign_reader;
mod guessers;
mod hosts;
mod languages;
mod prose;
mod reader;
mod reasoner;
mod repeats;
mod scenes;
mod scores;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use self::detective::Detective;
use super::atlas::CityId;
use super::city::City;
use super::*;
use crate::data::{BuiltIn, Edited};
use crate::engine::case::solver::Verdict;
use crate::engine::case::{Case, check};
use crate::engine::game::{Game, Outcome};

const SEEDS: u64 = 1_000;

static ATLAS: LazyLock<Atlas> = LazyLock::new(|| Atlas::load(&BuiltIn(Atlas::FOLDER)).unwrap());

/// The continents' files of the first release, in which every fact is written out.
const RELEASED_FILES: [(&str, &str); 6] = released![
    "africa.toml",
    "asia.toml",
    "europe.toml",
    "north-america.toml",
    "oceania.toml",
    "south-america.toml"
];

static RELEASED: LazyLock<Atlas> = LazyLock::new(|| overlaid(&RELEASED_FILES).unwrap());

/// The built-in atlas under a host's files, given as pairs of name and text.
fn overlaid(files: &[(&str, &str)]) -> Result<Atlas, String> {
    Atlas::load(&Edited(BuiltIn(Atlas::FOLDER), files)).map_err(|error| error.to_string())
}

fn id(name: &str) -> CityId {
    static IDS: LazyLock<BTreeMap<&str, CityId>> =
        LazyLock::new(|| ATLAS.ids().map(|id| (ATLAS.city(id).name.as_str(), id)).collect());
    IDS[name]
}

fn city(name: &str) -> &'static City {
    ATLAS.city(id(name))
}

fn commission(seed: u64, difficulty: Difficulty) -> Commission {
    Commission { seed: Seed(seed), difficulty, length: TrailLength::Standard }
}

fn file_from(atlas: &Atlas, commission: Commission) -> CaseFile {
    generate(atlas, commission, &History::default()).unwrap().file
}

fn mystery(seed: u64, difficulty: Difficulty) -> Mystery {
    generate(&ATLAS, commission(seed, difficulty), &History::default()).unwrap()
}

fn file(seed: u64, difficulty: Difficulty) -> CaseFile {
    mystery(seed, difficulty).file
}

fn case(seed: u64, difficulty: Difficulty) -> Case {
    Case::from_file(file(seed, difficulty)).unwrap()
}

/// The first `seeds` of each difficulty.
fn sample(seeds: u64) -> impl Iterator<Item = (u64, Difficulty)> {
    (0..seeds).flat_map(|seed| Difficulty::ALL.map(|difficulty| (seed, difficulty)))
}

/// Whether `text` has `words` in it, and not as part of longer words.
fn mentions(text: &str, words: &str) -> bool {
    text.match_indices(words).any(|(start, _)| {
        !text[..start].ends_with(char::is_alphanumeric)
            && !text[start + words.len()..].starts_with(char::is_alphanumeric)
    })
}

#[test]
fn a_seed_always_gives_the_same_case_and_another_seed_another() {
    let reloaded = Atlas::load(&BuiltIn(Atlas::FOLDER)).unwrap();
    let mut seen = BTreeSet::new();
    for (seed, difficulty) in sample(10).chain([(u64::MAX, Difficulty::Hard)]) {
        let again = Case::from_file(file_from(&reloaded, commission(seed, difficulty))).unwrap();
        assert_eq!(again.pinned(), case(seed, difficulty).pinned());
        assert!(seen.insert(again.pinned().to_owned()));
    }
}

#[test]
fn difficulties_are_spelt_in_lower_case() {
    for (difficulty, name) in Difficulty::ALL.into_iter().zip(["easy", "normal", "hard"]) {
        assert_eq!(difficulty.to_string(), name);
        assert_eq!(Language::english().say(difficulty.name()).to_string(), name);
        assert_eq!(serde_json::to_value(difficulty).unwrap(), name);
        assert_eq!(name.to_uppercase().parse(), Ok(difficulty));
    }
    assert!("fiendish".parse::<Difficulty>().is_err());
}

#[test]
fn a_case_checks_without_a_warning_and_its_shortest_win_follows_the_trail() {
    for (seed, difficulty) in sample(15) {
        let checked = check(&serde_json::to_vec_pretty(&file(seed, difficulty)).unwrap());
        assert!(checked.report.problems().is_empty(), "{seed}: {:?}", checked.report.problems());
        let case = checked.case.unwrap();
        let Verdict::Winnable { steps, shortest: true } = case.solve() else {
            panic!("par is not proved for {difficulty} seed {seed}")
        };
        // A lead and a flight for each leg, the warrant and the catch.
        assert_eq!(steps.len(), 2 * difficulty.legs() + 2);
        assert_eq!(case.pinned(), self::case(seed, difficulty).pinned());
    }
}
