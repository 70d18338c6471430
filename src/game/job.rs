//! Work that may take seconds, kept off the main thread and off Bevy's small task pools.

use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
    },
    thread,
};

use bevy::prelude::*;

/// Wakes a sleeping app from another thread. With no window there is nothing to wake.
#[derive(Resource, Clone, Default)]
pub struct Waker(Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self(Some(Arc::new(wake)))
    }

    pub fn wake(&self) {
        if let Some(wake) = &self.0 {
            wake();
        }
    }
}

/// A result on its way. Dropping it raises the work's cancel flag.
pub struct Job<T> {
    result: Arc<Mutex<Option<T>>>,
    cancel: Arc<AtomicBool>,
    thread: Option<thread::JoinHandle<()>>,
}

impl<T: Send + 'static> Job<T> {
    pub fn spawn(waker: &Waker, work: impl FnOnce(Arc<AtomicBool>) -> T + Send + 'static) -> Self {
        let mut job = Self { result: default(), cancel: default(), thread: None };
        let (result, cancel, waker) = (job.result.clone(), job.cancel.clone(), waker.clone());
        job.thread = Some(thread::spawn(move || {
            let value = work(cancel);
            if let Ok(mut slot) = result.lock() {
                *slot = Some(value);
            }
            waker.wake();
        }));
        job
    }

    /// The result, once, when it is ready.
    pub fn take(&self) -> Option<T> {
        self.result.lock().ok()?.take()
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
