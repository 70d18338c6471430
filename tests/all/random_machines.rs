//! Random 12 × 12 machines that can be won, for the tests of the solver and for its benchmarks.

use fastrand::Rng;
use lodestone::sim::{
    Board, Puzzle, Status,
    machine::{Cell, Goal, Grid, Height, Machine, Placed, Pole, Tile, Wheel},
    tiles, wheel,
};

const SIDE: usize = 12;
/// How many random throws meet the goal.
pub const THROWS: usize = 24;

/// What is asked of a machine: something that is true after the random throws.
#[derive(Clone, Copy, Debug)]
pub enum Asked {
    Top,
    Shape,
    Place,
}

/// A machine whose goal is not met at the start. If it has `magnets`, the random throws pull one.
pub fn machine(rng: &mut Rng, asked: Asked, magnets: bool) -> Board {
    loop {
        let mut start = grown(rng, magnets);
        start.settle();
        let mut end = start.clone();
        let throw = |_| end.apply(Height::from_y(rng.usize(..SIDE))).unwrap().pulled;
        let pulls: usize = (0..THROWS).map(throw).sum();
        let poles = end.wheels().iter().map(|placed| Some(placed.wheel.pole(Wheel::TOP)));
        let goal = match asked {
            Asked::Top => Goal::Wheels(wheel::Goal::Top(poles.collect())),
            Asked::Shape => Goal::Tiles(tiles::Goal::outline_of(end.solids())),
            Asked::Place => Goal::Tiles(tiles::Goal::place(end.solids(), end.solids().gems())),
        };
        let machine = start.with_goal(Some(goal)).unwrap();
        if machine.status() == Status::Open && (pulls > 0) == magnets {
            return Board::Machine(machine);
        }
    }
}

/// Sixty tiles grown from the floor, seldom in loops. Eight are wheels, mostly side by side, four
/// are gems and six are iron. Up to eight more may be magnets, each beside a wheel or another.
fn grown(rng: &mut Rng, magnets: bool) -> Machine {
    let mut cells = vec![Cell::new(rng.usize(..SIDE), 0)];
    let touches = |cell: &Cell, others: &[Cell]| {
        cell.neighbours().iter().filter(|next| others.contains(next)).count()
    };
    while cells.len() < 60 {
        let cell = cells[rng.usize(..cells.len())].neighbours()[rng.usize(..5) % 4];
        let unlikely = touches(&cell, &cells) > 1 || cell.y == 0;
        if cell.x.max(cell.y) < SIDE && !cells.contains(&cell) && (!unlikely || rng.u8(..16) == 0) {
            cells.push(cell);
        }
    }
    rng.shuffle(&mut cells);
    let (mut grid, mut chosen) = (Grid::empty(SIDE, SIDE), Vec::new());
    for nth in 0..if magnets { 16 } else { 8 } {
        let joins = nth >= 8 || rng.u8(..3) > 0;
        let found = cells.iter().position(|cell| (touches(cell, &chosen) > 0) == joins);
        chosen.push(cells.swap_remove(found.unwrap_or(0)));
    }
    for (nth, &cell) in cells.iter().enumerate() {
        grid.set(
            cell,
            Some(
                [Tile::Gem, Tile::Iron, Tile::Mineral]
                    [usize::from(nth >= 4) + usize::from(nth >= 10)],
            ),
        );
    }
    for &cell in &chosen[8..] {
        grid.set(cell, Some(Tile::Magnet(if rng.bool() { Pole::N } else { Pole::S })));
    }
    let wheel = |&cell: &Cell| Placed { cell, wheel: Wheel::from_bits(rng.u8(1..u8::MAX)) };
    Machine::new(grid, chosen[..8].iter().map(wheel).collect()).unwrap()
}
