//! Changes to a cave.

use crate::{
    level::limits,
    sim::cave::{Cave, Cell, Goal, Gravity, Grid, Height, Side, Tile},
};

#[derive(Clone, Debug, PartialEq)]
pub enum CaveEdit {
    Paint(Vec<Cell>, Option<Tile>),
    /// Paints the cell and all like it that it joins.
    Fill(Cell, Option<Tile>),
    /// Moves an area's tiles to the right and up, over whatever is there.
    Shift(Area, isize, isize),
    /// Swaps an area's left and right.
    Mirror(Area),
    /// Adds so many rows or columns at an edge, or takes them away.
    Resize(Edge, isize),
    /// Lets the loose clusters fall.
    Settle,
    First(Side),
    Gravity(Gravity),
    Goal(Option<Goal>),
    /// Adds cells to a `Shape` goal, or takes them out of it.
    PaintShape(Vec<Cell>, bool),
}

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

impl CaveEdit {
    pub(super) fn apply(&self, cave: &Cave) -> Option<Cave> {
        let (mut grid, mut goal) = (cave.grid().clone(), cave.goal().cloned());
        let (mut side, mut gravity) = (cave.side(), cave.gravity());
        match *self {
            Self::Paint(ref cells, tile) => cells.iter().for_each(|&cell| grid.set(cell, tile)),
            Self::Fill(cell, tile) => fill(&mut grid, cell, tile),
            Self::Shift(area, dx, dy) => carry(&mut grid, area, |cell| cell.offset(dx, dy)),
            Self::Mirror(area) => {
                carry(&mut grid, area, |cell| Cell::new(area.low.x + area.high.x - cell.x, cell.y))
            }
            Self::Resize(edge, by) => {
                grid = resized(&grid, edge, by)?;
                match &mut goal {
                    Some(Goal::Shape(shape)) => *shape = resized(shape, edge, by)?,
                    Some(Goal::Flatten(line)) if edge == Edge::Bottom => {
                        *line = Height::new(line.number().saturating_add_signed(by));
                    }
                    _ => {}
                }
            }
            Self::Settle => grid.settle(),
            Self::First(first) => side = first,
            Self::Gravity(rule) => gravity = rule,
            Self::Goal(ref wanted) => goal.clone_from(wanted),
            Self::PaintShape(ref cells, filled) => {
                let Some(Goal::Shape(shape)) = &mut goal else { return None };
                cells.iter().for_each(|&cell| shape.set(cell, filled.then_some(Tile::Mineral)));
            }
        }
        Cave::new(grid).with_side(side).with_gravity(gravity).with_goal(goal).ok()
    }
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

fn carry(grid: &mut Grid, area: Area, destination: impl Fn(Cell) -> Cell) {
    let lifted: Vec<_> = grid.tiles().filter(|&(cell, _)| area.contains(cell)).collect();
    lifted.iter().for_each(|&(cell, _)| grid.set(cell, None));
    lifted.iter().for_each(|&(cell, tile)| grid.set(destination(cell), Some(tile)));
}

fn resized(grid: &Grid, edge: Edge, by: isize) -> Option<Grid> {
    let (wider, taller) = if matches!(edge, Edge::Left | Edge::Right) { (by, 0) } else { (0, by) };
    let grown = |side: usize, by| {
        side.checked_add_signed(by).filter(|side| (1..=limits::CAVE_SIDE).contains(side))
    };
    let mut resized = Grid::empty(grown(grid.width(), wider)?, grown(grid.height(), taller)?);
    let (dx, dy) = if matches!(edge, Edge::Left | Edge::Bottom) { (wider, taller) } else { (0, 0) };
    grid.tiles().for_each(|(cell, tile)| resized.set(cell.offset(dx, dy), Some(tile)));
    Some(resized)
}
