//! The almanac's pages.

use super::entry;
use crate::engine::mystery::city::City;
use crate::engine::mystery::fact::Fact;
use crate::engine::mystery::topic::Topic;
use crate::screen::{Screen, Text, Tone, capitalised, flag_emoji};
use crate::words::{Language, Table, say};

/// The cities of the country that `first` is in.
pub(super) fn country(first: &City, cities: &[&City], language: Language) -> Screen {
    let screen = Screen::titled(format!(
        "{} {}",
        flag_emoji(&first.country.code),
        first.country_name_in(language)
    ))
    .tone(Tone::Discovery)
    .footer(say!(language, "almanac-country-footer"));
    cities.iter().fold(screen, |screen, city| {
        screen.field(city.name_in(language).as_str(), city.scene_in(language).to_owned())
    })
}

pub(super) fn city(city: &City, language: Language) -> Screen {
    let entry = |topic| entry::of(topic, city, city, language);
    let all = |topic| capitalised(entry(topic));
    let lines = |topic| {
        let facts = city.facts_of(topic).filter(|fact| !matches!(fact, Fact::Border(_)));
        Text::lines(facts.map(|fact| capitalised(fact.words(language))))
    };
    let neighbours = entry::neighbours(city, language);
    let water = city.facts_of(Topic::Water).next().map(|_| all(Topic::Water));
    let money = say!(
        language,
        "almanac-money",
        money = entry(Topic::Money),
        currency = language.phrase(Table::Currencies, &city.country.currency_name),
        code = &city.country.currency_code,
    );
    Screen::titled(format!("{} {}", flag_emoji(&city.country.code), title(city, language)))
        .tone(Tone::Discovery)
        .say(Text::new().italic(city.scene_in(language).to_owned()))
        .figure(say!(language, "almanac-heading-money"), capitalised(money))
        .figure(say!(language, "almanac-heading-languages"), all(Topic::Language))
        .figure(say!(language, "almanac-heading-flag"), all(Topic::Flag))
        .figure(say!(language, "almanac-heading-whereabouts"), all(Topic::Whereabouts))
        .figure(say!(language, "almanac-heading-water"), water.unwrap_or_default())
        .figure(say!(language, "almanac-heading-traffic"), all(Topic::Traffic))
        .figure(say!(language, "almanac-heading-time"), entry(Topic::Time))
        .field(say!(language, "almanac-heading-city"), lines(Topic::City))
        .field(say!(language, "almanac-heading-country"), lines(Topic::Country))
        .field(say!(language, "almanac-heading-neighbours"), capitalised(neighbours))
        .field(say!(language, "almanac-heading-landmarks"), lines(Topic::Landmark))
        .field(say!(language, "almanac-heading-dish"), all(Topic::Dish))
        .field(say!(language, "almanac-heading-pastime"), all(Topic::Pastime))
        .field(
            say!(language, "almanac-heading-note"),
            city.note_in(language).unwrap_or_default().to_owned(),
        )
        .footer(entry(Topic::Direction))
}

/// Each of `facts`, with the cities that it is true of.
pub(super) fn facts(facts: &[(String, Vec<&City>)], language: Language) -> Screen {
    let screen = Screen::titled(say!(language, "almanac-facts-title"))
        .tone(Tone::Discovery)
        .footer(say!(language, "almanac-country-footer"));
    facts.iter().fold(screen, |screen, (fact, cities)| {
        let fact = capitalised(fact);
        let cities = cities
            .iter()
            .map(|city| format!("{} {}", flag_emoji(&city.country.code), city.name_in(language)));
        screen.say(Text::lines([Text::new().bold(fact), Text::joined(cities, " · ")]))
    })
}

fn title(city: &City, language: Language) -> Text {
    let (city, country) =
        (city.name_in(language).as_str(), city.country_name_in(language).as_str());
    if city == country {
        city.to_owned().into()
    } else {
        say!(language, "almanac-city-title", city = city, country = country)
    }
}
