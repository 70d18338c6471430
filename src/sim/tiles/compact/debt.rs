//! The throws that a goal still needs, with those that go on shields and on waiting for a side.
//!
//! Tiles that touch stay together until one breaks, and a stick meets the first tile of its row.
//! So a *run*, an unbroken line of tiles in a row, is only ever eaten from its ends. The tiles on
//! the floor never move, and count as one run whatever the gaps between them.

use super::{Plane, TilePlanes};
use crate::sim::tiles::Side;

/// A lower bound, and what it counts.
pub(crate) struct Debt<const N: usize, const ROW: usize> {
    /// How many tiles must break.
    pub breaks: u32,
    /// Only a throw that breaks one of these can be among the `breaks`.
    pub useful: Plane<N, ROW>,
    /// How many of the breaks can only come from the left, and from the right.
    sides: (u32, u32),
}

impl<const N: usize, const ROW: usize> Debt<N, ROW> {
    #[inline]
    pub(super) fn new(breaks: u32, useful: Plane<N, ROW>) -> Self {
        Self { breaks, useful, sides: (0, 0) }
    }

    /// Adds what shields the tiles that `must` break, which are counted already. `None` if one has
    /// `walls`, which cannot break, on both sides.
    #[inline]
    pub(super) fn with_shields(
        mut self,
        solid: Plane<N, ROW>,
        must: Plane<N, ROW>,
        walls: Plane<N, ROW>,
    ) -> Option<Self> {
        let counted = self.useful;
        let mut shielded = must & (solid.left() & solid.right() | walls.beside() | Plane::FLOOR);
        for word in 0..N {
            while shielded.0[word] != 0 {
                let place = word * 64 + shielded.0[word].trailing_zeros() as usize;
                let (x, y) = (place % ROW, place / ROW);
                let run = if y == 0 { solid.row(0) } else { run_at(solid.row(y), x) };
                shielded.0[word] &= !(run << (y * ROW % 64));
                let eaten = self.eat(run, must.row(y) & run, walls.row(y) & run, counted.row(y))?;
                self.useful = self.useful | Plane::in_row(y, eaten);
            }
        }
        Some(self)
    }

    /// What is left of a run in the end lies in one gap between the tiles that must break. Pays for
    /// the cheapest choice, and returns the tiles that any choice as cheap would break.
    #[inline]
    fn eat(&mut self, run: u64, mut must: u64, walls: u64, counted: u64) -> Option<u64> {
        if walls != 0 {
            let (left, right) = (must & below(walls), must >> walls.ilog2() << walls.ilog2());
            if left | right != must {
                return None;
            }
            let left = left.checked_ilog2().map_or(0, |last| run & below(2 << last));
            let right = run & !below(right);
            self.sides = (self.sides.0 + left.count_ones(), self.sides.1 + right.count_ones());
            self.breaks += ((left | right) & !counted).count_ones();
            return Some(left | right);
        }
        let (mut least, mut eaten, mut passed) = (u32::MAX, 0, 0);
        loop {
            let outside = run & (passed | !below(must));
            let cost = (outside & !counted).count_ones();
            eaten = if cost <= least { outside } else { 0 } | if cost >= least { eaten } else { 0 };
            least = least.min(cost);
            if must == 0 {
                self.breaks += least;
                return Some(eaten);
            }
            passed = must ^ (must - 1);
            must &= must - 1;
        }
    }

    /// The throws needed: the breaks, one more if the next throw can be none of them, and enough
    /// for each side to have its turns.
    #[inline]
    pub(super) fn throws(&self, tiles: &TilePlanes<N, ROW>) -> u32 {
        let (next, other) = match tiles.side {
            Side::Left => self.sides,
            Side::Right => (self.sides.1, self.sides.0),
        };
        let wasted = u32::from(!tiles.exposed().meets(self.useful));
        (self.breaks + wasted).max((2 * next).saturating_sub(1)).max(2 * other)
    }
}

/// The bits below the lowest that is set, or all if none is.
#[inline]
fn below(bits: u64) -> u64 {
    !bits & bits.wrapping_sub(1)
}

/// The unbroken line of set bits round bit `x`.
#[inline]
fn run_at(row: u64, x: usize) -> u64 {
    let first = (!row & below(1 << x)).checked_ilog2().map_or(0, |gap| gap + 1);
    row & !(row + (1 << first))
}

/// The `walls`, and the tiles that lie between two of them in a run and so can never break either.
#[inline]
pub(super) fn walled_in<const N: usize, const ROW: usize>(
    solid: Plane<N, ROW>,
    walls: Plane<N, ROW>,
) -> Plane<N, ROW> {
    let runs = solid | Plane::FLOOR;
    walls.spread_right(runs) & walls.spread_left(runs) & solid
}
