//! Writes a page as a PNG.

use std::collections::BTreeMap;

use tiny_skia_path::{Path, PathSegment};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{Affine, BezPath, PathEl, Rect, Stroke, Vec2};
use vello_cpu::peniko::Fill;
use vello_cpu::{Pixmap, RenderContext, Resources};

use super::canvas::{Mark, Page, Pen};
use super::geometry::Point;
use super::indexed::IndexedImage;
use super::palette::Colour;

/// Bounds the memory that one picture takes, at four bytes a pixel.
const MAX_PIXELS: u64 = 32 << 20;
/// Higher levels take much longer and save little.
const DEFLATE_LEVEL: u8 = 2;

/// A picture that could not be made.
#[derive(Debug, thiserror::Error)]
pub(crate) enum DrawError {
    #[error("a picture of {width} by {height} pixels is too large to draw")]
    Size { width: u32, height: u32 },
    #[error("the picture could not be written as a PNG: {0}")]
    Encoding(String),
}

/// `scale` is the image's pixels to one of the page's.
pub(super) fn encode(page: &Page, scale: f32) -> Result<Vec<u8>, DrawError> {
    let [width, height] = [page.width, page.height].map(|length| (length as f32 * scale) as u32);
    let fits = (1..=MAX_PIXELS).contains(&(u64::from(width) * u64::from(height)));
    let (true, [Ok(columns), Ok(rows)]) = (fits, [width, height].map(u16::try_from)) else {
        return Err(DrawError::Size { width, height });
    };
    let (mut context, mut pixmap) = (RenderContext::new(columns, rows), Pixmap::new(columns, rows));
    paint_page(page, scale, &mut context);
    context.render(&mut pixmap, &mut Resources::new());
    write(&IndexedImage::of(pixmap.data_as_u8_slice().as_chunks().0), width, height)
        .map_err(|error| DrawError::Encoding(error.to_string()))
}

/// Flat colours pack best, and fastest, as unfiltered indices.
fn write(image: &IndexedImage, width: u32, height: u32) -> Result<Vec<u8>, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(image.palette.as_flattened());
    encoder.set_filter(png::Filter::NoFilter);
    encoder.set_deflate_compression(png::DeflateCompression::Level(DEFLATE_LEVEL));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&image.indices)?;
    writer.finish()?;
    Ok(bytes)
}

fn paint_page(page: &Page, scale: f32, context: &mut RenderContext) {
    let outlines: BTreeMap<_, _> =
        page.outlines().into_iter().map(|(glyph, path)| (glyph, curves(&path))).collect();
    let in_place = Affine::scale(scale.into());
    context.set_paint(color(page.background));
    context.fill_rect(&Rect::new(0.0, 0.0, context.width().into(), context.height().into()));
    for mark in &page.marks {
        context.set_transform(in_place);
        match mark {
            Mark::Fill(path, colour) => {
                context.set_paint(color(*colour));
                context.set_fill_rule(Fill::EvenOdd);
                context.fill_path(&curves(path));
            }
            Mark::Stroke(path, pen) => {
                context.set_paint(color(pen.colour));
                context.set_stroke(stroke(*pen));
                context.stroke_path(&curves(path));
            }
            Mark::Text(run) => {
                let line = in_place
                    .pre_translate(vector(run.origin))
                    .pre_rotate(run.turn.to_radians().into())
                    .pre_scale(run.scale.into());
                context.set_paint(color(run.colour));
                context.set_fill_rule(Fill::NonZero);
                for (glyph, offset) in &run.glyphs {
                    let Some(path) = outlines.get(glyph) else { continue };
                    context.set_transform(line.pre_translate(vector(*offset)));
                    context.fill_path(path);
                }
            }
        }
    }
    context.flush();
}

fn curves(path: &Path) -> BezPath {
    let at = |point: tiny_skia_path::Point| (f64::from(point.x), f64::from(point.y)).into();
    let element = |segment| match segment {
        PathSegment::MoveTo(to) => PathEl::MoveTo(at(to)),
        PathSegment::LineTo(to) => PathEl::LineTo(at(to)),
        PathSegment::QuadTo(control, to) => PathEl::QuadTo(at(control), at(to)),
        PathSegment::CubicTo(first, second, to) => PathEl::CurveTo(at(first), at(second), at(to)),
        PathSegment::Close => PathEl::ClosePath,
    };
    path.segments().map(element).collect()
}

fn vector(point: Point) -> Vec2 {
    Vec2::new(point.x.into(), point.y.into())
}

fn color(Colour([red, green, blue, opacity]): Colour) -> AlphaColor<Srgb> {
    AlphaColor::from_rgba8(red, green, blue, opacity)
}

/// Its caps and joins are round.
fn stroke(pen: Pen) -> Stroke {
    Stroke::new(pen.width.into()).with_dashes(0.0, pen.dashes.into_iter().flatten().map(f64::from))
}
