//! A player who goes by the printed words and the almanac, and never guesses.

use super::super::almanac::entry;
use super::super::topic::Topic;
use super::reader::{Meaning, read};
use super::*;
use crate::engine::case::model::{LeadId, LocationId, SuspectId};

/// What the reasoner met at one stop.
#[derive(Debug, Default)]
pub(super) struct StopReport {
    pub has_plant: bool,
    /// Some honest lead's fact fits one candidate alone.
    pub one_fact_suffices: bool,
    /// Some lead is a waste once the first fact is known.
    pub has_waste: bool,
    /// A question on sights, food or things to do settles the leg with the first fact.
    pub has_sure_question: bool,
    pub topics: Vec<String>,
    pub moves: u32,
}

#[derive(Debug, Default)]
pub(super) struct CaseReport {
    pub moves: u32,
    pub stops: Vec<StopReport>,
    /// For each piece of evidence, whether it is positive, and how many suspects it leaves.
    pub evidence: Vec<(bool, usize)>,
}

/// Wins `case`, asking in the order that `dice` give. It fails if it would ever have to guess.
pub(super) fn win(case: &Case, dice: &mut Dice) -> CaseReport {
    win_in(case, Language::english(), dice)
}

pub(super) fn win_in(case: &Case, language: Language, dice: &mut Dice) -> CaseReport {
    let mut player = Detective { language, ..Detective::new(case) };
    let mut report = CaseReport::default();
    let mut suspects: Vec<SuspectId> = case.suspect_ids().collect();
    while let Some(&first) = player.listed().first() {
        let (mut stop, before) = (StopReport::default(), player.game.moves());
        let candidates = player.ask(first);
        let mut field = candidates.clone();
        for meaning in player.read(first) {
            match meaning {
                Meaning::Place(fits) => field.retain(|&it| fits(player.city(it), player.here())),
                Meaning::Plant => stop.has_plant = true,
                Meaning::Look(look, is_present) => {
                    suspects.retain(|&it| {
                        case[it].traits.iter().any(|t| t.value == look) == is_present
                    });
                    report.evidence.push((is_present, suspects.len()));
                }
            }
        }
        let mut specialists = player.listed();
        specialists.retain(|&lead| lead != first);
        dice.shuffle(&mut specialists);
        stop.topics = specialists.iter().map(|&lead| case[lead].topic.clone()).collect();
        stop.has_waste = specialists.iter().any(|&lead| !player.can_tell_apart(lead, &field));
        let to = player.narrow(&field, specialists.clone(), stop.has_plant);
        let is_vivid =
            |lead: &&LeadId| ["sights", "food", "things to do"].contains(&&*case[**lead].topic);
        stop.has_sure_question =
            specialists.iter().filter(is_vivid).any(|&lead| player.fitting(lead, &field) == [to]);
        let is_enough = |&lead: &LeadId| player.fitting(lead, &candidates) == [to];
        stop.one_fact_suffices = field.len() == 1 || specialists.iter().any(is_enough);
        player.fly(to);
        report.stops.push(StopReport { moves: player.game.moves() - before, ..stop });
    }
    let [culprit] = suspects[..] else { panic!("{} suspects are left", suspects.len()) };
    player.arrest(culprit);
    assert_eq!(player.game.outcome(), Some(Outcome::Won));
    CaseReport { moves: player.game.moves(), ..report }
}

impl Detective<'_> {
    fn read(&self, lead: LeadId) -> Vec<Meaning> {
        let (case, text) = (self.case, &self.case[lead].first.text);
        if self.language.is_english() {
            return read(text);
        }
        let onward = case[self.game.progress().at()].connections.iter();
        let onward = onward.filter(|&&it| it > self.game.progress().at());
        let candidates: Vec<&City> = onward.map(|&it| self.city(it)).collect();
        let portraits = case.chase.iter().flat_map(|chase| chase.looks.iter().flatten());
        let looks = portraits.copied().collect();
        foreign_reader::read(text, self.language, self.here(), &candidates, &looks)
    }

    fn narrow(
        &mut self,
        field: &[LocationId],
        mut unasked: Vec<LeadId>,
        has_plant: bool,
    ) -> LocationId {
        let mut denials: Vec<LocationId> = Vec::new();
        loop {
            let count = |city: &LocationId| denials.iter().filter(|&it| it == city).count();
            let possible: Vec<_> =
                field.iter().copied().filter(|it| count(it) <= usize::from(has_plant)).collect();
            if let [only] = possible[..] {
                return only;
            }
            let next = unasked.iter().position(|&lead| self.can_tell_apart(lead, &possible));
            let lead = unasked.remove(next.expect("no one is left who can tell the cities apart"));
            self.ask(lead);
            let fitting = self.fitting(lead, field);
            denials.extend(field.iter().filter(|city| !fitting.contains(city)));
        }
    }

    fn fitting(&self, lead: LeadId, cities: &[LocationId]) -> Vec<LocationId> {
        let text = &self.case[lead].first.text;
        let [Meaning::Place(fits)] = &self.read(lead)[..] else { panic!("not one fact: {text}") };
        cities.iter().copied().filter(|&it| fits(self.city(it), self.here())).collect()
    }

    /// Whether the almanac has different things to say of `cities` on the lead's topic.
    fn can_tell_apart(&self, lead: LeadId, cities: &[LocationId]) -> bool {
        let is_shown =
            |it: &Topic| self.language.say(it.label()).to_string() == self.case[lead].topic;
        let topic = Topic::ALL.into_iter().find(is_shown).unwrap();
        let entry = |&id: &LocationId| {
            entry::of(topic, self.city(id), self.here(), self.language).to_string()
        };
        let first = entry(&cities[0]);
        cities[1..].iter().any(|city| entry(city) != first)
    }
}
