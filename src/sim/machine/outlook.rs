//! The poles that will meet at a contact of a machine.

use super::{
    Direction, Heading, Height, Machine, Outcome, Tile, Wheel, WheelNumber, contact::train,
};
use crate::sim::wheel::{Meeting, Outlook};

impl Machine {
    /// What will meet at `tooth` of `wheel` as that is turned `way`, if a wheel or a magnet faces it
    /// there. Each turn carries, pulls and drops all that a stick's would.
    pub fn outlook(&self, wheel: WheelNumber, tooth: usize, way: Direction) -> Option<Outlook> {
        let now = self.meeting(wheel, tooth).filter(|now| now.faced.is_some())?;
        let mut machine = self.clone();
        Some(Outlook::new(now, || {
            let (contacts, mut unread) =
                (machine.contacts(), Outcome::miss(self.side, Height::new(1)));
            machine.turn(&train(&contacts, wheel, way), &contacts, &mut unread).ok()?;
            let meeting = machine.meeting(wheel, tooth);
            machine.settle();
            meeting
        }))
    }

    fn meeting(&self, wheel: WheelNumber, tooth: usize) -> Option<Meeting> {
        let placed = self.wheel(wheel).filter(|_| tooth.is_multiple_of(2))?;
        let next = Heading::ALL.get(tooth / 2)?.step(placed.cell);
        let faced = match (self.wheel_at(next), self.grid.get(next)) {
            (Some(other), _) => Some(self.wheel(other)?.wheel.pole(tooth + Wheel::TEETH / 2)),
            (None, Some(Tile::Magnet(pole))) => Some(pole),
            (None, _) => None,
        };
        Some(Meeting { own: placed.wheel.pole(tooth), faced })
    }
}
