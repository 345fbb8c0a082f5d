//! Draws a [`Drawing`]. It knows nothing of any game.
//!
//! `sheet`, `journey`, `line_up` and `passport` each turn one kind of drawing into a display list,
//! and `raster` and `vector` write the list out. Both kinds of map are laid out as a `plan`. The
//! same drawing and language always give the same picture, unless it needs the host's fonts.

mod arrows;
mod canvas;
mod captions;
mod curve;
mod description;
mod font;
mod geometry;
mod graph;
mod heading;
mod indexed;
mod ink;
mod journey;
mod label;
mod labels;
mod land;
mod legend;
mod line_up;
mod links;
mod map;
mod palette;
mod panel;
mod passport;
mod pin;
mod plan;
mod portrait;
mod projection;
mod raster;
mod sheet;
mod stamp;
mod symbols;
mod vector;
mod wording;

#[cfg(test)]
mod tests;

pub(crate) use description::description;
pub(crate) use raster::DrawError;

use crate::screen::{Audience, Drawing};
use crate::words::Language;

/// Players ask for pictures all the time, so theirs are only twice a phone's width.
const PLAYERS_SCALE: f32 = 2.0 / 3.0;

/// Slow enough to be kept off the async workers.
pub(crate) fn png(drawing: &Drawing, language: Language) -> Result<Vec<u8>, DrawError> {
    let scale = match drawing {
        Drawing::Chart(chart) if chart.audience == Audience::Author => 1.0,
        _ => PLAYERS_SCALE,
    };
    raster::encode(&page(drawing, language), scale)
}

pub(crate) fn svg(drawing: &Drawing, language: Language) -> String {
    vector::encode(&page(drawing, language), &description(drawing, language))
}

/// A line such as `[1] 東京` for each name that the picture has to shorten or cannot spell, to be
/// shown beside it. Most pictures have none. Like [`png()`], it may read the host's fonts.
pub(crate) fn footnotes(drawing: &Drawing) -> Vec<String> {
    match drawing {
        Drawing::Chart(chart) => captions::Captions::of(chart).into_footnotes(),
        Drawing::Journey(journey) => journey::captions(journey).into_footnotes(),
        Drawing::LineUp(line_up) => line_up::captions(line_up).into_footnotes(),
        Drawing::Passport(_) => Vec::new(),
    }
}

fn page(drawing: &Drawing, language: Language) -> canvas::Page {
    match drawing {
        Drawing::Chart(chart) => sheet::draw(chart, language),
        Drawing::Journey(journey) => journey::draw(journey, language),
        Drawing::LineUp(line_up) => line_up::draw(line_up, language),
        Drawing::Passport(passport) => passport::draw(passport, language),
    }
}
