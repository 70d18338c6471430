//! The line that tiles must be flattened to, and whether some of them could come to rest under it.

use std::{
    hash::BuildHasher,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use foldhash::fast::FixedState;

use super::{Plane, Seams};

/// How many sets of tiles are remembered.
const REMEMBERED: usize = 1 << 10;

pub(super) struct Ceiling<const N: usize, const ROW: usize> {
    line: usize,
    /// The cells above the line.
    pub too_high: Plane<N, ROW>,
    /// The hashes of sets that were found to fit, since a search asks about the same few very often.
    /// To take another set for one of them would only weaken a bound.
    fitting: Box<[AtomicU64]>,
}

impl<const N: usize, const ROW: usize> Ceiling<N, ROW> {
    pub fn new(line: usize) -> Self {
        let line = line.min(N * 64 / ROW);
        let fitting = (0..REMEMBERED).map(|_| AtomicU64::new(0)).collect();
        Self { line, too_high: over_lowest(Plane::FULL, line), fitting }
    }

    /// The tiles for which their column has no room.
    #[inline]
    pub fn surplus(&self, tiles: Plane<N, ROW>) -> Plane<N, ROW> {
        over_lowest(tiles, self.line)
    }

    /// Whether these tiles, falling by themselves, come to rest under the line. Two that are `seamed`
    /// may part.
    #[inline]
    pub fn fits(&self, tiles: Plane<N, ROW>, seamed: Plane<N, ROW>) -> bool {
        if !tiles.meets(self.too_high) {
            return true;
        } else if !tiles.meets(tiles.up()) {
            return self.surplus(tiles).is_empty();
        }
        let words = tiles.0.iter().zip(seamed.0);
        let hash = words.fold(0, |hash, words| FixedState::default().hash_one((hash, words)));
        let slot = &self.fitting[hash as usize % REMEMBERED];
        if slot.load(Relaxed) == hash {
            return true;
        }
        let fits = !Seams::among(seamed).lands_in(tiles, self.too_high);
        if fits {
            slot.store(hash, Relaxed);
        }
        fits
    }
}

/// The tiles but for the lowest `count` of each column.
#[inline]
fn over_lowest<const N: usize, const ROW: usize>(
    tiles: Plane<N, ROW>,
    count: usize,
) -> Plane<N, ROW> {
    (0..count).fold(tiles, |rest, _| rest & rest.and_over().up())
}
