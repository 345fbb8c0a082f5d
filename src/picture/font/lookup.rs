//! Finds a face by its id, among the fonts that are compiled in and the host's.

use std::sync::LazyLock;

use tiny_skia_path::Path;

use super::face::{Face, FaceId, Glyph};
use super::{Font, host};

static BUILT_IN: LazyLock<[Option<Face>; 3]> = LazyLock::new(|| {
    use dejavu::{sans_condensed, serif_condensed};
    [
        (Font::Regular, sans_condensed::regular()),
        (Font::Bold, sans_condensed::bold()),
        (Font::Serif, serif_condensed::bold()),
    ]
    .map(|(font, data)| Some(Face::new(FaceId::BuiltIn(font), harfrust::Font::new(data, 0)?)))
});

impl FaceId {
    pub(super) fn face(self) -> Option<&'static Face> {
        match self {
            Self::BuiltIn(font) => BUILT_IN[font as usize].as_ref(),
            Self::Host(index) => host::fonts().face(index),
        }
    }
}

impl Glyph {
    /// In outline units, with y running down from the baseline. A space has none.
    pub fn outline(self) -> Option<Path> {
        self.face.face()?.outline(self.id)
    }
}
