//! Tells a script as a case file, in any language. The file's parts come in the same order in each.

mod stops;

use std::num::NonZeroU32;

use indexmap::IndexMap;

use super::atlas::Atlas;
use super::chase_notes::{self, Route};
use super::city::{self, City};
use super::script::{Framing, Script};
use super::story::{Plot, Story};
use super::template::{Line, Slots};
use crate::engine::case::file::{CaseFile, ChaseEntry, LocationEntry, SuspectEntry};
use crate::words::{Language, Table};

struct Storyteller<'a> {
    script: &'a Script,
    /// The script names the cast as this does.
    english: &'a Story,
    story: &'a Story,
    plot: &'a Plot,
    slots: Slots<'a>,
    language: Language,
    file: CaseFile,
    chase: ChaseEntry,
}

/// `None` if the atlas has changed, and has lost some of what the script relies on.
pub(super) fn tell(atlas: &Atlas, script: &Script, language: Language) -> Option<CaseFile> {
    let cities = script.cities().map(|name| atlas.named(name)).collect::<Option<Vec<_>>>()?;
    if city::facts_mark(cities.iter().copied()) != script.facts_mark {
        return None;
    }
    let (start, mut candidates) = (*cities.first()?, cities.into_iter().skip(1));
    let mut routes: Vec<Route<'_>> = Vec::new();
    for leg in &script.legs {
        let from = routes.last().map_or(start, |route| route.to);
        let candidates: Vec<&City> = candidates.by_ref().take(leg.candidates.len()).collect();
        routes.push(Route { from, to: candidates.get(leg.truth)?, candidates });
    }

    let (english, story) = (&atlas.story, atlas.story_in(language));
    let plot = counterpart(&english.plots, &story.plots, |it| it.accomplice == script.accomplice)?;
    let treasure = language.phrase(Table::Treasures, &start.treasure);
    let common = [start.name_in(language).as_str(), treasure, &plot.accomplice, &plot.disguise];
    let chase = ChaseEntry {
        par: script.par,
        treasure: treasure.to_owned(),
        accomplice: script.framing.as_ref().map(|_| plot.accomplice.clone()).unwrap_or_default(),
        legs: Vec::new(),
        cities: IndexMap::new(),
        looks: IndexMap::new(),
    };
    let (slots, file) = (Slots { common, language }, CaseFile::default());
    let mut storyteller =
        Storyteller { script, english, story, plot, slots, language, file, chase };
    storyteller.add_cities(start, &routes)?;
    storyteller.add_stops(start, &routes)?;
    storyteller.add_travellers()?;
    storyteller.open_and_close(routes.last()?)?;
    Some(storyteller.finish())
}

/// The entry of `told` that stands where the wanted one does in `english`.
fn counterpart<'a, T>(
    english: &[T],
    told: &'a [T],
    is_wanted: impl Fn(&T) -> bool,
) -> Option<&'a T> {
    told.get(english.iter().position(is_wanted)?)
}

impl Storyteller<'_> {
    fn name(&self, city: &City) -> String {
        city.name_in(self.language).to_string()
    }

    fn names(&self, route: &Route<'_>) -> Vec<String> {
        route.candidates.iter().map(|city| self.name(city)).collect()
    }

    fn location(&mut self, city: &City) -> Option<&mut LocationEntry> {
        self.file.locations.get_mut(city.name_in(self.language).as_str())
    }

    /// Joins each candidate to the stop before it and to nothing else, so that all look alike on
    /// the map, and there is always a way back.
    fn add_cities(&mut self, start: &City, routes: &[Route<'_>]) -> Option<()> {
        self.file.starting_location = self.name(start);
        self.add_city(start, None, true);
        for route in routes {
            for city in &route.candidates {
                self.add_city(city, Some(route.from), city.name == route.to.name);
            }
            let onward = self.names(route);
            self.location(route.from)?.connections.extend(onward);
        }
        Some(())
    }

    fn add_city(&mut self, city: &City, from: Option<&City>, is_on_trail: bool) {
        let entry = LocationEntry {
            description: city.scene_in(self.language).to_owned(),
            coordinates: Some(city.coordinates),
            connections: from.iter().map(|from| self.name(from)).collect(),
            starts_locked: from.is_some(),
            ..LocationEntry::default()
        };
        self.file.locations.insert(self.name(city), entry);
        let note = chase_notes::city(city, is_on_trail, self.language);
        self.chase.cities.insert(self.name(city), note);
    }

    fn add_travellers(&mut self) -> Option<()> {
        for (place, (name, looks)) in self.script.travellers.iter().enumerate() {
            let traveller = self.story.travellers.iter().find(|it| it.name == *name)?;
            let entry = SuspectEntry {
                description: traveller.description.trim().to_owned(),
                traits: chase_notes::traits(looks, self.language),
                carmen: place == self.script.culprit,
                ..SuspectEntry::default()
            };
            self.file.suspects.insert(name.trim().to_owned(), entry);
            self.chase.looks.insert(name.trim().to_owned(), looks.clone());
        }
        Some(())
    }

    fn open_and_close(&mut self, last: &Route<'_>) -> Option<()> {
        let (Story { lairs, lines, finale, .. }, slots) = (self.story, self.slots);
        let mut found = "";
        for (city, &lair) in last.candidates.iter().zip(&self.script.lairs) {
            let (lair, location) = (Line(lair).of(lairs)?, self.location(city)?);
            location.description = format!("{}\n\n{}", location.description, lair.sight);
            if city.name == last.to.name {
                (location.carmen, found) = (true, &lair.found);
            }
        }
        let place = [("hideout", last.to.name_in(self.language).as_str()), ("found", found)];
        let file = &mut self.file;
        [file.title, file.introduction, file.ending, file.defeat] = match self.script.framing {
            None => [&finale.title, &finale.introduction, &finale.ending, &finale.defeat]
                .map(|it| slots.fill(it, &place)),
            Some(Framing { title, opening, arrest, closing, escape }) => {
                let line = |list, line| slots.line(list, line, &place);
                let [setup, payoff] =
                    [&self.plot.setup, &self.plot.payoff].map(|it| slots.fill(it, &[]));
                [
                    line(&lines.titles, title),
                    format!("{} {setup}", line(&lines.openings, opening)),
                    [line(&lines.arrests, arrest), payoff, line(&lines.closings, closing)]
                        .join("\n\n"),
                    line(&lines.escapes, escape),
                ]
            }
        };
        Some(())
    }

    /// Lists leads in their cities' order and suspects by name, since the order of writing tells.
    fn finish(self) -> CaseFile {
        let (mut file, mut chase) = (self.file, self.chase);
        let place = |location: &str| file.locations.get_index_of(location);
        file.people.sort_by_cached_key(|_, it| (place(&it.location), it.effects.starts_hidden));
        file.clues.sort_by_cached_key(|_, clue| place(&clue.location));
        file.suspects.sort_keys();
        chase.looks.sort_keys();
        CaseFile { deadline: NonZeroU32::new(self.script.deadline), chase: Some(chase), ..file }
    }
}
