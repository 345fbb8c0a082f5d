use tiny_skia::Pixmap;

use super::{located, named, plan, png, svg};
use crate::engine::case::{chart, sample};
use crate::picture::palette::{Colour, GOLD, RED};
use crate::picture::{PLAYERS_SCALE, footnotes, sheet};
use crate::screen::{Audience, Chart, LeadNote, Names};
use crate::words::Language;

#[test]
fn a_png_has_its_markers_where_they_were_planned() {
    let mut chart = located(&[(48.9, 2.4), (41.9, 12.5)]);
    chart.places[0].is_origin = true;
    let bytes = png(&chart).unwrap();
    let image = Pixmap::decode_png(&bytes).unwrap();
    for (pin, colour) in plan(&chart).pins.iter().zip([RED, GOLD]) {
        let [x, y] = [pin.at.x + 0.72 * pin.radius, pin.at.y].map(|it| (it * PLAYERS_SCALE) as u32);
        let pixel = image.pixel(x, y).unwrap();
        assert_eq!(Colour([pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]), colour);
    }
    assert_eq!(bytes, png(&chart).unwrap());
    assert!(bytes.len() < 1 << 20);
}

#[test]
fn an_empty_chart_is_drawn() {
    assert_eq!(Pixmap::decode_png(&png(&Chart::default()).unwrap()).unwrap().width(), 720);
}

#[test]
fn an_svg_holds_every_name_as_text_and_nothing_more() {
    let long = "Llanfair ".repeat(11);
    let names = ["</title><script>", "Fish & Chips", "Nul\0\u{1b}\u{ffff}l", "東京", &long];
    let svg = svg(&Chart { title: "A <b> title".into(), ..named(&names) });
    for text in [
        "&lt;/title&gt;&lt;script&gt;",
        "Fish &amp; Chips",
        "Null",
        "東京",
        &long,
        "A &lt;b&gt; title",
    ] {
        assert!(svg.contains(&format!("<title>{text}</title>")), "{text}");
    }
    for text in ["<script", "<b>", "\0", "\u{1b}", "\u{ffff}", "NaN", "font"] {
        assert!(!svg.contains(text), "{text:?}");
    }
}

#[test]
fn an_authors_cards_say_what_each_lead_does() {
    let svg = svg(&chart::whole(&sample::harbour()));
    for text in ["Anna", "unlocks Bay", "reveals Boris and Dora", "Old-Map (hidden)", "Carmen"] {
        assert!(svg.contains(&format!("<title>{text}</title>")), "{text}");
    }
}

#[test]
fn names_that_cannot_be_drawn_in_full_get_footnotes() {
    let long = "The long and winding road that leads to your door";
    let table = [
        ("Москва", "Москва"),
        ("Sa\u{303}o\nPaulo", "São Paulo"),
        ("القاهرة", "القاهرة"),
        ("東京", "[1]"),
        ("大阪", "[2]"),
        ("กรุงเทพ", "[3]"),
        ("🗼 Tower", "Tower [4]"),
        ("Tower [4]", "Tower [4] [5]"),
        (long, "The long and winding… [6]"),
    ];
    let chart = named(&table.map(|(name, _)| name));
    let labels: Vec<String> =
        plan(&chart).labels.iter().map(|label| label.lines.join(" ")).collect();
    assert_eq!(labels, table.map(|(_, label)| label));
    let notes = (1..).zip(&table[3..]).map(|(number, (name, _))| format!("[{number}] {name}"));
    assert_eq!(footnotes(&chart.into()), notes.collect::<Vec<_>>());
}

#[test]
fn a_place_with_many_leads_spreads_over_the_columns() {
    let lead = LeadNote { name: "Anna".into(), opens: Names::of(["Bay"], 1), ..Default::default() };
    let mut chart = Chart { audience: Audience::Author, ..named(&["Alley"]) };
    let mut height = |leads: usize| {
        chart.places[0].leads = vec![lead.clone(); leads];
        sheet::draw(&chart, Language::english()).height
    };
    assert!(height(30) < height(11) + 50);
}
