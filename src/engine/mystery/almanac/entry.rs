//! What the almanac has on one topic for one city.

use unicode_normalization::UnicodeNormalization;

use crate::engine::mystery::city::City;
use crate::engine::mystery::fact::Fact;
use crate::engine::mystery::topic::Topic;
use crate::engine::mystery::vocabulary::{Colour, Emblem};
use crate::screen::Text;
use crate::words::{Language, Message, message, say};

/// Distances are given to the nearest multiple of this.
const KM_STEP: f64 = 50.0;

/// The entry in one line. A distance is measured from `here`.
pub(in crate::engine::mystery) fn of(
    topic: Topic,
    city: &City,
    here: &City,
    language: Language,
) -> Text {
    let words: Vec<String> =
        in_order(city, topic, language).map(|fact| fact.words(language)).collect();
    match topic {
        Topic::Flag => flag(city, language),
        Topic::Distance => {
            say!(language, "almanac-km", km = language.grouped(rounded_km(city, here)))
        }
        Topic::Direction => position(city, language),
        Topic::Time => time(city, language),
        Topic::Water if words.is_empty() => say!(language, "almanac-no-water"),
        Topic::Country => {
            let traits =
                in_order(city, topic, language).filter(|fact| !matches!(fact, Fact::Border(_)));
            let neighbours = neighbours(city, language);
            let borders = (!neighbours.is_blank())
                .then(|| say!(language, "almanac-borders", countries = neighbours));
            apart(traits.map(|fact| fact.words(language).into()).chain(borders), language)
        }
        Topic::Whereabouts => Text::joined(words, ", "),
        Topic::Language | Topic::Water => language.all_of(words),
        _ => apart(words.into_iter().map(Text::from), language),
    }
}

/// Lists items that may have commas of their own.
fn apart(items: impl Iterator<Item = Text>, language: Language) -> Text {
    let join = |most, last| say!(language, "almanac-list", most = most, last = last);
    items.reduce(join).unwrap_or_default()
}

/// Whether two cities have the same entry, in any language.
pub(in crate::engine::mystery) fn is_same(topic: Topic, a: &City, b: &City, here: &City) -> bool {
    match topic {
        Topic::Distance => rounded_km(a, here) == rounded_km(b, here),
        Topic::Direction => false,
        Topic::Time => a.utc_offset == b.utc_offset,
        Topic::Flag if a.country.flag_has_arms != b.country.flag_has_arms => false,
        _ => {
            let is_within =
                |a: &City, b: &City| a.facts_of(topic).all(|fact| b.facts.contains(fact));
            is_within(a, b) && is_within(b, a)
        }
    }
}

pub(super) fn neighbours(city: &City, language: Language) -> Text {
    let borders =
        in_order(city, Topic::Country, language).filter(|fact| matches!(fact, Fact::Border(_)));
    language.all_of(borders.map(|fact| fact.subject(language).to_owned()))
}

/// Two cities with the same facts must have the same entry, however their files list them.
fn in_order(city: &City, topic: Topic, language: Language) -> impl Iterator<Item = &Fact> {
    let mut facts: Vec<&Fact> = city.facts_of(topic).collect();
    if topic != Topic::Whereabouts {
        // With its accent set apart, a letter sorts beside the plain one.
        facts.sort_by_cached_key(|fact| String::from_iter(fact.subject(language).nfd()));
    }
    facts.into_iter()
}

fn rounded_km(city: &City, here: &City) -> u64 {
    ((city.km_from(here) / KM_STEP).round() * KM_STEP) as u64
}

fn time(city: &City, language: Language) -> Text {
    let offset = city.utc_offset.map(|offset| offset.to_string());
    offset.map(|offset| say!(language, "almanac-utc", offset = offset)).unwrap_or_default()
}

/// As in "red and white, with a cross".
fn flag(city: &City, language: Language) -> Text {
    let (mut colours, mut emblems) = (Vec::new(), Vec::new());
    for fact in in_order(city, Topic::Flag, language) {
        match *fact {
            Fact::Colour(colour) => colours.push(language.say(colour_name(colour))),
            Fact::Emblem(emblem) => emblems.push(language.say(emblem_name(emblem))),
            _ => {}
        }
    }
    emblems.extend(city.country.flag_has_arms.then(|| say!(language, "almanac-flag-arms")));
    let colours = language.all_of(colours);
    if emblems.is_empty() {
        colours
    } else {
        say!(language, "almanac-flag", colours = colours, emblems = language.all_of(emblems))
    }
}

fn colour_name(colour: Colour) -> Message {
    match colour {
        Colour::Black => message!("almanac-flag-black"),
        Colour::Blue => message!("almanac-flag-blue"),
        Colour::Green => message!("almanac-flag-green"),
        Colour::Orange => message!("almanac-flag-orange"),
        Colour::Red => message!("almanac-flag-red"),
        Colour::White => message!("almanac-flag-white"),
        Colour::Yellow => message!("almanac-flag-yellow"),
    }
}

fn emblem_name(emblem: Emblem) -> Message {
    match emblem {
        Emblem::Bird => message!("almanac-flag-bird"),
        Emblem::Crescent => message!("almanac-flag-crescent"),
        Emblem::Cross => message!("almanac-flag-cross"),
        Emblem::Star => message!("almanac-flag-star"),
        Emblem::Sun => message!("almanac-flag-sun"),
    }
}

fn position(city: &City, language: Language) -> Text {
    let rounded = |degrees: f64| language.decimal(degrees.abs(), 1);
    let (north, east) = (city.coordinates.latitude, city.coordinates.longitude);
    let latitude = if north < 0.0 {
        message!("almanac-degrees-south", degrees = rounded(north))
    } else {
        message!("almanac-degrees-north", degrees = rounded(north))
    };
    let longitude = if east < 0.0 {
        message!("almanac-degrees-west", degrees = rounded(east))
    } else {
        message!("almanac-degrees-east", degrees = rounded(east))
    };
    say!(language, "almanac-position", latitude = latitude, longitude = longitude)
}
