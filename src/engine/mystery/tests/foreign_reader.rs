//! Reads a lead's printed words in any language, by trying all that could be said of the candidates.

use super::super::line_up::{citation, names};
use super::super::pointer;
use super::super::story::PLANT_TABLE;
use super::super::template::{Slots, Template};
use super::reader::Meaning;
use super::*;
use crate::screen::Look;

pub(super) fn read(
    text: &str,
    language: Language,
    here: &'static City,
    candidates: &[&'static City],
    looks: &BTreeSet<Look>,
) -> Vec<Meaning> {
    let tables = ATLAS.story_in(language).citations.iter().map(|(table, both)| {
        let frames = both.spoken.iter().chain(&both.written);
        (table.as_str(), frames.filter(|frame| text.contains(longest_run(frame))).collect())
    });
    let mut tables: BTreeMap<&str, Vec<&Template>> = tables.collect();
    tables.retain(|_, frames| !frames.is_empty());
    let slots = Slots { common: [""; 4], language };
    let is_said = |table: &str, words: &dyn Fn() -> [String; 2]| {
        tables.get(table).into_iter().flatten().any(|frame| {
            let [fact, other] = words();
            text.contains(&slots.fill(frame, &[("fact", &fact), ("other", &other)]))
        })
    };

    let mut said = pointer::all(here, candidates);
    said.retain(|pointer| {
        let statement = pointer.claim.to_statement();
        is_said(&statement.table(), &|| statement.slots(language))
    });
    said.dedup_by_key(|pointer| pointer.fits);
    assert_eq!(said.len(), 1, "{language:?}: {text}");
    let claim = said[0].claim;
    let mut meanings =
        vec![Meaning::Place(Box::new(move |it, here| claim.holds(it, here).unwrap()))];
    meanings.extend(is_said(PLANT_TABLE, &Default::default).then_some(Meaning::Plant));
    for (&look, is_present) in looks.iter().flat_map(|look| [(look, true), (look, false)]) {
        let (table, cited) = citation(look, is_present, language);
        if is_said(table, &|| [cited.clone(), String::new()]) {
            let [listed, _] = names(look);
            meanings.push(Meaning::Look(language.say(listed).into(), is_present));
        }
    }
    meanings
}

/// Without its last word, which may join with a slot.
fn longest_run(frame: &Template) -> &str {
    let runs = frame.as_str().split(['{', '}']).step_by(2);
    let runs = runs.map(|run| run.trim_end().rsplit_once(' ').map_or("", |(start, _)| start));
    runs.max_by_key(|run| run.len()).unwrap()
}
