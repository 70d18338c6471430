//! What a win in a train brings about: a contact that a later turn depends on, or else a turn.

use super::{Gears, Turn, WheelNumber};
use crate::sim::{Milestone, Milestones, Puzzle};

impl Milestones for Gears {
    fn milestone(&self, reached: &Self, turn: Turn) -> Option<Milestone> {
        let chain = reached.chain(turn).ok()?;
        // The contacts that carry the turn, and the two that stop it.
        let judged = chain.first.index().saturating_sub(1)..=chain.last.index();
        let left = judged
            .map(WheelNumber::from_index)
            .filter(|&left| self.grips(left) != reached.grips(left))
            .min_by_key(|left| left.index().abs_diff(turn.wheel.index()))?;
        let right = WheelNumber::from_index(left.index() + 1);
        Some(Milestone::of_contact([left, right], reached.grips(left)))
    }

    fn last_milestone(&self, win: &[Turn]) -> Option<Milestone> {
        let mut gears = self.clone();
        Milestone::furthest_turn(
            self.teeth_turned(win.iter().map_while(|&it| gears.apply(it).ok())),
        )
    }
}
