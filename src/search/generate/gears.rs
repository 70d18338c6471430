//! Candidate gear trains: few cranks, and wheels with few teeth of the pole asked of them.

use fastrand::Rng;

use super::{Difficulty, below};
use crate::sim::gears::{Gears, Goal, Pole, Wheel, WheelNumber};

pub(super) fn candidate(rng: &mut Rng, difficulty: Difficulty) -> Option<Gears> {
    let count = difficulty.pick([3, 4, 4, 5, 5]);
    let wheels: Vec<_> = (0..count).map(|_| Wheel::from_bits(rng.u8(1..u8::MAX))).collect();
    let mut cranks: Vec<_> = (0..count).map(WheelNumber::from_index).collect();
    while cranks.len() > difficulty.pick([2, 3, 2, 3, 2]) {
        cranks.remove(below(rng, cranks.len()));
    }
    let goal = if below(rng, 5) == 0 {
        Goal::South(count * below(rng, 2))
    } else {
        Goal::Top((0..count).map(|_| Some(if rng.bool() { Pole::S } else { Pole::N })).collect())
    };
    Gears::new(&wheels).ok()?.with_cranks(cranks).ok()?.with_goal(Some(goal)).ok()
}
