//! Endless levels: draw candidates from a seed until one grades as asked.

mod cave;
mod gears;

use std::ops::RangeInclusive;

use fastrand::Rng;

use super::{Limits, grade, solve};
use crate::{
    level::Level,
    sim::{Board, Move, Outcome, Puzzle},
};

/// Positions that the solver may spend on one candidate. Counting these, and not seconds, is what
/// makes a seed give the same level everywhere.
const POSITIONS_PER_CANDIDATE: usize = 30_000;

/// Which puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// A cave.
    Cave,
    /// A gear train.
    Gears,
}

/// How hard a generated level is, from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty(u8);

impl Difficulty {
    /// Each difficulty, easiest first.
    pub const ALL: [Self; 5] = [Self(1), Self(2), Self(3), Self(4), Self(5)];

    /// The difficulty of this number, if it is from 1 to 5.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|difficulty| difficulty.0 == number)
    }

    /// The number from 1 to 5.
    pub fn number(self) -> u8 {
        self.0
    }

    /// The pars that levels of this difficulty have. The ranges do not overlap.
    pub fn par(self) -> RangeInclusive<usize> {
        self.pick([2..=2, 3..=4, 5..=6, 7..=8, 9..=12])
    }

    fn pick<T: Clone>(self, options: [T; 5]) -> T {
        options[usize::from(self.0) - 1].clone()
    }
}

/// Makes a solvable level with its shortest solution. The same arguments give the same level.
pub fn generate(kind: Kind, difficulty: Difficulty, seed: u64) -> Level {
    let mut rng = Rng::with_seed(seed);
    let limits = Limits::positions(POSITIONS_PER_CANDIDATE);
    let most_random = difficulty.pick([0.15, 0.03, 0.01, 0.002, 0.0005]);
    let most_greedy = difficulty.pick([1.0, 0.5, 0.25, 0.1, 0.05]);
    let candidate = || {
        let board = match kind {
            Kind::Cave => Board::Cave(cave::candidate(&mut rng, difficulty)?),
            Kind::Gears => Board::Gears(gears::candidate(&mut rng, difficulty)?),
        };
        solve(&board, &limits).solved().filter(|moves| difficulty.par().contains(&moves.len()))?;
        let grade = grade(&board, &limits).solved()?;
        let hard_enough = grade.random_wins <= most_random && grade.greedy_wins <= most_greedy;
        (hard_enough && is_lively(&board, &grade.solution)).then_some((board, grade.solution))
    };
    let mut found = std::iter::repeat_with(candidate).flatten();
    let (board, moves) = found.next().expect("the candidates never run out");
    let name = match kind {
        Kind::Cave => "Cave",
        Kind::Gears => "Gears",
    };
    Level::new(format!("{name} {}-{seed}", difficulty.0), board).with_moves(moves)
}

/// Whether something falls or is carried on the way.
fn is_lively(start: &Board, moves: &[Move]) -> bool {
    let mut board = start.clone();
    moves.iter().any(|&mv| match board.apply(mv) {
        Ok(Outcome::Cave(throw)) => throw.tiles_fell > 1,
        Ok(Outcome::Gears(chain)) => chain.carried() > 0,
        Err(_) => false,
    })
}

/// A number below `end`, drawn the same way whatever the machine's word size.
fn below(rng: &mut Rng, end: usize) -> usize {
    rng.u32(..end as u32) as usize
}
