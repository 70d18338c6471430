//! Goals for wheels, and turns, in words.

use crate::{
    game::base::{Words, say},
    sim::{
        Progress,
        wheel::{Direction, Goal, Pole, WheelNumber},
    },
};

/// What to do, and how far along it is. For more than `most_spelt` wheels it points to the lamps.
pub fn describe_wheel_goal(
    goal: &Goal,
    Progress { have, want }: Progress,
    most_spelt: usize,
    words: &Words,
) -> [String; 2] {
    let lamps = || say!(words, "tally-top", have = have, want = want);
    match goal {
        Goal::Top(poles) if poles.len() > most_spelt => [say!(words, "goal-lamps"), lamps()],
        Goal::Top(poles) => {
            let letters: Vec<_> =
                poles.iter().map(|pole| pole.map_or('?', Pole::letter).to_string()).collect();
            [say!(words, "goal-top", poles = letters.join("\u{a0}")), lamps()]
        }
        Goal::South(_) => {
            [say!(words, "goal-south", want = want), say!(words, "tally-south", have = have)]
        }
    }
}

pub fn describe_turn(wheel: WheelNumber, way: Direction, words: &Words) -> String {
    match way {
        Direction::Cw => say!(words, "turned-cw", number = wheel.number()),
        Direction::Ccw => say!(words, "turned-ccw", number = wheel.number()),
    }
}
