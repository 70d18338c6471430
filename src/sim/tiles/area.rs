//! The parts of a grid that an edit names.

#![allow(missing_docs, reason = "public only for the editor, and hidden from the library's pages")]

use super::{Cell, Grid};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    Left,
    Right,
    Top,
    Bottom,
}

/// A rectangle of cells, with both corners inside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub low: Cell,
    pub high: Cell,
}

impl Area {
    pub fn between(a: Cell, b: Cell) -> Self {
        Self {
            low: Cell::new(a.x.min(b.x), a.y.min(b.y)),
            high: Cell::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub fn whole(grid: &Grid) -> Self {
        Self::between(Cell::new(0, 0), Cell::new(grid.width() - 1, grid.height() - 1))
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.low.x..=self.high.x).contains(&cell.x) && (self.low.y..=self.high.y).contains(&cell.y)
    }

    /// The cell that is as far from the area's right as `cell` is from its left.
    pub(super) fn mirrored(self, cell: Cell) -> Cell {
        Cell::new(self.low.x + self.high.x - cell.x, cell.y)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (self.low.y..=self.high.y)
            .flat_map(move |y| (self.low.x..=self.high.x).map(move |x| Cell::new(x, y)))
    }
}

/// The cells of a stroke from `from` to `to`. Each shares an edge with the next, so that what is
/// drawn in one stroke is one cluster.
pub fn cells_between(from: Cell, to: Cell) -> Vec<Cell> {
    let (across, up) = (from.x.abs_diff(to.x), from.y.abs_diff(to.y));
    let toward = |here: usize, there: usize| if there > here { 1 } else { -1 };
    let step = |&cell: &Cell| {
        let (gone_across, gone_up) = (cell.x.abs_diff(from.x), cell.y.abs_diff(from.y));
        let sideways = (2 * gone_across + 1) * up < (2 * gone_up + 1) * across;
        (cell != to).then(|| {
            if sideways {
                cell.offset(toward(from.x, to.x), 0)
            } else {
                cell.offset(0, toward(from.y, to.y))
            }
        })
    };
    std::iter::successors(Some(from), step).collect()
}
