//! The parts of a case file that state a mystery's facts plainly, beside the story that tells them.

use indexmap::IndexMap;

use super::almanac::entry;
use super::city::City;
use super::line_up;
use super::script::Citation;
use super::topic::Topic;
use crate::engine::case::file::{CityNote, Reveal, TestimonyEntry};
use crate::screen::{Look, capitalised};
use crate::words::{Language, say};

/// The cities of one leg.
pub(super) struct Route<'a> {
    pub from: &'a City,
    pub candidates: Vec<&'a City>,
    pub to: &'a City,
}

pub(super) fn testimony(
    route: &Route<'_>,
    Citation { claim, fits, .. }: &Citation,
    language: Language,
) -> TestimonyEntry {
    let (topic, name) = (claim.topic(), |city: &City| city.name_in(language).to_string());
    // A time or a direction is worked out from the entry of the city where it was heard.
    let here = matches!(topic, Topic::Time | Topic::Direction).then_some(&route.from);
    let entry = |city: &&City| (name(city), entry::of(topic, city, route.from, language).into());
    TestimonyEntry {
        topic: capitalised(language.say(topic.label())),
        says: claim.summary(language),
        fits: fits.places().filter_map(|place| Some(name(route.candidates.get(place)?))).collect(),
        almanac: route.candidates.iter().chain(here).map(entry).collect(),
    }
}

/// Only a city on the trail is in the debrief, and so has a note.
pub(super) fn city(city: &City, is_on_trail: bool, language: Language) -> CityNote {
    let sights = || {
        let sights = city.facts_of(Topic::Landmark).map(|fact| fact.words(language));
        say!(language, "mystery-sights", sights = language.all_of(sights)).into()
    };
    CityNote {
        country: city.country_name_in(language).to_string(),
        code: city.country.code.clone(),
        note: if is_on_trail {
            city.note_in(language).map_or_else(sights, str::to_owned)
        } else {
            String::new()
        },
    }
}

pub(super) fn traits(looks: &[Look], language: Language) -> IndexMap<String, String> {
    looks.iter().map(|&look| as_trait(look, language)).collect()
}

pub(super) fn reveal(look: Look, is_present: bool, language: Language) -> (String, Reveal) {
    let (name, value) = as_trait(look, language);
    (name, if is_present { Reveal::Is(value) } else { Reveal::IsNot { not: value } })
}

fn as_trait(look: Look, language: Language) -> (String, String) {
    let [listed, _] = line_up::names(look);
    (language.say(line_up::trait_of(look)).into(), language.say(listed).into())
}
