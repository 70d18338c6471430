//! How many throws a win needs at least.

use super::Cave;
use crate::sim::{Bounded, space::Space, tiles::compact::Compact};

impl Bounded for Cave {
    fn lower_bound(&self) -> impl FnMut(&Self) -> Option<usize> {
        let mut bound = self.goal().map(|goal| goal.lower_bound(self.grid.width()));
        move |cave| bound.as_mut()?(&cave.grid)
    }

    fn compact(&self) -> Option<Box<dyn Space>> {
        (self, self.goal()?).smallest_space(self.grid.width(), self.grid.height())
    }
}
