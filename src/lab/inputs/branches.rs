//! Growing lines of tiles out of a cluster.

use fastrand::Rng;

use crate::sim::cave::{Cell, Grid, Tile};

/// Grows up to `count` branches, each from a tile that is already there.
pub fn branch(rng: &mut Rng, grid: &mut Grid, count: usize) {
    const WAYS: [(isize, isize); 6] = [(1, 0), (1, 0), (-1, 0), (-1, 0), (0, 1), (0, -1)];
    let mut tiles: Vec<_> = grid.tiles().map(|(cell, _)| cell).collect();
    for _ in 0..count {
        let Some(&from) = rng.choice(&tiles) else { return };
        let length = rng.usize(1..=3 + grid.width() / 8);
        tiles.extend(grow(grid, from, WAYS[rng.usize(..WAYS.len())], length));
    }
}

/// Adds a line of tiles that stops short of touching any other, and returns its cells.
pub fn grow(grid: &mut Grid, from: Cell, (dx, dy): (isize, isize), length: usize) -> Vec<Cell> {
    let mut cells = Vec::new();
    let mut last = from;
    for _ in 0..length {
        let cell = last.offset(dx, dy);
        let touches = cell.neighbours().iter().any(|&at| at != last && grid.get(at).is_some());
        if touches || !grid.contains(cell) || grid.get(cell).is_some() {
            break;
        }
        grid.set(cell, Some(Tile::Mineral));
        cells.push(cell);
        last = cell;
    }
    cells
}
