//! A thread that writes one file again and again, so that no frame waits for a disk.

use std::{
    sync::mpsc::{self, Receiver, Sender},
    thread::{self, JoinHandle},
};

use bevy::platform::cell::SyncCell;

use super::{Jobs, jobs::Errand};

/// What to write, which counts as an errand until it is written.
type Order<T> = (T, Errand);

/// It skips to the latest `T` that it was sent, and answers with an `R` when there is news.
/// Dropping it waits for the last write, so not even a panic loses one.
pub struct Writer<T, R> {
    running: Option<(Sender<Order<T>>, JoinHandle<()>)>,
    reports: SyncCell<Receiver<R>>,
}

impl<T: Send + 'static, R: Send + 'static> Writer<T, R> {
    pub fn spawn(jobs: &Jobs, mut write: impl FnMut(T) -> Option<R> + Send + 'static) -> Self {
        let ((sender, orders), (reporter, reports)) = (mpsc::channel(), mpsc::channel());
        let wake = jobs.waker();
        let thread = thread::spawn(move || {
            while let Ok(next) = orders.recv() {
                let (latest, _errand) = orders.try_iter().last().unwrap_or(next);
                if write(latest).is_some_and(|report| reporter.send(report).is_ok()) {
                    wake();
                }
            }
        });
        Self { running: Some((sender, thread)), reports: SyncCell::new(reports) }
    }

    pub fn send(&self, jobs: &Jobs, value: T) {
        if let Some((sender, _)) = &self.running {
            sender.send((value, jobs.begin_errand())).ok();
        }
    }

    pub fn reports(&mut self) -> impl Iterator<Item = R> {
        self.reports.get().try_iter()
    }
}

impl<T, R> Writer<T, R> {
    /// Waits for the last write. Nothing that is sent later is written.
    pub fn finish(&mut self) {
        if let Some((sender, thread)) = self.running.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}

impl<T, R> Drop for Writer<T, R> {
    fn drop(&mut self) {
        self.finish();
    }
}
