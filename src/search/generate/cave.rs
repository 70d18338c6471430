//! Candidate caves: trunks with branches and hooks, grown a stroke at a time.

use fastrand::Rng;

use super::{Difficulty, below};
use crate::sim::{
    Puzzle,
    cave::{Cave, Cell, Goal, Grid, Height, Tile},
};

pub(super) fn candidate(rng: &mut Rng, difficulty: Difficulty) -> Option<Cave> {
    let (width, height) = difficulty.pick([(5, 4), (7, 5), (8, 6), (9, 6), (9, 7)]);
    let mut grid = grow(rng, width, height);
    let goal = match below(rng, 4) {
        0 => Goal::Shatter,
        1 => Goal::Deliver,
        2 => Goal::Flatten(Height::new(1 + below(rng, 3))),
        _ => Goal::Shape(Grid::empty(width, height)),
    };
    scatter(rng, &mut grid, Tile::Iron, difficulty.pick([0, 0, 1, 2, 2]));
    if matches!(goal, Goal::Shatter | Goal::Deliver) {
        scatter(rng, &mut grid, Tile::Gem, difficulty.pick([1, 2, 2, 3, 3]));
    }
    let cave = Cave::new(grid);
    let goal = match goal {
        Goal::Shape(_) => Goal::Shape(played_out(rng, cave.clone(), *difficulty.par().end())?),
        other => other,
    };
    cave.with_goal(Some(goal)).ok()
}

/// Strokes start from the floor or from a tile, and stop short of touching any other.
fn grow(rng: &mut Rng, width: usize, height: usize) -> Grid {
    let mut grid = Grid::empty(width, height);
    let mut tiles = Vec::new();
    for stroke in 0..width * height {
        if tiles.len() * 5 >= width * height * 2 {
            break;
        }
        let (mut cell, (dx, dy), length) = if stroke < 2 {
            (Cell::new(below(rng, width), 0).offset(0, -1), (0, 1), 2 + below(rng, height - 1))
        } else {
            let way = [(1, 0), (-1, 0), (1, 0), (-1, 0), (0, 1), (0, -1)][below(rng, 6)];
            (tiles[below(rng, tiles.len())], way, 1 + below(rng, 3))
        };
        for _ in 0..length {
            cell = cell.offset(dx, dy);
            let touching =
                cell.neighbours().iter().filter(|&&next| grid.get(next).is_some()).count();
            if !grid.contains(cell) || grid.get(cell).is_some() || touching > 1 {
                break;
            }
            grid.set(cell, Some(Tile::Mineral));
            tiles.push(cell);
        }
    }
    grid
}

/// Turns up to `count` tiles above the floor into `tile`.
fn scatter(rng: &mut Rng, grid: &mut Grid, tile: Tile, count: usize) {
    let raised: Vec<_> = grid.tiles().map(|(cell, _)| cell).filter(|cell| cell.y > 0).collect();
    for _ in 0..count {
        grid.set(raised[below(rng, raised.len())], Some(tile));
    }
}

/// The outline that random throws leave.
fn played_out(rng: &mut Rng, mut cave: Cave, throws: usize) -> Option<Grid> {
    let (width, height) = (cave.grid().width(), cave.grid().height());
    for _ in 0..throws {
        cave.apply(Height::from_y(below(rng, height))).ok()?;
    }
    let mut shape = Grid::empty(width, height);
    cave.grid().tiles().for_each(|(cell, _)| shape.set(cell, Some(Tile::Mineral)));
    Some(shape)
}
