//! Work that is kept off the frame thread, and off Bevy's small task pools.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use bevy::prelude::*;

/// Starts work on other threads, and wakes a sleeping app when there is news of it.
#[derive(Resource, Clone, Default)]
pub struct Jobs {
    /// With no window there is nothing to wake.
    wake: Option<Arc<dyn Fn() + Send + Sync>>,
    errands: Errand,
}

/// Held for as long as an errand is running.
#[derive(Clone, Default)]
pub(super) struct Errand(Arc<()>);

impl Jobs {
    pub fn waking(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Some(Arc::new(wake)), ..default() }
    }

    pub fn wake(&self) {
        if let Some(wake) = &self.wake {
            wake();
        }
    }

    /// Work that may go on for a long time, and so is given a flag that cancels it.
    pub fn spawn<T: Send + 'static>(
        &self,
        work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static,
    ) -> Job<T> {
        self.start(None, work)
    }

    /// Work that ends by itself, such as reading a file.
    pub fn errand<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Job<T> {
        self.start(Some(self.begin_errand()), |_| work())
    }

    /// Whether any errand or write is still running.
    pub fn has_errands(&self) -> bool {
        Arc::strong_count(&self.errands.0) > 1
    }

    pub(super) fn begin_errand(&self) -> Errand {
        self.errands.clone()
    }

    /// A handle for another thread, which can only wake the app.
    pub fn waker(&self) -> impl Fn() + Clone + Send + Sync + use<> {
        let waking = Self { wake: self.wake.clone(), ..default() };
        move || waking.wake()
    }

    fn start<T: Send + 'static>(
        &self,
        errand: Option<Errand>,
        work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static,
    ) -> Job<T> {
        let mut job = Job { result: default(), cancel: default(), thread: None };
        let (result, cancel, wake) = (job.result.clone(), job.cancel.clone(), self.waker());
        job.thread = Some(thread::spawn(move || {
            result.put(work(cancel));
            drop(errand);
            wake();
        }));
        job
    }
}

/// Where another thread leaves its latest news.
pub struct Mailbox<T>(Arc<Mutex<Option<T>>>);

impl<T> Mailbox<T> {
    pub fn put(&self, news: T) {
        if let Ok(mut slot) = self.0.lock() {
            *slot = Some(news);
        }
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

/// A result on its way. Dropping it raises the work's cancel flag.
pub struct Job<T> {
    result: Mailbox<T>,
    cancel: Arc<AtomicBool>,
    thread: Option<thread::JoinHandle<()>>,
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
        self.thread.take().map(thread::JoinHandle::join);
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.store(true, Ordering::Relaxed);
    }
}

/// The result of the job in `slot` when it is ready, which empties the slot.
pub fn finished<T>(slot: &mut Option<Job<T>>) -> Option<T> {
    let result = slot.as_ref()?.take()?;
    *slot = None;
    Some(result)
}
