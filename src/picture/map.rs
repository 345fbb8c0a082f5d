//! Paints a plan: the ground, the routes, the markers and their names.

use std::iter;

use tiny_skia_path::Transform;

use super::canvas::{Canvas, Pen, arc, line, polygon, polygons};
use super::geometry::{Point, Rect, point};
use super::labels::leader;
use super::land;
use super::links::LinkKind;
use super::palette::{
    BORDER, COAST, COVER, Colour, FADED_INK, MANILA, PAPER, RULING, SEA, SEA_RULING,
};
use super::plan::Plan;
use super::projection::View;
use super::symbols::arrowhead;

/// The width of the cover around the map.
pub(super) const MARGIN: f32 = 20.0;
/// A map of fewer degrees than this is closer than the coastlines are true, and leaves them out.
const CLOSEST_COAST: f64 = 1.5;
/// How far the ground runs on under the cover, which hides its cut edges.
const BLEED: f32 = 6.0;
/// On a map of more degrees than this, borders would only be clutter.
const WIDEST_BORDERS: f64 = 170.0;
const SHADOW: Point = point(2.0, 3.0);
const SQUARE: f32 = 65.0;

pub(super) fn draw(canvas: &mut Canvas, plan: &Plan) {
    match plan.view.filter(|view| view.degrees(plan.frame.width()) >= CLOSEST_COAST) {
        Some(view) => world(canvas, &view, plan.frame),
        None => squared_paper(canvas, plan.frame, MANILA, RULING),
    }
    links(canvas, plan);
    // The cover also hides the lines that run off the map's sides.
    canvas.fill(polygons([plan.frame.corners(), plan.frame.grown(MARGIN).corners()]), COVER);
    for (pin, label) in plan.pins.iter().zip(&plan.labels) {
        let leader = line(&leader(pin, label.plate));
        canvas.stroke(leader.clone(), PAPER.with_opacity(170).pen(0.2 * plan.style.size));
        canvas.stroke(leader, FADED_INK.pen(0.09 * plan.style.size));
    }
    let mut pins: Vec<_> = plan.pins.iter().collect();
    pins.sort_by(|a, b| b.radius.total_cmp(&a.radius));
    pins.into_iter().for_each(|pin| pin.draw(canvas));
    for (pin, label) in plan.pins.iter().zip(&plan.labels) {
        label.draw(canvas, pin.symbol, plan.style);
    }
}

fn world(canvas: &mut Canvas, view: &View, frame: Rect) {
    squared_paper(canvas, frame, SEA, SEA_RULING);
    let land = land::outline(view, frame.grown(BLEED));
    // A shadow marks the coast at a fraction of the cost of stroking it.
    let shadow = Transform::from_translate(SHADOW.x, SHADOW.y);
    canvas.fill(land.clone().and_then(|land| land.transform(shadow)), COAST);
    canvas.fill(land, MANILA);
    if view.degrees(frame.width()) <= WIDEST_BORDERS {
        canvas.stroke(land::borders(view, frame), BORDER.pen(1.0));
    }
}

fn squared_paper(canvas: &mut Canvas, frame: Rect, paper: Colour, ruling: Colour) {
    canvas.fill(polygon(&frame.corners()), paper);
    let every_square = |from: f32, to: f32| {
        iter::successors(Some(from + SQUARE), |at| Some(at + SQUARE)).take_while(move |&at| at < to)
    };
    let Rect { left, top, right, bottom } = frame;
    let upright = every_square(left, right).map(|x| Rect { left: x, right: x + 1.5, ..frame });
    let level = every_square(top, bottom).map(|y| Rect { top: y, bottom: y + 1.5, ..frame });
    upright.chain(level).for_each(|rule| canvas.fill(polygon(&rule.corners()), ruling));
}

fn links(canvas: &mut Canvas, plan: &Plan) {
    // Many thick lines would run together, so each one makes them all a little thinner.
    let thick = plan.links.iter().filter(|link| link.kind > LinkKind::Route).count();
    let thickness = (1.2 - 0.025 * thick as f32).clamp(0.68, 1.0);
    for layer in plan.links.chunk_by(|a, b| a.is_faint == b.is_faint) {
        for link in layer {
            let mut pen = link.kind.pen(plan.style.size);
            if link.kind > LinkKind::Route {
                pen.width *= thickness;
            } else if link.is_faint {
                pen = Pen { colour: pen.colour.with_opacity(150), width: 0.7 * pen.width, ..pen };
            }
            for curve in link.curve.strokes() {
                canvas.stroke(arc(curve.from, curve.control, curve.to), pen);
            }
        }
        for link in layer {
            for arrow in &link.arrows {
                let is_faded = link.is_faint && arrow.kind == LinkKind::Route;
                let colour = if is_faded { FADED_INK } else { arrow.kind.arrow_colour() };
                arrowhead(canvas, arrow.centre, arrow.heading, colour);
            }
        }
    }
}
