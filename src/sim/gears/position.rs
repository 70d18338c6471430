//! A gear train in play.

use std::{fmt, sync::Arc};

use super::{
    Answer, Chain, Direction, Event, Goal, Motion, Turn, Wheel, WheelNumber, goal::GoalMasks,
    train::Train,
};
use crate::sim::{
    IllegalMove, Misfit, Progress, Puzzle, Status,
    packing::{BitReader, BitWriter, Packable},
    wheel::Lamp,
};

/// A row of wheels, which of them have cranks, and the goal. It displays a wheel per line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gears {
    train: Train,
    cranks: Arc<[bool]>,
    answer: Answer,
    target: Option<Arc<GoalMasks>>,
}

impl Gears {
    /// A sandbox of one or more wheels, each with a crank.
    pub fn new(wheels: &[Wheel]) -> Result<Self, Misfit> {
        if wheels.is_empty() {
            return Err(Misfit::Empty);
        }
        let cranks = vec![true; wheels.len()].into();
        Ok(Self { train: Train::new(wheels), cranks, answer: Answer::default(), target: None })
    }

    /// Leaves cranks on these wheels only.
    pub fn with_cranks(
        self,
        wheels: impl IntoIterator<Item = WheelNumber>,
    ) -> Result<Self, Misfit> {
        let mut cranks = vec![false; self.train.len];
        for wheel in wheels {
            *cranks.get_mut(wheel.index()).ok_or(Misfit::Crank(wheel))? = true;
        }
        Ok(Self { cranks: cranks.into(), ..self })
    }

    /// Sets what [`Puzzle::answer`] reports.
    pub fn with_answer(self, answer: Answer) -> Result<Self, Misfit> {
        match answer {
            Answer::Score if self.train.len != 4 => Err(Misfit::Score),
            _ => Ok(Self { answer, ..self }),
        }
    }

    /// Sets or removes the goal. A [`Goal::Top`] must have a place for each wheel.
    pub fn with_goal(self, goal: Option<Goal>) -> Result<Self, Misfit> {
        goal.iter().try_for_each(|goal| goal.check(self.train.len))?;
        Ok(Self { target: goal.map(GoalMasks::new).map(Arc::new), ..self })
    }

    /// How many wheels there are.
    pub fn wheel_count(&self) -> usize {
        self.train.len
    }

    /// One wheel as it stands, if the train has it.
    pub fn wheel(&self, wheel: WheelNumber) -> Option<Wheel> {
        (wheel.index() < self.train.len).then(|| self.train.wheel(wheel.index()))
    }

    /// The wheels as they stand, from the left.
    pub fn wheels(&self) -> impl ExactSizeIterator<Item = Wheel> {
        (0..self.train.len).map(|index| self.train.wheel(index))
    }

    /// Whether a player may turn `wheel`.
    pub fn has_crank(&self, wheel: WheelNumber) -> bool {
        self.cranks.get(wheel.index()) == Some(&true)
    }

    /// The wheels that a player may turn, from the left.
    pub fn cranks(&self) -> impl DoubleEndedIterator<Item = WheelNumber> {
        (0..self.train.len).map(WheelNumber::from_index).filter(|&wheel| self.has_crank(wheel))
    }

    /// Whether `wheel` grips the next one.
    pub fn grips(&self, wheel: WheelNumber) -> bool {
        let index = wheel.index();
        index < self.train.len && self.train.slips(index / 64) >> (index % 64) & 1 == 0
    }

    /// What `turn` would move.
    #[inline]
    pub fn chain(&self, turn: Turn) -> Result<Chain, IllegalMove> {
        self.check(turn)?;
        let (first, last) = self.train.gripped_with(turn.wheel.index());
        let [first, last] = [first, last].map(WheelNumber::from_index);
        Ok(Chain { turn, first, last })
    }

    /// Whether the goal asks for poles wheel by wheel.
    pub fn has_lamps(&self) -> bool {
        self.goal().into_iter().flat_map(Goal::parts).any(|part| matches!(part, Goal::Top(_)))
    }

    /// How near one of the goal's [parts](Goal::parts) is.
    pub fn progress_of(&self, part: &Goal) -> Progress {
        GoalMasks::new(part.clone()).progress(&self.train)
    }

    /// The goal's lamp for a wheel, if it asks a pole of that wheel.
    pub fn lamp(&self, wheel: WheelNumber) -> Option<Lamp> {
        self.goal()?.lamp(wheel, self.wheel(wheel)?)
    }

    /// For each wheel, the teeth that `chains` turn it clockwise, less those that they turn it back.
    pub fn teeth_turned(&self, chains: impl IntoIterator<Item = Chain>) -> Vec<i32> {
        // A chain turns every other wheel the same way, so it is noted only at its two ends.
        let mut changes = vec![0; self.train.len + 1];
        for chain in chains {
            changes[chain.first.index()] += chain.direction_at(0).sign();
            changes[chain.last.index() + 1] -= chain.direction_at(0).sign();
        }
        let mut even = 0;
        let at = |index: usize| {
            even += changes[index];
            if index.is_multiple_of(2) { even } else { -even }
        };
        (0..self.train.len).map(at).collect()
    }

    /// How many wheels show S at 12 o'clock.
    pub fn south_count(&self) -> usize {
        self.train.south_count()
    }

    /// What [`Puzzle::answer`] reports.
    pub fn answer_kind(&self) -> Answer {
        self.answer
    }

    /// The goal, or `None` in a sandbox.
    pub fn goal(&self) -> Option<&Goal> {
        self.target.as_ref().map(|target| &target.goal)
    }

    /// The most teeth that any wheel must turn to show the pole that the goal asks of it, if all can.
    #[inline]
    pub(crate) fn teeth_from_goal(&self) -> Option<usize> {
        self.target.as_ref()?.furthest(&self.train)
    }

    #[inline]
    fn turn(&mut self, chain: Chain) {
        self.train.turn(chain.first.index(), chain.last.index(), chain.direction_at(0));
    }
}

impl Puzzle for Gears {
    type Move = Turn;
    type Motion = Motion;
    type Event = Event;
    type Outcome = Chain;

    fn moves(&self) -> Vec<Turn> {
        let both_ways = |wheel| [Direction::Cw, Direction::Ccw].map(|way| Turn::new(wheel, way));
        self.cranks().flat_map(both_ways).collect()
    }

    #[inline]
    fn check(&self, turn: Turn) -> Result<(), IllegalMove> {
        match self.cranks.get(turn.wheel.index()) {
            Some(true) => Ok(()),
            Some(false) => Err(IllegalMove::NoCrank(turn.wheel)),
            None => Err(IllegalMove::NoSuchWheel(turn.wheel, self.train.len)),
        }
    }

    fn apply(&mut self, turn: Turn) -> Result<Chain, IllegalMove> {
        self.chain(turn).inspect(|&chain| self.turn(chain))
    }

    fn begin(&self, turn: Turn) -> Result<Motion, IllegalMove> {
        self.chain(turn).map(|chain| Motion { next: Event::Gripped(chain) })
    }

    fn tick(&mut self, motion: &mut Motion, events: &mut Vec<Event>) -> Option<Chain> {
        events.push(motion.next);
        motion.next = match motion.next {
            Event::Gripped(chain) => Event::Turned(chain),
            Event::Turned(chain) => {
                self.turn(chain);
                Event::Settled(chain)
            }
            Event::Settled(chain) => return Some(chain),
        };
        None
    }

    fn status(&self) -> Status {
        match &self.target {
            Some(target) if target.holds(&self.train) => Status::Won,
            _ => Status::Open,
        }
    }

    fn progress(&self) -> Option<Progress> {
        self.target.as_ref().map(|target| target.progress(&self.train))
    }

    fn answer(&self) -> String {
        match self.answer {
            Answer::Count => self.south_count().to_string(),
            // Wheel 1 is the lowest bit of the plane, so the plane is the score.
            Answer::Score => self.train.blocks[0][Wheel::TOP].to_string(),
        }
    }
}

impl Packable for Gears {
    fn pack(&self, bits: &mut BitWriter) {
        let width = self.train.len.min(64);
        self.train.blocks.as_flattened().iter().for_each(|&plane| bits.write(plane, width));
    }

    fn unpack(&mut self, bits: &mut BitReader) {
        let width = self.train.len.min(64);
        self.train.blocks.as_flattened_mut().fill_with(|| bits.read(width));
    }

    fn copy_position(&mut self, from: &Self) {
        self.train.blocks.copy_from_slice(&from.train.blocks);
    }
}

impl fmt::Display for Gears {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.wheels().map(Wheel::digits).collect::<Vec<_>>().join("\n"))
    }
}
