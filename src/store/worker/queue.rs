//! A bounded queue whose readers sleep as soon as it is empty.
//!
//! The channels of the standard library and of crossbeam first spin and yield, which is wasted on a
//! bot that is idle between most moves.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

pub(super) struct Queue<T> {
    state: Mutex<QueueState<T>>,
    changed: Condvar,
    limit: usize,
}

struct QueueState<T> {
    items: VecDeque<T>,
    sleepers: usize,
    is_closed: bool,
}

impl<T> Queue<T> {
    pub fn new(limit: usize) -> Self {
        let state = QueueState { items: VecDeque::new(), sleepers: 0, is_closed: false };
        Self { state: Mutex::new(state), changed: Condvar::new(), limit }
    }

    pub fn len(&self) -> usize {
        self.state().items.len()
    }

    /// Gives the item back if the queue is full.
    pub fn push(&self, item: T) -> Result<(), T> {
        let mut state = self.state();
        if state.items.len() >= self.limit {
            return Err(item);
        }
        state.items.push_back(item);
        let has_sleepers = state.sleepers > 0;
        drop(state);
        // Waking is a system call even when no one waits.
        if has_sleepers {
            self.changed.notify_one();
        }
        Ok(())
    }

    /// Waits for the oldest item. There is none once the queue is closed and empty.
    pub fn pop(&self) -> Option<T> {
        let mut state = self.state();
        state.sleepers += 1;
        let waited = self.changed.wait_while(state, |it| it.items.is_empty() && !it.is_closed);
        let mut state = waited.unwrap_or_else(PoisonError::into_inner);
        state.sleepers -= 1;
        state.items.pop_front()
    }

    /// Moves up to `most` items to `batch`, without waiting.
    pub fn take_more(&self, most: usize, batch: &mut Vec<T>) {
        let items = &mut self.state().items;
        batch.extend(items.drain(..most.min(items.len())));
    }

    pub fn close(&self) {
        self.state().is_closed = true;
        self.changed.notify_all();
    }

    fn state(&self) -> MutexGuard<'_, QueueState<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_keeps_order_refuses_past_its_limit_and_is_emptied_after_closing() {
        let (queue, mut batch) = (Queue::new(4), Vec::new());
        assert_eq!((0..5).try_for_each(|n| queue.push(n)), Err(4));
        queue.take_more(2, &mut batch);
        queue.close();
        assert_eq!((batch, queue.len()), (vec![0, 1], 2));
        assert_eq!([(); 3].map(|()| queue.pop()), [Some(2), Some(3), None]);
    }

    #[test]
    fn each_item_reaches_one_of_several_readers() {
        let queue = Queue::new(usize::MAX);
        let mut read = std::thread::scope(|scope| {
            let read_all = || Vec::from_iter(std::iter::from_fn(|| queue.pop()));
            let readers = [(); 3].map(|()| scope.spawn(read_all));
            (0..10_000).for_each(|n| queue.push(n).unwrap());
            queue.close();
            readers.map(|reader| reader.join().unwrap()).concat()
        });
        read.sort_unstable();
        assert_eq!(read, Vec::from_iter(0..10_000));
    }
}
