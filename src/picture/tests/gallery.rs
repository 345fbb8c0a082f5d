//! Pictures to look at after changing the art.

use std::fs;
use std::path::Path;

use super::samples::{all_cities, journey, line_up, passport};
use crate::picture::png;
use crate::screen::{Chart, Drawing, Hop, LineUp, Passport, Place, Portrait, Waypoint};
use crate::words::{Language, Languages};

fn gallery() -> Vec<(&'static str, Drawing)> {
    let mut europe = journey("Lima", "Vienna, Bratislava, Budapest, Prague, Ljubljana");
    europe.trail[0].is_here = true;
    europe.candidates[3].is_ruled_out = true;
    let mut andes = journey("Lima", "Mendoza, Santiago, Buenos Aires, Montevideo, La Paz");
    (andes.candidates[4].is_here, andes.candidates[4].is_ruled_out) = (true, true);
    let mut suspects = line_up(12);
    [2, 7, 8].into_iter().for_each(|index| suspects.portraits[index].is_crossed_off = true);
    suspects.portraits[5].has_warrant = true;
    let mut plain = line_up(7);
    for (index, suspect) in plain.portraits.iter_mut().enumerate() {
        suspect.looks.retain(|&look| (look as usize / 3 + index).is_multiple_of(3));
    }
    let renamed = |it: Portrait| Portrait { name: format!("Miss {}", it.name), ..it };
    let others = line_up(11).portraits.into_iter().map(renamed).collect();
    let place = |city: Waypoint| {
        let is_origin = city.name == "Cairo";
        Place { name: city.name, position: Some(city.position), is_origin, ..Place::default() }
    };
    let places = all_cities().into_iter().take(26).map(place).collect();
    let routes = [0, 1, 4, 14, 18, 23].map(|to| Hop { from: 11, to }).into();
    let holder = "Wolfeschlegelsteinhausenbergerdorff the Younger".into();
    vec![
        ("leg-europe", europe.into()),
        ("leg-andes", andes.into()),
        ("leg-pacific", journey("Vancouver", "Suva, Apia, Nukuʻalofa, Auckland, Sydney").into()),
        ("leg-steppe", journey("Cairo", "Almaty, Bishkek, Tashkent, Samarkand, Dushanbe").into()),
        ("leg-world", journey("Paris", "Lima, Tokyo, Reykjavík, Bandar Seri Begawan").into()),
        ("route-short", journey("London, Paris, Cairo, Antananarivo", "").into()),
        (
            "route-pacific",
            journey("Samarkand, Tokyo, Honolulu, Suva, Santiago, Mendoza", "").into(),
        ),
        (
            "route-globe",
            journey(
                "Paris, Cairo, Bandar Seri Begawan, Sydney, Vancouver, Lima, Reykjavík, Brussels",
                "",
            )
            .into(),
        ),
        ("line-up-6", line_up(6).into()),
        ("line-up-7", plain.into()),
        ("line-up-11", LineUp { portraits: others, ..line_up(0) }.into()),
        ("line-up-12", suspects.into()),
        ("passport-0", Passport { holder: "東京".into(), ..passport(0) }.into()),
        ("passport-3", passport(3).into()),
        ("passport-30", passport(30).into()),
        ("passport-142", Passport { holder, ..passport(142) }.into()),
        ("chart-crowded", Chart { places, routes, ..Chart::default() }.into()),
    ]
}

#[test]
fn every_picture_is_small() {
    for (name, drawing) in gallery() {
        let bytes = png(&drawing, Language::english()).unwrap().len();
        assert!(bytes < 150_000, "{name}: {bytes}");
    }
}

#[test]
#[ignore = "rewrites docs/line-up.png"]
fn redraw_the_manuals_line_up() {
    let mut suspects = line_up(9);
    suspects.portraits.remove(1);
    suspects.portraits[2].is_crossed_off = true;
    suspects.portraits[5].has_warrant = true;
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/line-up.png");
    fs::write(file, png(&suspects.into(), Language::english()).unwrap()).unwrap();
}

#[test]
#[ignore = "writes target/gallery, for a person to look at"]
fn draw_the_gallery() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("target/gallery");
    fs::create_dir_all(&folder).unwrap();
    for (name, drawing) in gallery() {
        for language in Languages::default().all() {
            let file = folder.join(format!("{name}-{}.png", language.code()));
            fs::write(file, png(&drawing, language).unwrap()).unwrap();
        }
    }
}
