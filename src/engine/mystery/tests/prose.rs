//! A case reads well.

use super::super::fact::Fact;
use super::*;
use crate::words::pseudo;

pub(super) fn texts(file: &CaseFile) -> Vec<&String> {
    let mut texts = vec![&file.introduction, &file.ending, &file.defeat];
    texts.extend(file.locations.values().map(|location| &location.description));
    texts.extend(file.people.values().map(|person| &person.conversation));
    texts.extend(file.clues.values().map(|clue| &clue.clue_text));
    texts
}

#[test]
fn every_text_is_whole_sentences() {
    for (seed, difficulty) in sample(40) {
        for text in texts(&file(seed, difficulty)) {
            assert!(text.trim_start_matches('"').starts_with(char::is_uppercase), "{text}");
            assert!(text.trim_end_matches('"').ends_with(['.', '?', '!']), "{text}");
            assert!(!text.contains(['{', '}']) && !text.contains("  "), "{text}");
            assert!(text.split(". ").all(|next| !next.starts_with(char::is_lowercase)), "{text}");
        }
    }
}

#[test]
fn no_frame_is_used_twice_in_a_case() {
    let citations = ATLAS.story.citations.values().flat_map(|c| c.spoken.iter().chain(&c.written));
    let frames = citations.chain(&ATLAS.story.lines.taunts).chain(&ATLAS.story.lines.warnings);
    let longest_run = |frame: &'static template::Template| {
        frame.as_str().split(['{', '}']).max_by_key(|run| run.len()).unwrap()
    };
    let runs: Vec<&str> = frames.map(longest_run).collect();
    for seed in 0..20 {
        let file = file(seed, Difficulty::Hard);
        let texts = texts(&file);
        assert_eq!(texts.iter().collect::<BTreeSet<_>>().len(), texts.len());
        assert!((42..=45).contains(&(file.people.len() + file.clues.len())));
        let whole: String = texts.into_iter().map(String::as_str).collect();
        for run in &runs {
            assert!(whole.matches(run).count() <= 1, "seed {seed}: {run}");
        }
    }
}

#[test]
fn the_opening_and_ending_tell_of_the_first_citys_treasure() {
    for (seed, difficulty) in sample(20) {
        let case = case(seed, difficulty);
        let start = city(case[case.start].name.as_str());
        for needed in [start.name.as_str(), &start.treasure, "Carmen"] {
            assert!(case.introduction.contains(needed) && case.ending.contains(needed), "{needed}");
        }
        assert!(case.ending.contains(case[case.hideout].name.as_str()));
    }
}

#[test]
fn the_lead_that_opens_the_last_leg_announces_it_and_none_does_so_early() {
    let lines = &ATLAS.story.lines;
    for (seed, difficulty) in sample(20) {
        let case = case(seed, difficulty);
        for lead in case.lead_ids().map(|id| &case[id]) {
            let mut announcements = lines.warnings.iter().chain(&lines.farewells);
            let announces = announcements.any(|line| lead.first.text.contains(line.as_str()));
            assert_eq!(
                announces,
                lead.first.unlocks_locations.contains(&case.hideout),
                "{}",
                lead.first.text
            );
        }
    }
}

#[test]
fn a_case_takes_its_topics_and_its_stock_facts_from_its_language() {
    let facts = ATLAS.cities.iter().flat_map(|city| &city.facts);
    let stock = facts.filter(|fact| !matches!(fact, Fact::Verbatim(..)));
    let stock: BTreeSet<String> = stock.map(|fact| fact.words(Language::english())).collect();
    let mut cited = 0;
    for (seed, difficulty) in sample(5) {
        let (english, other) =
            (file(seed, difficulty), mystery(seed, difficulty).file_in(&ATLAS, pseudo::language()));
        other.people.values().for_each(|it| pseudo::assert_no_english(&it.effects.topic, &[""]));
        assert!(english.locations.keys().eq(other.locations.keys()));
        for (english, other) in texts(&english).into_iter().zip(texts(&other)) {
            assert!(!stock.iter().any(|fact| mentions(other, fact)), "{other}");
            cited += usize::from(stock.iter().any(|fact| mentions(english, fact)));
        }
    }
    assert!(cited > 20, "{cited}");
}
