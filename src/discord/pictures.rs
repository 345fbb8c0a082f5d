//! Draws pictures on a worker's thread, and keeps them for the next player who is shown the same.

use std::hash::{Hash, Hasher};
use std::sync::LazyLock;
use std::time::Duration;

use bytes::Bytes;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use sha2::{Digest, Sha256};
use tokio::time::timeout;

use crate::blocking::{BlockingPool, LONGEST_WAIT, Lane};
use crate::ids::PlayerId;
use crate::metrics::{self, Count};
use crate::picture;
use crate::screen::Drawing;
use crate::words::Language;

const CACHE_BYTES: u64 = 8 << 20;
const ORDINARY_BYTES: u64 = 40_000;
/// The wait for a worker, and time to draw the largest map.
const PATIENCE: Duration = LONGEST_WAIT.saturating_add(Duration::from_secs(5));

/// A picture that was shown only once is the first to make room.
static CACHE: LazyLock<Cache<Fingerprint, Picture, BySize>> = LazyLock::new(|| {
    Cache::with_weighter((CACHE_BYTES / ORDINARY_BYTES) as usize, CACHE_BYTES, BySize)
});

#[derive(Clone)]
pub(super) struct Picture {
    pub png: Bytes,
    /// The names that the picture can only number.
    pub footnotes: Vec<String>,
}

/// Whose share of which queue a picture that must be drawn takes.
pub(super) struct Painter<'a> {
    pub pool: &'a BlockingPool,
    pub lane: Lane,
    pub player: Option<PlayerId>,
}

impl Painter<'_> {
    /// Those who ask for a picture while it is being drawn wait for it, and take no place in the
    /// queue. `None` if there is no worker, or it cannot be drawn.
    pub async fn picture(&self, drawing: &Drawing, language: Language) -> Option<Picture> {
        // A passport is one player's, and must not outlast their being forgotten.
        if matches!(drawing, Drawing::Passport(_)) {
            return self.draw(drawing, language).await;
        }
        let draw = async { self.draw(drawing, language).await.ok_or(()) };
        let fingerprint = Fingerprint::of(drawing, language);
        // When the one who was to draw it gives up, the next takes over, and would wait afresh.
        timeout(PATIENCE, CACHE.get_or_insert_async(&fingerprint, draw)).await.ok()?.ok()
    }

    async fn draw(&self, drawing: &Drawing, language: Language) -> Option<Picture> {
        let worker = self.pool.join_queue(self.lane, self.player).ok()?.wait().await.ok()?;
        let drawing = drawing.clone();
        let drawn = worker.run(move || {
            metrics::count(Count::PicturesDrawn);
            // The cache counts a picture's length, so it must hold no spare room.
            let png = picture::png(&drawing, language).map(Vec::into_boxed_slice);
            png.map(|png| Picture { png: png.into(), footnotes: picture::footnotes(&drawing) })
        });
        let drawn = drawn.await.ok()?;
        drawn.inspect_err(|error| tracing::error!(%error, "could not draw a picture")).ok()
    }
}

/// Stands for a drawing, which may be far larger than its picture. It is a cryptographic hash, so
/// that no author can make a case whose map is mistaken for another's.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Fingerprint([u8; 32]);

impl Fingerprint {
    fn of(drawing: &Drawing, language: Language) -> Self {
        let mut bytes = HashedBytes(Sha256::new());
        (drawing, language.code()).hash(&mut bytes);
        Self(bytes.0.finalize().into())
    }
}

struct HashedBytes(Sha256);

impl Hasher for HashedBytes {
    fn write(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.clone().finalize().iter().fold(0, |hash, &byte| hash << 8 | u64::from(byte))
    }
}

#[derive(Clone)]
struct BySize;

impl Weighter<Fingerprint, Picture> for BySize {
    fn weight(&self, _: &Fingerprint, picture: &Picture) -> u64 {
        (picture.png.len() + picture.footnotes.iter().map(String::len).sum::<usize>()) as u64
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::screen::{Journey, Passport, Position, Waypoint};
    use crate::words::pseudo;

    fn route(title: &str, longitude: f64) -> Drawing {
        let position = Position::new(10.0, longitude).unwrap();
        let stop = Waypoint { name: "A".into(), position, is_here: false, is_ruled_out: false };
        Journey { title: title.into(), trail: vec![stop], candidates: Vec::new() }.into()
    }

    async fn png(pool: &BlockingPool, drawing: &Drawing, language: Language) -> Bytes {
        let painter = Painter { pool, lane: Lane::Drawing, player: None };
        painter.picture(drawing, language).await.unwrap().png
    }

    #[tokio::test]
    async fn a_crowd_far_larger_than_the_queue_shares_one_picture() {
        let (pool, drawing) = (BlockingPool::default(), route("For a crowd", 0.0));
        let all = join_all((0..500).map(|_| png(&pool, &drawing, Language::english()))).await;
        assert!(all.iter().all(|it| it.as_ptr() == all[0].as_ptr()));
    }

    #[tokio::test(start_paused = true)]
    async fn a_crowd_that_finds_no_worker_gives_up_together() {
        let (pool, drawing) = (BlockingPool::default(), route("Never drawn", 0.0));
        let (_busy, began) = (pool.free_worker(Lane::Drawing), tokio::time::Instant::now());
        let painter = Painter { pool: &pool, lane: Lane::Drawing, player: None };
        let all = join_all((0..5).map(|_| painter.picture(&drawing, Language::english()))).await;
        assert!(all.iter().all(Option::is_none));
        assert_eq!(began.elapsed(), PATIENCE);
    }

    #[tokio::test]
    async fn another_place_or_language_is_another_picture_and_no_passport_is_kept() {
        let (pool, english) = (BlockingPool::default(), Language::english());
        let first = png(&pool, &route("Apart", 0.0), english).await;
        assert_ne!(first, png(&pool, &route("Apart", 90.0), english).await);
        assert_ne!(first, png(&pool, &route("Apart", 0.0), pseudo::language()).await);
        let passport = Passport::default().into();
        let (one, again) = (png(&pool, &passport, english).await, png(&pool, &passport, english));
        assert_ne!(one.as_ptr(), again.await.as_ptr());
    }
}
