//! What each goal for tiles costs at least where magnets pull loads.
//!
//! A throw either breaks one tile or turns wheels. If it turns them, each tile moves by at most one
//! cell, and may then fall any way down.

use super::{GoalPlanes, Plane, TilePlanes, gap::distances, goal::Demand};

impl<const N: usize, const ROW: usize> GoalPlanes<N, ROW> {
    /// A lower bound on the throws left, or `None` if no win is possible in `most`. `idle` says
    /// that the next throw can hit no wheel.
    pub fn left_with_pulls(
        &self,
        tiles: &TilePlanes<N, ROW>,
        idle: bool,
        most: u32,
    ) -> Option<u32> {
        if self.wrong(tiles).is_empty() {
            return Some(0);
        }
        let (breaks, pulls) = self.breaks_and_pulls(tiles)?;
        Some((breaks + pulls).max(pulls + u32::from(idle)).max(1)).filter(|&left| left <= most)
    }

    /// How far off a win looks. The weights are those that did best on random 12 × 12 boards.
    pub fn guess_with_pulls(&self, tiles: &TilePlanes<N, ROW>) -> u32 {
        let Some((breaks, pulls)) = self.breaks_and_pulls(tiles) else { return u32::MAX };
        let effort = |part: &Self| match part.kind {
            Demand::Place(sockets) => 3 * distances(sockets - tiles.gem, tiles.gem - sockets),
            Demand::Deliver => 3 * tiles.gem.heights(),
            Demand::Shape { picture, ref layers } => misfit(tiles, picture, layers),
            _ => 3 * part.wrong(tiles).count(),
        };
        8 * (breaks + pulls) + self.parts().iter().map(effort).sum::<u32>() + tiles.solid.count()
    }

    /// The throws that must break a tile, and those that must pull a load.
    fn breaks_and_pulls(&self, tiles: &TilePlanes<N, ROW>) -> Option<(u32, u32)> {
        self.parts().iter().try_fold((0, 0), |(breaks, pulls), part| match part.kind {
            Demand::Shatter => Some((breaks.max(tiles.gem.count()), pulls)),
            Demand::Shape { picture, .. } => {
                let fits = tiles.hard.count() <= picture.count();
                let surplus = tiles.solid.count().checked_sub(picture.count()).filter(|_| fits)?;
                Some((breaks.max(surplus), pulls.max(pulls_to(picture, tiles.solid)?)))
            }
            Demand::Place(sockets) if tiles.gem.count() < sockets.count() => None,
            Demand::Place(sockets) if tiles.gem.count() == sockets.count() => Some((
                breaks,
                pulls.max(pulls_to(sockets, tiles.gem)?).max(pulls_from(tiles.gem, sockets)?),
            )),
            Demand::Place(sockets) => Some((breaks, pulls.max(pulls_to(sockets, tiles.gem)?))),
            _ => Some((breaks, pulls)),
        })
    }
}

/// How unlike a `picture` the tiles are. What no fall could mend counts for most: pictured cells with
/// no tile to drop into them, and hard tiles for which a column has no room.
fn misfit<const N: usize, const ROW: usize>(
    tiles: &TilePlanes<N, ROW>,
    picture: Plane<N, ROW>,
    layers: &[(Plane<N, ROW>, Plane<N, ROW>)],
) -> u32 {
    let (mut spare, mut hard, mut unfilled) = (tiles.solid, tiles.hard, 0);
    for &(layer, columns) in layers {
        let in_reach = spare.and_under();
        unfilled += (layer - in_reach).count();
        spare = spare - ((layer & in_reach).columns() - in_reach.down());
        hard = hard - (columns - hard.and_under().down());
    }
    let astray = (tiles.solid - picture.and_over()).count();
    24 * unfilled + 8 * hard.count() + 6 * astray + (tiles.solid ^ picture).count()
}

/// The fewest pulls after which each of `cells` could hold one of `tiles`.
fn pulls_to<const N: usize, const ROW: usize>(
    cells: Plane<N, ROW>,
    tiles: Plane<N, ROW>,
) -> Option<u32> {
    steps_to_cover(cells, tiles.and_under(), Plane::up)
}

/// The fewest pulls after which each of `tiles` could be in one of `cells`.
fn pulls_from<const N: usize, const ROW: usize>(
    tiles: Plane<N, ROW>,
    cells: Plane<N, ROW>,
) -> Option<u32> {
    steps_to_cover(tiles, cells.and_over(), Plane::down)
}

/// How often `region` must grow, sideways and by `step`, to cover `cells`.
fn steps_to_cover<const N: usize, const ROW: usize>(
    cells: Plane<N, ROW>,
    mut region: Plane<N, ROW>,
    step: impl Fn(Plane<N, ROW>) -> Plane<N, ROW>,
) -> Option<u32> {
    let mut steps = 0;
    while !(cells - region).is_empty() {
        if region.is_empty() {
            return None;
        }
        (region, steps) = ((region | region.beside() | step(region)) & Plane::FULL, steps + 1);
    }
    Some(steps)
}
