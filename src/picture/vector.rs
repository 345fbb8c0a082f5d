//! Writes a page as an SVG. Text is drawn as outlines, with its words in a `<title>`.

use std::collections::BTreeMap;

use tiny_skia_path::{Path, PathSegment};

use super::canvas::{Mark, Page, Run};
use super::font::{FaceId, Glyph};
use super::palette::Colour;

pub(super) fn encode(page: &Page, description: &str) -> String {
    let Page { width, height, .. } = *page;
    let outlines = page.outlines();
    let mut lines = vec![
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" stroke-linecap="round" stroke-linejoin="round">"#
        ),
        format!("<title>{}</title>", escape(description)),
        "<defs>".to_owned(),
    ];
    let define = |(&glyph, path)| format!(r#"<path id="{}" d="{}"/>"#, id(glyph), data(path));
    lines.extend(outlines.iter().map(define));
    lines.push("</defs>".to_owned());
    let background = paint("fill", page.background);
    lines.push(format!(r#"<rect width="{width}" height="{height}" {background}/>"#));
    lines.extend(page.marks.iter().map(|mark| element(mark, &outlines)));
    lines.push("</svg>\n".to_owned());
    lines.join("\n")
}

fn element(mark: &Mark, outlines: &BTreeMap<Glyph, Path>) -> String {
    match mark {
        Mark::Fill(path, colour) => {
            format!(r#"<path {} fill-rule="evenodd" d="{}"/>"#, paint("fill", *colour), data(path))
        }
        Mark::Stroke(path, pen) => format!(
            r#"<path fill="none" {} stroke-width="{:.1}"{} d="{}"/>"#,
            paint("stroke", pen.colour),
            pen.width,
            pen.dashes
                .map(|[dash, gap]| format!(r#" stroke-dasharray="{dash:.1} {gap:.1}""#))
                .unwrap_or_default(),
            data(path),
        ),
        Mark::Text(run) => text(run, outlines),
    }
}

fn text(run: &Run, outlines: &BTreeMap<Glyph, Path>) -> String {
    let inked = run.glyphs.iter().filter(|(glyph, _)| outlines.contains_key(glyph));
    let turn = if run.turn == 0.0 { String::new() } else { format!(" rotate({:.1})", run.turn) };
    let uses = inked.map(|&(glyph, at)| {
        let y = if at.y == 0.0 { String::new() } else { format!(r#" y="{}""#, at.y) };
        format!(r##"<use xlink:href="#{}" x="{}"{y}/>"##, id(glyph), at.x)
    });
    format!(
        r#"<g {} transform="translate({:.1} {:.1}){turn} scale({:.6})"><title>{}</title>{}</g>"#,
        paint("fill", run.colour),
        run.origin.x,
        run.origin.y,
        run.scale,
        escape(&run.meaning),
        uses.collect::<String>(),
    )
}

fn id(glyph: Glyph) -> String {
    match glyph.face {
        FaceId::BuiltIn(font) => format!("g{}-{}", font as u8, glyph.id.to_u32()),
        FaceId::Host(index) => format!("h{index}-{}", glyph.id.to_u32()),
    }
}

fn paint(property: &str, Colour([red, green, blue, opacity]): Colour) -> String {
    let solid = format!(r##"{property}="#{red:02x}{green:02x}{blue:02x}""##);
    match opacity {
        u8::MAX => solid,
        _ => format!(r#"{solid} {property}-opacity="{:.2}""#, f32::from(opacity) / 255.0),
    }
}

fn data(path: &Path) -> String {
    let tenths = |value: f32| (value * 10.0).round() / 10.0;
    let pair = |at: tiny_skia_path::Point| format!("{} {}", tenths(at.x), tenths(at.y));
    let command = |segment| match segment {
        PathSegment::MoveTo(to) => format!("M{}", pair(to)),
        PathSegment::LineTo(to) => format!("L{}", pair(to)),
        PathSegment::QuadTo(by, to) => format!("Q{} {}", pair(by), pair(to)),
        PathSegment::CubicTo(a, b, to) => format!("C{} {} {}", pair(a), pair(b), pair(to)),
        PathSegment::Close => "Z".to_owned(),
    };
    path.segments().map(command).collect()
}

/// `text` as an element's content, without the characters that XML forbids.
fn escape(text: &str) -> String {
    let is_allowed =
        |c: &char| matches!(c, '\t' | '\n' | '\r' | ' '..='\u{fffd}' | '\u{10000}'..=char::MAX);
    let allowed: String = text.chars().filter(is_allowed).collect();
    allowed.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
