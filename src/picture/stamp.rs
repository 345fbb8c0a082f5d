//! A country's stamp in a passport. Its shape, ink and tilt come from the country's code.

use std::f32::consts::TAU;

use sha2::{Digest, Sha256};
use tiny_skia_path::Path;

use super::canvas::{Canvas, circle, circles, lines, polygon, polygons, rounded};
use super::font::{Font, drawable, is_plain};
use super::geometry::{Point, Rect, point};
use super::palette::{BLUE, Colour, GREEN, RED, VIOLET};
use super::symbols::aeroplane;
use crate::screen::Stamp;

const INKS: [Colour; 6] =
    [RED, BLUE, GREEN, VIOLET, Colour::hex(0xb4_5410), Colour::hex(0x1b_4a5e)];
const SIZE: Point = point(216.0, 156.0);
const RADIUS: f32 = 97.0;
/// The radius of the line on which a round stamp's name runs.
const NAME_RADIUS: f32 = 70.0;
/// How far round, in radians, that name may run.
const WIDEST_ARC: f32 = 3.9;
const MOST_NAME_CHARS: usize = 60;
const CENTRE: Point = point(0.0, 0.0);

/// How one country's stamp looks.
pub(super) struct StampDesign<'a> {
    country: &'a str,
    name: String,
    code: String,
    hash: [u8; 32],
    ink: Colour,
}

impl<'a> StampDesign<'a> {
    pub fn of(stamp: &'a Stamp) -> Self {
        let capitals = |text: &str, most: usize| {
            drawable(&text.chars().take(most).collect::<String>().to_uppercase()).0
        };
        let hash: [u8; 32] = Sha256::digest(&stamp.code).into();
        Self {
            country: &stamp.country,
            name: capitals(&stamp.country, MOST_NAME_CHARS),
            code: capitals(&stamp.code, 3),
            hash,
            ink: INKS[usize::from(hash[0]) % INKS.len()],
        }
    }

    /// Stamps it near `centre`, a little askew, on `paper`.
    pub fn draw(&self, canvas: &mut Canvas, centre: Point, paper: Colour) {
        let mut stamp = Canvas::default();
        // A ring is set a letter at a time, which would unjoin other scripts.
        let fits_a_ring = is_plain(&self.name)
            && Font::Bold.sized(28.0).width(&self.name) < 0.9 * WIDEST_ARC * NAME_RADIUS;
        match self.hash[1] % 6 {
            0 | 1 if fits_a_ring => self.round(&mut stamp, self.hash[1].is_multiple_of(6)),
            0 | 2 => self.boxed(&mut stamp, |rect| rounded(rect, 0.3 * rect.height())),
            1 | 3 => self.boxed(&mut stamp, |rect| polygon(&rect.corners())),
            4 => self.boxed(&mut stamp, |rect| chamfered(rect, 0.17 * rect.height())),
            _ => self.boxed(&mut stamp, gabled),
        }
        // Specks of bare paper, where the ink did not take.
        let specks =
            (4..31).map(|n| point(self.swing(n) * SIZE.x, self.swing(n + 1) * SIZE.y) * 0.5);
        stamp.fill(circles(specks, 1.7), paper);
        canvas.place(stamp, centre + point(0.0, 6.0 * self.swing(3)), 1.0, 10.0 * self.swing(2));
    }

    /// Just the code, in `cell`.
    pub fn draw_small(&self, canvas: &mut Canvas, cell: Rect) {
        let ground = self.ink.with_opacity(46);
        canvas.fill(polygon(&cell.grown(-2.0).corners()), ground);
        let size = ((cell.width() - 9.0) / Font::Bold.sized(1.0).width(&self.code))
            .min(0.6 * cell.height());
        canvas.write_centred(&self.code, cell.centre(), Font::Bold.sized(size), self.ink);
    }

    /// A number from -1 to 1.
    fn swing(&self, byte: usize) -> f32 {
        f32::from(self.hash[byte]) / 127.5 - 1.0
    }

    fn boxed(&self, canvas: &mut Canvas, outline: impl Fn(Rect) -> Option<Path>) {
        let edge = Rect::centred(CENTRE, SIZE);
        canvas.stroke(outline(edge), self.ink.pen(5.0));
        canvas.stroke(outline(edge.grown(-8.0)), self.ink.pen(1.3));
        let font = if self.hash[31] < 128 { Font::serif_for(&self.name) } else { Font::Bold };
        let (style, name) = font.sized(38.0).fit(&self.name, point(SIZE.x - 36.0, 80.0), 17.0);
        canvas.write_lines(self.country, &name, point(0.0, -17.0), style, self.ink);
        canvas.stroke(lines([[point(-84.0, 25.0), point(84.0, 25.0)]]), self.ink.pen(1.3));
        canvas.write_centred(&self.code, point(22.0, 46.0), Font::Bold.sized(30.0), self.ink);
        canvas.place(aeroplane(self.ink), point(-30.0, 46.0), 1.6, 0.0);
    }

    fn round(&self, canvas: &mut Canvas, is_scalloped: bool) {
        let tooth = |n: u8| {
            let radius = RADIUS + if n.is_multiple_of(2) { 2.0 } else { -4.0 };
            Point::towards(f32::from(n) * TAU / 64.0) * radius
        };
        match is_scalloped {
            true => {
                canvas.stroke(polygon(&(0..64).map(tooth).collect::<Vec<_>>()), self.ink.pen(3.5))
            }
            false => canvas.stroke(circle(CENTRE, RADIUS - 2.0), self.ink.pen(5.0)),
        }
        canvas.stroke(circle(CENTRE, 48.0), self.ink.pen(2.5));
        canvas.write_centred(&self.code, CENTRE, Font::serif_for(&self.code).sized(40.0), self.ink);
        let stars = [-0.45, 0.0, 0.45].map(|by| star(Point::towards(TAU / 4.0 + by) * NAME_RADIUS));
        canvas.fill(polygons(stars), self.ink);

        // Letters on a curve crowd together at their feet, so they are spaced out.
        let (style, spacing) =
            (Font::Bold.sized(if self.name.len() < 9 { 33.0 } else { 28.0 }), 1.14);
        let letters = self.name.chars().map(String::from);
        let arc = |letter: &str| spacing * style.width(letter) / NAME_RADIUS;
        let mut angle = -letters.clone().map(|letter| arc(&letter)).sum::<f32>() / 2.0;
        for letter in letters {
            let (mut upright, start) =
                (Canvas::default(), point(-style.width(&letter) / 2.0, -NAME_RADIUS));
            upright.write_for(self.country, &letter, start, style, self.ink);
            canvas.place(upright, CENTRE, 1.0, (angle + arc(&letter) / 2.0).to_degrees());
            angle += arc(&letter);
        }
    }
}

fn star(centre: Point) -> [Point; 10] {
    std::array::from_fn(|n| {
        let radius = if n.is_multiple_of(2) { 11.0 } else { 4.6 };
        centre + Point::towards((n as f32 / 10.0 - 0.25) * TAU) * radius
    })
}

fn chamfered(rect: Rect, cut: f32) -> Option<Path> {
    let ([a, b, c, d], [e, f, g, h]) =
        (rect.inset(cut, 0.0).corners(), rect.inset(0.0, cut).corners());
    polygon(&[a, b, f, g, c, d, h, e])
}

fn gabled(rect: Rect) -> Option<Path> {
    let [a, b, c, d] = Rect { top: rect.top + 9.0, ..rect }.corners();
    polygon(&[a, point(rect.centre().x, rect.top - 14.0), b, c, d])
}
