use super::super::fact::Fact;
use super::super::topic::Topic;
use super::*;
use crate::screen::{Screen, Text};
use crate::words::pseudo;

fn almanac(typed: &str) -> Result<Screen, Text> {
    ATLAS.almanac(typed, Language::english())
}

/// Looks in an atlas that never changes, so that a new city does not change what is found.
fn released(typed: &str) -> Result<Screen, Text> {
    RELEASED.almanac(typed, Language::english())
}

#[test]
fn a_page_has_every_fact_that_a_witness_could_cite() {
    for city in &ATLAS.cities {
        let page = almanac(city.name.as_str()).unwrap().dump().to_lowercase();
        // What a flag lacks is plain from what it has.
        for fact in &city.facts {
            let shown = match fact.topic() {
                Topic::Flag if matches!(fact, Fact::Absent(_)) => continue,
                Topic::Country if matches!(fact, Fact::Border(_)) => fact.key().to_owned(),
                Topic::Flag => fact.key().to_owned(),
                _ => fact.words(Language::english()),
            };
            assert!(page.contains(&shown.to_lowercase()), "{fact:?} is not in {page}");
        }
    }
}

#[test]
fn a_page_does_not_deny_a_capital_that_is_in_doubt() {
    for (name, denied) in [("Cape Town", false), ("Edinburgh", false), ("Sydney", true)] {
        assert_eq!(almanac(name).unwrap().dump().contains("isn't its"), denied, "{name}");
    }
}

#[test]
fn a_page_reads_well() {
    insta::assert_snapshot!(almanac("zurich").unwrap().dump(), @r"
    # 🇨🇭 Zurich, Switzerland
    The lake is spotless, the Alps are in place, and the tram is apologising for being nine seconds late.
    Money: Francs (Swiss franc, CHF)
    Languages: French, German and Italian
    Flag: Red and white, with a cross
    Where: In Europe, north of the equator, outside the tropics
    Water: The Limmat
    Roads: The traffic keeps to the right
    Standard time: UTC+1
    The city: A city that isn't its country's capital
    The country: A landlocked country
    Neighbouring countries include: Austria, France, Germany and Italy
    See: The twin towers of the Grossmünster
    The lookout on the Uetliberg
    Eat: Sliced veal with rösti
    Make time for: The burning of a snowman called the Böögg
    Worth knowing: Einstein studied here, was turned down for an assistant's job, and later came back as a professor.
    -- 47.4° N, 8.6° E
    ");
}

#[test]
fn a_fact_is_looked_up_by_its_name_or_a_word_of_it() {
    for (typed, listed, unlisted) in [
        ("Aconcagua", "Mendoza", "Buenos Aires"),
        ("francs", "Zurich", "Paris"),
        ("the danube", "Budapest", "Prague"),
        ("Nile", "Cairo", "Marrakesh"),
        ("landlocked", "Vienna", "Lisbon"),
        ("utc-3", "Buenos Aires", "Nairobi"),
        ("UTC +3", "Nairobi", "Buenos Aires"),
        ("CATALAN", "Barcelona", "Madrid"),
    ] {
        let page = almanac(typed).unwrap().dump();
        assert!(page.contains(listed) && !page.contains(unlisted), "{typed}: {page}");
    }
    // A country is named in its neighbours' facts, and is still the country.
    assert_eq!(almanac("Peru").unwrap().title, "🇵🇪 Peru");
}

#[test]
fn cities_and_countries_are_found_loosely() {
    for (typed, title) in [
        (" KRAKOW ", "🇵🇱 Kraków, Poland"),
        ("buenosaires", "🇦🇷 Buenos Aires, Argentina"),
        ("reyk", "🇮🇸 Reykjavík, Iceland"),
        ("Delhi", "🇮🇳 New Delhi, India"),
        ("New York City", "🇺🇸 New York, United States"),
        ("El Cairo", "🇪🇬 Cairo, Egypt"),
        ("«Lima».", "🇵🇪 Lima, Peru"),
        ("korea", "🇰🇷 Seoul, South Korea"),
        ("Lima, Peru", "🇵🇪 Lima, Peru"),
        ("singapore", "🇸🇬 Singapore"),
        ("turkey", "🇹🇷 Istanbul, Türkiye"),
        ("mexico", "🇲🇽 Mexico"),
        ("the USA", "🇺🇸 United States"),
    ] {
        assert_eq!(released(typed).unwrap().title, title);
    }
    let cities = released("peru").unwrap().fields;
    assert_eq!(cities.iter().map(|field| &field.name).collect::<Vec<_>>(), ["Cusco", "Lima"]);
}

#[test]
fn a_refusal_says_what_would_work() {
    for (typed, refusal) in [
        (" ", "Name a city, a country or a fact"),
        ("Marrakech", "Did you mean Marrakesh?"),
        ("san", "That could be San Francisco, San José, Santiago or Santo Domingo."),
        ("m", "others. Which one?"),
        ("Narnia", "no page by that name"),
        (&"z".repeat(100_000), "cities that a generated mystery can visit"),
    ] {
        let said = released(typed).unwrap_err().to_string();
        assert!(said.contains(refusal), "{said}");
    }
}

#[test]
fn suggestions_put_the_closest_first() {
    assert_eq!(RELEASED.suggest("ven", Language::english()), ["Venice"]);
    assert_eq!(RELEASED.suggest("japan", Language::english()), ["Kyoto", "Tokyo"]);
    assert_eq!(RELEASED.suggest("par", Language::english())[0], "Paris");
    assert_eq!(ATLAS.suggest("", Language::english()).len(), 25);
    assert!(ATLAS.suggest("zzz", Language::english()).is_empty());
}

/// All that a city's page takes from the atlas's files, in lower case.
fn data(city: &City) -> Vec<String> {
    let country = &city.country;
    let facts =
        city.facts.iter().filter(|fact| matches!(fact, Fact::Verbatim(..) | Fact::Border(_)));
    let names = [
        city.name.as_str(),
        country.name.as_str(),
        &city.scene,
        city.note.as_ref().unwrap(),
        &country.currency_name,
        &country.currency_code,
    ];
    facts.map(Fact::key).chain(names).map(str::to_lowercase).collect()
}

#[test]
fn the_almanac_has_no_english_of_its_own() {
    let shown = |typed: &str| {
        let screen = ATLAS.almanac(typed, pseudo::language()).unwrap_or_else(Screen::saying);
        screen.dump().to_lowercase()
    };
    for city in &ATLAS.cities {
        pseudo::assert_no_english(&shown(city.name.as_str()), &data(city));
    }
    let peru = ATLAS.cities.iter().filter(|city| city.country.code == "PE");
    pseudo::assert_no_english(&shown("peru"), &peru.flat_map(data).collect::<Vec<_>>());
    let names: Vec<_> = ATLAS.cities.iter().map(|city| city.name.as_str().to_lowercase()).collect();
    for typed in ["", "Marrakech", "m", "Narnia"] {
        pseudo::assert_no_english(&shown(typed), &names);
    }
}
