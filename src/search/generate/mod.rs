//! Endless levels: draw candidates from a seed until one grades as asked.

mod trial;

use fastrand::Rng;

use super::Grade;
use crate::{
    level::Level,
    sim::{Difficulty, Kind},
};
use trial::{Want, trial};

/// Makes a solvable level with its shortest solution. The same arguments give the same level.
pub fn generate(kind: Kind, difficulty: Difficulty, seed: u64) -> Level {
    let mut rng = Rng::with_seed(seed);
    let most_random = difficulty.pick([0.15, 0.03, 0.01, 0.002, 0.0005]);
    let most_greedy = difficulty.pick([1.0, 0.5, 0.25, 0.1, 0.05]);
    let candidate = || {
        let board = kind.candidate(&mut rng, difficulty)?;
        trial(&board, Want::One).filter(|found| difficulty.par().contains(&found.moves.len()))?;
        let found = trial(&board, Want::All)?;
        let grade = Grade::new(&board, found.moves, found.count);
        let hard_enough = grade.random_wins <= most_random && grade.greedy_wins <= most_greedy;
        (hard_enough && board.is_lively(&grade.solution, difficulty))
            .then_some((board, grade.solution))
    };
    let mut found = std::iter::repeat_with(candidate).flatten();
    let (board, moves) = found.next().expect("the candidates never run out");
    Level::new(format!("{} {}-{seed}", kind.title(), difficulty.number()), board).with_moves(moves)
}
