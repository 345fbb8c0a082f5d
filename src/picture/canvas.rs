//! The display list, from which both PNG and SVG are written.

use std::collections::BTreeMap;

use tiny_skia_path::{Path, PathBuilder, Transform};

use super::font::{BASELINE, Glyph, Type, UNITS_PER_EM, line_height};
use super::geometry::{Point, Rect, point};
use super::palette::Colour;

/// Marks in the order in which they are painted.
#[derive(Default)]
pub(super) struct Canvas {
    pub marks: Vec<Mark>,
}

/// A finished canvas.
pub(super) struct Page {
    pub width: u32,
    pub height: u32,
    pub background: Colour,
    pub marks: Vec<Mark>,
}

pub(super) enum Mark {
    /// By the even-odd rule.
    Fill(Path, Colour),
    Stroke(Path, Pen),
    Text(Run),
}

/// Its caps and joins are round.
#[derive(Clone, Copy)]
pub(super) struct Pen {
    pub colour: Colour,
    pub width: f32,
    /// The length of a dash, and of a gap.
    pub dashes: Option<[f32; 2]>,
}

/// One line of text.
pub(super) struct Run {
    /// What it stands for, in full.
    pub meaning: String,
    /// Each with its offset from `origin`, in outline units.
    pub glyphs: Vec<(Glyph, Point)>,
    /// The left end of the baseline.
    pub origin: Point,
    /// Pixels to an outline unit.
    pub scale: f32,
    /// Degrees clockwise about `origin`.
    pub turn: f32,
    pub colour: Colour,
}

impl Colour {
    pub const fn pen(self, width: f32) -> Pen {
        Pen { colour: self, width, dashes: None }
    }
}

impl Canvas {
    pub fn fill(&mut self, shape: Option<Path>, colour: Colour) {
        self.marks.extend(shape.map(|path| Mark::Fill(path, colour)));
    }

    pub fn stroke(&mut self, shape: Option<Path>, pen: Pen) {
        self.marks.extend(shape.map(|path| Mark::Stroke(path, pen)));
    }

    /// Writes `text` rightwards from `start`, which is halfway up the line.
    pub fn write(&mut self, text: &str, start: Point, style: Type, colour: Colour) {
        self.write_for(text, text, start, style, colour);
    }

    /// Writes `text` in the place of a longer `meaning`.
    pub fn write_for(&mut self, meaning: &str, text: &str, at: Point, style: Type, colour: Colour) {
        self.marks.push(Mark::Text(Run {
            meaning: meaning.to_owned(),
            glyphs: style.font.set(text).glyphs,
            origin: at + point(0.0, BASELINE * style.size),
            scale: style.size / UNITS_PER_EM,
            turn: 0.0,
            colour,
        }));
    }

    /// Writes one line with its middle at `centre`.
    pub fn write_centred(&mut self, text: &str, centre: Point, style: Type, colour: Colour) {
        self.write(text, centre - point(style.width(text) / 2.0, 0.0), style, colour);
    }

    /// Writes `lines`, which together stand for `meaning`, with their middle at `centre`.
    pub fn write_lines(
        &mut self,
        meaning: &str,
        lines: &[String],
        centre: Point,
        style: Type,
        colour: Colour,
    ) {
        let middle_line = (lines.len() as f32 - 1.0) / 2.0;
        let leading = line_height(&lines.concat());
        for (index, text) in lines.iter().enumerate() {
            let down = (index as f32 - middle_line) * leading * style.size;
            let start = centre + point(-style.width(text) / 2.0, down);
            self.write_for(meaning, text, start, style, colour);
        }
    }

    /// Adds all of `part`, enlarged by `scale` and turned clockwise, with its origin at `at`.
    pub fn place(&mut self, part: Self, at: Point, scale: f32, degrees: f32) {
        let moved = Transform::from_translate(at.x, at.y).pre_rotate(degrees);
        let moved = moved.pre_scale(scale, scale);
        for mark in part.marks {
            match mark {
                Mark::Fill(path, colour) => self.fill(path.transform(moved), colour),
                Mark::Stroke(path, pen) => {
                    let dashes = pen.dashes.map(|lengths| lengths.map(|length| length * scale));
                    let pen = Pen { width: pen.width * scale, dashes, ..pen };
                    self.stroke(path.transform(moved), pen);
                }
                Mark::Text(run) => {
                    let across = Point::towards(degrees.to_radians()) * scale;
                    let origin = at + across * run.origin.x - across.turned() * run.origin.y;
                    let (scale, turn) = (run.scale * scale, run.turn + degrees);
                    self.marks.push(Mark::Text(Run { origin, scale, turn, ..run }));
                }
            }
        }
    }
}

impl Page {
    /// The outline of every glyph on the page that has one.
    pub fn outlines(&self) -> BTreeMap<Glyph, Path> {
        let mut outlines = BTreeMap::new();
        for mark in &self.marks {
            let Mark::Text(run) = mark else { continue };
            for &(glyph, _) in &run.glyphs {
                outlines.entry(glyph).or_insert_with(|| glyph.outline());
            }
        }
        outlines.into_iter().filter_map(|(glyph, path)| Some((glyph, path?))).collect()
    }
}

pub(super) fn circle(centre: Point, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(centre.x, centre.y, radius)
}

pub(super) fn circles(centres: impl IntoIterator<Item = Point>, radius: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    centres.into_iter().for_each(|centre| path.push_circle(centre.x, centre.y, radius));
    path.finish()
}

pub(super) fn line(points: &[Point]) -> Option<Path> {
    lines([points])
}

pub(super) fn lines(lines: impl IntoIterator<Item = impl AsRef<[Point]>>) -> Option<Path> {
    let mut path = PathBuilder::new();
    lines.into_iter().for_each(|points| trace(&mut path, points.as_ref()));
    path.finish()
}

pub(super) fn polygon(corners: &[Point]) -> Option<Path> {
    polygons([corners])
}

pub(super) fn polygons(rings: impl IntoIterator<Item = impl AsRef<[Point]>>) -> Option<Path> {
    let mut path = PathBuilder::new();
    for ring in rings {
        trace(&mut path, ring.as_ref());
        path.close();
    }
    path.finish()
}

pub(super) fn arc(from: Point, control: Point, to: Point) -> Option<Path> {
    let mut path = PathBuilder::new();
    path.move_to(from.x, from.y);
    path.quad_to(control.x, control.y, to.x, to.y);
    path.finish()
}

pub(super) fn rounded(rect: Rect, radius: f32) -> Option<Path> {
    let (mut path, corners) = (PathBuilder::new(), rect.corners());
    path.move_to(rect.left, rect.centre().y);
    for (index, &corner) in corners.iter().enumerate() {
        let beside = |step: usize| corner + (corners[(index + step) % 4] - corner).unit() * radius;
        let (before, after) = (beside(3), beside(1));
        path.line_to(before.x, before.y);
        path.quad_to(corner.x, corner.y, after.x, after.y);
    }
    path.close();
    path.finish()
}

fn trace(path: &mut PathBuilder, points: &[Point]) {
    if let [first, rest @ ..] = points {
        path.move_to(first.x, first.y);
        rest.iter().for_each(|next| path.line_to(next.x, next.y));
    }
}
