//! The throws of a small machine.

use super::{SmallMachine, position::Position};
use crate::sim::tiles::compact::{Plane, Seams};

impl<const N: usize, const ROW: usize> SmallMachine<N, ROW> {
    /// Makes each throw that may leave no more than `most`, unless it hits a tile that is `spared`.
    /// Visits its row, how many throws do the same, and the position after it.
    #[inline]
    pub(super) fn for_each_throw(
        &self,
        now: &Position<N, ROW>,
        most: u32,
        spared: Plane<N, ROW>,
        mut visit: impl FnMut(usize, usize, &Position<N, ROW>),
    ) {
        let Position { tiles, cells, .. } = *now;
        let (slips, joints) = (self.slips(now), now.joints());
        let telling = tiles.exposed() - (tiles.hard - cells);
        let mut allowed = self.aim.allowed(now, most);
        allowed.targets = allowed.targets - spared;
        allowed.for_each(telling, self.height, |y, alike, hit| {
            let mut next = *now;
            if self.throw(&mut next, y, hit, joints, |_| slips, most) {
                visit(y, alike, &next);
            }
        });
    }

    /// Makes the throw in row `y`, and says whether the game may go on.
    #[inline]
    pub(super) fn throw_in_row(&self, now: &mut Position<N, ROW>, y: usize) -> bool {
        let hit = now.tiles.hit(y) - (now.tiles.hard - now.cells);
        !hit.meets(self.aim.precious(now))
            && self.throw(now, y, hit, now.joints(), |now| self.slips(now), u32::MAX)
    }

    #[inline]
    fn slips(&self, now: &Position<N, ROW>) -> Seams<N, ROW> {
        self.axles.slips(&now.wheels, now.cells, now.magnets)
    }

    /// Makes the throw in row `y`, which hits a wheel, a tile that breaks, or nothing. It stops part
    /// way, and says no, if the wheels then need more than `most` throws. `joints` and `slips` are
    /// those from before the throw, which all throws from one position share.
    #[inline]
    fn throw(
        &self,
        now: &mut Position<N, ROW>,
        y: usize,
        hit: Plane<N, ROW>,
        joints: Plane<N, ROW>,
        slips: impl Fn(&Position<N, ROW>) -> Seams<N, ROW>,
        most: u32,
    ) -> bool {
        let side = now.tiles.side;
        now.tiles = now.tiles.after(hit - now.cells);
        if hit.meets(now.cells) {
            let (struck, slips) = (y * ROW + hit.row(y).trailing_zeros() as usize, slips(now));
            let turning = slips.clusters(now.cells, hit);
            let clockwise = Plane::chequered(struck, side) & turning;
            // In a jam nothing changes but the side.
            if let Some(pulls) = now.pulls(turning, clockwise, slips, self.board) {
                self.axles.turn(&mut now.wheels, turning, clockwise);
                if !self.aim.may_turn_in(now, most) {
                    return false;
                }
                let pulled = self.has_magnets && now.carry(pulls, &self.axles);
                let slips_now = self.slips(now);
                let slipped = (slips_now.right - slips.right) | (slips_now.up - slips.up);
                if pulled || !slipped.is_empty() || !self.settled {
                    now.fall(slips_now, &self.axles);
                }
                return true;
            }
        }
        if hit.meets(joints) || !self.settled {
            now.fall(slips(now), &self.axles);
        }
        true
    }
}
