//! Solving, checking and drawing: off the async workers, and only so much at once.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::ids::PlayerId;
use crate::metrics::{self, Count};

/// For a worker.
pub(crate) const LONGEST_WAIT: Duration = Duration::from_secs(10);

/// A kind of work. Each has its own threads and queue, so that one cannot hold up another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lane {
    /// Cases whose cost is known to be small.
    Light,
    /// Moves in cases that anyone may have written.
    Heavy,
    Checking,
    Drawing,
}

struct Limits {
    threads: usize,
    /// How many may wait, in all and for one player.
    places: usize,
    places_each: usize,
}

impl Lane {
    const ALL: [Self; 4] = [Self::Light, Self::Heavy, Self::Checking, Self::Drawing];

    /// A queue holds a few seconds of work. Each place in the checking queue may hold a file too.
    fn limits(self) -> Limits {
        let (threads, places, places_each) = match self {
            Self::Light => (2, 2048, 64),
            Self::Heavy => (2, 1024, 4),
            Self::Checking => (1, 8, 3),
            Self::Drawing => (1, 48, 3),
        };
        Limits { threads, places, places_each }
    }
}

/// The queue was full, or the wait was too long.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct NoWorker;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("work on a thread of its own panicked")]
pub(crate) struct WorkerPanicked;

pub(crate) struct BlockingPool {
    queues: [Arc<Queue>; Lane::ALL.len()],
}

struct Queue {
    lane: Lane,
    threads: Arc<Semaphore>,
    waiting: Mutex<Waiting>,
}

#[derive(Default)]
struct Waiting {
    total: usize,
    by_player: HashMap<Option<PlayerId>, usize>,
}

/// A place in a queue, given up when it is dropped.
pub(crate) struct QueuePlace {
    queue: Arc<Queue>,
    player: Option<PlayerId>,
}

/// The right to use one of a lane's threads once.
pub(crate) struct Worker {
    lane: Lane,
    permit: OwnedSemaphorePermit,
}

impl Default for BlockingPool {
    fn default() -> Self {
        let queue = |lane: Lane| {
            let threads = Arc::new(Semaphore::new(lane.limits().threads));
            Arc::new(Queue { lane, threads, waiting: Mutex::default() })
        };
        Self { queues: Lane::ALL.map(queue) }
    }
}

impl BlockingPool {
    /// A worker, if one is free and no one is waiting for it.
    pub fn free_worker(&self, lane: Lane) -> Option<Worker> {
        let permit = Arc::clone(&self.queues[lane as usize].threads).try_acquire_owned();
        Some(Worker { lane, permit: permit.ok()? })
    }

    /// # Errors
    /// At once, if the queue is full or `player` has their share of it.
    pub fn join_queue(&self, lane: Lane, player: Option<PlayerId>) -> Result<QueuePlace, NoWorker> {
        let (queue, limits) = (&self.queues[lane as usize], lane.limits());
        let mut waiting = queue.waiting();
        let own = waiting.by_player.get(&player).copied().unwrap_or_default();
        if waiting.total >= limits.places || own >= limits.places_each {
            metrics::count(Count::QueueFull);
            return Err(NoWorker);
        }
        waiting.total += 1;
        waiting.by_player.insert(player, own + 1);
        Ok(QueuePlace { queue: Arc::clone(queue), player })
    }
}

impl Queue {
    fn waiting(&self) -> MutexGuard<'_, Waiting> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl QueuePlace {
    pub async fn wait(self) -> Result<Worker, NoWorker> {
        let permit = Arc::clone(&self.queue.threads).acquire_owned();
        let Ok(Ok(permit)) = tokio::time::timeout(LONGEST_WAIT, permit).await else {
            metrics::count(Count::QueueFull);
            return Err(NoWorker);
        };
        Ok(Worker { lane: self.queue.lane, permit })
    }
}

impl Drop for QueuePlace {
    fn drop(&mut self) {
        let mut waiting = self.queue.waiting();
        waiting.total -= 1;
        if let Some(own @ 2..) = waiting.by_player.remove(&self.player) {
            waiting.by_player.insert(self.player, own - 1);
        }
    }
}

impl Worker {
    pub fn lane(&self) -> Lane {
        self.lane
    }

    pub async fn run<T: Send + 'static>(
        self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, WorkerPanicked> {
        let permit = self.permit;
        let work = tokio::task::spawn_blocking(move || {
            let _held_until_done = permit;
            work()
        });
        work.await.or(Err(WorkerPanicked))
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_busy_lane_holds_up_only_itself() {
        let pool = BlockingPool::default();
        let slow = pool.free_worker(Lane::Checking).unwrap();
        let mut queued = Box::pin(pool.join_queue(Lane::Checking, None).unwrap().wait());
        assert!((&mut queued).now_or_never().is_none());
        assert_eq!(pool.free_worker(Lane::Light).unwrap().run(|| 7).await, Ok(7));
        drop(slow);
        assert!(pool.free_worker(Lane::Checking).is_none(), "it went ahead of the queue");
        assert_eq!(queued.await.unwrap().run(|| true).await, Ok(true));
    }

    #[test]
    fn a_queue_has_so_many_places_and_one_player_a_share_of_them() {
        let (pool, limits) = (BlockingPool::default(), Lane::Drawing.limits());
        let join = |player| pool.join_queue(Lane::Drawing, Some(PlayerId(player))).ok();
        let own: Vec<_> = (0..100).filter_map(|_| join(0)).collect();
        let others: Vec<_> = (1..100).filter_map(join).collect();
        assert_eq!((own.len(), own.len() + others.len()), (limits.places_each, limits.places));
        drop((own, others));
        let waiting = pool.queues[Lane::Drawing as usize].waiting();
        assert_eq!((waiting.total, waiting.by_player.len()), (0, 0));
    }
}
