//! Where a machine's contacts and lamps can be pointed at.

use bevy::prelude::*;

use super::layout::{LAMP_RADIUS, disc_of};
use crate::{
    game::puzzles::turning::{self, Sight, WheelPart, Wheeled},
    sim::{
        machine::{Direction, Machine, WheelNumber},
        wheel::Outlook,
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins(turning::plugin_for::<Machine>);
}

impl Wheeled for Machine {
    fn sights(&self, _: Rect) -> Vec<Sight> {
        let of_wheels =
            self.contacts().into_iter().flat_map(|it| it.wheels.into_iter().zip(it.teeth));
        let of_magnets = self.magnet_contacts().into_iter().map(|it| (it.wheel, it.tooth()));
        let teeth = of_wheels.chain(of_magnets).map(|(wheel, tooth)| {
            let at = disc_of(self, wheel).tooth(tooth);
            Sight { wheel, part: WheelPart::Tooth(tooth), at, reach: 0.16 }
        });
        let lamps = self.wheels().iter().enumerate().filter_map(|(index, placed)| {
            let wheel = WheelNumber::from_index(index);
            let part = WheelPart::Lamp(placed.wheel, self.lamp(wheel)?.wants);
            Some(Sight { wheel, part, at: disc_of(self, wheel).axle, reach: LAMP_RADIUS })
        });
        let mut sights: Vec<_> = teeth.chain(lamps).collect();
        sights.sort_by_key(|sight| sight.wheel);
        sights
    }

    fn foresee(&self, wheel: WheelNumber, tooth: usize, way: Direction) -> Option<Outlook> {
        self.outlook(wheel, tooth, way)
    }
}
