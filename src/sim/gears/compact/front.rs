//! Where a beam works on a train.
//!
//! Turns that are far apart can be made in either order, so a beam need only set the wheels from left
//! to right. It turns the chains round the first wheel that is wrong, and tells positions apart by
//! the wheels there. So its work grows with the train's length, and not with the square of that.

use super::{
    dials::{Dials, PER_WORD, bits_of, from_wheel},
    driven::Driven,
};

/// How many wheels on each side the narrowest beam looks at.
const LEAST_REACH: usize = 3;

#[derive(Clone, Copy)]
pub(super) struct Front {
    /// The first wheel that is wrong.
    wheel: usize,
    reach: usize,
}

impl Front {
    /// A wider beam reaches further. `None` if the goal names no wheel that is wrong, or if there
    /// are so few `chains` that a beam may as well turn them all.
    pub fn of(dials: &Dials, position: &[u64], width: usize, chains: usize) -> Option<Self> {
        let reach = (LEAST_REACH + (width.ilog2() / 4) as usize).min(PER_WORD / 2);
        let wheel = dials.sets_each_wheel().then(|| dials.first_wrong(position, 0))?;
        (wheel < dials.wheels.len() && chains > reach).then_some(Self { wheel, reach })
    }

    /// The chains within reach, and in any case the nearest on each side.
    pub fn near(self, chains: &[Driven]) -> &[Driven] {
        let left_of = |wheel| chains.partition_point(|chain| chain.wheels.end <= wheel);
        let begun_by = |wheel| chains.partition_point(|chain| chain.wheels.start <= wheel);
        let first = left_of(self.wheel.saturating_sub(self.reach));
        let end = begun_by(self.wheel + self.reach - 1);
        let first = first.min(begun_by(self.wheel).saturating_sub(1));
        &chains[first..end.max(left_of(self.wheel) + 1).min(chains.len())]
    }

    /// Where the front is once `chain` has turned, and the dials within reach of it.
    #[inline]
    pub fn gist_after(self, dials: &Dials, chain: &Driven, position: &[u64]) -> [u64; 2] {
        let wheel = dials.first_wrong(position, self.wheel.min(chain.wheels.start));
        let first = wheel.saturating_sub(self.reach);
        [wheel as u64, from_wheel(position, first) & bits_of(0..wheel + self.reach - first)]
    }
}
