//! Random caves in which things fall, with throws chosen to bring them down.

use fastrand::Rng;

use super::{
    branches::{branch, grow},
    planned_fall::PlannedFall,
};
use crate::{
    lab::{Problem, assemble, problem::Size},
    level::Level,
    sim::{
        Move,
        cave::{Cave, Cell, Grid, Height, Tile},
    },
};

/// How many kinds of random cave there are. They take turns.
pub const STYLES: usize = 7;
/// The least width and height in which a hook or a crane fits.
const ROOM: usize = 7;

/// A cave in the given style, or `None` if its throws ran into a dead end.
pub fn random(rng: &mut Rng, problem: Problem, size: Size, style: usize) -> Option<Level> {
    let (width, height, throws) = match size {
        Size::UpTo(most) => {
            (rng.usize(most / 3..=most), rng.usize(most / 2..=most), rng.usize(1..=most))
        }
        Size::Full => {
            let (side, throws) = problem.full_size();
            (side, side, throws)
        }
    };
    let (grid, opening) = match style % STYLES {
        0 => (snake(rng, width, height), None),
        1 => (trees(rng, width, height), None),
        2 => hook(rng, width.max(ROOM), height.max(ROOM)),
        3 => crane(rng, width.max(ROOM), height.max(ROOM)),
        4 => (rubble(rng, width, height), None),
        5 => (slab_on_legs(rng, width, height), None),
        _ => {
            let fall = PlannedFall::random(rng, width, height)?;
            (fall.grid(), Some(Height::from_y(fall.hit.y)))
        }
    };

    let mut cave = Cave::new(grid.clone());
    let mut moves = Vec::new();
    for index in 0..throws {
        let mut heights = promising_heights(rng, &cave);
        heights.extend(opening.filter(|_| index == 0));
        let allowed = |height| Some((height, problem.throw(&cave, height)?));
        let (height, after) = heights.into_iter().rev().find_map(allowed)?;
        moves.push(Move::Cave(height));
        cave = after;
    }
    Some(assemble::cave_input(grid, moves))
}

/// Every height, with the best for the next throw last: most often one that brings something down.
fn promising_heights(rng: &mut Rng, cave: &Cave) -> Vec<Height> {
    let mut heights: Vec<_> = (0..cave.grid().height()).map(Height::from_y).collect();
    rng.shuffle(&mut heights);
    if rng.u8(..4) > 0 {
        heights.extend(heights.iter().copied().find(|&at| !cave.would_fall(at).is_empty()));
    }
    heights
}

/// One thin line that winds from wall to wall. At full size it tries a program's stack, and it
/// comes first because few of its tiles can go, which makes it quick to shrink.
fn snake(rng: &mut Rng, width: usize, height: usize) -> Grid {
    let pitch = rng.usize(2..=3);
    let bend = |y: usize| if (y / pitch).is_multiple_of(2) { 0 } else { width - 1 };
    filled(width, height, |cell| cell.y % pitch == pitch - 1 || cell.x == bend(cell.y))
}

/// Trunks, with branches that overhang and hang down.
fn trees(rng: &mut Rng, width: usize, height: usize) -> Grid {
    let mut grid = Grid::empty(width, height);
    for _ in 0..2 + width / 8 {
        let under_the_floor = Cell::new(rng.usize(..width), 0).offset(0, -1);
        grow(&mut grid, under_the_floor, (0, 1), rng.usize(1..=height));
    }
    branch(rng, &mut grid, width * height / 2);
    grid
}

/// A jaw that hangs from a mast around a ledge, and the throw that cuts it loose.
///
/// ```text
/// xxxxx..  top
/// x.x....
/// x.x.xxx  ledge
/// x.x...x
/// x.xxx.x  chin
/// x.....x
/// ```
fn hook(rng: &mut Rng, width: usize, height: usize) -> (Grid, Option<Height>) {
    let chin = rng.usize(1..=height - 5).max(rng.usize(1..=height - 5));
    let ledge = rng.usize(chin + 2..=height - 3);
    let top = rng.usize(ledge + 2..height);
    let tip = rng.usize(4..=width - 3);
    let post = rng.usize(tip + 2..width);
    let mut grid = Grid::empty(width, height);
    for (columns, rows) in [
        (0..=0, 0..=top),
        (0..=tip, top..=top),
        (2..=2, chin..=top),
        (2..=tip, chin..=chin),
        (tip..=post, ledge..=ledge),
        (post..=post, 0..=ledge),
    ] {
        for cell in rows.flat_map(|y| columns.clone().map(move |x| Cell::new(x, y))) {
            grid.set(cell, Some(Tile::Mineral));
        }
    }
    let branches = rng.usize(..width);
    branch(rng, &mut grid, branches);
    (grid, Some(Height::from_y(top)))
}

/// A ragged load that hangs from a mast high over uneven ground, and the throw that lets it go.
fn crane(rng: &mut Rng, width: usize, height: usize) -> (Grid, Option<Height>) {
    let (top, underside) = (height - 1, rng.usize(height / 2..=height - 3));
    let ground: Vec<_> = (0..width).map(|_| rng.usize(..underside).pow(2) / height).collect();
    let grid = filled(width, height, |Cell { x, y }| {
        let in_load = x > 1 && y >= underside && rng.u8(..3) > 0;
        x == 0 || y == top || y < ground[x] || in_load
    });
    (grid, Some(Height::from_y(top)))
}

/// Scattered tiles, about as sparse as they can be and still hold together.
fn rubble(rng: &mut Rng, width: usize, height: usize) -> Grid {
    let percent = rng.u8(55..75);
    filled(width, height, |_| rng.u8(..100) < percent)
}

/// One heavy cluster on a few thin legs. At full size it tries a program's speed.
fn slab_on_legs(rng: &mut Rng, width: usize, height: usize) -> Grid {
    let legs = [rng.usize(..width), rng.usize(..width)];
    let underside = rng.usize(1..=height.div_ceil(2));
    filled(width, height, |cell| legs.contains(&cell.x) || cell.y >= underside && rng.u8(..8) > 0)
}

/// The cells for which `is_solid` holds, less those that would be loose.
fn filled(width: usize, height: usize, mut is_solid: impl FnMut(Cell) -> bool) -> Grid {
    let mut grid = Grid::empty(width, height);
    for cell in (0..height).flat_map(|y| (0..width).map(move |x| Cell::new(x, y))) {
        grid.set(cell, is_solid(cell).then_some(Tile::Mineral));
    }
    assemble::pruned(grid)
}
