//! The line that tiles must be flattened to, and whether some of them could come to rest under it.

use std::sync::OnceLock;

use super::{Plane, Seams};
use crate::sim::packing::fingerprint;

/// How many sets of tiles are remembered.
const REMEMBERED: usize = 1 << 12;

pub(super) struct Ceiling<const N: usize, const ROW: usize> {
    line: usize,
    /// The cells above the line.
    pub too_high: Plane<N, ROW>,
    /// The columns in which tiles that never break leave no room for another.
    pub full: Plane<N, ROW>,
    /// The first answer for each hash, since a search asks about the same few sets very often.
    answers: Box<[OnceLock<Answer<N, ROW>>]>,
}

/// Some tiles, those of them that are seamed, and whether they fit.
type Answer<const N: usize, const ROW: usize> = ([Plane<N, ROW>; 2], bool);

impl<const N: usize, const ROW: usize> Ceiling<N, ROW> {
    /// The `lasting` tiles never break, and keep their columns.
    pub fn new(line: usize, lasting: Plane<N, ROW>) -> Self {
        let line = line.min(N * 64 / ROW);
        let full = over_lowest(lasting, line.saturating_sub(1)).columns();
        let answers = (0..REMEMBERED).map(|_| OnceLock::new()).collect();
        Self { line, too_high: over_lowest(Plane::FULL, line), full, answers }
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
        let (asked, hash) = ([tiles, seamed], fingerprint(&tiles.0));
        let fits = || !Seams::among(seamed).lands_in(tiles, self.too_high);
        match *self.answers[hash as usize % REMEMBERED].get_or_init(|| (asked, fits())) {
            (known, answer) if known == asked => answer,
            _ => fits(),
        }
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
