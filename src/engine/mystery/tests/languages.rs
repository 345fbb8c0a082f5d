//! A mystery is the same puzzle in every language.

use std::sync::Arc;

use super::super::template::{Slots, Template};
use super::super::topic::Topic;
use super::*;
use crate::engine::case::{Investigation, Move, Target};
use crate::engine::test_game::TestGame;
use crate::words::{LanguageFile, Languages, Review};

fn translations() -> Vec<Language> {
    let all: Vec<Language> = Languages::default().all().filter(|it| !it.is_english()).collect();
    assert_eq!(all.iter().map(|it| it.code()).collect::<Vec<_>>(), ["es", "fr", "pt-BR"]);
    all
}

fn shared_atlas() -> Arc<Atlas> {
    static SHARED: LazyLock<Arc<Atlas>> = LazyLock::new(|| overlaid(&[]).unwrap().into());
    Arc::clone(&SHARED)
}

/// As it comes back from the database.
fn stored(mystery: Mystery, atlas: Arc<Atlas>) -> Case {
    let pinned = mystery.into_case(shared_atlas()).unwrap().pinned().to_owned();
    Case::restore(pinned).unwrap().translated_by(atlas)
}

fn hosts_language(code: &str, files: &[(&str, &'static str)]) -> Language {
    let files = files.iter().map(|&(name, text)| LanguageFile::of_host(name, text));
    Languages::default().with(code.parse().unwrap(), files.collect()).1
}

#[test]
fn the_reasoner_wins_in_each_language_in_as_many_moves_as_in_english() {
    for (seed, difficulty) in sample(12) {
        let case = stored(mystery(seed, difficulty), shared_atlas());
        let english = reasoner::win(&case, &mut Dice::new(Seed(seed)));
        for language in translations() {
            let told = case.translate(language).unwrap().unwrap();
            let report = reasoner::win_in(&told, language, &mut Dice::new(Seed(seed)));
            assert_eq!(report.moves, english.moves, "{language:?} {difficulty} {seed}");
            assert_eq!(told.pinned(), case.pinned());
        }
    }
}

#[test]
fn every_length_is_told_with_no_english_text_and_checks_as_an_ordinary_file() {
    let lengths = TrailLength::ALL.into_iter().chain([TrailLength::Finale]);
    for ((seed, difficulty), length) in sample(2).zip(lengths.cycle()) {
        let commission = Commission { length, ..commission(seed, difficulty) };
        let mystery = generate(&ATLAS, commission, &History::default()).unwrap();
        for language in translations() {
            let told = mystery.file_in(&ATLAS, language);
            for (english, text) in prose::texts(&mystery.file).into_iter().zip(prose::texts(&told))
            {
                let mut sentences = english.split_inclusive(". ").filter(|it| it.len() > 20);
                assert!(sentences.all(|it| !text.contains(it)), "{language:?}: {text}");
                assert!(!text.contains(['{', '}']) && !text.contains("  "), "{text}");
            }
            let json = serde_json::to_string(&told).unwrap();
            let checked = check(json.as_bytes());
            assert!(checked.report.problems().is_empty(), "{:?}", checked.report.problems());
            assert!(checked.case.unwrap().chase.is_some() && !json.contains("\"script\""));
        }
    }
}

#[test]
fn a_game_goes_on_across_languages_with_names_typed_in_either() {
    let case = stored(mystery(5, Difficulty::Hard), shared_atlas());
    let chase = case.chase.as_ref().unwrap();
    let mut game = TestGame::of(Investigation::new(&case), &case);
    for (number, (leg, language)) in
        chase.legs.iter().zip(translations().iter().cycle()).enumerate()
    {
        game.language = *language;
        let [spoken, flown] = match number % 2 {
            0 => [&case, case.in_language(*language)],
            _ => [case.in_language(*language), &case],
        };
        game.play(Move::Ask(spoken[leg.opening.lead].name.to_string()));
        game.play(Move::Travel(Target::Named(flown[leg.to].name.to_string())));
        assert_eq!(game.driver.game.progress().at(), leg.to);
    }
    game.play(Move::Warrant(Target::Named(case[case.culprit.unwrap()].name.to_string())));
    assert_eq!(game.play(Move::Catch).outcome(), Some(Outcome::Won));
}

#[test]
fn a_stored_mystery_stays_english_once_the_atlas_has_other_facts() {
    let mystery = mystery(0, Difficulty::Easy);
    let start = city(&mystery.file.starting_location);
    let (file, dish) = (start.continent.file(), start.facts_of(Topic::Dish).next().unwrap().key());
    let edited = crate::data::DataFiles::read(&BuiltIn(Atlas::FOLDER), file).unwrap();
    let atlas = overlaid(&[(file, &edited.replace(dish, "a bowl of gruel"))]).unwrap();
    let (case, language) = (stored(mystery, atlas.into()), translations()[0]);
    assert!(case.translate(language).unwrap_err().contains("the atlas has changed"));
    assert_eq!(case.in_language(language).title, case.title);
}

#[test]
fn no_fact_or_name_is_left_beside_a_word_that_it_must_join() {
    let unjoined = |code| match code {
        "es" => "de el,a el",
        "fr" => {
            "de le,de les,de des,de du,à le,à les,de un,de une,que un,que une,de euros,le anglais"
        }
        _ => {
            "de o,de a,de os,de as,em o,em a,em os,em as,a o,a a,a os,a as,por o,por a,por os,por as"
        }
    };
    for language in translations() {
        let story = ATLAS.story_in(language);
        let facts = ATLAS.cities.iter().flat_map(|city| &city.facts);
        let mut values: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for fact in facts {
            values.entry(fact.topic().key()).or_default().insert(fact.words(language));
        }
        let mut tried = 0;
        for (table, both) in &story.citations {
            let frames = both.spoken.iter().chain(&both.written);
            let leading =
                frames.filter_map(|it| it.as_str().split_once(" {fact}")?.0.rsplit(' ').next());
            let values = values.get(table.rsplit('-').next().unwrap()).into_iter().flatten();
            for word in leading.collect::<BTreeSet<_>>() {
                let frame = Template(format!("… {word} {{fact}}"));
                for value in values.clone() {
                    let slots = Slots { common: [""; 4], language };
                    let filled = slots.fill(&frame, &[("fact", value)]) + " ";
                    let mut pairs = unjoined(language.code()).split(',');
                    assert!(pairs.all(|it| !filled.starts_with(&format!("… {it} "))), "{filled}");
                    tried += 1;
                }
            }
        }
        assert!(tried > 5_000, "{tried}");
    }
}

#[test]
fn the_almanac_answers_to_a_name_or_a_fact_in_either_language() {
    for (code, typed, shown) in [
        ("es", "londres", "Londres, Reino Unido"),
        ("es", "London", "Londres, Reino Unido"),
        ("fr", "le caire", "Le Caire, Égypte"),
        ("fr", "Germany", "Allemagne"),
        ("pt-BR", "pequim", "Pequim, China"),
    ] {
        let language = Languages::default().find(code).unwrap();
        let title = ATLAS.almanac(typed, language).unwrap().title;
        assert!(title.ends_with(shown), "{typed}: {title}");
    }
    let spanish = Languages::default().find("es").unwrap();
    let page = |typed| ATLAS.almanac(typed, spanish).unwrap().body;
    assert_eq!(page("el Támesis"), page("the Thames"));
    assert_eq!(ATLAS.suggest("lond", spanish), ["Londres"]);
    assert_eq!(ATLAS.suggest("new y", spanish), ["Nueva York"]);
}

#[test]
fn a_hosts_story_is_used_where_it_is_sound_and_english_elsewhere() {
    let lines = r#"
        titles = ["Der Fall {city}"]
        arrests = ["Erwischt in {hideout}."]
        closing = ["Ende."]
    "#;
    let witnesses = "[Librarian]\nname = 'Zeugin'\n['Taxi Driver']\nname = 'Zeugin'";
    let language =
        hosts_language("de", &[("story/lines.toml", lines), ("story/witnesses.toml", witnesses)]);
    let mystery = mystery(1, Difficulty::Easy);
    let told = mystery.file_in(&ATLAS, language);
    assert_eq!(told.title, format!("Der Fall {}", told.starting_location));
    assert_eq!(told.ending, mystery.file.ending);

    let mut review = Review::default();
    ATLAS.review(language, &mut review);
    let causes: Vec<&str> = review.faults.iter().map(|fault| fault.cause.as_str()).collect();
    assert_eq!(
        causes,
        [
            "Librarian: name: `Zeugin` already stands for `Taxi Driver`",
            "arrests: {found} is missing from `Erwischt in {hideout}.`",
            "closing: the English story has no such piece",
        ]
    );
    assert!(review.missing["story/lines.toml"].contains("closings"));
    assert!(review.missing["phrases/ [cities]"].contains("Lima"));
}
