//! How many throws a win needs at least.

use super::Cave;
use crate::sim::Bounded;

impl Bounded for Cave {
    fn lower_bound(&self) -> impl FnMut(&Self) -> Option<usize> {
        let mut bound = self.goal().map(|goal| goal.lower_bound(self.grid.width()));
        move |cave| bound.as_mut()?(&cave.grid)
    }
}
