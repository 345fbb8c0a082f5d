//! A host's files load, in either form, and faulty ones are refused.

use super::super::fact::Fact;
use super::*;
use crate::data::DataFiles;

const RELEASED_AFRICA: &str = RELEASED_FILES[0].1;

fn with_edit(file: &str, text: &str, from: &str, to: &str) -> Result<Atlas, String> {
    assert!(text.contains(from), "{from}");
    overlaid(&[(file, &text.replacen(from, to, 1))])
}

/// Loads the atlas with one edit to one file.
fn edited(file: &str, from: &str, to: &str) -> Result<Atlas, String> {
    with_edit(file, &BuiltIn(Atlas::FOLDER).read(file).unwrap(), from, to)
}

/// Loads the atlas with the released `africa.toml`, and one edit to that.
fn released_edited(from: &str, to: &str) -> Result<Atlas, String> {
    with_edit("africa.toml", RELEASED_AFRICA, from, to)
}

fn find<'a>(atlas: &'a Atlas, name: &str) -> &'a City {
    atlas.cities.iter().find(|city| city.name.as_str() == name).unwrap()
}

fn assert_gives_sound_cases(atlas: &Atlas) {
    for (seed, difficulty) in sample(5) {
        let file = file_from(atlas, commission(seed, difficulty));
        let case = Case::from_file(file).unwrap();
        assert!(matches!(case.solve(), Verdict::Winnable { .. }), "{difficulty} seed {seed}");
    }
}

#[test]
fn a_host_can_replace_a_file() {
    let atlas = edited("africa.toml", "\"Cairo\"", "\"Al-Qahira\"").unwrap();
    assert_eq!(atlas.suggest("egypt", Language::english()), ["Al-Qahira", "Alexandria"]);
}

#[test]
fn the_released_files_load_together_and_each_alone() {
    assert_eq!(RELEASED.cities.len(), 107);
    assert_gives_sound_cases(&RELEASED);
    for (name, text) in RELEASED_FILES {
        let atlas = overlaid(&[(name, text)]).unwrap();
        let count = |atlas: &Atlas| {
            atlas.cities.iter().filter(|city| city.continent.file() == name).count()
        };
        assert_eq!(count(&atlas), count(&RELEASED), "{name}");
        assert_eq!(atlas.cities.len() - count(&atlas), ATLAS.cities.len() - count(&ATLAS));
        assert_gives_sound_cases(&atlas);
    }
}

#[test]
fn the_released_story_files_still_tell_the_longest_case() {
    let story = released![
        "story/evidence.toml",
        "story/lairs.toml",
        "story/lines.toml",
        "story/objects.toml",
        "story/plots.toml",
        "story/witnesses.toml"
    ];
    let atlas = overlaid(&[RELEASED_FILES, story].concat()).unwrap();
    assert_gives_sound_cases(&atlas);
    for seed in 0..5 {
        let epic = Commission { length: TrailLength::Epic, ..commission(seed, Difficulty::Hard) };
        assert_eq!(file_from(&atlas, epic).chase.unwrap().legs.len(), 7);
    }
}

#[test]
fn open_data_adds_doubts_but_no_facts_to_a_country_written_in_full() {
    let amsterdam = find(&RELEASED, "Amsterdam");
    let (english, belgium) = (
        city("London").facts.iter().find(|fact| fact.key() == "English").unwrap(),
        &Fact::Border("Belgium".into()),
    );
    for fact in [english, belgium] {
        assert!(!amsterdam.facts.contains(fact), "{fact:?}");
        assert!(amsterdam.leaves_in_doubt(fact, city("London")), "{fact:?}");
    }
    assert!(!amsterdam.leaves_in_doubt(&Fact::Border("Germany".into()), city("Paris")));
}

#[test]
fn a_hosts_city_replaces_a_built_in_one_with_its_name_or_landmark() {
    let atlas = released_edited("\"Alexandria\"", "\"Tbilisi\"").unwrap();
    assert_eq!(atlas.suggest("tbilisi", Language::english()), ["Tbilisi"]);
    assert_eq!(find(&atlas, "Tbilisi").country.code, "EG");
    let atlas = released_edited("the Great Sphinx", "the Narikala fortress").unwrap();
    assert!(atlas.suggest("tbilisi", Language::english()).is_empty());
}

#[test]
fn a_code_in_small_letters_and_a_number_in_quotes_are_read() {
    let page = |atlas: &Atlas| atlas.almanac("Cairo", Language::english()).unwrap().dump();
    for (from, to) in [("\"EG\"", "\" eg\""), ("30.044", "\"30.044\"")] {
        assert_eq!(page(&released_edited(from, to).unwrap()), page(&RELEASED));
    }
    assert_eq!(page(&edited("africa.toml", "\"EG\"", "\" eg\"").unwrap()), page(&ATLAS));
}

#[test]
fn a_faulty_file_in_the_released_form_is_refused_with_its_cause() {
    for (from, to, cause) in [
        ("\"Alexandria\"", "\"CAIRO\"", "`CAIRO` is in the atlas twice"),
        ("30.044", "nan", "line 16: `Cairo` needs a latitude"),
        ("30.044", "\"30,044\"", "line 17: `30,044` has a decimal comma"),
        ("\"EG\"", "\"Egy\"", "line 6: `Egy` is not a country code"),
        ("latitude = 30.044", "", "`Cairo` needs a `latitude` and a `longitude`"),
        ("languages = [\"Arabic\"]", "", "`EG` has a `currency` of its own"),
        ("traffic =", "money = 'pounds'\ntraffic =", "`EG` has both `currency` and `money`"),
    ] {
        let error = released_edited(from, to).map(drop).unwrap_err();
        assert!(error.contains("africa.toml") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_faulty_file_is_refused_with_its_cause() {
    for (file, from, to, cause) in [
        ("africa.toml", "\"Alexandria\"", "\"CAIRO\"", "`CAIRO` is in the atlas twice"),
        ("africa.toml", "360630", "7", "`Cairo` has the id 7, which is not in the open data"),
        ("africa.toml", "360630", "360630\nlatitude = 3", "has both `geonames` and coordinates"),
        ("africa.toml", "\"EG\"", "\"ZZ\"", "`ZZ` is not in the open data"),
        ("africa.toml", "money = \"pounds\"", "", "`EG` needs `money`"),
        ("africa.toml", "\"EG\"", "\"Egy\"", "line 6: `Egy` is not a country code"),
        ("africa.toml", "\"black\"", "\"balck\"", "unknown variant `balck`"),
        ("africa.toml", "a bowl of koshari", " ", "`Cairo` has a blank fact"),
        ("asia.toml", "the Golden Pavilion", "the Great Sphinx", "same landmark as Cairo"),
        ("story/witnesses.toml", "Barber", "the busker", "are called `Busker`"),
        ("story/lines.toml", "Do try", "{hideout}", "{hideout} cannot be used"),
        ("story/evidence.toml", "into {fact}", "into cash", "{fact} is missing"),
        ("story/reasoning.toml", "[plant]", "[plants]", "unknown table `plants`"),
        (
            "story/specialists.toml",
            "topic = \"money\"",
            "topic = \"cash\"",
            "unknown variant `cash`",
        ),
        ("africa.toml", "360630", "360630\nutc-offset = 5.3", "such as 5.5 for 5:30"),
        ("story/plots.toml", "\"Her butler", "# \"", "`beats` needs 5 or more entries, and has 4"),
    ] {
        let error = edited(file, from, to).map(drop).unwrap_err();
        assert!(error.contains(file) && error.contains(cause), "{error}");
    }
}
