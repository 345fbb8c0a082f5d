//! The head of the page: the title, what the picture covers, and a stamp or a locator.

use super::canvas::{Canvas, circle, polygon, polygons, rounded};
use super::font::{Font, drawable};
use super::geometry::{Point, Rect, point};
use super::land;
use super::palette::{BLUE, COVER, FADED_INK, GOLD, PAPER, RED};
use super::plan::Plan;
use super::projection::View;
use super::symbols::Symbol;
use crate::screen::Position;
use crate::words::{Keyword, Language, Message, message, say};

pub(super) const HEIGHT: f32 = 148.0;
const AIRMAIL_HEIGHT: f32 = 14.0;
const STRIPE: f32 = 45.0;
const LOCATOR: Point = point(196.0, 100.0);
const STAMP: Point = point(112.0, 98.0);
const PERFORATION: f32 = 14.0;
/// A map of more degrees than this is plain to place without a locator.
const WIDEST_LOCATED: f64 = 80.0;
/// More than a heading has room for.
const MOST_TITLE_CHARS: usize = 200;

/// What the head of a page says.
pub(super) struct Heading<'a> {
    pub title: &'a str,
    /// Selects the words that stand in for a title that cannot be drawn.
    pub villain: Keyword,
    /// A few short facts, for the line under the title.
    pub summary: Vec<String>,
    /// Where on Earth the picture is, if that needs showing.
    pub located: Option<Position>,
}

impl Heading<'_> {
    /// Says how wide the map is and where, if it is too close to be recognised.
    pub fn locating(mut self, plan: &Plan, language: Language) -> Self {
        let width = plan.frame.width();
        if let Some(view) = plan.view.filter(|view| view.degrees(width) < WIDEST_LOCATED) {
            self.summary.extend(
                breadth(view.kilometres(width), language).map(|it| language.say(it).into()),
            );
            self.located = view.middle();
        }
        self
    }

    /// Draws the heading above `frame`.
    pub fn draw(&self, canvas: &mut Canvas, frame: Rect, language: Language) {
        airmail_edge(canvas, frame.left + frame.right);
        let size = if self.located.is_some() { LOCATOR } else { STAMP };
        let corner = Rect::at(point(frame.right - size.x, 32.0), size);
        match self.located {
            Some(position) => locator(canvas, position, corner),
            None => stamp(canvas, corner),
        }
        let summary = self.summary.join("  ·  ").to_uppercase();
        let (left, room) = (frame.left + 6.0, corner.left - frame.left - 24.0);
        self.draw_title(canvas, point(left, 62.0), room, language);
        let style = Font::Bold.sized((room / Font::Bold.sized(1.0).width(&summary)).min(28.0));
        canvas.write(&summary, point(left, 116.0), style, GOLD);
    }

    fn draw_title(&self, canvas: &mut Canvas, start: Point, room: f32, language: Language) {
        let title: String = self.title.chars().take(MOST_TITLE_CHARS).collect();
        let text = Some(drawable(&title).0).filter(|text| text.chars().any(char::is_alphanumeric));
        let text: &str =
            &text.unwrap_or_else(|| say!(language, "map-untitled", villain = self.villain).into());
        let font = Font::serif_for(text);
        let style = font.sized((room / font.sized(1.0).width(text)).floor().clamp(36.0, 54.0));
        let meaning = if title.is_empty() { text } else { &title };
        canvas.write_for(meaning, &style.shorten(text, room), start, style, PAPER);
    }
}

/// "350 km across", to two figures. Nothing at a pole, where a map has no one breadth.
fn breadth(kilometres: f64, language: Language) -> Option<Message> {
    let rounded = |amount: f64| {
        let step = 10_f64.powf((amount.log10().floor() - 1.0).max(0.0));
        (amount >= 1.0).then(|| language.grouped(((amount / step).round() * step) as u64))
    };
    Some(if kilometres < 2.0 {
        message!("map-metres-across", distance = rounded(1000.0 * kilometres)?)
    } else {
        message!("map-kilometres-across", distance = rounded(kilometres)?)
    })
}

fn airmail_edge(canvas: &mut Canvas, width: f32) {
    let edge = Rect::at(Point::default(), point(width, AIRMAIL_HEIGHT));
    canvas.fill(polygon(&edge.corners()), PAPER);
    let slant = point(-AIRMAIL_HEIGHT, AIRMAIL_HEIGHT);
    for (first, colour) in [(0, RED), (2, BLUE)] {
        let stripes = (first..=(width / STRIPE) as u16 + 1).step_by(4).map(|step| {
            let [from, to] = [0.0, 1.3].map(|part| point((f32::from(step) + part) * STRIPE, 0.0));
            [from, to, to + slant, from + slant]
        });
        canvas.fill(polygons(stripes), colour);
    }
}

/// A postage stamp of Carmen's hat.
fn stamp(canvas: &mut Canvas, frame: Rect) {
    let corners = frame.corners();
    canvas.fill(polygon(&corners), PAPER);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let holes = (from.distance(to) / PERFORATION).round();
        for hole in 0..holes as u8 {
            canvas.fill(circle(from.lerp(to, f32::from(hole) / holes), 4.2), COVER);
        }
    }
    canvas.fill(polygon(&frame.grown(-11.0).corners()), RED);
    Symbol::Carmen.draw_emblem(canvas, frame.centre() + point(0.0, 3.0), 52.0);
}

/// A small world that shows where on Earth the map is.
fn locator(canvas: &mut Canvas, position: Position, frame: Rect) {
    let world = View::world(frame);
    canvas.fill(land::outline(&world, frame), FADED_INK);
    canvas.stroke(rounded(frame, 6.0), FADED_INK.pen(2.0));
    let at = frame.nearest(world.locate(position));
    canvas.fill(circle(at, 10.0), PAPER);
    canvas.fill(circle(at, 7.0), RED);
}
