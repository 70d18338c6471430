//! Large random boards, for the tests of the solver and for its benchmarks.

use fastrand::Rng;
use lodestone::sim::{
    Board, Puzzle,
    cave::{Cave, Cell, Goal, Grid, Tile},
    gears::{self, Gears, Wheel, WheelNumber},
};

/// A square grid with so many tiles grown from the floor, seldom in loops.
pub fn grown(rng: &mut Rng, side: usize, tiles: usize, gems: usize, iron: usize) -> Grid {
    let (mut grid, mut cells) = (Grid::empty(side, side), vec![Cell::new(rng.usize(..side), 0)]);
    grid.set(cells[0], Some(Tile::Mineral));
    while cells.len() < tiles {
        let cell = cells[rng.usize(..cells.len())].neighbours()[rng.usize(..5) % 4];
        let touching = cell.neighbours().iter().filter(|&&next| grid.get(next).is_some()).count();
        let unlikely = touching > 1 || cell.y == 0;
        if grid.contains(cell) && grid.get(cell).is_none() && (!unlikely || rng.u8(..16) == 0) {
            grid.set(cell, Some(Tile::Mineral));
            cells.push(cell);
        }
    }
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
