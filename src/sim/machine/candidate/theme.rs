//! What a machine is built to do.

use super::story::Story;
use crate::sim::Difficulty;

#[derive(Clone, Copy, PartialEq)]
pub enum Theme {
    /// Racks carry gems to the floor or to sockets.
    Carrying,
    /// The same, with a lift on the way.
    Lifting,
    /// Gems hang by wheels alone.
    Dropping,

    /// Wheels are moved into a train, to light one lamp or two.
    Lamps,
    /// Carrying, and a lamp as well.
    Both,
}

impl Theme {
    /// The first of each list is the quickest to find. Hard lamps could only be solved by trial.
    pub fn of(variety: u32, difficulty: Difficulty) -> Self {
        use Theme::{Both, Carrying, Dropping, Lamps, Lifting};
        let themes: &[Self] = match difficulty.number() {
            ..=3 => &[Carrying, Carrying, Lifting, Lifting, Dropping, Lamps],
            4 => &[Both, Carrying, Carrying, Lifting, Lifting, Dropping],
            _ => &[Both, Carrying, Carrying, Lifting, Lifting],
        };
        themes[(variety % themes.len() as u32) as usize]
    }

    /// The chance, in per cent, that a load is a hanging wheel and not a rack.
    pub fn hanging_share(self) -> usize {
        match self {
            Self::Dropping => 100,
            Self::Lamps => 60,
            _ => 20,
        }
    }

    /// How far `story` is from one of this theme and difficulty. At 0 it has all that it needs.
    pub fn shortfall(self, story: &Story, difficulty: Difficulty) -> usize {
        story.shortfall(difficulty) + 6 * usize::from(self == Self::Lifting && !story.lifts)
    }
}
