//! Changes to tiles, whichever puzzle they are in.

use super::{Area, Cell, Edge, Goal, Grid, Height, Line, Side, Tile, area::Splice};
use crate::{sim::clip::Clip, text::ron::Origins};

/// A change to tiles, to who throws at them first, or to what is asked of them.
#[derive(Clone, Debug, PartialEq)]
pub enum TileEdit {
    /// Puts a tile or air in each cell.
    Paint(Vec<Cell>, Option<Tile>),
    /// Paints the cell and all like it that it joins.
    Fill(Cell, Option<Tile>),
    /// Moves an area's tiles to the right and up, over whatever is there.
    Shift(Area, isize, isize),
    /// Swaps an area's left and right.
    Mirror(Area),
    /// Adds so many rows or columns at an edge, or takes them away.
    Resize(Edge, isize),
    /// Adds a row or column of air, which becomes this one.
    Insert(Line),
    /// Takes out a row or column, unless it is the last.
    Delete(Line),
    /// Leaves an area empty.
    Clear(Area),
    /// Lays a clip, air and all, with its top left in this cell. What overhangs is cut off.
    Paste(Clip, Cell),
    /// Lets fall whatever would.
    Settle,
    /// Sets the side of the first throw.
    First(Side),
    /// Sets or removes the goal.
    Goal(Option<Goal>),
    /// Sets or removes what the goal asks of the tiles, and keeps what else it asks.
    GoalOfTiles(Option<Goal>),
    /// Adds cells to a `Shape` goal, or takes them out of it.
    PaintShape(Vec<Cell>, bool),
    /// Marks cells as sockets of a `Place` goal, or unmarks them.
    PaintSockets(Vec<Cell>, bool),
}

impl TileEdit {
    /// Where the tile in `cell` of `grid` goes, unless it is covered or cut off.
    /// Filling and settling are not followed.
    pub(in crate::sim) fn destination(&self, cell: Cell, grid: &Grid) -> Option<Cell> {
        let stays_unless_from = |area: Area, source: Cell| {
            (!area.contains(source) || grid.get(source).is_none()).then_some(cell)
        };
        let inside = |cell| grid.contains(cell).then_some(cell);
        match *self {
            Self::Paint(ref cells, _) => (!cells.contains(&cell)).then_some(cell),
            Self::Shift(area, dx, dy) if area.contains(cell) => inside(cell.offset(dx, dy)),
            Self::Shift(area, dx, dy) => stays_unless_from(area, cell.offset(-dx, -dy)),
            Self::Mirror(area) if area.contains(cell) => inside(area.mirrored(cell)),
            Self::Clear(area) if area.contains(cell) => None,
            Self::Paste(ref clip, at) if clip.area_at(at).contains(cell) => None,
            _ => self.splice(grid).map_or(Some(cell), |splice| splice.destination(cell)),
        }
    }

    /// Which row of `grid` each was, top first, if rows come or go.
    pub(in crate::sim) fn row_origins(&self, grid: &Grid) -> Option<Origins> {
        let splice = self.splice(grid).filter(|splice| matches!(splice.first, Line::Row(_)))?;
        let mut origins = vec![None; grid.height().checked_add_signed(splice.by)?];
        for (index, y) in (0..grid.height()).rev().enumerate() {
            if let Some(cell) = splice.destination(Cell::new(0, y)) {
                origins[cell.y] = Some(index);
            }
        }
        origins.reverse();
        Some(origins)
    }

    /// Sockets go with the area that they are in. New ones join the goal's `first` picture of them.
    fn follow_with_sockets(&self, sockets: &mut Grid, first: bool) {
        match *self {
            Self::Shift(area, dx, dy) => carry(sockets, area, |cell| cell.offset(dx, dy)),
            Self::Mirror(area) => carry(sockets, area, |cell| area.mirrored(cell)),
            Self::Clear(area) => _ = lift(sockets, area),
            Self::Paste(ref clip, at) => {
                lift(sockets, clip.area_at(at));
                let pasted = clip.sockets_at(at).filter(|_| first);
                pasted.for_each(|cell| sockets.set(cell, Some(Tile::Gem)));
            }
            Self::PaintSockets(ref cells, marked) if first || !marked => {
                cells.iter().for_each(|&cell| sockets.set(cell, marked.then_some(Tile::Gem)));
            }
            _ => {}
        }
    }

    fn splice(&self, grid: &Grid) -> Option<Splice> {
        match *self {
            Self::Resize(edge, by) => Some(Splice::at(edge, by, grid)),
            Self::Insert(first) => Some(Splice { first, by: 1 }),
            Self::Delete(first) => Some(Splice { first, by: -1 }),
            _ => None,
        }
    }
}

/// A board that is nothing but tiles.
pub(crate) struct Drawing {
    pub grid: Grid,
    pub first: Side,
    pub goal: Option<Goal>,
}

impl Drawing {
    pub fn edited(mut self, edit: &TileEdit) -> Option<Self> {
        let Self { grid, first, goal } = &mut self;
        let parts = goal.as_mut().map(Goal::parts_mut).unwrap_or_default();
        for (index, sockets) in parts.iter_mut().filter_map(sockets_of).enumerate() {
            edit.follow_with_sockets(sockets, index == 0);
        }
        match *edit {
            TileEdit::Paint(ref cells, tile) => cells.iter().for_each(|&cell| grid.set(cell, tile)),
            TileEdit::Fill(cell, tile) => fill(grid, cell, tile),
            TileEdit::Shift(area, dx, dy) => carry(grid, area, |cell| cell.offset(dx, dy)),
            TileEdit::Mirror(area) => carry(grid, area, |cell| area.mirrored(cell)),
            TileEdit::Resize(..) | TileEdit::Insert(_) | TileEdit::Delete(_) => {
                let splice = edit.splice(grid)?;
                *grid = splice.of(grid)?;
                for part in parts {
                    match (part, splice.first) {
                        (Goal::Shape(picture) | Goal::Place(picture), _) => {
                            *picture = splice.of(picture)?;
                        }
                        (Goal::Flatten(line), Line::Row(first)) if first < line.number() => {
                            let moved = line.number().saturating_add_signed(splice.by);
                            *line = Height::new(moved.max(first));
                        }
                        _ => {}
                    }
                }
            }
            TileEdit::Clear(area) => _ = lift(grid, area),
            TileEdit::Paste(ref clip, at) => {
                clip.tiles_at(at).for_each(|(cell, tile)| grid.set(cell, tile));
            }
            TileEdit::Settle => grid.settle(),
            TileEdit::First(side) => *first = side,
            TileEdit::Goal(ref wanted) | TileEdit::GoalOfTiles(ref wanted) => {
                goal.clone_from(wanted)
            }
            TileEdit::PaintShape(ref cells, filled) => {
                let shape = parts.iter_mut().find_map(|part| match part {
                    Goal::Shape(shape) => Some(shape),
                    _ => None,
                })?;
                cells.iter().for_each(|&cell| shape.set(cell, filled.then_some(Tile::Mineral)));
            }
            TileEdit::PaintSockets(..) => _ = parts.iter_mut().find_map(sockets_of)?,
        }
        Some(self)
    }
}

fn sockets_of(goal: &mut Goal) -> Option<&mut Grid> {
    if let Goal::Place(sockets) = goal { Some(sockets) } else { None }
}

fn fill(grid: &mut Grid, start: Cell, tile: Option<Tile>) {
    let (old, mut pending) = (grid.get(start), vec![start]);
    while let Some(cell) = pending.pop() {
        if old != tile && grid.contains(cell) && grid.get(cell) == old {
            grid.set(cell, tile);
            pending.extend(cell.neighbours());
        }
    }
}

/// Takes an area's tiles out of the grid.
fn lift(grid: &mut Grid, area: Area) -> Vec<(Cell, Tile)> {
    let lifted: Vec<_> = grid.tiles().filter(|&(cell, _)| area.contains(cell)).collect();
    lifted.iter().for_each(|&(cell, _)| grid.set(cell, None));
    lifted
}

fn carry(grid: &mut Grid, area: Area, destination: impl Fn(Cell) -> Cell) {
    lift(grid, area).into_iter().for_each(|(cell, tile)| grid.set(destination(cell), Some(tile)));
}
