//! Candidate machines: a grown frame, mostly iron, with runs of wheels that its branches hang by.

use fastrand::Rng;

use super::{Cell, Goal, Grid, Height, Machine, Outcome, Placed, Side, Tile, Wheel};
use crate::sim::{
    Difficulty, Generated,
    difficulty::below,
    tiles::{self, growth::grow},
    wheel,
};

/// Teeth that can be read at a glance: one run of S, or two opposite.
const PATTERNS: [u8; 7] = [0b1, 0b11, 0b111, 0b1111, 0b11_1111, 0b111_1111, 0b11_0011];
/// Games of random throws in which to look for a goal.
const GAMES: usize = 24;

impl Generated for Machine {
    fn candidate(rng: &mut Rng, difficulty: Difficulty) -> Option<Self> {
        let (width, height) = difficulty.pick([(5, 4), (6, 5), (7, 5), (7, 6), (7, 6)]);
        let mut grid = grow(rng, width, height);
        let cells = wheel_cells(rng, &grid, difficulty.pick([2, 3, 4, 4, 5]))?;
        let tiles: Vec<_> = grid.tiles().map(|(cell, _)| cell).collect();
        for &cell in &tiles {
            // An iron footing keeps the whole frame from being chopped down at height 1.
            if cell.y == 0 || below(rng, 100) < difficulty.pick([40, 40, 45, 50, 55]) {
                grid.set(cell, Some(Tile::Iron));
            }
        }
        let gem = tiles[below(rng, tiles.len())];
        let has_gem = below(rng, 3) == 0 && gem.y > 0 && !cells.contains(&gem);
        if has_gem {
            grid.set(gem, Some(Tile::Gem));
        }
        let side = if rng.bool() { Side::Left } else { Side::Right };
        let machine = (0..GAMES).find_map(|_| with_teeth(rng, &grid, &cells))?.with_side(side);
        let end = (0..GAMES).find_map(|_| lively_game(rng, &machine, difficulty))?;
        let goal = match has_gem {
            true if end.gems_broken > 0 => Goal::Tiles(tiles::Goal::Shatter),
            true => Goal::Tiles(tiles::Goal::Deliver),
            false if below(rng, 5) == 0 => Goal::Tiles(tiles::Goal::outline_of(&end.grid)),
            false => Goal::Wheels(wheel::Goal::shown_by(end.teeth())),
        };
        machine.with_goal(Some(goal)).ok()
    }

    /// A slip lets go, or a wheel that has fallen is part of what turns next. The harder ones also
    /// carry a wheel. No side throws at one height more than three times running.
    fn is_lively(solution: &[Outcome], difficulty: Difficulty) -> bool {
        let carries = |throws: &[Outcome]| throws.iter().any(|throw| throw.carried > 0);
        let dropped = solution.iter().position(|throw| throw.wheels_fell > 0);
        let drives_after_a_drop = dropped.is_some_and(|at| carries(&solution[at + 1..]));
        let grinds = solution.windows(7).any(|run| {
            run.iter().step_by(2).all(|outcome| outcome.throw.height == run[0].throw.height)
        });
        (solution.iter().any(|throw| throw.let_go()) || drives_after_a_drop)
            && (difficulty.number() == 1 || carries(solution))
            && !grinds
    }
}

/// So many tiles above the floor, most of them next to one chosen before.
fn wheel_cells(rng: &mut Rng, grid: &Grid, count: usize) -> Option<Vec<Cell>> {
    let mut cells: Vec<Cell> = Vec::new();
    while cells.len() < count {
        let joins = cells.len() == 1 || !cells.is_empty() && below(rng, 3) > 0;
        let touches = |cell: &Cell| cell.neighbours().iter().any(|next| cells.contains(next));
        let free = grid.tiles().map(|(cell, _)| cell).filter(|c| c.y > 0 && !cells.contains(c));
        let options: Vec<_> = free.filter(|cell| touches(cell) == joins).collect();
        cells.push(*options.get(below(rng, options.len().max(1)))?);
    }
    cells.sort_by_key(|cell| (std::cmp::Reverse(cell.y), cell.x));
    Some(cells)
}

/// A machine with random teeth in `cells`, if they hold everything up.
fn with_teeth(rng: &mut Rng, grid: &Grid, cells: &[Cell]) -> Option<Machine> {
    let placed = |&cell| {
        let pattern = Wheel::from_bits(PATTERNS[below(rng, PATTERNS.len())]);
        Placed { cell, wheel: pattern.turned(below(rng, Wheel::TEETH) as i32) }
    };
    Machine::new(grid.clone(), cells.iter().map(placed).collect()).ok().filter(|m| m.at_rest)
}

/// Where random throws end, if they were lively on the way.
fn lively_game(rng: &mut Rng, start: &Machine, difficulty: Difficulty) -> Option<Machine> {
    let mut machine = start.clone();
    let throws = 0..*difficulty.par().end() + usize::from(difficulty.number()) - 1;
    let throw = |_| machine.throw(Height::from_y(below(rng, start.height())));
    let outcomes: Vec<_> = throws.map(throw).collect();
    Machine::is_lively(&outcomes, difficulty).then_some(machine)
}
