//! How many turns a win needs at least.

use super::{Gears, Goal, compact::Short};
use crate::sim::{Bounded, space::Space};

/// A move turns each wheel by at most a tooth, so the wheel furthest from its pole sets the bound.
impl Bounded for Gears {
    fn lower_bound(&self) -> impl FnMut(&Self) -> Option<usize> {
        let wheels_of = |bits| self.wheels().filter(|wheel| wheel.bits() == bits).count();
        let (always_north, always_south) = (wheels_of(0), wheels_of(u8::MAX));
        let south_possible = always_south..=self.wheel_count() - always_north;
        move |gears| match gears.goal()? {
            Goal::South(count) => south_possible.contains(count).then_some(0),
            Goal::Top(_) => gears.teeth_from_goal(),
        }
    }

    fn compact(&self) -> Option<Box<dyn Space>> {
        Some(Box::new(Short::new(self)?))
    }
}
