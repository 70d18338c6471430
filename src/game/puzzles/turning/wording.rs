//! Goals for wheels, and turns, in words.

use crate::{
    game::{prelude::*, scene::wheels::Disc},
    sim::{
        Progress,
        wheel::{Direction, Goal, Lamp, Wheel, WheelNumber},
    },
};

/// What one part of a goal asks, and how far along it is.
pub fn describe_wheel_goal(
    goal: &Goal,
    Progress { have, want }: Progress,

    words: &Words,
) -> [String; 2] {
    match goal {
        Goal::All(_) => unreachable!("a goal is described part by part"),
        Goal::Top(_) => {
            [say!(words, "goal-lamps"), say!(words, "tally-top", have = have, want = want)]
        }
        Goal::South(_) => {
            [say!(words, "goal-south", want = want), say!(words, "tally-south", have = have)]
        }
    }
}

pub fn lamps_of(goal: &Goal, wheels: impl Iterator<Item = Wheel>) -> Vec<Option<Lamp>> {
    wheels
        .enumerate()
        .map(|(index, wheel)| goal.lamp(WheelNumber::from_index(index), wheel))
        .collect()
}

pub fn describe_turn(wheel: WheelNumber, way: Direction, words: &Words) -> String {
    match way {
        Direction::Cw => say!(words, "turned-cw", number = wheel.number()),
        Direction::Ccw => say!(words, "turned-ccw", number = wheel.number()),
    }
}

/// The wheel, and its tooth if there is one `at` that place.
pub fn name_on_wheel(
    number: WheelNumber,
    wheel: Wheel,
    disc: Disc,
    at: Vec2,
    words: &Words,
) -> String {
    let is_there = |&tooth: &usize| disc.tooth(tooth).distance(at) < disc.radius * 0.3;
    let Some(tooth) = (0..Wheel::TEETH).find(is_there) else {
        return say!(words, "pointed-wheel", number = number.number(), digits = wheel.digits());
    };
    let hour = ["12", "1:30", "3", "4:30", "6", "7:30", "9", "10:30"][tooth];
    let pole = wheel.pole(tooth).letter().to_string();
    say!(words, "pointed-tooth", number = number.number(), pole = pole, hour = hour, index = tooth)
}
