//! A month of mysteries does not repeat itself.

use super::*;
use crate::engine::day::Day;

const DAYS: u32 = 30;

/// Each day's mystery, made in the knowledge of those before it.
fn month(first_seed: u64, kind: impl Fn(Day) -> (Difficulty, TrailLength)) -> Vec<Case> {
    let mut records: Vec<String> = Vec::new();
    let cases = (0..DAYS).map(|day| {
        let (difficulty, length) = kind(Day(day));
        let commission =
            Commission { length, ..commission(first_seed + u64::from(day), difficulty) };
        let Mystery { file, record, .. } =
            generate(&ATLAS, commission, &History::of(&records)).unwrap();
        records.insert(0, record);
        Case::from_file(file).unwrap()
    });
    cases.collect()
}

/// How many of `things` have come before, and how many there are.
fn repeats<T: Ord>(things: impl Iterator<Item = T>) -> (usize, usize) {
    let all: Vec<T> = things.collect();
    (all.len() - all.iter().collect::<BTreeSet<_>>().len(), all.len())
}

fn assert_fresh(name: &str, cases: &[Case]) {
    let chases = || cases.iter().map(|case| (case, case.chase.as_ref().unwrap()));
    let cities = chases().flat_map(|(case, chase)| chase.trail().map(|id| case[id].name.as_str()));
    assert_eq!(repeats(cities).0, 0, "{name}");
    assert_eq!(repeats(chases().map(|(_, chase)| &chase.accomplice)).0, 0, "{name}");

    let leads = |case: &'_ Case| -> Vec<_> {
        let legs = &case.chase.as_ref().unwrap().legs;
        legs.iter().flat_map(|leg| leg.testimonies()).map(|it| it.lead).collect()
    };
    let texts =
        cases.iter().flat_map(|case| leads(case).into_iter().map(|lead| &case[lead].first.text));
    let sentences = texts
        .flat_map(|text| text.split_inclusive(['.', '?', '!']))
        .flat_map(|sentence| sentence.split_inclusive(": "));
    let sentences =
        sentences.map(|it| it.trim_matches(['"', ' ', '\n'])).filter(|it| it.contains(' '));
    let (seen, all) = repeats(sentences);
    println!("{name}: {seen} of {all} sentences had been seen before");
    assert!(20 * seen < all);
    for pair in cases.windows(2) {
        let cast = pair
            .iter()
            .flat_map(|case| leads(case).into_iter().map(|lead| case[lead].name.as_str()));
        assert_eq!(repeats(cast).0, 0, "{name}: a witness is met two days running");
    }
    cases.iter().for_each(|case| drop(reasoner::win(case, &mut Dice::new(Seed(0)))));
}

#[test]
fn a_month_has_no_city_or_plot_twice_and_few_sentences() {
    assert_fresh("daily", &month(1_000, of_the_day));
    for difficulty in Difficulty::ALL {
        assert_fresh(
            &difficulty.to_string(),
            &month(2_000, |_| (difficulty, TrailLength::Standard)),
        );
    }
}

#[test]
fn a_history_that_has_used_up_the_atlas_still_gives_a_case() {
    let cases = month(3_000, |_| (Difficulty::Hard, TrailLength::Epic));
    assert!(cases.iter().all(|case| case.chase.as_ref().unwrap().legs.len() == 7));
}

#[test]
fn an_accomplice_at_large_is_preferred_and_a_damaged_record_is_passed_over() {
    let mut arrested: Vec<String> = ATLAS.accomplices().map(str::to_owned).collect();
    let at_large = arrested.swap_remove(7);
    let history = History::of(&["né, not a record".to_owned()]).having_arrested(arrested);
    let mystery = generate(&ATLAS, commission(1, Difficulty::Easy), &history).unwrap();
    assert_eq!(mystery.file.chase.unwrap().accomplice, at_large);
}

#[test]
fn the_week_is_gentle_on_monday_and_hardest_on_saturday() {
    let monday = Day(20_801);
    assert_eq!(monday.to_string(), "2026-12-14");
    let week: Vec<_> = (0..7).map(|days| of_the_day(Day(monday.0 + days))).collect();
    let effort: Vec<_> =
        week.iter().map(|&(difficulty, length)| (difficulty as u8, length as u8)).collect();
    assert!(effort[1..].iter().all(|&other| other > effort[0]));
    assert_eq!(effort.iter().filter(|&&other| other >= effort[5]).count(), 1);
}
