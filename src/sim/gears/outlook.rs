//! The teeth that will meet at a contact of a train.

use super::{Direction, Gears, Turn, Wheel, WheelNumber};
use crate::sim::{
    Puzzle,
    wheel::{Meeting, Outlook},
};

impl Gears {
    /// What will meet at `tooth` of `wheel` as that is turned `way`, if a wheel faces it there.
    pub fn outlook(&self, wheel: WheelNumber, tooth: usize, way: Direction) -> Option<Outlook> {
        let (left, own) = match tooth {
            Wheel::RIGHT => (wheel.index(), 0),
            Wheel::LEFT => (wheel.index().checked_sub(1)?, 1),
            _ => return None,
        };
        // Nothing beyond the two can turn the other wheel.
        let [one, other] = [left, left + 1].map(|index| self.wheel(WheelNumber::from_index(index)));
        let mut pair = Self::new(&[one?, other?]).ok()?;
        let meeting = |pair: &Self| {
            let pole = |index, tooth| Some(pair.wheel(WheelNumber::from_index(index))?.pole(tooth));
            Some(Meeting { own: pole(own, tooth)?, faced: pole(1 - own, tooth + Wheel::TEETH / 2) })
        };
        Some(Outlook::new(meeting(&pair)?, || {
            pair.apply(Turn::new(WheelNumber::from_index(own), way)).ok()?;
            meeting(&pair)
        }))
    }
}
