//! Random machines whose magnets are often pulled, as they seldom are in a heap of random tiles.

use fastrand::Rng;
use lodestone::sim::{
    Puzzle,
    machine::{Cell, Goal, Grid, Heading, Height, Machine, Placed, Pole, Side, Tile, Wheel},
    tiles, wheel,
};

/// Wheels on posts or beside one another, each with bars of magnets that hold some other tiles.
pub fn machine(rng: &mut Rng, width: usize, height: usize, wheels: usize) -> Machine {
    let (mut grid, mut placed) = (Grid::empty(width, height), Vec::<Placed>::new());
    let any_way = |rng: &mut Rng| Heading::ALL[rng.usize(..4)];
    for _ in 0..wheels {
        let beside = placed.last().map(|last| any_way(rng).step(last.cell));
        let anywhere = Cell::new(width - 1 - rng.usize(..width.min(12)), rng.usize(..height));
        let beside = beside.filter(|&cell| grid.contains(cell) && rng.bool());
        let cell = beside.unwrap_or(anywhere);
        if placed.iter().any(|other| other.cell == cell) {
            continue;
        }
        let bits = [rng.u8(..), rng.u8(..) | rng.u8(..), rng.u8(..) & rng.u8(..)][rng.usize(..3)];
        placed.push(Placed { cell, wheel: Wheel::from_bits(bits) });
        if beside.is_none() || rng.bool() {
            let post = [Tile::Iron, Tile::Iron, Tile::Mineral][rng.usize(..3)];
            (0..cell.y).for_each(|y| grid.set(Cell::new(cell.x, y), Some(post)));
        }
    }
    for Placed { cell, wheel } in [placed.clone(), placed[..1].to_vec()].concat() {
        let side = rng.usize(..4);
        let pole =
            if (wheel.pole(2 * side) == Pole::S) == (rng.u8(..5) > 0) { Pole::N } else { Pole::S };
        let (mut at, along) =
            (Heading::ALL[side].step(cell), Heading::ALL[(side + 1 + 2 * rng.usize(..2)) % 4]);
        let (length, others) = (rng.usize(1..4), [Tile::Gem, Tile::Gem, Tile::Mineral, Tile::Iron]);
        for nth in 0..length + rng.usize(..3) {
            if grid.get(at).is_none() {
                grid.set(
                    at,
                    Some(if nth < length { Tile::Magnet(pole) } else { others[rng.usize(..4)] }),
                );
            }
            at = if nth + 1 < length { along } else { any_way(rng) }.step(at);
        }
    }
    let side = if rng.bool() { Side::Left } else { Side::Right };
    Machine::new(grid, placed).unwrap().with_side(side)
}

/// `machine` with a goal of one to three parts, most of which so many random `throws` meet.
pub fn aimed(rng: &mut Rng, machine: Machine, throws: usize) -> Machine {
    let mut end = machine.clone();
    for _ in 0..throws {
        end.apply(Height::from_y(rng.usize(..machine.height()))).unwrap();
    }
    let (grid, parts) = (end.solids(), [1, 1, 1, 2, 3][rng.usize(..5)]);
    let poles = || end.wheels().iter().map(|placed| Some(placed.wheel.pole(Wheel::TOP)));
    let top = grid.tiles().map(|(cell, _)| cell.y + 1).max().unwrap_or(0);
    let part = |_| match rng.u8(..10) {
        0 => Goal::Tiles(tiles::Goal::Shatter),
        1 => Goal::Tiles(tiles::Goal::Deliver),
        2 => Goal::Tiles(tiles::Goal::Flatten(Height::new(top))),
        3 => Goal::Tiles(tiles::Goal::outline_of(grid)),
        4 => Goal::Wheels(wheel::Goal::South(poles().filter(|&it| it == Some(Pole::S)).count())),
        5 => Goal::Wheels(wheel::Goal::Top(poles().collect())),
        6 => Goal::Tiles(tiles::Goal::place(
            grid,
            machine.solids().gems().take(1).map(|gem| gem.offset(0, 1)),
        )),
        _ => Goal::Tiles(tiles::Goal::place(grid, grid.gems().filter(|_| rng.u8(..4) > 0))),
    };
    let goal = Goal::from_parts((0..parts).map(part).collect());
    machine.with_goal(goal).unwrap()
}
