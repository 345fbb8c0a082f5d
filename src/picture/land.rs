//! The world's land and borders, from Natural Earth. `scripts/make_land.py` describes the data's format.

use std::iter;
use std::sync::LazyLock;

use tiny_skia_path::Path;

use super::canvas::{lines, polygons};
use super::geometry::{Point, Rect};
use super::projection::{View, northing};

const PER_DEGREE: f64 = 100.0;
/// Detail smaller than this, in pixels, is not drawn.
const GRAIN: f32 = 2.5;
/// A northing well beyond the South Pole, so that Antarctica fills the foot of any frame.
const FAR_SOUTH: f64 = -1000.0;

static COASTS: LazyLock<Vec<EarthLine>> =
    LazyLock::new(|| read(include_bytes!("../../assets/land.bin")));
static BORDERS: LazyLock<Vec<EarthLine>> =
    LazyLock::new(|| read(include_bytes!("../../assets/borders.bin")));

/// A coast or a border, as longitudes and northings.
struct EarthLine {
    points: Vec<[f64; 2]>,
    /// Opposite corners of its bounds.
    corners: [[f64; 2]; 2],
}

impl EarthLine {
    fn read(integers: &mut impl Iterator<Item = i32>) -> Option<Self> {
        let (mut east, mut north, mut points) = (0, 0, Vec::new());
        for _ in 0..integers.next()? {
            east += integers.next()?;
            north += integers.next()?;
            let [longitude, latitude] = [east, north].map(|value| f64::from(value) / PER_DEGREE);
            points.push([longitude, if latitude > -90.0 { northing(latitude) } else { FAR_SOUTH }]);
        }
        let corner = |pick: fn(f64, f64) -> f64| {
            points.iter().copied().reduce(|a, b| [pick(a[0], b[0]), pick(a[1], b[1])])
        };
        Some(Self { corners: [corner(f64::min)?, corner(f64::max)?], points })
    }

    /// This line on the page, moved `shift` degrees east, if it comes near `frame`.
    fn within(&self, view: &View, frame: Rect, shift: f64) -> Option<Vec<Point>> {
        let project =
            |&[longitude, northing]: &[f64; 2]| view.project([longitude + shift, northing]);
        let bounds = Rect::around(self.corners.iter().map(project));
        if !bounds.overlaps(frame) || bounds.size().length() < GRAIN {
            return None;
        }
        let mut points: Vec<Point> = Vec::new();
        for vertex @ [longitude, _] in &self.points {
            let at = project(vertex);
            // Antarctica's two ends must meet exactly.
            let is_seam = longitude.abs() == 180.0;
            if is_seam || points.last().is_none_or(|last| last.distance(at) >= GRAIN) {
                points.push(at);
            }
        }
        // A border must reach the next one, however short its last step is.
        points.extend(self.points.last().map(project));
        Some(points)
    }
}

/// All the land within `frame`.
pub(super) fn outline(view: &View, frame: Rect) -> Option<Path> {
    let rings = in_view(&COASTS, view, frame).map(|ring| clip(ring, frame));
    polygons(rings.filter(|ring| ring.len() > 3))
}

/// The borders between countries within `frame`.
pub(super) fn borders(view: &View, frame: Rect) -> Option<Path> {
    let borders: Vec<Vec<Point>> = in_view(&BORDERS, view, frame).collect();
    let steps = borders.iter().flat_map(|border| border.windows(2));
    let seen = steps.filter(|step| Rect::around(step.iter().copied()).grown(1.0).overlaps(frame));
    lines(seen.map(|step| match step.iter().all(|&at| frame.nearest(at) == at) {
        true => step.to_vec(),
        false => clip(step.to_vec(), frame),
    }))
}

fn in_view(all: &[EarthLine], view: &View, frame: Rect) -> impl Iterator<Item = Vec<Point>> {
    let copies = [-720.0, -360.0, 0.0, 360.0, 720.0].into_iter();
    copies.flat_map(move |by| all.iter().filter_map(move |line| line.within(view, frame, by)))
}

fn read(data: &[u8]) -> Vec<EarthLine> {
    let mut integers = integers(data);
    iter::from_fn(|| EarthLine::read(&mut integers)).collect()
}

fn integers(bytes: &[u8]) -> impl Iterator<Item = i32> {
    bytes.split_inclusive(|byte| byte & 0x80 == 0).map(|bytes| {
        let zigzag = bytes.iter().rfold(0, |value, byte| value << 7 | i32::from(byte & 0x7f));
        (zigzag >> 1) ^ -(zigzag & 1)
    })
}

/// Sutherland and Hodgman's clipping: one side of the frame at a time.
fn clip(ring: Vec<Point>, frame: Rect) -> Vec<Point> {
    let corners = frame.corners();
    (0..4).fold(ring, |ring, side| {
        let outwards = (corners[(side + 1) % 4] - corners[side]).unit().turned();
        let beyond = |at: Point| (at - corners[side]).dot(outwards);
        let mut kept = Vec::with_capacity(ring.len());
        for (&from, &to) in ring.iter().zip(ring.iter().cycle().skip(1)) {
            let (start, end) = (beyond(from), beyond(to));
            if start <= 0.0 {
                kept.push(from);
            }
            if (start <= 0.0) != (end <= 0.0) {
                kept.push(from.lerp(to, start / (start - end)));
            }
        }
        kept
    })
}
