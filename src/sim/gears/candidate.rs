//! Candidate gear trains: few cranks, and wheels with few teeth of the pole asked of them.

use fastrand::Rng;

use super::{Chain, Gears, Goal, Pole, Wheel, WheelNumber};
use crate::sim::{Difficulty, Generated, difficulty::below};

impl Generated for Gears {
    fn candidate(rng: &mut Rng, difficulty: Difficulty) -> Option<Self> {
        let count = difficulty.pick([3, 4, 4, 5, 5]);
        let wheels: Vec<_> = (0..count).map(|_| Wheel::from_bits(rng.u8(1..u8::MAX))).collect();
        let mut cranks: Vec<_> = (0..count).map(WheelNumber::from_index).collect();
        while cranks.len() > difficulty.pick([2, 3, 2, 3, 2]) {
            cranks.remove(below(rng, cranks.len()));
        }
        let goal = if below(rng, 5) == 0 {
            Goal::South(count * below(rng, 2))
        } else {
            Goal::Top(
                (0..count).map(|_| Some(if rng.bool() { Pole::S } else { Pole::N })).collect(),
            )
        };
        Self::new(&wheels).ok()?.with_cranks(cranks).ok()?.with_goal(Some(goal)).ok()
    }

    fn is_lively(solution: &[Chain], _: Difficulty) -> bool {
        solution.iter().any(|chain| chain.carried() > 0)
    }
}
