//! The leads of each city.

use indexmap::IndexMap;

use super::{Route, Storyteller, counterpart};
use crate::engine::case::file::{ClueEntry, Effects, LegEntry, PersonEntry};
use crate::engine::mystery::city::City;
use crate::engine::mystery::script::{Citation, Leg, Opener, Specialist};
use crate::engine::mystery::story::{Object, PLANT_TABLE, Voice, Witness};
use crate::engine::mystery::{chase_notes, line_up};
use crate::words::say;

/// The lead that a city lists on arrival.
#[derive(Clone, Copy)]
enum FirstLead<'a> {
    Witness(&'a Witness),
    Object(&'a Object),
}

impl<'a> Storyteller<'a> {
    pub(super) fn add_stops(&mut self, start: &City, routes: &[Route<'_>]) -> Option<()> {
        let mut choices = &[start][..];
        for (number, (leg, route)) in (1..).zip(self.script.legs.iter().zip(routes)) {
            for (city, name) in choices.iter().zip(&leg.first_leads) {
                let lead = self.first_lead(name, leg.opener)?;
                match city.name == route.from.name {
                    true => self.add_stop(leg, route, lead, number == routes.len())?,
                    false => self.add_dead_end(city, lead),
                }
            }
            choices = &route.candidates;
        }
        Some(())
    }

    fn first_lead(&self, name: &str, opener: Opener) -> Option<FirstLead<'a>> {
        let (english, story) = (self.english, self.story);
        match opener {
            Opener::Witness { .. } => {
                counterpart(&english.witnesses, &story.witnesses, |it| it.name == name)
                    .map(FirstLead::Witness)
            }
            Opener::Note { .. } => {
                counterpart(&english.objects, &story.objects, |it| it.name == name)
                    .map(FirstLead::Object)
            }
        }
    }

    fn add_dead_end(&mut self, city: &City, lead: FirstLead<'_>) {
        let words = match lead {
            FirstLead::Witness(witness) => &witness.missed,
            FirstLead::Object(object) => &object.dud,
        };
        self.add_first_lead(city, lead, self.slots.fill(words, &[]), Effects::default());
    }

    fn add_stop(
        &mut self,
        leg: &Leg,
        route: &Route<'_>,
        lead: FirstLead<'_>,
        is_last: bool,
    ) -> Option<()> {
        let (language, mut facts) = (self.language, IndexMap::new());
        for specialist in &leg.specialists {
            let name = self.add_specialist(route.from, specialist)?;
            facts.insert(name, chase_notes::testimony(route, &specialist.says, language));
        }
        let reveal = |&(look, is_present, _)| chase_notes::reveal(look, is_present, language);
        let effects = Effects {
            unlock_locations: self.names(route),
            unlock_people: facts.keys().cloned().collect(),
            reveals: leg.sightings.iter().map(reveal).collect(),
            ..Effects::default()
        };
        let words = self.first_words(leg, lead, is_last)?;
        let name = self.add_first_lead(route.from, lead, words, effects);
        facts.shift_insert(0, name, chase_notes::testimony(route, &leg.opening, language));
        self.chase.legs.push(LegEntry { to: self.name(route.to), facts });
        Some(())
    }

    /// Returns the specialist's name.
    fn add_specialist(&mut self, city: &City, part: &Specialist) -> Option<String> {
        let (english, told) = (&self.english.specialists, &self.story.specialists);
        let specialist = counterpart(english, told, |it| it.name == part.name)?;
        let meeting = self.slots.line(&specialist.lines, part.meeting, &[]);
        let conversation = format!("{meeting} {}", self.cite(&part.says, Voice::Witness));
        let topic = self.language.say(part.says.claim.topic().label()).into();
        let effects = Effects { starts_hidden: true, topic, ..Effects::default() };
        let (name, location) = (specialist.name.trim().to_owned(), self.name(city));
        self.file.people.insert(name.clone(), PersonEntry { location, conversation, effects });
        Some(name)
    }

    fn cite(&self, Citation { claim, frame, .. }: &Citation, voice: Voice) -> String {
        let [fact, other] = claim.slots(self.language);
        let frames = self.story.frames(&claim.table(), voice);
        self.slots.line(frames, *frame, &[("fact", &fact), ("other", &other)])
    }

    /// What she looks like, and what is known of her next city.
    fn evidence(&self, leg: &Leg, voice: Voice) -> Vec<String> {
        let sightings = leg.sightings.iter().map(|&(look, is_present, frame)| {
            let (table, cited) = line_up::citation(look, is_present, self.language);
            self.slots.line(self.story.frames(table, voice), frame, &[("fact", &cited)])
        });
        let plant = leg
            .plant
            .map(|frame| self.slots.line(self.story.frames(PLANT_TABLE, voice), frame, &[]));
        sightings.chain([self.cite(&leg.opening, voice)]).chain(plant).collect()
    }

    fn first_words(&self, leg: &Leg, lead: FirstLead<'_>, is_last: bool) -> Option<String> {
        let (slots, lines) = (self.slots, &self.story.lines);
        match (lead, leg.opener) {
            (FirstLead::Witness(witness), Opener::Witness { meeting, beat, warning }) => {
                let is_finale = self.script.framing.is_none();
                let beats = if is_finale { &self.story.finale.beats } else { &self.plot.beats };
                let mut news = vec![slots.line(&witness.saw, meeting, &[])];
                news.extend(beat.map(|beat| slots.line(beats, beat, &[])));
                let mut evidence = self.evidence(leg, Voice::Witness);
                evidence.extend(warning.map(|warning| slots.line(&lines.warnings, warning, &[])));
                Some(format!("{}\n\n{}", news.join(" "), evidence.join(" ")))
            }
            (FirstLead::Object(object), Opener::Note { sign_off }) => {
                let sign_offs = if is_last { &lines.farewells } else { &lines.taunts };
                let note = say!(
                    self.language,
                    "mystery-note",
                    object = slots.fill(&object.hers, &[]),
                    hint = self.evidence(leg, Voice::Carmen).join(" "),
                    sign_off = slots.line(sign_offs, sign_off, &[]),
                );
                Some(note.into())
            }
            _ => None,
        }
    }

    /// Returns the lead's name.
    fn add_first_lead(
        &mut self,
        city: &City,
        lead: FirstLead<'_>,
        words: String,
        effects: Effects,
    ) -> String {
        let (location, topic) = (self.name(city), say!(self.language, "topic-trail"));
        let effects = Effects { topic: topic.into(), ..effects };
        let (FirstLead::Witness(Witness { name, .. }) | FirstLead::Object(Object { name, .. })) =
            lead;
        let name = name.trim().to_owned();
        if matches!(lead, FirstLead::Witness(_)) {
            self.file
                .people
                .insert(name.clone(), PersonEntry { location, conversation: words, effects });
        } else {
            self.file.clues.insert(name.clone(), ClueEntry { location, clue_text: words, effects });
        }
        name
    }
}
