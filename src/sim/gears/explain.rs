//! A turn told as the steps of the usual algorithm, read off the simulation's own chain.

use super::{Chain, Event, Gears, Turn, WheelNumber};
use crate::sim::{IllegalMove, Puzzle};

/// One step in working out a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Step {
    /// The poles between this wheel and the next are compared, and grip if `true`.
    Compare(WheelNumber, bool),
    /// Each wheel of the chain is given its direction.
    Directions(Chain),
    /// They all turn together.
    Turn(Chain),
    /// The 12 o'clock teeth are counted.
    Count,
}

impl Step {
    /// Whether `event` is still to come at this step.
    pub fn precedes(self, event: &Event) -> bool {
        match self {
            Self::Compare(..) | Self::Directions(_) => true,
            Self::Turn(_) => matches!(event, Event::Settled(_)),
            Self::Count => false,
        }
    }
}

impl Gears {
    /// The steps of `turn`, each with the train as it stands after it.
    /// Contacts are compared from the crank leftward, then rightward, each way until a slip.
    pub fn explain(
        &self,
        turn: Turn,
    ) -> Result<impl Iterator<Item = (Step, Self)> + use<>, IllegalMove> {
        let (before, mut after) = (self.clone(), self.clone());
        let chain = after.apply(turn)?;
        let crank = turn.wheel.index();
        let leftward = (chain.first.index().saturating_sub(1)..crank).rev();
        let rightward = crank..(chain.last.index() + 1).min(self.wheel_count() - 1);
        let compare = move |index| {
            let wheel = WheelNumber::from_index(index);
            (Step::Compare(wheel, before.grips(wheel)), before.clone())
        };
        let rest = [
            (Step::Directions(chain), self.clone()),
            (Step::Turn(chain), after.clone()),
            (Step::Count, after),
        ];
        Ok(leftward.chain(rightward).map(compare).chain(rest))
    }
}
