//! How much a search may spend, and how it is watched and stopped.

use std::{
    fmt,
    num::NonZero,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::{Duration, Instant},
};

/// When a search gives up. The default is 30 seconds or 1 GiB, on every core.
#[derive(Clone)]
pub struct Limits {
    time: Option<Duration>,
    bytes: usize,
    positions: usize,
    cores: Cores,
    cancel: Option<Arc<AtomicBool>>,
    watcher: Option<Arc<dyn Fn(Effort) + Send + Sync>>,
}

#[derive(Clone, Copy, Debug)]
enum Cores {
    AllBut(usize),
    Exactly(usize),
}

/// What a search has done so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// Positions seen.
    pub positions: usize,
    /// No solution is shorter than this.
    pub at_least: usize,
    /// The length of the shortest win found, which may yet be bettered.
    pub best: Option<usize>,
}

/// Which limit stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GaveUp {
    /// The clock.
    #[error("it ran out of time")]
    Time,
    /// The memory allowed.
    #[error("it reached its memory limit")]
    Memory,
    /// The count of positions.
    #[error("it reached its limit of positions")]
    Positions,
    /// The caller.
    #[error("it was cancelled")]
    Cancelled,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Some(Duration::from_secs(30)), ..Self::positions(usize::MAX) }
    }
}

impl Limits {
    /// A limit on positions and none on time, so that every machine reaches the same verdict.
    pub fn positions(positions: usize) -> Self {
        let cores = Cores::AllBut(0);
        Self { time: None, bytes: 1 << 30, positions, cores, cancel: None, watcher: None }
    }

    /// Gives up after this long.
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Gives up rather than hold more than this many bytes.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Self {
        Self { bytes, ..self }
    }

    /// Searches on so many threads. Their number changes nothing but the time taken.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Self {
        Self { cores: Cores::Exactly(threads), ..self }
    }

    /// Leaves one core free, as for a window.
    #[must_use]
    pub fn with_spare_core(self) -> Self {
        Self { cores: Cores::AllBut(1), ..self }
    }

    /// Gives up soon after `flag` is set.
    #[must_use]
    pub fn with_cancel(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: Some(flag), ..self }
    }

    /// Reports to `watcher` many times a second.
    #[must_use]
    pub fn with_watcher(self, watcher: impl Fn(Effort) + Send + Sync + 'static) -> Self {
        Self { watcher: Some(Arc::new(watcher)), ..self }
    }

    /// The same limits for a search that follows others begun at `began`.
    pub(super) fn left_since(&self, began: Instant) -> Self {
        Self { time: self.time.map(|time| time.saturating_sub(began.elapsed())), ..self.clone() }
    }

    /// The limits for one of so many `searches` that run side by side, each on one thread.
    pub(super) fn shared_among(self, searches: usize, positions: usize) -> Self {
        let (bytes, positions) = (self.bytes / searches.max(1), positions.min(self.positions));
        Self { bytes, positions, watcher: None, ..self.with_threads(1) }
    }

    /// Says whether work that is made of many searches may go on to the next.
    pub(super) fn check_between_searches(&self, began: Instant) -> Result<(), GaveUp> {
        let unwatched = Self { watcher: None, ..self.clone() };
        unwatched.check(began, 0, Effort { positions: 0, at_least: 0, best: None })
    }

    pub(super) fn threads(&self) -> usize {
        match self.cores {
            Cores::AllBut(spare) => thread::available_parallelism().map_or(1, NonZero::get) - spare,
            Cores::Exactly(threads) => threads,
        }
    }

    /// How many more positions are allowed.
    pub(super) fn positions_after(&self, seen: usize) -> usize {
        self.positions.saturating_sub(seen)
    }

    pub(super) fn check(&self, began: Instant, bytes: usize, effort: Effort) -> Result<(), GaveUp> {
        if let Some(watcher) = &self.watcher {
            watcher(effort);
        }
        if self.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            Err(GaveUp::Cancelled)
        } else if effort.positions > self.positions {
            Err(GaveUp::Positions)
        } else if bytes > self.bytes {
            Err(GaveUp::Memory)
        } else if self.time.is_some_and(|time| began.elapsed() > time) {
            Err(GaveUp::Time)
        } else {
            Ok(())
        }
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Limits").field("time", &self.time).field("bytes", &self.bytes))
            .field("positions", &self.positions)
            .field("cores", &self.cores)
            .finish_non_exhaustive()
    }
}
