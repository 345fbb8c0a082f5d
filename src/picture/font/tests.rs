//! No test sees this machine's fonts. The host has none, unless a test installs some.

use std::cell::Cell;
use std::fs;

use tempfile::TempDir;

use super::host::HostFonts;
use super::shaping::{SetLine, WIDTHS};
use super::*;
use crate::picture::{footnotes, png, svg};
use crate::screen::{Chart, Drawing, Passport, Place, nickname};
use crate::words::Language;

thread_local! {
    static INSTALLED: Cell<Option<&'static HostFonts>> = const { Cell::new(None) };
    static TIMES_ASKED: Cell<usize> = const { Cell::new(0) };
}

pub(super) fn chosen_fonts() -> &'static HostFonts {
    static NONE: std::sync::OnceLock<HostFonts> = std::sync::OnceLock::new();
    TIMES_ASKED.set(TIMES_ASKED.get() + 1);
    INSTALLED.get().unwrap_or_else(|| NONE.get_or_init(|| HostFonts::of(&fontdb::Database::new())))
}

/// The host has these font files until this is dropped.
struct Installed(TempDir);

fn install(files: &[Vec<u8>]) -> Installed {
    let folder = TempDir::new().unwrap();
    for (index, bytes) in files.iter().enumerate() {
        fs::write(folder.path().join(format!("{index}.ttf")), bytes).unwrap();
    }
    let mut database = fontdb::Database::new();
    database.load_fonts_dir(folder.path());
    INSTALLED.set(Some(Box::leak(Box::new(HostFonts::of(&database)))));
    WIDTHS.take();
    Installed(folder)
}

impl Drop for Installed {
    fn drop(&mut self) {
        INSTALLED.set(None);
        WIDTHS.take();
    }
}

fn table<'a>(font: &'a mut [u8], tag: &[u8; 4]) -> &'a mut [u8] {
    let parsed = read_fonts::FontRef::new(font).unwrap();
    let record = parsed.table_directory().table_records().iter().find(|it| it.tag() == *tag);
    let (start, length) = record.map(|it| (it.offset() as usize, it.length() as usize)).unwrap();
    &mut font[start..start + length]
}

/// A font of nothing but `characters`, each of which looks like DejaVu's W at twice the size.
fn font_of(characters: &str) -> Vec<u8> {
    let mut characters: Vec<u32> = characters.chars().map(u32::from).collect();
    characters.sort_unstable();
    let (count, w) = (characters.len() as u32, ids("W")[0]);
    // One subtable, for all of Unicode, in format 12.
    let head = [1, 3 << 16 | 10, 12, 12 << 16, 16 + 12 * count, 0, count];
    let groups = characters.into_iter().flat_map(|c| [c, c, w]);
    let map: Vec<u8> = head.into_iter().chain(groups).flat_map(u32::to_be_bytes).collect();
    let mut font = dejavu::sans_condensed::bold().to_vec();
    table(&mut font, b"cmap")[..map.len()].copy_from_slice(&map);
    table(&mut font, b"head")[18..20].copy_from_slice(&1024_u16.to_be_bytes());
    font
}

/// The glyphs of `text`, from the left.
fn ids(text: &str) -> Vec<u32> {
    Font::Bold.set(text).glyphs.iter().map(|(glyph, _)| glyph.id.to_u32()).collect()
}

/// The glyph of each of `characters`, with no shaping or reordering.
fn unshaped(characters: &str) -> Vec<u32> {
    characters.chars().map(|c| Font::Bold.face().unwrap().glyph(c).unwrap().id.to_u32()).collect()
}

fn faces(text: &str) -> Vec<FaceId> {
    Font::Bold.set(text).glyphs.iter().map(|(glyph, _)| glyph.face).collect()
}

fn chart(names: &[&str]) -> Drawing {
    let place = |name: &&str| Place { name: (*name).to_owned(), ..Place::default() };
    Chart { places: names.iter().map(place).collect(), ..Chart::default() }.into()
}

const BOLD: FaceId = FaceId::BuiltIn(Font::Bold);
const A: char = 'א';
const B: char = 'ב';

#[test]
fn arabic_is_joined_and_runs_from_the_right() {
    // The final, medial and initial forms, and then the ligature of lam and alef.
    assert_eq!(ids("مصر"), unshaped("\u{feae}\u{febc}\u{fee3}"));
    assert_eq!(ids("لا"), unshaped("\u{fefb}"));
    assert_eq!(ids("بـب"), unshaped("\u{fe90}\u{640}\u{fe91}"));
}

#[test]
fn each_part_of_a_mixed_line_runs_its_own_way() {
    for (read, seen) in [
        (format!("Go {A}{B} now"), format!("Go {B}{A} now")),
        (format!("{A}{B} Go 12"), format!("Go 12 {B}{A}")),
        (format!("{A}{B}… [12]"), format!("[12] …{B}{A}")),
        (format!("{} 7", nickname(&format!("{A}{B}!"))), format!("!{B}{A} 7")),
        (format!("{}, {}", isolated("א"), isolated("ב")), format!("{A}, {B}")),
    ] {
        assert_eq!(ids(&read), unshaped(&seen), "{read}");
    }
}

#[test]
fn a_mark_takes_no_room_and_clears_its_letter() {
    assert_eq!(Font::Bold.set("مِصْر").width, Font::Bold.set("مصر").width);
    assert!(Font::Bold.set("مِصْر").glyphs.iter().any(|(_, at)| at.y != 0.0));
}

#[test]
fn a_wrapped_line_keeps_the_direction_of_its_paragraph() {
    let style = Font::Bold.sized(10.0);
    let lines = style.wrap(&format!("{} Go {B}", "א".repeat(6)), style.width("אאאאאא") + 1.0);
    assert_eq!(ids(&lines[1]), unshaped(&format!("{B} Go")));
    let text = format!("{}, it", isolated(&format!("אאאאאאאא {B} Go")));
    let lines = style.wrap(&text, style.width("אאאאאאאא") + 1.0);
    assert_eq!(ids(&lines[1]), unshaped(&format!("Go {B}, it")));
}

#[test]
fn no_cluster_is_split() {
    let _fonts = install(&[font_of("कषि्น้ำเราကာ")]);
    let style = Font::Bold.sized(10.0);
    for cluster in ["क्षि", "น้ำ", "เรา", "ကာ", "x\u{323}\u{301}", "بِ"] {
        let text = cluster.repeat(6);
        for width in (0..20).map(|n| style.width(&text) * n as f32 / 20.0) {
            let mut pieces = style.wrap(&text, width);
            assert_eq!(pieces.concat(), text);
            pieces.push(style.shorten(&text, width).strip_suffix('…').unwrap().to_owned());
            assert!(pieces.iter().all(|piece| piece.replace(cluster, "").is_empty()), "{pieces:?}");
        }
    }
}

#[test]
fn a_line_may_break_between_japanese_characters_but_not_before_a_stop() {
    assert_eq!(
        words("A-b 東「京」、タワー").collect::<Vec<_>>(),
        ["A-", "b ", "東", "「京」、", "タ", "ワー"]
    );
}

#[test]
fn a_name_is_numbered_only_if_no_font_has_it() {
    let drawing = chart(&["東京", "大阪", "القاهرة"]);
    assert_eq!(footnotes(&drawing), ["[1] 東京", "[2] 大阪"]);
    let numbered = png(&drawing, Language::english()).unwrap();
    let _fonts = install(&[font_of("東京")]);
    assert_eq!(footnotes(&drawing), ["[1] 大阪"]);
    assert_ne!(png(&drawing, Language::english()).unwrap(), numbered);
    let svg = svg(&drawing, Language::english());
    assert_eq!(svg.matches(r#"<path id="h0-"#).count(), 1);
    assert_eq!(svg.matches(r##"href="#h0-"##).count(), 2);
}

#[test]
fn a_passport_names_a_holder_whom_a_font_can_spell() {
    let _fonts = install(&[font_of("東京")]);
    for holder in ["東京".to_owned(), nickname("ليلى")] {
        let passport = Passport { holder: holder.clone(), ..Passport::default() };
        let svg = svg(&passport.into(), Language::english());
        assert!(svg.contains(&format!("<title>{holder}</title><use")), "{holder}");
    }
}

#[test]
fn the_spaces_that_french_puts_before_a_question_mark_need_no_other_font() {
    assert_eq!(Font::serif_for("Où\u{a0}? Qui\u{202f}?"), Font::Serif);
}

#[test]
fn a_hosts_font_is_scaled_to_the_same_em() {
    let _fonts = install(&[font_of("東")]);
    let [east, w] = ["東", "W"].map(|text| Font::Bold.set(text));
    assert_eq!(east.width, 2.0 * w.width);
    let height = |line: &SetLine| line.glyphs[0].0.outline().unwrap().bounds().height();
    assert_eq!(height(&east), 2.0 * height(&w));
}

#[test]
fn a_script_keeps_to_one_font_if_any_has_all_its_letters() {
    let _fonts = install(&[font_of("東大a "), font_of("東京")]);
    assert_eq!(faces("a 東京"), [BOLD, BOLD, FaceId::Host(1), FaceId::Host(1)]);
    assert_eq!(faces("大京"), [FaceId::Host(0), FaceId::Host(1)]);
}

#[test]
fn what_dejavu_can_draw_never_looks_at_the_hosts_fonts() {
    let names = ["São Paulo", "Москва", "Nukuʻalofa", "القاهرة", &nickname("דנה"), "\u{202e}Nul\0"];
    let before = TIMES_ASKED.get();
    png(&chart(&names), Language::english()).unwrap();
    assert_eq!(TIMES_ASKED.get(), before);
    assert!(!drawable("東").1 && TIMES_ASKED.get() > before);
}

#[test]
fn a_damaged_font_is_passed_over() {
    let whole = font_of("東");
    let spoilt = |tag| {
        let mut font = whole.clone();
        table(&mut font, tag).fill(0xff);
        font
    };
    let cut = whole[..whole.len() / 2].to_vec();
    let mut files = vec![Vec::new(), b"No font".to_vec(), cut, spoilt(b"cmap"), spoilt(b"loca")];
    let fonts = install(&files);
    assert_eq!(drawable("東"), (String::new(), false));
    drop(fonts);
    files.extend([whole.clone(), whole]);
    let fonts = install(&files);
    fs::remove_file(fonts.0.path().join("5.ttf")).unwrap();
    assert_eq!(drawable("東"), ("東".to_owned(), true));
    assert!(Font::Bold.set("東").glyphs[0].0.outline().is_some());
}

#[test]
fn overrides_and_towers_of_accents_are_left_out() {
    assert_eq!(drawable("\u{202e}live"), ("live".to_owned(), false));
    let tower = |marks| format!("x{}", "\u{301}".repeat(marks));
    assert_eq!(drawable(&tower(30)), (tower(MOST_IN_A_CLUSTER - 1), false));
}

#[test]
fn names_that_differ_invisibly_are_told_apart() {
    let notes = footnotes(&chart(&["Ana", "A\u{200d}na", "\u{2068}\u{2069}"]));
    assert_eq!(notes, ["[1] A\u{200d}na", "[2] \u{2068}\u{2069}"]);
}

proptest::proptest! {
    #[test]
    fn any_text_is_set_and_wrapped(
        text in "([a1 (\\-אبَ東ก\n\u{301}\u{200d}\u{200f}\u{202e}\u{2066}-\u{2069}]|\\PC){0,12}",
    ) {
        let style = Font::Bold.sized(10.0);
        assert!(Font::Bold.set(&text).glyphs.iter().all(|(glyph, _)| glyph.id.to_u32() != 0));
        let ink = |text: &str| text.replace(|c: char| c.is_whitespace() || is_invisible(c), "");
        assert_eq!(ink(&style.wrap(&text, 20.0).concat()), ink(&text));
    }
}
