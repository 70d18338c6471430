//! Writes one file again and again in the background, so that no frame waits for a disk.

use std::sync::{
    Arc, Mutex,
    mpsc::{self, Receiver},
};

use bevy::platform::cell::SyncCell;

use super::{Jobs, Mailbox};

/// It skips to the latest `T` that it was sent, and answers with an `R` when there is news.
/// Dropping it waits for the last write, so not even a panic loses one.
pub struct Writer<T, R> {
    latest: Mailbox<T>,
    /// Writes the latest value, if there is one. The lock keeps the writes in order.
    flush: Arc<Mutex<dyn FnMut() + Send>>,
    reports: SyncCell<Receiver<R>>,
}

impl<T: Send + 'static, R: Send + 'static> Writer<T, R> {
    pub fn new(mut write: impl FnMut(T) -> Option<R> + Send + 'static) -> Self {
        let (latest, (reporter, reports)) = (Mailbox::default(), mpsc::channel());
        let orders = latest.clone();
        let flush = move || _ = orders.take().and_then(&mut write).map(|news| reporter.send(news));
        Self { latest, flush: Arc::new(Mutex::new(flush)), reports: SyncCell::new(reports) }
    }

    pub fn send(&self, jobs: &Jobs, value: T) {
        // If a value was waiting, so is an errand that will write this one in its place.
        if self.latest.put(value).is_none() {
            let flush = self.flush.clone();
            jobs.errand(move || _ = flush.lock().map(|mut flush| flush()));
        }
    }

    pub fn reports(&mut self) -> impl Iterator<Item = R> {
        self.reports.get().try_iter()
    }
}

impl<T, R> Writer<T, R> {
    /// Returns once all that was sent has been written.
    pub fn finish(&mut self) {
        _ = self.flush.lock().map(|mut flush| flush());
    }
}

impl<T, R> Drop for Writer<T, R> {
    fn drop(&mut self) {
        self.finish();
    }
}
