//! One font, compiled in or the host's, and the outlines of its glyphs.

use std::sync::Arc;

use dashmap::DashMap;
use harfrust::{Buffer, Direction, Script, ShapeOptions, ShapePlan, ShaperFont};
use read_fonts::TableProvider;
use read_fonts::model::glyph::outline::{DrawMemory, DrawOptions, PathSink};
use read_fonts::tables::kern::SubtableKind;
use read_fonts::types::GlyphId;
use tiny_skia_path::{Path, PathBuilder};

use super::letters::is_invisible;
use super::{Font, UNITS_PER_EM};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::picture) enum FaceId {
    BuiltIn(Font),
    /// Its place among the host's fonts.
    Host(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::picture) struct Glyph {
    pub face: FaceId,
    pub id: GlyphId,
}

pub(super) struct Face {
    pub id: FaceId,
    font: harfrust::Font,
    /// Whether each character asked about so far has an outline.
    inked: DashMap<char, bool>,
    /// A plan takes longer to make than a name takes to shape.
    plans: DashMap<(Script, Direction), Arc<ShapePlan>>,
}

impl Face {
    pub fn new(id: FaceId, font: harfrust::Font) -> Self {
        Self { id, font, inked: DashMap::new(), plans: DashMap::new() }
    }

    pub fn glyph(&self, c: char) -> Option<Glyph> {
        let id = self.font.charmap().map_unicode(c).filter(|&id| id != GlyphId::NOTDEF)?;
        Some(Glyph { face: self.id, id })
    }

    /// Whether all of `text` would show. A colour or damaged font may list what it cannot draw.
    pub fn draws(&self, text: &str) -> bool {
        text.chars().filter(|&c| !is_invisible(c)).all(|c| {
            let Some(glyph) = self.glyph(c) else { return false };
            c.is_whitespace()
                || *self.inked.entry(c).or_insert_with(|| self.outline(glyph.id).is_some())
        })
    }

    /// In the font's own units, as is [`Self::kerning`].
    pub fn advance(&self, glyph: Glyph) -> f32 {
        self.font.glyph_metrics().h_advance(glyph.id)
    }

    /// What to add between a left and a right glyph.
    pub fn kerning(&self) -> impl Fn(Glyph, Glyph) -> f32 {
        let table = self.font.tables().kern().ok();
        let pairs = table.and_then(|table| match table.subtables().next()?.ok()?.kind() {
            Ok(SubtableKind::Format0(pairs)) => Some(pairs),
            _ => None,
        });
        move |left, right| {
            pairs.as_ref().and_then(|pairs| pairs.kerning(left.id, right.id)).unwrap_or(0) as f32
        }
    }

    /// The glyphs of `text` from left to right, positioned in outline units.
    pub fn shape(&self, text: &str, script: Script, direction: Direction) -> Option<Buffer> {
        let plan = || Arc::new(ShapePlan::new(&self.font, direction, Some(script), None, &[]));
        let plan = Arc::clone(&self.plans.entry((script, direction)).or_insert_with(plan));
        let mut buffer = Buffer::new();
        buffer.push_str(text);
        buffer.set_script(Some(script));
        buffer.set_direction(direction);
        buffer.set_flags(harfrust::BufferFlags::REMOVE_DEFAULT_IGNORABLES);
        let font = ShaperFont::new(&self.font).with_scale(UNITS_PER_EM as i32);
        harfrust::shape(&font, &mut buffer, ShapeOptions::new().plan(Some(&plan))).ok()?;
        Some(buffer)
    }

    pub fn outline(&self, id: GlyphId) -> Option<Path> {
        let mut tracer = Tracer(PathBuilder::new());
        let options = DrawOptions::new().with_ppem(Some(UNITS_PER_EM));
        self.font
            .outline_glyphs()
            .get(id)?
            .draw(&options, DrawMemory::Scratch, &mut tracer)
            .ok()?;
        tracer.0.finish()
    }
}

struct Tracer(PathBuilder);

impl PathSink for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, -y1, x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, -y1, x2, -y2, x, -y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
