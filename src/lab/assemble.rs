//! Putting inputs together, for the generator and the shrinker.

use crate::{
    level::Level,
    sim::{
        Board, Move,
        cave::{Cave, Cell, Gravity, Grid},
        gears::{Answer, Gears, Wheel},
    },
};

/// A cave as judge text gives it.
pub fn cave_input(grid: Grid, moves: Vec<Move>) -> Level {
    let cave = Cave::new(grid).with_gravity(Gravity::OnePerThrow);
    Level::new("Cave", Board::Cave(cave)).with_moves(moves)
}

/// A train as judge text gives it, if `answer` can be asked of so many wheels.
pub fn gears_input(wheels: &[Wheel], answer: Answer, moves: Vec<Move>) -> Option<Level> {
    let train = Gears::new(wheels).ok()?.with_answer(answer).ok()?;
    Some(Level::new("Gears", Board::Gears(train)).with_moves(moves))
}

/// `grid` with each tile moved to where `place` says, or left out, in a grid of a new size.
pub fn rearranged(
    grid: &Grid,
    (width, height): (usize, usize),
    place: impl Fn(Cell) -> Option<Cell>,
) -> Grid {
    let mut new = Grid::empty(width, height);
    for (cell, tile) in grid.tiles().filter_map(|(cell, tile)| Some((place(cell)?, tile))) {
        new.set(cell, Some(tile));
    }
    new
}

/// `grid` with left and right swapped.
pub fn mirrored(grid: &Grid) -> Grid {
    let width = grid.width();
    rearranged(grid, (width, grid.height()), |cell| Some(Cell::new(width - 1 - cell.x, cell.y)))
}

/// `grid` without its loose clusters.
pub fn pruned(mut grid: Grid) -> Grid {
    grid.loose_clusters().into_iter().flatten().for_each(|cell| grid.set(cell, None));
    grid
}
