//! Draws outlined shapes from SVG's path notation, in which art is easier to read and to edit.

use tiny_skia_path::{Path, PathBuilder};

use crate::picture::canvas::Canvas;
use crate::picture::geometry::{Point, Rect, point};
use crate::picture::palette::{Colour, INK};

pub(super) const OUTLINE: f32 = 1.3;

/// A path of absolute `M`, `L`, `Q`, `C` and `Z` commands, with a space between all its parts.
pub(super) fn shape(notation: &str) -> Option<Path> {
    moved_shape(notation, |at| at)
}

/// A shape and its reflection in the middle of the face, as one path.
pub(super) fn pair(notation: &str) -> Option<Path> {
    let mut both = PathBuilder::new();
    both.push_path(&shape(notation)?);
    both.push_path(&moved_shape(notation, |at| point(-at.x, at.y))?);
    both.finish()
}

/// A [`shape`] with each of its points moved.
pub(super) fn moved_shape(notation: &str, moved: impl Fn(Point) -> Point) -> Option<Path> {
    let (mut path, mut parts) = (PathBuilder::new(), notation.split_ascii_whitespace());
    while let Some(command) = parts.next() {
        let mut next = || {
            let (x, y) = parts.next()?.split_once(',')?;
            Some(moved(point(x.parse().ok()?, y.parse().ok()?)))
        };
        match command {
            "M" => next().map(|to| path.move_to(to.x, to.y))?,
            "L" => next().map(|to| path.line_to(to.x, to.y))?,
            "Q" => next().zip(next()).map(|(by, to)| path.quad_to(by.x, by.y, to.x, to.y))?,
            "C" => {
                let (a, b, to) = (next()?, next()?, next()?);
                path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y);
            }
            "Z" => path.close(),
            _ => return None,
        }
    }
    path.finish()
}

/// Ovals of one size.
pub(super) fn ovals(centres: &[Point], size: Point) -> Option<Path> {
    let mut path = PathBuilder::new();
    for &centre in centres {
        let Rect { left, top, right, bottom } = Rect::centred(centre, size);
        path.push_oval(tiny_skia_path::Rect::from_ltrb(left, top, right, bottom)?);
    }
    path.finish()
}

/// A point and its reflection in the middle of the face.
pub(super) const fn either_side(x: f32, y: f32) -> [Point; 2] {
    [point(-x, y), point(x, y)]
}

impl Canvas {
    pub(super) fn outlined(&mut self, shape: Option<Path>, colour: Colour) {
        self.fill(shape.clone(), colour);
        self.stroke(shape, INK.pen(OUTLINE));
    }
}
