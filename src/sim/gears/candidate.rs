//! Candidate gear trains: few cranks, and wheels with few teeth of the pole asked of them.

use fastrand::Rng;

use super::{Gears, Goal, Pole, Turn, Wheel, WheelNumber};
use crate::sim::{Candidate, Difficulty, Generated, Puzzle, difficulty::below};

impl Generated for Gears {
    fn candidate(rng: &mut Rng, difficulty: Difficulty, _: u32) -> Option<Candidate<Self>> {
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
        let gears = Self::new(&wheels).ok()?.with_cranks(cranks).ok()?;
        gears.with_goal(Some(goal)).ok().map(Candidate::from)
    }

    fn is_lively(&self, solution: &[Turn], _: Difficulty) -> bool {
        let mut gears = self.clone();
        solution.iter().any(|&turn| gears.apply(turn).is_ok_and(|chain| chain.carried() > 0))
    }
}
