//! How near some tiles are to a goal, with no thought of how they could get there.

use super::{GoalPlanes, Plane, TilePlanes, goal::Demand};

impl<const N: usize, const ROW: usize> GoalPlanes<N, ROW> {
    /// How much is wrong, whether or not it can still be put right. It is 0 only if the goal is met.
    #[inline]
    pub fn gap(&self, tiles: &TilePlanes<N, ROW>) -> u32 {
        let gap = |part: &Self| match part.kind {
            Demand::Place(sockets) => {
                let empty = sockets - tiles.gem;
                let lost = empty.count().saturating_sub((tiles.gem - sockets).count());
                empty.count() + 2 * distances(empty, tiles.gem - sockets) + 12 * lost
            }
            Demand::Deliver => tiles.gem.heights(),
            Demand::Shatter => 4 * tiles.gem.count(),
            _ => part.wrong(tiles).count(),
        };
        self.parts().iter().map(gap).sum()
    }
}

/// The steps from each of `cells` to the nearest of `tiles`, in all.
pub(super) fn distances<const N: usize, const ROW: usize>(
    mut cells: Plane<N, ROW>,
    mut tiles: Plane<N, ROW>,
) -> u32 {
    let mut total = 0;
    while !cells.is_empty() && !tiles.is_empty() {
        total += cells.count();
        tiles = (tiles | tiles.beside() | tiles.up() | tiles.down()) & Plane::FULL;
        cells = cells - tiles;
    }
    total
}
