//! Gives a puzzle its plot, its cast and its sentences.
//!
//! Every city before the last leg lists one lead, drawn from the same cast whether or not she came
//! there. Where she did, that lead opens her next choices and brings the specialists forward.

use super::city;
use super::history::Memory;
use super::line_up::{Sighting, Travellers};
use super::narrator::{Narrator, place_in};
use super::script::{Framing, Leg, Opener, Script, Specialist};
use super::shortage::Shortage;
use super::story::{PLANT_TABLE, Story, Voice};
use super::template::{Line, Slots};
use super::trail::{Flight, Trail};
use crate::engine::dice::Dice;
use crate::words::Language;

/// At each stop, the first lead and the flight. The specialists come on top.
const MOVES_A_LEG: u32 = 2;
/// The warrant and the catch.
const CLOSING_MOVES: u32 = 2;
/// One stop in so many has a note from her in place of a first witness.
const STOPS_A_NOTE: usize = 3;

pub(super) struct Puzzle<'a> {
    pub trail: Trail<'a>,
    pub travellers: Travellers,
    /// The moves that the deadline allows beyond par.
    pub slack: u32,
    pub is_finale: bool,
}

/// What is to be told at one stop on the trail.
struct StopPlan<'a> {
    flight: &'a Flight<'a>,
    /// The flight that led here.
    arrival: Option<&'a Flight<'a>>,
    sightings: Vec<Sighting>,
    beat: Option<Line>,
    is_note: bool,
    is_last: bool,
}

pub(super) fn script(
    story: &Story,
    puzzle: &Puzzle<'_>,
    memory: &mut Memory<'_>,
    dice: &mut Dice,
) -> Result<Script, Shortage> {
    let Trail { start, flights } = &puzzle.trail;
    let mut plots = memory.freshest(&story.plots, |plot| &plot.accomplice, dice);
    plots.sort_by_key(|it| {
        memory.age(&it.accomplice) < usize::MAX || memory.has_arrested(&it.accomplice)
    });
    let plot = *plots.first().ok_or(Shortage("plots"))?;
    memory.note(&plot.accomplice);
    let common = [start.name.as_str(), &start.treasure, &plot.accomplice, &plot.disguise];
    let slots = Slots { common, language: Language::english() };
    let mut narrator = Narrator { story, slots, memory, dice, names: Default::default() };

    let beats = if puzzle.is_finale { &story.finale.beats } else { &plot.beats };
    let stops = plan_stops(puzzle, beats.len(), narrator.dice);
    let legs = stops.iter().map(|stop| narrator.leg(stop)).collect::<Result<_, _>>()?;

    let Travellers { looks, culprit, .. } = &puzzle.travellers;
    let travellers = narrator.cast(&story.travellers, looks.len(), |it| &it.name)?;
    travellers.iter().for_each(|it| narrator.memory.note(&it.name));

    // Every last candidate gets a likely lair. Only the ending says which was hers.
    let last = flights.last().ok_or(Shortage("cities"))?;
    let lairs = narrator.cast(&story.lairs, last.candidates.len(), |lair| &lair.sight)?;
    let lair = lairs[last.stop.truth];
    narrator.memory.note(&lair.sight);
    let place = [("hideout", last.to().name.as_str()), ("found", &lair.found)];

    let par = flights.iter().map(|it| MOVES_A_LEG + it.stop.par).sum::<u32>() + CLOSING_MOVES;
    let candidates = flights.iter().flat_map(|flight| flight.candidates.iter().copied());
    Ok(Script {
        start: start.name.to_string(),
        accomplice: plot.accomplice.clone(),
        framing: (!puzzle.is_finale).then(|| narrator.framing(&place)),
        legs,
        lairs: lairs.into_iter().map(|lair| place_in(&story.lairs, lair)).collect(),
        travellers: travellers.iter().map(|it| it.name.clone()).zip(looks.clone()).collect(),
        culprit: *culprit,
        par,
        deadline: par + puzzle.slack,
        facts_mark: city::facts_mark([*start].into_iter().chain(candidates)),
    })
}

/// Deals the evidence, the plot's beats and her notes over the stops.
fn plan_stops<'a>(puzzle: &'a Puzzle<'a>, beats: usize, dice: &mut Dice) -> Vec<StopPlan<'a>> {
    let flights = &puzzle.trail.flights;
    let last = flights.len().saturating_sub(1);
    // The evidence ends at the last stop, so that no one can name her before it.
    let mut evidence = puzzle.travellers.evidence.clone();
    let mut beats = (0..beats).map(Line);
    let (last_beat, first_note) = (beats.next_back(), 1 + dice.index(2));
    let has_note = |number: usize| !puzzle.is_finale && number % STOPS_A_NOTE == first_note;
    let last_witness = last - usize::from(has_note(last));
    let plan = |(number, flight): (usize, _)| {
        let is_note = has_note(number);
        let beat = match number == last_witness {
            true => last_beat,
            false => (!is_note).then(|| beats.next()).flatten(),
        };
        let due = evidence.len().saturating_sub(last - number).max(usize::from(number == 0));
        let sightings = evidence.drain(..due.min(evidence.len())).collect();
        let arrival = number.checked_sub(1).map(|before| &flights[before]);
        StopPlan { flight, arrival, sightings, beat, is_note, is_last: number == last }
    };
    flights.iter().enumerate().map(plan).collect()
}

impl Narrator<'_, '_> {
    fn leg(&mut self, plan: &StopPlan<'_>) -> Result<Leg, Shortage> {
        let StopPlan { flight, arrival, beat, is_note, is_last, .. } = *plan;
        let Story { witnesses, objects, lines, .. } = self.story;
        let (count, here) = arrival.map_or((1, 0), |it| (it.candidates.len(), it.stop.truth));
        let (first_leads, witness): (Vec<String>, _) = if is_note {
            let objects = self.cast(objects, count, |it| &it.name)?;
            (objects.iter().map(|it| it.name.clone()).collect(), None)
        } else {
            let witnesses = self.cast(witnesses, count, |it| &it.name)?;
            (witnesses.iter().map(|it| it.name.clone()).collect(), Some(witnesses[here]))
        };

        let voice = if is_note { Voice::Carmen } else { Voice::Witness };
        let sightings = plan.sightings.iter();
        let sightings =
            sightings.map(|&it| (it.look, it.is_present, self.describe(it, voice))).collect();
        let opening = self.cite(flight.stop.opening, voice);
        let plant =
            flight.has_plant().then(|| self.line(self.story.frames(PLANT_TABLE, voice), &[]));
        let opener = match witness {
            Some(witness) => Opener::Witness {
                warning: is_last.then(|| self.line(&lines.warnings, &[])),
                meeting: self.line(&witness.saw, &[]),
                beat,
            },
            None => Opener::Note {
                sign_off: self.line(if is_last { &lines.farewells } else { &lines.taunts }, &[]),
            },
        };

        let mut specialists = Vec::new();
        for &pointer in &flight.stop.specialists {
            let suited =
                self.story.specialists.iter().filter(|it| it.topic == pointer.claim.topic());
            let specialist = self.cast(suited, 1, |it| &it.name)?[0];
            self.memory.note(&specialist.name);
            specialists.push(Specialist {
                name: specialist.name.clone(),
                meeting: self.line(&specialist.lines, &[]),
                says: self.cite(pointer, Voice::Witness),
            });
        }
        self.memory.note(first_leads[here].trim());
        let candidates = flight.candidates.iter().map(|city| city.name.to_string()).collect();
        let truth = flight.stop.truth;
        Ok(Leg { candidates, truth, first_leads, opener, sightings, opening, plant, specialists })
    }

    fn framing(&mut self, place: &[(&str, &str)]) -> Framing {
        let lines = &self.story.lines;
        let [title, opening, arrest, closing, escape] =
            [&lines.titles, &lines.openings, &lines.arrests, &lines.closings, &lines.escapes]
                .map(|it| self.line(it, place));
        Framing { title, opening, arrest, closing, escape }
    }
}
