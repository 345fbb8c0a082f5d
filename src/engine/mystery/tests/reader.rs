//! Reads a lead's printed words as a player with the almanac would. It never looks at the `chase`.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::super::city::City;
use super::super::fact::Fact;
use super::{ATLAS, city};
use crate::words::Language;

/// Whether a city fits, when the sentence is heard in another.
type CityTest = Box<dyn Fn(&City, &City) -> bool>;

/// What a sentence comes to.
pub(super) enum Meaning {
    Place(CityTest),
    /// She has this look, or lacks it.
    Look(String, bool),
    Plant,
}

/// Each sentence that cites something, as its table's name and its runs of plain text. They are
/// listed under their first word.
type Frames = HashMap<&'static str, Vec<(&'static str, Vec<&'static str>)>>;

static FRAMES: LazyLock<Frames> = LazyLock::new(|| {
    let mut frames = Frames::new();
    for (table, both) in &ATLAS.story.citations {
        for frame in both.spoken.iter().chain(&both.written) {
            let runs: Vec<&str> = frame.as_str().split(['{', '}']).step_by(2).collect();
            frames.entry(first_word(runs[0])).or_default().push((table, runs));
        }
    }
    frames
});

static FACTS: LazyLock<HashMap<String, &'static Fact>> = LazyLock::new(|| {
    let facts = ATLAS.cities.iter().flat_map(|city| &city.facts);
    facts.map(|fact| (fact.words(Language::english()), fact)).collect()
});

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphabetic()).next().unwrap()
}

pub(super) fn read(text: &str) -> Vec<Meaning> {
    let starts = text.match_indices(char::is_uppercase).map(|(start, _)| &text[start..]);
    let sentence = |rest: &str| {
        let mut frames = FRAMES.get(first_word(rest))?.iter();
        frames.find_map(|(table, runs)| fill(table, rest.strip_prefix(runs[0])?, &runs[1..], &[]))
    };
    starts.filter_map(sentence).collect()
}

/// Tries each way for `rest` to be slots with `runs` after them.
fn fill(table: &str, rest: &str, runs: &[&str], slots: &[&str]) -> Option<Meaning> {
    let Some((run, later)) = runs.split_first() else { return meaning(table, slots) };
    rest.match_indices(run).find_map(|(end, _)| {
        fill(table, &rest[end + run.len()..], later, &[slots, &[&rest[..end]]].concat())
    })
}

fn meaning(table: &str, slots: &[&str]) -> Option<Meaning> {
    let place = |fits: CityTest| Some(Meaning::Place(fits));
    let Some(&words) = slots.first() else { return Some(Meaning::Plant) };
    let number = || words.split(' ').find_map(|word| word.replace(',', "").parse::<i32>().ok());
    let is_denied = table.starts_with("not-");
    match table {
        "hair" | "worn" | "not-hair" | "not-worn" => {
            let look = words.strip_prefix("a ").unwrap_or(words);
            (look.split(' ').count() <= 2).then(|| Meaning::Look(look.to_owned(), !is_denied))
        }
        "distance" => {
            let (km, is_more) = (f64::from(number()?), words.starts_with("more than"));
            place(Box::new(move |it, here| (it.km_from(here) > km) == is_more))
        }
        "direction" => {
            let (way, than) = words.strip_prefix("further ")?.split_once(" than ")?;
            let than = (than != "here").then(|| city(than));
            let (north, east) = [
                ("north", (1.0, 0.0)),
                ("south", (-1.0, 0.0)),
                ("east", (0.0, 1.0)),
                ("west", (0.0, -1.0)),
            ]
            .into_iter()
            .find(|(name, _)| *name == way)?
            .1;
            let along =
                move |it: &City| north * it.coordinates.latitude + east * it.coordinates.longitude;
            place(Box::new(move |it, here| along(it) > along(than.unwrap_or(here))))
        }
        "time" => {
            let fits = clocks(words, number().unwrap_or_default() * 60)?;
            place(Box::new(move |it, here| {
                fits(it.utc_offset.unwrap().minutes - here.utc_offset.unwrap().minutes)
            }))
        }
        _ => {
            let facts: Vec<&Fact> =
                slots.iter().map(|words| FACTS.get(*words).copied()).collect::<Option<_>>()?;
            place(Box::new(move |it, _| {
                facts.iter().any(|fact| it.facts.contains(fact)) != is_denied
            }))
        }
    }
}

/// Whether clocks that are some minutes ahead fit `words`, which name `minutes` in hours.
fn clocks(words: &str, minutes: i32) -> Option<Box<dyn Fn(i32) -> bool>> {
    Some(if let Some(time) = words.strip_prefix("it is ") {
        let (hour, minute): (i32, i32) =
            (time.get(..2)?.parse().ok()?, time.get(3..5)?.parse().ok()?);
        Box::new(move |ahead| (12 * 60 + ahead - hour * 60 - minute) % (24 * 60) == 0)
    } else if words.ends_with("agree with ours") {
        Box::new(|ahead| ahead % (24 * 60) == 0)
    } else if words.ends_with("ahead of ours") {
        Box::new(move |ahead| ahead >= minutes)
    } else if words.ends_with("behind ours") {
        Box::new(move |ahead| -ahead >= minutes)
    } else {
        words.ends_with("at most").then_some(Box::new(move |ahead: i32| ahead.abs() <= minutes))?
    })
}
