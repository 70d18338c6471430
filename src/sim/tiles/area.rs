//! The parts of a grid that an edit names.

#![allow(missing_docs, reason = "public only for the editor, and hidden from the library's pages")]

use super::{Cell, Grid, LONGEST_SIDE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Edge {
    Left,
    Right,
    Top,
    Bottom,
}

/// A row by its [`Cell::y`], or a column by its [`Cell::x`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Line {
    Row(usize),
    Column(usize),
}

/// Rows or columns that come or go: `by` of them, from `first` up or to the right.
#[derive(Clone, Copy)]
pub(super) struct Splice {
    pub first: Line,
    pub by: isize,
}

impl Splice {
    pub fn at(edge: Edge, by: isize, grid: &Grid) -> Self {
        let end = |side: usize| side.saturating_add_signed(by.min(0));
        let first = match edge {
            Edge::Left => Line::Column(0),
            Edge::Right => Line::Column(end(grid.width())),
            Edge::Top => Line::Row(end(grid.height())),
            Edge::Bottom => Line::Row(0),
        };
        Self { first, by }
    }

    /// Where `cell` goes, unless it is taken out.
    pub fn destination(self, Cell { x, y }: Cell) -> Option<Cell> {
        let moved = |at: usize, first| match at < first {
            true => Some(at),
            false => at.checked_add_signed(self.by).filter(|&at| at >= first),
        };
        Some(match self.first {
            Line::Row(first) => Cell::new(x, moved(y, first)?),
            Line::Column(first) => Cell::new(moved(x, first)?, y),
        })
    }

    /// What `grid` becomes, if it has these lines and stays within the limits.
    pub fn of(self, grid: &Grid) -> Option<Grid> {
        let grown = |side: usize, first| {
            let fits = |&new: &usize| (1..=LONGEST_SIDE).contains(&new) && first <= side.min(new);
            side.checked_add_signed(self.by).filter(fits)
        };
        let mut spliced = match self.first {
            Line::Row(first) => Grid::empty(grid.width(), grown(grid.height(), first)?),
            Line::Column(first) => Grid::empty(grown(grid.width(), first)?, grid.height()),
        };
        let kept = grid.tiles().filter_map(|(cell, tile)| Some((self.destination(cell)?, tile)));
        kept.for_each(|(cell, tile)| spliced.set(cell, Some(tile)));
        Some(spliced)
    }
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
