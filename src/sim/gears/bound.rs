//! How many turns a win needs at least.

use super::{Gears, Goal, compact::DialTrain};
use crate::sim::{Bounded, space::Space};

/// A move turns each wheel by at most a tooth, so the wheel furthest from its pole sets the bound.
impl Bounded for Gears {
    fn lower_bound(&self) -> impl FnMut(&Self) -> Option<usize> {
        let wheels_of = |bits| self.wheels().filter(|wheel| wheel.bits() == bits).count();
        let (always_north, always_south) = (wheels_of(0), wheels_of(u8::MAX));
        let south_possible = always_south..=self.wheel_count() - always_north;
        let out_of_reach =
            |part: &Goal| matches!(part, Goal::South(n) if !south_possible.contains(n));
        let hopeless = self.goal().is_some_and(|goal| goal.parts().iter().any(out_of_reach));
        move |gears| gears.teeth_from_goal().filter(|_| !hopeless)
    }

    fn compact(&self) -> Option<Box<dyn Space>> {
        Some(Box::new(DialTrain::new(self)?))
    }
}
