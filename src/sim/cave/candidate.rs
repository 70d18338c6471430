//! Candidate caves: a grown shape, with some iron and gems, and any goal.

use fastrand::Rng;

use super::{Cave, Goal, Grid, Height, Tile};
use crate::sim::{
    Candidate, Difficulty, Generated,
    difficulty::below,
    tiles::growth::{grow, scatter},
};

impl Generated for Cave {
    fn candidate(rng: &mut Rng, difficulty: Difficulty, _: u32) -> Option<Candidate<Self>> {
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
        let cave = Self::new(grid);
        let goal = match goal {
            Goal::Shape(_) => played_out(rng, cave.clone(), *difficulty.par().end()),
            other => other,
        };
        cave.with_goal(Some(goal)).ok().map(Candidate::from)
    }

    fn is_lively(&self, solution: &[Height], _: Difficulty) -> bool {
        let mut cave = self.clone();
        solution.iter().any(|&height| cave.throw(height).tiles_fell > 1)
    }
}

/// The outline that random throws leave.
fn played_out(rng: &mut Rng, mut cave: Cave, throws: usize) -> Goal {
    for _ in 0..throws {
        cave.throw(Height::from_y(below(rng, cave.grid.height())));
    }
    Goal::outline_of(&cave.grid)
}
