//! What the kernel keeps in memory, and for how long.
//!
//! The maps are caches. The store is the truth, and its version check settles every race, so an
//! entry that is evicted comes back unnoticed.

use std::any::Any;
use std::sync::Arc;
use std::time::Duration;

use super::cache::Cache;
use super::languages::LanguageChoices;
use crate::blocking::BlockingPool;
use crate::clock::Moment;
use crate::engine::day::Day;
use crate::ids::{PlayerId, RequestId, SaveKey, ServerId, Slot};
use crate::store::{Store, Version, Whereabouts};
use crate::words::Languages;

pub(super) const IDLE_LIMIT: Duration = Duration::from_secs(15 * 60);
pub(super) const MOST_SESSIONS: usize = 12_000;
/// Under memory pressure, a world of this size is the first to be evicted before [`IDLE_LIMIT`].
const ORDINARY_WORLD_BYTES: f64 = 16_384.0;

pub(crate) struct Sessions {
    pub store: Store,
    pub blocking: BlockingPool,
    /// Other processes write to the store, so nothing cached is trusted without asking it.
    pub is_store_shared: bool,
    pub languages: Arc<LanguageChoices>,
    pub(super) slots: Cache<SaveKey, CachedSlot>,
    pub(super) players: Cache<PlayerId, CachedPlayer>,
}

/// One slot, as the store last had it. The default holds no game.
#[derive(Default)]
pub(super) struct CachedSlot {
    pub version: Option<Version>,
    /// A `Session` of the slot's mode.
    pub session: Option<Box<dyn Any + Send + Sync>>,
    /// How much memory evicting the session may free.
    pub world_bytes: usize,
}

/// What the store is known to have about a player, to save asking or telling it again.
#[derive(Default)]
pub(super) struct CachedPlayer {
    /// Their last request that changed anything.
    pub last_commit: Option<RequestId>,
    pub whereabouts: Option<Whereabouts>,
    /// The slot that was last stored as their focus.
    pub focus: Option<Slot>,
    pub member: Option<(ServerId, String)>,
    pub active: Option<(Option<ServerId>, Day)>,
}

impl Sessions {
    pub fn new(store: Store, is_store_shared: bool, languages: Languages) -> Self {
        let languages = Arc::new(LanguageChoices::new(languages));
        let (blocking, slots, players) = Default::default();
        Self { store, blocking, is_store_shared, languages, slots, players }
    }

    pub fn live_count(&self) -> usize {
        self.slots.len()
    }

    /// Evicts what is idle, and the idlest of what is too many.
    pub fn evict_idle(&self, now: Moment) {
        self.slots.trim(now, IDLE_LIMIT, MOST_SESSIONS);
        self.players.trim(now, IDLE_LIMIT, MOST_SESSIONS);
    }

    /// Evicts sessions that have worlds of their own while `is_over_budget`. They go by idle time
    /// multiplied by size, so that a huge world displaces itself and not the small ones.
    pub fn evict_large(&self, now: Moment, is_over_budget: impl Fn() -> bool) {
        let mut limit = IDLE_LIMIT.as_secs_f64() * ORDINARY_WORLD_BYTES;
        while is_over_budget() && limit >= 1.0 {
            limit /= 2.0;
            self.slots.evict(now, |idle, slot| {
                idle.as_secs_f64() * slot.map_or(0, |slot| slot.world_bytes) as f64 > limit
            });
        }
    }

    /// Evicts all that is not in use, for when something else has changed the store.
    pub fn evict_all(&self) {
        self.slots.evict(Moment::default(), |_, _| true);
        self.players.evict(Moment::default(), |_, _| true);
    }

    /// Call this when rows about a player were changed other than by a request of theirs. The
    /// caller must hold no lock.
    pub async fn invalidate_player(&self, player: PlayerId) {
        self.players.invalidate(player).await;
    }

    /// Call this when a save was changed other than through its lock. The caller must not hold it.
    pub async fn invalidate(&self, key: SaveKey) {
        self.slots.invalidate(key).await;
    }
}
