//! Tiles in as few words as is quick.

use super::{Plane, TilePlanes};
use crate::sim::tiles::Side;

/// Packs tiles as the plane of them all, and then the place of each gem and each hard tile.
pub(crate) struct Packer<const N: usize, const ROW: usize> {
    /// Hard tiles that can never move, and so need no bits.
    fixed: Plane<N, ROW>,
    /// How many other hard tiles there are. Their places come first.
    hard: usize,
    /// How many gems there are at first.
    gems: usize,
}

impl<const N: usize, const ROW: usize> Packer<N, ROW> {
    const PLACE_BITS: usize = if N <= 4 { 8 } else { 16 };
    /// The bit of the first word that tells the side. No cell has it.
    const SIDE: usize = ROW - 1;

    pub fn new(start: &TilePlanes<N, ROW>, fixed: Plane<N, ROW>) -> Self {
        let hard = (start.hard - fixed).count() as usize;
        Self { fixed, hard, gems: start.gem.count() as usize }
    }

    /// How many words a position takes.
    pub fn words(&self) -> usize {
        N + ((self.hard + self.gems) * Self::PLACE_BITS).div_ceil(64)
    }

    /// Packs `tiles`, given that `words` are a copy of the packing of `like`.
    #[inline]
    pub fn repack(&self, tiles: &TilePlanes<N, ROW>, like: &TilePlanes<N, ROW>, words: &mut [u64]) {
        let (solid, places) = words.split_at_mut(N);
        solid.copy_from_slice(&tiles.solid.0);
        solid[0] |= u64::from(tiles.side == Side::Right) << Self::SIDE;
        if tiles.gem != like.gem || tiles.hard != like.hard {
            places.fill(0);
            let mut at = 0;
            // A broken gem leaves a zero, which so reads back as no cell.
            let mut write = |place: usize| {
                places[at / 64] |= ((place ^ Self::SIDE) as u64) << (at % 64);
                at += Self::PLACE_BITS;
            };
            (tiles.hard - self.fixed).for_each(&mut write);
            tiles.gem.for_each(write);
        }
    }

    pub fn pack(&self, tiles: &TilePlanes<N, ROW>) -> Vec<u64> {
        let bare = TilePlanes { gem: Plane::EMPTY, hard: self.fixed, ..*tiles };
        let mut words = vec![0; self.words()];
        self.repack(tiles, &bare, &mut words);
        words
    }

    #[inline]
    pub fn unpack(&self, words: &[u64]) -> TilePlanes<N, ROW> {
        let read = |first: usize, count: usize| {
            let mut plane = Plane::EMPTY;
            for at in (first..first + count).map(|index| index * Self::PLACE_BITS) {
                let bits = (words[N + at / 64] >> (at % 64)) as usize % (1 << Self::PLACE_BITS);
                plane.0[bits / 64] |= 1 << ((bits ^ Self::SIDE) % 64);
            }
            plane & Plane::FULL
        };
        TilePlanes {
            solid: Plane::of_words(|word| words[word]) & Plane::FULL,
            hard: read(0, self.hard) | self.fixed,
            gem: read(self.hard, self.gems),
            side: if words[0] >> Self::SIDE & 1 == 1 { Side::Right } else { Side::Left },
        }
    }
}
