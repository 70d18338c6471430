//! Where a train's contacts and lamps can be pointed at.

use bevy::prelude::*;

use super::layout::{LAMP, LAMP_RADIUS, TrainLayout};
use crate::{
    game::puzzles::turning::{self, Sight, WheelPart, Wheeled},
    sim::{
        gears::{Direction, Gears, Wheel, WheelNumber},
        wheel::Outlook,
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins(turning::plugin_for::<Gears>);
}

impl Wheeled for Gears {
    fn sights(&self, view: Rect) -> Vec<Sight> {
        let (layout, mut sights) = (TrainLayout::of(self), Vec::new());
        for index in layout.within(view) {
            let (wheel, disc) = (WheelNumber::from_index(index), layout.disc(index));
            let tooth = |tooth| Sight {
                wheel,
                part: WheelPart::Tooth(tooth),
                at: disc.tooth(tooth),
                reach: 0.35,
            };
            sights.extend((index > 0).then(|| tooth(Wheel::LEFT)));
            sights.extend(self.wheel(wheel).zip(self.lamp(wheel)).map(|(teeth, lamp)| Sight {
                wheel,
                part: WheelPart::Lamp(teeth, lamp.wants),
                at: disc.axle + LAMP,
                reach: LAMP_RADIUS * 1.25,
            }));
            sights.extend((index + 1 < layout.count).then(|| tooth(Wheel::RIGHT)));
        }
        sights
    }

    fn foresee(&self, wheel: WheelNumber, tooth: usize, way: Direction) -> Option<Outlook> {
        self.outlook(wheel, tooth, way)
    }
}
