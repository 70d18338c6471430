//! A train's goals and turns in words.

use crate::{
    game::look::{Words, say},
    sim::{
        Progress, Puzzle,
        gears::{Chain, Direction, Gears, Goal, Pole, Turn},
    },
};

/// Poles that a goal's sentence spells out. Past this many, it points to the lamps.
const MOST_SPELT: usize = 10;

/// What to do, and how far along it is.
pub fn describe_goal(gears: &Gears, words: &Words) -> Option<[String; 2]> {
    let Progress { have, want } = gears.progress()?;
    let lamps = || say!(words, "tally-top", have = have, want = want);
    Some(match gears.goal()? {
        Goal::Top(poles) if poles.len() > MOST_SPELT => [say!(words, "goal-lamps"), lamps()],
        Goal::Top(poles) => {
            let letters: Vec<_> =
                poles.iter().map(|pole| pole.map_or('?', Pole::letter).to_string()).collect();
            [say!(words, "goal-top", poles = letters.join("\u{a0}")), lamps()]
        }
        Goal::South(_) => {
            [say!(words, "goal-south", want = want), say!(words, "tally-south", have = have)]
        }
    })
}

pub(super) fn describe_turn(turn: Turn, words: &Words) -> String {
    match turn.direction {
        Direction::Cw => say!(words, "turned-cw", number = turn.wheel.number()),
        Direction::Ccw => say!(words, "turned-ccw", number = turn.wheel.number()),
    }
}

/// The turn, and what came of it.
pub fn describe_move(chain: &Chain, words: &Words) -> [String; 2] {
    [describe_turn(chain.turn, words), say!(words, "carried", count = chain.carried())]
}
