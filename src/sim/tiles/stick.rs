//! A stick's flight, and what a throw does to tiles.

use super::{Cell, Grid, Height, Side, Tile};
use crate::sim::IllegalMove;

/// Something that happened in one tick of a throw.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A stick is about to enter.
    Thrown(Side, Height),
    /// The stick moved into this cell of air.
    Flew(Cell),
    /// The stick broke this tile.
    Broke(Cell, Tile),
    /// The stick bounced off the iron or the magnet in this cell.
    Bounced(Cell),
    /// The stick left by the far side.
    Missed,
    /// These clusters are about to fall. Later events number them by their place here, from 0.
    Loosened(Vec<Vec<Cell>>),
    /// Every cluster still falling dropped a row, and has now fallen this many.
    Dropped(usize),
    /// A cluster came to rest.
    Landed {
        /// Its place in [`Event::Loosened`].
        cluster: usize,
        /// How far it fell.
        rows: usize,
        /// How many tiles it has.
        tiles: usize,
    },
    /// The fallen clusters joined what they touch.
    Fused,
}

/// What a whole throw did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// Who threw.
    pub side: Side,
    /// At which height.
    pub height: Height,
    /// The tile that the stick met, or `None` for a miss.
    pub hit: Option<(Cell, Tile)>,
    /// How many clusters fell.
    pub clusters_fell: usize,
    /// How many tiles those clusters have.
    pub tiles_fell: usize,
    /// More than one cluster was loose at once, which the judge promises never happens.
    pub several_loose: bool,
}

impl Grid {
    /// Where a stick may be thrown.
    pub(in crate::sim) fn heights(&self) -> impl Iterator<Item = Height> + use<> {
        (0..self.height()).map(Height::from_y)
    }

    #[inline]
    pub(in crate::sim) fn check(&self, height: Height) -> Result<(), IllegalMove> {
        let rows = self.height();
        if height.y() < rows { Ok(()) } else { Err(IllegalMove::NoSuchHeight(height, rows)) }
    }
}

impl Outcome {
    pub(in crate::sim) fn miss(side: Side, height: Height) -> Self {
        Self { side, height, hit: None, clusters_fell: 0, tiles_fell: 0, several_loose: false }
    }

    /// The first tile in the stick's way.
    #[inline]
    pub(in crate::sim) fn target(&self, grid: &Grid) -> Option<(Cell, Tile)> {
        let cell = grid.first_tile(self.height.y(), self.side)?;
        Some((cell, grid.get(cell)?))
    }

    /// The cell that the stick moves into once it has `passed` so many, if that one is air.
    pub(in crate::sim) fn air_after(&self, passed: usize, grid: &Grid) -> Option<Cell> {
        let x = match self.side {
            Side::Left => passed,
            Side::Right => (grid.width() - 1).wrapping_sub(passed),
        };
        let cell = Cell::new(x, self.height.y());
        (grid.contains(cell) && grid.get(cell).is_none()).then_some(cell)
    }

    /// How the flight ends.
    pub(in crate::sim) fn impact(&self) -> Event {
        match self.hit {
            Some((cell, Tile::Iron | Tile::Magnet(_))) => Event::Bounced(cell),
            Some((cell, tile @ (Tile::Mineral | Tile::Gem))) => Event::Broke(cell, tile),
            None => Event::Missed,
        }
    }
}
