//! The tiles of a small grid and whose throw it is.

use super::{Plane, Seams};
use crate::sim::tiles::{Goal, Grid, Side, Tile};

#[derive(Clone, Copy)]
pub(crate) struct TilePlanes<const N: usize, const ROW: usize> {
    pub solid: Plane<N, ROW>,
    pub gem: Plane<N, ROW>,
    /// Tiles that never break.
    pub hard: Plane<N, ROW>,
    pub side: Side,
}

impl<const N: usize, const ROW: usize> Plane<N, ROW> {
    /// The cells of `grid` that hold a tile of any kind.
    pub fn of(grid: &Grid) -> Self {
        grid.tiles().fold(Self::EMPTY, |all, (cell, _)| all | Self::at(cell.y * ROW + cell.x))
    }
}

impl<const N: usize, const ROW: usize> TilePlanes<N, ROW> {
    /// Gems are taken for mineral unless the goal is about them, which makes more positions alike.
    pub fn new(grid: &Grid, side: Side, goal: Option<&Goal>) -> Self {
        let gems_matter = (goal.into_iter().flat_map(Goal::parts))
            .any(|part| matches!(part, Goal::Shatter | Goal::Deliver | Goal::Place(_)));
        let (mut gem, mut hard) = (Plane::EMPTY, Plane::EMPTY);
        for (cell, tile) in grid.tiles() {
            let place = Plane::at(cell.y * ROW + cell.x);
            match tile {
                Tile::Gem if gems_matter => gem = gem | place,
                Tile::Mineral | Tile::Gem => {}
                Tile::Iron | Tile::Magnet(_) => hard = hard | place,
            }
        }
        Self { solid: Plane::of(grid), gem, hard, side }
    }

    /// The tiles that the next stick can hit.
    #[inline]
    pub fn exposed(&self) -> Plane<N, ROW> {
        self.solid.first_from(self.side)
    }

    /// The tile that the next stick hits in row `y`, if any.
    #[inline]
    pub fn hit(&self, y: usize) -> Plane<N, ROW> {
        let row = self.solid.row(y);
        let first = match self.side {
            Side::Left => row & row.wrapping_neg(),
            Side::Right => row.checked_ilog2().map_or(0, |x| 1 << x),
        };
        Plane::in_row(y, first)
    }

    /// The tiles after a throw that breaks `broken`, before anything falls.
    #[inline]
    pub fn after(&self, broken: Plane<N, ROW>) -> Self {
        let (solid, gem) = (self.solid - broken, self.gem - broken);
        Self { solid, gem, hard: self.hard, side: self.side.opposite() }
    }

    /// The tiles whose cluster does not reach the floor.
    #[inline]
    pub fn loose(&self, seams: Seams<N, ROW>) -> Plane<N, ROW> {
        self.solid - seams.clusters(self.solid, Plane::FLOOR)
    }

    /// Lets `falling` fall, and tells `dropping` which tiles drop each row.
    #[inline]
    pub fn fall(
        &mut self,
        falling: Plane<N, ROW>,
        seams: Seams<N, ROW>,
        mut dropping: impl FnMut(Plane<N, ROW>),
    ) {
        self.solid = seams.fall(self.solid - falling, falling, |moving| {
            (self.gem, self.hard) = (self.gem.lowered(moving), self.hard.lowered(moving));
            dropping(moving);
        });
    }
}

/// The throws that are worth making.
#[derive(Clone, Copy)]
pub(crate) struct Allowed<const N: usize, const ROW: usize> {
    /// The tiles that they may hit.
    pub targets: Plane<N, ROW>,
    /// Whether they may do nothing.
    pub idle: bool,
}

impl<const N: usize, const ROW: usize> Allowed<N, ROW> {
    /// Calls `throw` with the row of each, how many throws do the same, and the tile hit. Only a hit
    /// on a `telling` tile does anything, so the rest of the `rows` make one throw that hits none.
    #[inline]
    pub fn for_each(
        self,
        telling: Plane<N, ROW>,
        rows: usize,
        mut throw: impl FnMut(usize, usize, Plane<N, ROW>),
    ) {
        (telling & self.targets).for_each(|place| throw(place / ROW, 1, Plane::at(place)));
        if self.idle
            && let Some(y) = (0..rows).find(|&y| telling.row(y) == 0)
        {
            throw(y, rows - telling.count() as usize, Plane::EMPTY);
        }
    }
}
