//! Candidate machines. One grows a part at a time, and keeps a change only if that makes for a better
//! win. Its goal is chosen from the positions that it can reach.

mod aim;
mod frame;
mod parts;
mod simpler;
mod story;
mod survey;
mod theme;
mod workshop;

use fastrand::Rng;
use story::Story;
use survey::best_story;
use theme::Theme;
use workshop::Workshop;

use super::{Height, Machine};
use crate::sim::{Candidate, Difficulty, Generated, Puzzle, difficulty::below};

/// A machine is given up after so many changes in a row have made it no better.
const PATIENCE: usize = 40;
/// Tries at finding room for a part.
const TRIES: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Change {
    Add,
    Adjust,
    Remove,
}

impl Generated for Machine {
    fn candidate(rng: &mut Rng, difficulty: Difficulty, variety: u32) -> Option<Candidate<Self>> {
        let theme = Theme::of(variety, difficulty);
        let shortfall = |story: &Story| theme.shortfall(story, difficulty);
        let first = (0..TRIES).find_map(|_| Workshop::empty(rng, theme).with_first_part())?;
        let (mut story, mut patience) = (best_story(&first, theme, difficulty)?, PATIENCE);
        while shortfall(&story) > 0 {
            patience = patience.checked_sub(1)?;
            let change = match below(rng, 10) {
                0..5 => Change::Add,
                5..9 => Change::Adjust,
                _ => Change::Remove,
            };
            let changed = changed(&story, change, rng, theme);
            let Some(next) = changed.and_then(|it| best_story(&it, theme, difficulty)) else {
                continue;
            };
            if shortfall(&next) < shortfall(&story) {
                (story, patience) = (next, PATIENCE);
            } else if shortfall(&next) == shortfall(&story) && change != Change::Add {
                story = next;
            }
        }
        Some(Candidate { start: story.start, win: story.throws })
    }

    fn is_lively(&self, solution: &[Height], difficulty: Difficulty) -> bool {
        frame::stands_on_a_frame(self)
            && Story::of(self.clone(), solution).shortfall(difficulty) == 0
    }

    fn simpler(&self) -> Vec<Self> {
        simpler::by_a_piece(self)
    }

    fn trimmed(&self, win: &[Height]) -> Option<Candidate<Self>> {
        simpler::trimmed(self, win)
    }
}

fn changed(story: &Story, change: Change, rng: &mut Rng, theme: Theme) -> Option<Machine> {
    let Story { start, throws, .. } = story;
    match change {
        Change::Add => {
            let (visits, part) = (story.visits(), parts::drawn(rng));
            (0..TRIES).find_map(|_| Workshop::round(start, &visits, rng, theme).with(part))
        }
        Change::Adjust => {
            (0..TRIES).find_map(|_| Workshop::round(start, &[], rng, theme).adjusted())
        }
        Change::Remove => {
            let mut simpler = start.simpler();
            simpler.retain(|machine| {
                machine.is_solved_by(throws) && frame::stands_on_a_frame(machine)
            });
            simpler.get(below(rng, simpler.len().max(1))).cloned()
        }
    }
}
