//! Throws, and goals for tiles, in words.

use crate::{
    game::prelude::*,
    sim::{
        Progress,
        tiles::{Goal, Height, Outcome, Side, Tile},
    },
};

/// What one part of a goal asks, and how far along it is.
pub fn describe_tile_goal(
    goal: &Goal,
    Progress { have, want }: Progress,
    broken: usize,
    words: &Words,
) -> [String; 2] {
    match goal {
        Goal::Shatter => {
            [say!(words, "goal-shatter"), say!(words, "tally-shatter", have = have, want = want)]
        }
        Goal::Deliver => [
            say!(words, "goal-deliver"),
            say!(words, "tally-deliver", have = have, want = want, broken = broken),
        ],
        Goal::Flatten(line) => [
            say!(words, "goal-flatten", height = line.number()),
            say!(words, "tally-flatten", have = have),
        ],
        Goal::Shape(_) => [say!(words, "goal-shape"), say!(words, "tally-shape", have = have)],
        Goal::Place(_) => [
            say!(words, "goal-place", want = want),
            say!(words, "tally-place", have = have, want = want),
        ],
        Goal::All(_) => unreachable!("a goal is described part by part"),
    }
}

pub fn name_throw(side: Side, height: Height, words: &Words) -> String {
    match side {
        Side::Left => say!(words, "threw-left", height = height.number()),
        Side::Right => say!(words, "threw-right", height = height.number()),
    }
}

/// The throw, and what came of it.
pub fn describe_throw(throw: &Outcome, words: &Words) -> [String; 2] {
    let made = name_throw(throw.side, throw.height, words);
    let hit = match throw.hit {
        None => say!(words, "hit-nothing"),
        Some((_, Tile::Iron)) => say!(words, "hit-iron"),
        Some((_, Tile::Magnet(_))) => say!(words, "hit-magnet"),
        Some((_, Tile::Gem)) => say!(words, "hit-gem"),
        Some((_, Tile::Mineral)) => say!(words, "hit-mineral"),
    };
    match throw.tiles_fell {
        0 => [made, hit],
        count => [made, say!(words, "hit-and-fell", hit = hit, count = count)],
    }
}
