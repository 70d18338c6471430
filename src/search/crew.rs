//! Work shared among threads.

use std::{sync::Mutex, thread};

/// So many threads, this one among them.
#[derive(Clone, Copy)]
pub(super) struct Crew(pub usize);

impl Crew {
    /// How many pieces to cut work into, so that no thread waits long for another.
    pub fn pieces(self) -> usize {
        if self.0 > 1 { self.0 * 8 } else { 1 }
    }

    /// Works on each item, given its index.
    pub fn each<T: Send>(self, items: &mut [T], work: impl Fn((usize, &mut T)) + Sync) {
        if self.0 <= 1 {
            return items.iter_mut().enumerate().for_each(work);
        }
        let threads = self.0.min(items.len());
        let items = Mutex::new(items.iter_mut().enumerate());
        let take_turns = || std::iter::from_fn(|| items.lock().ok()?.next()).for_each(&work);
        thread::scope(|scope| {
            for _ in 1..threads {
                // If a thread cannot be had, the others do its share.
                thread::Builder::new().spawn_scoped(scope, take_turns).ok();
            }
            take_turns();
        });
    }
}
