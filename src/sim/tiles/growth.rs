//! Random tiles: trunks with branches and hooks, grown a stroke at a time.

use fastrand::Rng;

use super::{Cell, Grid, Tile};
use crate::sim::difficulty::below;

/// Strokes start from the floor or from a tile, and stop short of touching any other.
pub fn grow(rng: &mut Rng, width: usize, height: usize) -> Grid {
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
pub fn scatter(rng: &mut Rng, grid: &mut Grid, tile: Tile, count: usize) {
    let raised: Vec<_> = grid.tiles().map(|(cell, _)| cell).filter(|cell| cell.y > 0).collect();
    for _ in 0..count {
        grid.set(raised[below(rng, raised.len())], Some(tile));
    }
}
