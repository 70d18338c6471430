//! A chain that a player can turn.

use std::ops::Range;

use crate::sim::space::Successor;

/// Wheels that grip one another, and have a crank among them.
pub(super) struct Driven {
    pub wheels: Range<usize>,
    /// The last of its cranks.
    pub crank: usize,
    /// How many cranks there are in it, and as far as its end.
    pub cranks: usize,
    pub cranks_so_far: usize,
}

impl Driven {
    /// The step of its last crank, where way 0 is clockwise. Every crank of a chain turns it alike.
    pub fn step(&self, way: usize, left: u32) -> Successor {
        Successor { by: 2 * (self.cranks_so_far - 1) + way, alike: self.cranks, left }
    }
}
