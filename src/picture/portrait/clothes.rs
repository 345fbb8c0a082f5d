//! What a traveller wears. Within a group, each look differs in shape as well as in colour.

use tiny_skia_path::Path;

use super::pencil::{OUTLINE, either_side, ovals, pair, shape};
use crate::picture::canvas::{Canvas, circle, circles};
use crate::picture::geometry::point;
use crate::picture::palette::{Colour, GOLD, INK, RED};
use crate::screen::Look;

const WHITE: Colour = Colour::hex(0xff_ffff);
const PLUM: Colour = Colour::hex(0x8e_3aa6);
const PINK: Colour = Colour::hex(0xe8_3c84);
const STRAW: Colour = Colour::hex(0xf4_dc9c);
const FELT: Colour = Colour::hex(0x3d_4250);
const LENS: Colour = Colour::hex(0xe4_f6ff).with_opacity(120);

/// Each coat has a cut of its own, for those who cannot tell the colours apart.
pub(super) fn coat(canvas: &mut Canvas, look: Option<Look>) {
    let (colours, collar) = match look {
        Some(Look::GreenCoat) => {
            ([0x1f_9448, 0x14_7034], "M 11,78 L 23,80 L 26,88 L 20,89 L 23,94 L 3,106 L 0,99 Z")
        }
        Some(Look::BlueCoat) => {
            ([0x25_63d8, 0x19_46a8], "M 11,78 C 30,78 30,96 10,102 L 0,106 L 0,99 Z")
        }
        Some(Look::YellowCoat) => {
            ([0xff_d21f, 0xee_b000], "M 11,78 L 20,79 L 30,98 L 13,93 L 0,106 L 0,99 Z")
        }
        _ => ([0x9a_9ca2, 0x7e_8088], "M 11,78 L 18,80 L 4,106 L 0,106 L 0,99 Z"),
    };
    let [cloth, trim] = colours.map(Colour::hex);
    let body = "M -44,106 C -44,88 -36,83 -11,79 L 11,79 C 36,83 44,88 44,106 Z";
    canvas.outlined(shape(body), cloth);
    canvas.outlined(pair(collar), trim);
}

pub(super) fn neckwear(canvas: &mut Canvas, look: Option<Look>) {
    match look {
        Some(Look::Pearls) => {
            let string = [(13.6, 79.5), (11.2, 85.6), (6.4, 90.0)];
            let beads = string.into_iter().flat_map(|(x, y)| either_side(x, y));
            let beads: Vec<_> = beads.chain([point(0.0, 91.6)]).collect();
            beads.iter().for_each(|&at| canvas.fill(circle(at, 4.1), INK));
            canvas.fill(circles(beads, 3.0), WHITE);
        }
        Some(Look::StripedScarf) => {
            let tail = "M 4,84 L 17,82 L 21,105 L 7,106 Z";
            let tail_stripes =
                "M 4.9,91 L 18.2,89 L 18.9,93 L 5.5,95 Z M 6,99 L 19.6,97 L 20.3,101 L 6.6,103 Z";
            striped(canvas, tail, tail_stripes);
            let wrap = "M -17,73 Q 0,80 17,73 Q 21,79 19,85 Q 0,94 -19,85 Q -21,79 -17,73 Z";
            let wrap_stripes = "M -13,74.4 L -8,75.7 L -9,88.5 L -14.5,86.9 Z \
                M -2.6,76.4 L 2.6,76.4 L 2.8,89.4 L -2.8,89.4 Z M 13,74.4 L 8,75.7 L 9,88.5 L 14.5,86.9 Z";
            striped(canvas, wrap, wrap_stripes);
        }
        Some(Look::BowTie) => {
            canvas.outlined(shape("M -9,76 Q 0,82 9,76 L 13,81 L 0,101 L -13,81 Z"), WHITE);
            canvas.outlined(pair("M 1,85 L 15,77.5 Q 18.5,85.5 15,93.5 L 1,86 Z"), PINK);
            canvas.outlined(ovals(&[point(0.0, 85.5)], point(7.0, 8.0)), PINK);
        }
        _ => {}
    }
}

fn striped(canvas: &mut Canvas, cloth: &str, stripes: &str) {
    canvas.fill(shape(cloth), RED);
    canvas.fill(shape(stripes), WHITE);
    canvas.stroke(shape(cloth), INK.pen(OUTLINE));
}

pub(super) fn hat(canvas: &mut Canvas, look: Option<Look>) {
    match look {
        Some(Look::Beret) => {
            canvas.stroke(shape("M 2,12 L 4,6"), INK.pen(3.0));
            let cap = "M -25,31 C -36,22 -20,10 2,11 C 24,12 42,24 36,33 C 34,37 28,37 24,35 \
                C 10,29 -10,28 -25,31 Z";
            canvas.outlined(shape(cap), PLUM);
            let band = "M -25,31 C -10,24 12,25 25,32 L 24,36 C 10,30 -10,29 -24,34.5 Z";
            canvas.outlined(shape(band), Colour::hex(0x5e_2472));
        }
        Some(Look::SunHat) => {
            let brim = "M -47,35 C -44,24 -24,20 0,20 C 24,20 44,22 47,31 C 46,40 34,34 20,34 \
                C 6,33 -8,34 -22,36 C -34,38 -45,43 -47,35 Z";
            canvas.outlined(shape(brim), STRAW);
            canvas.outlined(shape("M -21,26 C -22,1 20,0 21,25 Q 0,31 -21,26 Z"), STRAW);
            let ribbon = "M -20.2,19 Q 0,24 20,18 L 21,25 Q 0,31 -21,26 Z";
            canvas.outlined(shape(ribbon), Colour::hex(0xf0_7a8c));
            let petals = [(0.0, -3.6), (3.5, -1.1), (2.2, 3.0), (-2.2, 3.0), (-3.5, -1.1)];
            let daisy = point(-15.0, 22.0);
            canvas.fill(circles(petals.map(|(x, y)| daisy + point(x, y) * 1.1), 2.3), WHITE);
            canvas.fill(circle(daisy, 2.4), GOLD);
        }
        Some(Look::BowlerHat) => {
            canvas.outlined(shape("M -22,31 C -25,-5 25,-5 22,31 Z"), FELT);
            let band = "M -22,22 Q 0,25 22,22 L 22,31 L -22,31 Z";
            canvas.outlined(shape(band), Colour::hex(0xb4_bac6));
            let brim =
                "M -33,25 C -26,30 26,30 33,25 C 36,32 24,35.5 0,35.5 C -24,35.5 -36,32 -33,25 Z";
            canvas.outlined(shape(brim), FELT);
            canvas.stroke(shape("M -15,17 Q -13,10 -6,8.5"), WHITE.with_opacity(120).pen(1.8));
        }
        _ => {}
    }
}

/// Clear glass goes under the eyes, which would look dim behind it.
pub(super) fn lenses(canvas: &mut Canvas, look: Option<Look>) {
    canvas.fill(rims(look), LENS);
}

fn rims(look: Option<Look>) -> Option<Path> {
    match look? {
        Look::Spectacles => circles(either_side(10.6, 51.0), 8.4),
        Look::Monocle => circle(point(10.4, 51.0), 8.6),
        _ => None,
    }
}

pub(super) fn eyewear(canvas: &mut Canvas, look: Option<Look>) {
    match look {
        Some(Look::Spectacles) => {
            canvas.stroke(rims(look), INK.pen(2.3));
            canvas.stroke(pair("M 0,49 L 2.2,49.6 M 19,49.5 L 22,48.5"), INK.pen(2.0));
        }
        Some(Look::Sunglasses) => {
            // The white frames keep dark lenses clear of dark skin and black hair.
            let frames = "M 0,46.5 Q 12,42.5 24.5,42.5 C 24,55 19,60 11.5,60 C 5,60 2.5,55 1.6,51 \
                L -1.6,51 C -2.5,55 -5,60 -11.5,60 C -19,60 -24,55 -24.5,42.5 Q -12,42.5 0,46.5 Z";
            canvas.fill(shape(frames), WHITE);
            canvas.stroke(shape(frames), INK.pen(0.9));
            let lens = "M 3.2,47.6 Q 12,44.8 22,44.6 C 21,54 17.5,57.8 11.5,57.8 C 6,57.8 3.8,53 3.2,47.6 Z";
            canvas.fill(pair(lens), INK);
            canvas.stroke(shape("M -15,52 L -11,48.4 M 9,52.4 L 13,48.4"), LENS.pen(1.3));
        }
        Some(Look::Monocle) => {
            let chain = shape("M 17,57 C 22,64 17,72 22,77 Q 25,80 29,78");
            canvas.stroke(chain.clone(), INK.pen(3.0));
            canvas.stroke(chain, GOLD.pen(1.5));
            canvas.stroke(rims(look), INK.pen(4.4));
            canvas.stroke(rims(look), GOLD.pen(2.3));
        }
        _ => {}
    }
}
