//! Work that is kept off the frame thread, on Bevy's task pools.

use crate::search::Limits;
use async_lock::Semaphore;
use std::future::ready;
use std::sync::{
    Arc, Mutex,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    tasks::{AsyncComputeTaskPool, IoTaskPool, Task, TaskPool, available_parallelism, block_on},
};

/// More than so many searches wait their turn, which bounds the memory that they take.
const MOST_SEARCHES: usize = 2;

/// A job holds its thread until it ends, so each pool has one for every job that can run at once.
/// By default a machine with two cores would get one, and a hint would wait for a film.
pub fn task_pools() -> TaskPoolPlugin {
    const ERRANDS: usize = 4;
    const LONG_JOBS: usize = MOST_SEARCHES + 4;
    let mut pools =
        TaskPoolOptions::with_num_threads(available_parallelism() + ERRANDS + LONG_JOBS);
    (pools.io.min_threads, pools.io.max_threads) = (ERRANDS, ERRANDS);
    (pools.async_compute.min_threads, pools.async_compute.max_threads) = (LONG_JOBS, LONG_JOBS);
    TaskPoolPlugin { task_pool_options: pools }
}

/// Starts work in the background, and wakes a sleeping app when there is news of it.
#[derive(Resource, Clone)]
pub struct Jobs {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Each errand holds a clone for as long as it runs.
    errands: Arc<()>,
    searches: Arc<Semaphore>,
}

impl Default for Jobs {
    /// With no window there is nothing to wake.
    fn default() -> Self {
        Self::waking(|| ())
    }
}

impl Jobs {
    pub fn waking(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            wake: Arc::new(wake),
            errands: default(),
            searches: Semaphore::new(MOST_SEARCHES).into(),
        }
    }

    pub fn wake(&self) {
        (self.wake)();
    }

    /// A run of the solver. Its limits are given the flag that cancels it.
    pub fn search<T: Send + 'static>(
        &self,
        limits: Limits,
        work: impl FnOnce(&Limits) -> T + Send + 'static,
    ) -> Job<T> {
        let turn = self.searches.acquire_arc();
        self.start(AsyncComputeTaskPool::get(), turn, |cancel| work(&limits.with_cancel(cancel)))
    }

    /// Other work that may go on for a long time, and so is given a flag that cancels it.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static,
    ) -> Job<T> {
        self.start(AsyncComputeTaskPool::get(), ready(()), work)
    }

    /// Work that ends by itself, such as reading a file.
    pub fn errand<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        self.start(IoTaskPool::get(), ready(self.errands.clone()), |_| work())
    }

    /// Whether any errand is still running.
    pub fn has_errands(&self) -> bool {
        Arc::strong_count(&self.errands) > 1
    }

    /// A handle for another thread, which can only wake the app.
    pub fn waker(&self) -> impl Fn() + Clone + Send + Sync + use<> {
        let wake = self.wake.clone();
        move || wake()
    }

    /// The work waits for `permit`, and holds it until it ends.
    /// The result goes by a mailbox, so that it is there before the app wakes to look for it.
    fn start<T: Send + 'static>(
        &self,
        pool: &TaskPool,
        permit: impl Future<Output: Send> + Send + 'static,
        work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static,
    ) -> Job<T> {
        let mut job = Job { result: default(), cancel: default(), task: None };
        let (result, cancel, wake) = (job.result.clone(), job.cancel.clone(), self.waker());
        job.task = Some(pool.spawn(async move {
            let permit = permit.await;
            result.put(work(cancel));
            drop(permit);
            wake();
        }));
        job
    }
}

/// Where another thread leaves its latest news.
pub struct Mailbox<T>(Arc<Mutex<Option<T>>>);

impl<T> Mailbox<T> {
    /// Gives back the news that nobody had taken.
    pub fn put(&self, news: T) -> Option<T> {
        self.0.lock().ok()?.replace(news)
    }

    pub fn take(&self) -> Option<T> {
        self.0.lock().ok()?.take()
    }
}

impl<T> Default for Mailbox<T> {
    fn default() -> Self {
        Self(default())
    }
}

impl<T> Clone for Mailbox<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

/// A result on its way. Dropping it raises the work's cancel flag; an errand runs to its end.
pub struct Job<T> {
    result: Mailbox<T>,
    cancel: Arc<AtomicBool>,
    task: Option<Task<()>>,
}

impl<T> Job<T> {
    /// The result, once, when it is ready.
    pub fn take(&self) -> Option<T> {
        self.result.take()
    }

    /// Waits for an errand to end, and gives its result.
    pub fn wait(self) -> Option<T> {
        let result = self.result.clone();
        self.stop();
        result.take()
    }

    /// Cancels the work and waits until it has cleaned up after itself.
    pub fn stop(mut self) {
        self.cancel.store(true, Ordering::Relaxed);
        self.task.take().map(block_on);
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
        self.task.take().into_iter().for_each(Task::detach);
    }
}

/// The result of the job in `slot` when it is ready, which empties the slot.
pub fn finished<T>(slot: &mut Option<Job<T>>) -> Option<T> {
    let result = slot.as_ref()?.take()?;
    *slot = None;
    Some(result)
}
