//! The threads that own the connections, and the bounded queues that feed them.

mod queue;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use self::queue::Queue;
use super::sql::{Connection, Sql, transaction};
use super::{Result, StoreError};

const QUEUE_LENGTH: usize = 4096;
/// A request that has waited this long is dropped, so that a move does not land long after the
/// player has given up on it.
const SHELF_LIFE: Duration = Duration::from_secs(10);
const MAX_BATCH: usize = 512;
/// Under load, a short wait lets many more moves share one sync of the disk.
const LINGER: Duration = Duration::from_millis(8);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Duty {
    Read,
    /// One transaction a request.
    Write,
    /// One transaction for all the requests that are waiting.
    WriteInBatches,
}

/// Dropping it waits for the threads to do what is queued.
pub(super) struct Pool {
    queue: Arc<Queue<Job>>,
    threads: Vec<JoinHandle<()>>,
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.queue.close();
        for thread in self.threads.drain(..) {
            let _ = thread.join();
        }
    }
}

impl Pool {
    pub fn start(duty: Duty, connections: Vec<Box<dyn Connection>>) -> Result<Self> {
        let mut pool = Self { queue: Arc::new(Queue::new(QUEUE_LENGTH)), threads: Vec::new() };
        let name = if duty == Duty::Read { "store-read" } else { "store-write" };
        for mut connection in connections {
            let jobs = Arc::clone(&pool.queue);
            let work = move || serve(duty, &jobs, connection.as_mut());
            pool.threads.push(thread::Builder::new().name(name.into()).spawn(work)?);
        }
        Ok(pool)
    }

    pub fn backlog(&self) -> usize {
        self.queue.len()
    }

    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnMut(&mut dyn Sql) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let (reply, answer) = oneshot::channel();
        let task = Box::new(PendingWork { work, value: None, reply });
        let job = Job { task, queued: Instant::now() };
        self.queue.push(job).map_err(|_| StoreError::Overloaded)?;
        answer.await.unwrap_or_else(|_| Err(crashed()))
    }
}

struct Job {
    task: Box<dyn Task>,
    queued: Instant,
}

/// Work whose value is held back until its transaction has committed.
trait Task: Send {
    fn run(&mut self, sql: &mut dyn Sql) -> Result<()>;
    fn finish(self: Box<Self>, outcome: Result<()>);
}

struct PendingWork<Work, T> {
    work: Work,
    value: Option<T>,
    reply: oneshot::Sender<Result<T>>,
}

impl<Work: FnMut(&mut dyn Sql) -> Result<T> + Send, T: Send> Task for PendingWork<Work, T> {
    fn run(&mut self, sql: &mut dyn Sql) -> Result<()> {
        let result = catch_unwind(AssertUnwindSafe(|| (self.work)(sql))).map_err(|_| crashed())?;
        self.value = Some(result?);
        Ok(())
    }

    fn finish(self: Box<Self>, outcome: Result<()>) {
        let Self { value, reply, .. } = *self;
        let _ = reply.send(outcome.and_then(|()| value.ok_or_else(crashed)));
    }
}

fn crashed() -> StoreError {
    StoreError::Failed("a database request crashed".into())
}

fn serve(duty: Duty, jobs: &Queue<Job>, connection: &mut dyn Connection) {
    let mut is_busy = false;
    while let Some(first) = jobs.pop() {
        let mut batch = vec![first];
        if is_busy {
            thread::sleep(LINGER);
        }
        if duty == Duty::WriteInBatches {
            jobs.take_more(MAX_BATCH - 1, &mut batch);
        }
        let batch: Vec<Box<dyn Task>> = batch.into_iter().filter_map(fresh).collect();
        is_busy = batch.len() > 1;
        match duty {
            Duty::Read => batch.into_iter().for_each(|mut task| {
                let outcome = task.run(connection);
                task.finish(outcome);
            }),
            Duty::Write | Duty::WriteInBatches => write(connection, batch, true),
        }
    }
}

fn fresh(job: Job) -> Option<Box<dyn Task>> {
    if job.queued.elapsed() < SHELF_LIFE {
        return Some(job.task);
    }
    job.task.finish(Err(StoreError::Overloaded));
    None
}

/// If a task fails, each gets a second try alone: one bad request must not fail its neighbours,
/// and a clash with another process passes. A failed commit is never tried again, since it may
/// have succeeded.
fn write(connection: &mut dyn Connection, mut batch: Vec<Box<dyn Task>>, may_retry: bool) {
    let mut task_failed = false;
    let outcome = transaction(connection, |sql| {
        batch.iter_mut().try_for_each(|task| task.run(sql)).inspect_err(|_| task_failed = true)
    });
    for task in batch {
        if task_failed && may_retry {
            write(connection, vec![task], false);
        } else {
            task.finish(outcome.clone());
        }
    }
}
