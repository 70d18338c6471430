//! Large random boards, for the tests of the solver and for its benchmarks.

use fastrand::Rng;
use lodestone::sim::{
    Board, Puzzle,
    cave::{Cave, Cell, Goal, Grid, Tile},
    gears::{self, Gears, Wheel, WheelNumber},
};

/// A square grid with so many tiles grown from the floor, seldom in loops.
pub fn grown(rng: &mut Rng, side: usize, tiles: usize, gems: usize, iron: usize) -> Grid {
    let root = vec![Cell::new(rng.usize(..side), 0)];
    let takes = |rng: &mut Rng, cell: Cell, loops: bool| !loops && cell.y > 0 || rng.u8(..16) == 0;
    let cells = grow(rng, side, root, tiles, takes);
    filled(rng, side, cells, gems, iron)
}

/// As [`grown`], but with fewer loops and no iron, and it stands on at most three tiles.
pub fn branching(rng: &mut Rng, side: usize, tiles: usize, gems: usize) -> Grid {
    let count = rng.usize(1..=3);
    let roots = rng.choose_multiple((0..side).map(|x| Cell::new(x, 0)), count);
    let takes =
        |rng: &mut Rng, cell: Cell, loops: bool| cell.y > 0 && (!loops || rng.u8(..32) == 0);
    let cells = grow(rng, side, roots, tiles, takes);
    filled(rng, side, cells, gems, 0)
}

/// Adds neighbours to `cells`, most often upward. `takes` is told whether a cell would close a loop.
fn grow(
    rng: &mut Rng,
    side: usize,
    mut cells: Vec<Cell>,
    tiles: usize,
    takes: impl Fn(&mut Rng, Cell, bool) -> bool,
) -> Vec<Cell> {
    let mut grid = Grid::empty(side, side);
    cells.iter().for_each(|&cell| grid.set(cell, Some(Tile::Mineral)));
    while cells.len() < tiles {
        let cell = cells[rng.usize(..cells.len())].neighbours()[rng.usize(..5) % 4];
        let touching = cell.neighbours().iter().filter(|&&next| grid.get(next).is_some()).count();
        if grid.contains(cell) && grid.get(cell).is_none() && takes(rng, cell, touching > 1) {
            grid.set(cell, Some(Tile::Mineral));
            cells.push(cell);
        }
    }
    cells
}

/// Mineral in these cells, but for some gems and iron above the two lowest rows.
fn filled(rng: &mut Rng, side: usize, mut cells: Vec<Cell>, gems: usize, iron: usize) -> Grid {
    let mut grid = Grid::empty(side, side);
    cells.iter().for_each(|&cell| grid.set(cell, Some(Tile::Mineral)));
    rng.shuffle(&mut cells);
    let special = std::iter::repeat_n(Tile::Gem, gems).chain(std::iter::repeat_n(Tile::Iron, iron));
    for (cell, tile) in cells.into_iter().filter(|cell| cell.y > 1).zip(special) {
        grid.set(cell, Some(tile));
    }
    grid
}

pub fn cave(grid: Grid, goal: Goal) -> Board {
    Board::Cave(Cave::new(grid).with_goal(Some(goal)).unwrap())
}

/// The position after so many random moves.
pub fn scrambled<P: Puzzle>(rng: &mut Rng, start: &P, count: usize) -> P {
    let (mut position, moves) = (start.clone(), start.moves());
    for _ in 0..count {
        position.apply(moves[rng.usize(..moves.len())]).unwrap();
    }
    position
}

/// Random wheels, whose goal is what they show after ten random turns for each.
pub fn train(rng: &mut Rng, wheels: usize, has_crank: impl Fn(usize) -> bool) -> Board {
    let teeth: Vec<_> = (0..wheels).map(|_| Wheel::from_bits(rng.u8(..))).collect();
    let cranks = (1..=wheels).filter(|&number| has_crank(number)).map(WheelNumber::new);
    let train = Gears::new(&teeth).unwrap().with_cranks(cranks).unwrap();
    let end = scrambled(rng, &train, 10 * wheels);
    let poles = end.wheels().map(|wheel| Some(wheel.pole(Wheel::TOP))).collect();
    Board::Gears(train.with_goal(Some(gears::Goal::Top(poles))).unwrap())
}

/// A train that is soon won, but whose par no search can prove, if it has 100 wheels or more.
pub fn vast(wheels: usize) -> Board {
    train(&mut Rng::with_seed(1), wheels, |_| true)
}
