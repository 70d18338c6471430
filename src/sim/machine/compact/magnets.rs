//! The magnets of a small machine.

use crate::sim::{
    machine::{Grid, Pole, Tile},
    tiles::compact::Plane,
};

#[derive(Clone, Copy)]
pub(super) struct Magnets<const N: usize, const ROW: usize> {
    pub north: Plane<N, ROW>,
    pub south: Plane<N, ROW>,
}

impl<const N: usize, const ROW: usize> Magnets<N, ROW> {
    pub const NONE: Self = Self { north: Plane::EMPTY, south: Plane::EMPTY };

    pub fn of(grid: &Grid) -> Self {
        let plane = |pole| {
            let own = grid.tiles().filter(|&(_, tile)| tile == Tile::Magnet(pole));
            own.fold(Plane::EMPTY, |all, (cell, _)| all | Plane::at(cell.y * ROW + cell.x))
        };
        Self { north: plane(Pole::N), south: plane(Pole::S) }
    }

    #[inline]
    pub fn all(self) -> Plane<N, ROW> {
        self.north | self.south
    }

    #[inline]
    pub fn map(self, change: impl Fn(Plane<N, ROW>) -> Plane<N, ROW>) -> Self {
        Self { north: change(self.north), south: change(self.south) }
    }

    #[inline]
    pub fn pack(self, words: &mut [u64]) {
        words[..N].copy_from_slice(&self.north.0);
        words[N..].copy_from_slice(&self.south.0);
    }

    #[inline]
    pub fn unpack(words: &[u64]) -> Self {
        let plane = |first: usize| Plane::of_words(|word| words[first + word]);
        Self { north: plane(0), south: plane(N) }
    }
}
