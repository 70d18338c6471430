//! Small grids in a few words, for the solver: the same rules as a `Grid`, many times faster.

mod ceiling;
mod debt;
mod demands;
mod fall;
mod gap;
mod goal;
mod packer;
mod plane;
mod planes;
mod pulled;

pub(crate) use fall::Seams;
pub(crate) use goal::GoalPlanes;
pub(crate) use packer::Packer;
pub(crate) use plane::Plane;
pub(crate) use planes::{Allowed, TilePlanes};

use crate::sim::space::Space;

/// Something that can be searched on planes of any size that holds it.
pub(crate) trait Compact {
    fn space<const N: usize, const ROW: usize>(&self) -> Box<dyn Space>;

    /// Its space on the smallest planes that hold a grid of this size, if any do.
    fn smallest_space(&self, width: usize, height: usize) -> Option<Box<dyn Space>> {
        if Plane::<2, 16>::holds(width, height) {
            Some(self.space::<2, 16>())
        } else if Plane::<3, 16>::holds(width, height) {
            Some(self.space::<3, 16>())
        } else if Plane::<4, 16>::holds(width, height) {
            Some(self.space::<4, 16>())
        } else {
            Plane::<12, 32>::holds(width, height).then(|| self.space::<12, 32>())
        }
    }
}
