//! Shrinking a failed input until no part of it can go.
//!
//! Starting the program is what takes the time. So halves go before quarters, and a smaller input
//! that breaks a promise, or that the program has already answered, costs no run.

mod cut;

use std::time::Duration;

use cut::Cut;

use super::{Ending, Stop, Trial, judge::Judge};
use crate::level::Level;

/// How far an input was shrunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrunk {
    /// No move, row, column, tile or wheel can go, and the program is right up to the last move.
    Fully,
    /// The program is slow, not stuck, so whether an input times out is too near a thing to go by.
    UntilMerelySlow,
    /// The user asked for an end.
    UntilInterrupted,
}

/// The smallest failure that `failed` leads to. `watch` is shown the smallest so far, and the
/// count of runs, after each run.
pub(super) fn shrink(
    judge: &mut Judge,
    failed: Trial,
    watch: &mut dyn FnMut(&Level, usize),
) -> Result<(Trial, Shrunk), Stop> {
    let patience = judge.patience();
    let mut shrinker = Shrinker { judge, watch, patience, certain: failed, hunch: None };
    match shrinker.run() {
        Ok(shrunk) => Ok((shrinker.certain, shrunk)),
        Err(Stop::Interrupted) => Ok((shrinker.certain, Shrunk::UntilInterrupted)),
        Err(stop) => Err(stop),
    }
}

struct Shrinker<'a, 'b> {
    judge: &'a mut Judge<'b>,
    watch: &'a mut dyn FnMut(&Level, usize),
    /// The time limit while shrinking a time-out, for which the whole limit each time is too long.
    patience: Duration,
    /// The smallest failure under the whole time limit.
    certain: Trial,
    /// A smaller one that has only outlasted `patience`.
    hunch: Option<Trial>,
}

/// What came of trying some smaller inputs, each outranking those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Step {
    Stayed,
    Shrank,
    MerelySlow,
}

impl Shrinker<'_, '_> {
    fn run(&mut self) -> Result<Shrunk, Stop> {
        let shrunk = self.descend()?;
        if let Some(hunch) = self.hunch.take() {
            let trial = self.judge.try_input(hunch.input, self.judge.timeout)?;
            if trial.passed() {
                return Ok(Shrunk::UntilMerelySlow);
            }
            self.certain = trial;
        }
        Ok(shrunk)
    }

    /// Cuts ever finer pieces, until a whole round of single parts takes none away.
    fn descend(&mut self) -> Result<Shrunk, Stop> {
        let mut pieces = 2;
        loop {
            let one_by_one = Cut::ALL.iter().all(|cut| cut.count(&self.best().input) <= pieces);
            let mut round = Step::Stayed;
            for cut in Cut::ALL {
                round = round.max(self.sweep(cut, pieces)?);
                if round == Step::MerelySlow {
                    return Ok(Shrunk::UntilMerelySlow);
                }
            }
            match (one_by_one, round) {
                (true, Step::Stayed) => return Ok(Shrunk::Fully),
                (true, _) => {}
                (false, _) => pieces *= 2,
            }
        }
    }

    /// Splits the parts of one kind into `pieces`, and tries to do without each, last first.
    fn sweep(&mut self, cut: Cut, pieces: usize) -> Result<Step, Stop> {
        let mut end = cut.count(&self.best().input);
        let (length, mut sweep) = (end.div_ceil(pieces), Step::Stayed);
        while end > 0 && sweep != Step::MerelySlow {
            let start = end.saturating_sub(length);
            sweep = sweep.max(self.take_first_failing(cut.make(&self.best().input, start..end))?);
            end = start.min(cut.count(&self.best().input));
        }
        Ok(sweep)
    }

    fn take_first_failing(&mut self, smaller: Vec<Level>) -> Result<Step, Stop> {
        let (problem, timeout) = (self.judge.problem, self.judge.timeout);
        let stuck = matches!(self.best().run.ending, Ending::TimedOut(_));
        for input in smaller.into_iter().filter(|input| problem.admits(input)) {
            let trial = self.judge.try_input(input, if stuck { self.patience } else { timeout })?;
            (self.watch)(&self.hunch.as_ref().unwrap_or(&self.certain).input, self.judge.runs);
            if !trial.passed() {
                match trial.run.ending {
                    Ending::TimedOut(limit) if limit < timeout => self.hunch = Some(trial),
                    _ => (self.certain, self.hunch) = (trial, None),
                }
                return Ok(Step::Shrank);
            }
            if stuck && trial.run.time > self.patience / 2 {
                return Ok(Step::MerelySlow);
            }
        }
        Ok(Step::Stayed)
    }

    fn best(&self) -> &Trial {
        self.hunch.as_ref().unwrap_or(&self.certain)
    }
}
