//! What playback, the timeline and the solver know of a puzzle.

use std::fmt::{Debug, Display};

use super::{tiles::Height, wheel::WheelNumber};

/// A position of a puzzle, with its rules and its goal.
///
/// A move runs at one of two speeds, with the same result: [`apply`](Self::apply) makes it at
/// once, while [`begin`](Self::begin) and [`tick`](Self::tick) make it a step at a time.
pub trait Puzzle: Clone + Debug + PartialEq {
    /// What a player does. It displays as it is typed: `3`, or `2cw`.
    type Move: Copy + Debug + Display + Eq;
    /// A move under way.
    type Motion: Clone + Debug;
    /// Something that happened in a tick.
    type Event: Clone + Debug;
    /// What a whole move did.
    type Outcome: Copy + Debug + PartialEq;

    /// Every legal move. The list is the same in all positions of one puzzle.
    fn moves(&self) -> Vec<Self::Move>;

    /// Says whether a move is legal.
    fn check(&self, mv: Self::Move) -> Result<(), IllegalMove>;

    /// Makes a whole move.
    fn apply(&mut self, mv: Self::Move) -> Result<Self::Outcome, IllegalMove>;

    /// Starts a move, for [`tick`](Self::tick) to carry out on this same position.
    fn begin(&self, mv: Self::Move) -> Result<Self::Motion, IllegalMove>;

    /// Advances a move by one step and adds what happened to `events`.
    /// Returns the outcome from the step that ends the move.
    fn tick(
        &mut self,
        motion: &mut Self::Motion,
        events: &mut Vec<Self::Event>,
    ) -> Option<Self::Outcome>;

    /// Whether the goal is met. A sandbox is always [`Status::Open`].
    fn status(&self) -> Status;

    /// Why the status is [`Status::Lost`], if it is.
    fn loss(&self) -> Option<Loss> {
        None
    }

    /// How near the goal is, or `None` in a sandbox.
    fn progress(&self) -> Option<Progress>;

    /// What the judge would print for this position, without a final line break.
    fn answer(&self) -> String;

    /// What happens in each tick of a move. An illegal move has no ticks.
    fn ticks(&self, mv: Self::Move) -> Vec<Vec<Self::Event>> {
        let (mut position, mut ticks) = (self.clone(), Vec::new());
        let mut motion = self.begin(mv).ok();
        while let Some(under_way) = &mut motion {
            let mut events = Vec::new();
            if position.tick(under_way, &mut events).is_some() {
                motion = None;
            }
            ticks.push(events);
        }
        ticks
    }

    /// Whether there is no goal.
    fn is_sandbox(&self) -> bool {
        self.progress().is_none()
    }

    /// Whether `moves` are all legal, and the last of them is the one that wins.
    fn is_solved_by(&self, moves: &[Self::Move]) -> bool {
        let mut position = self.clone();
        let played = |&mv| position.status() == Status::Open && position.apply(mv).is_ok();
        !moves.is_empty() && moves.iter().all(played) && position.status() == Status::Won
    }
}

/// Makes `mv` a tick at a time, and tells of each event.
pub(super) fn replay<P: Puzzle>(
    position: &mut P,
    mv: P::Move,
    tell: impl FnMut(P::Event),
) -> Result<P::Outcome, IllegalMove> {
    let (mut motion, mut events) = (position.begin(mv)?, Vec::new());
    loop {
        if let Some(outcome) = position.tick(&mut motion, &mut events) {
            events.into_iter().for_each(tell);
            return Ok(outcome);
        }
    }
}

/// Where a position stands with its goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Play goes on.
    Open,
    /// The goal is true.
    Won,
    /// The goal has been forfeited.
    Lost,
}

/// How a goal was forfeited. It displays as what the losing move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Loss {
    /// A gem that was to be delivered was broken.
    #[error("breaks a gem")]
    GemBroken,
    /// Fewer gems are left than there are sockets.
    #[error("leaves fewer gems than sockets")]
    TooFewGems,
}

/// A goal's tally: gems, tiles, cells, wheels or the parts of an `All`, as the goal counts them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    /// How many there are now.
    pub have: usize,
    /// How many the goal asks for.
    pub want: usize,
}

impl Progress {
    /// How far the tally is from the goal.
    pub fn gap(self) -> usize {
        self.have.abs_diff(self.want)
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The cave has no such row.
    #[error("height {0} is out of range: this board's heights are 1 to {1}")]
    NoSuchHeight(Height, usize),
    /// The train has no such wheel.
    #[error("wheel {0} is out of range: this train's wheels are 1 to {1}")]
    NoSuchWheel(WheelNumber, usize),
    /// The wheel can only be carried.
    #[error("wheel {0} has no crank")]
    NoCrank(WheelNumber),
    /// A throw at gears, or a turn in a cave.
    #[error("this move belongs to another puzzle")]
    WrongPuzzle,
    /// The level is already won or lost.
    #[error("the level is over")]
    Over,
}
