//! Shrinking a failed input until no part of it can go.
//!
//! Starting the program is what takes the time. So halves go before quarters, and a smaller input
//! that breaks a promise, or that the program has already answered, costs no run.

mod reduction;

use std::{
    ops::Range,
    time::{Duration, Instant},
};

use reduction::Reduction;

use super::{Input, RunEnd, RunError, Symptom, TestedInput, judge::Judge};

/// The time after which no new run is started.
const BUDGET: Duration = Duration::from_secs(30);
/// The same once the failure is a stack that a large input overflows. That input stays too large to
/// read, and every part of it would cost a run to find needed.
const OVERFLOW_BUDGET: Duration = Duration::from_secs(3);

/// How far an input was shrunk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shrunk {
    /// No move, row, column, tile or wheel can go, and the program is right up to the last move.
    Fully,
    /// The program is slow, not stuck, so whether an input times out is too near a thing to go by.
    UntilMerelySlow,
    /// It was taking too long.
    UntilOutOfTime,
    /// The user asked for an end.
    UntilInterrupted,
}

/// The smallest failure that `failed` leads to. `watch` is shown the smallest so far, and the
/// count of runs, after each run.
pub(super) fn shrink(
    judge: &mut Judge,
    failed: TestedInput,
    watch: &mut dyn FnMut(&Input, usize),
) -> Result<(TestedInput, Shrunk), RunError> {
    let (patience, started) = (judge.patience(), (Instant::now(), judge.spent));
    let mut shrinker = Shrinker { judge, watch, patience, started, certain: failed, hunch: None };
    match shrinker.run() {
        Ok(shrunk) => Ok((shrinker.certain, shrunk)),
        Err(RunError::Interrupted) => Ok((shrinker.certain, Shrunk::UntilInterrupted)),
        Err(error) => Err(error),
    }
}

struct Shrinker<'a, 'b> {
    judge: &'a mut Judge<'b>,
    watch: &'a mut dyn FnMut(&Input, usize),
    /// The time limit while shrinking a time-out, for which the whole limit each time is too long.
    patience: Duration,
    /// When shrinking began, by the clock and by the time that the program had run.
    started: (Instant, Duration),
    /// The smallest failure under the whole time limit.
    certain: TestedInput,
    /// A smaller one that has only outlasted `patience`.
    hunch: Option<TestedInput>,
}

/// What came of trying some smaller inputs, each outranking those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum SweepResult {
    Stayed,
    Shrank,
    OutOfTime,
    MerelySlow,
}

/// What a sweep takes out of an input.
#[derive(Clone, Copy)]
enum Removable {
    Cases,
    /// Parts of the case with this index.
    Of(usize, Reduction),
}

impl Removable {
    fn count(self, input: &Input) -> usize {
        match self {
            Self::Cases => input.cases.len(),
            Self::Of(index, reduction) => reduction.count(&input.cases[index]),
        }
    }

    /// The inputs that the problem admits without those in `gone`.
    fn without(self, input: &Input, gone: Range<usize>) -> Vec<Input> {
        let spliced = |range, case| {
            let mut input = input.clone();
            input.cases.splice(range, case);
            input
        };
        match self {
            Self::Cases if gone.len() == input.cases.len() => Vec::new(),
            Self::Cases => vec![spliced(gone, None)],
            Self::Of(index, reduction) => (reduction.make(&input.cases[index], gone).into_iter())
                .filter(|case| input.problem.admits(case))
                .map(|case| spliced(index..index + 1, Some(case)))
                .collect(),
        }
    }
}

impl Shrinker<'_, '_> {
    fn run(&mut self) -> Result<Shrunk, RunError> {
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
    fn descend(&mut self) -> Result<Shrunk, RunError> {
        let mut pieces = 2;
        loop {
            let kinds = |input: &Input| {
                let of_case =
                    |index| Reduction::ALL.map(|reduction| Removable::Of(index, reduction));
                (0..input.cases.len()).flat_map(of_case)
            };
            let input = &self.best().input;
            let one_by_one = kinds(input).all(|parts| parts.count(input) <= pieces);
            let mut round = self.sweep(Removable::Cases, usize::MAX)?;
            for parts in kinds(&self.best().input) {
                if round <= SweepResult::Shrank {
                    round = round.max(self.sweep(parts, pieces)?);
                }
            }
            match (one_by_one, round) {
                (_, SweepResult::MerelySlow) => return Ok(Shrunk::UntilMerelySlow),
                (_, SweepResult::OutOfTime) => return Ok(Shrunk::UntilOutOfTime),
                (true, SweepResult::Stayed) => return Ok(Shrunk::Fully),
                (true, SweepResult::Shrank) => {}
                (false, _) => pieces *= 2,
            }
        }
    }

    /// Splits the parts of one kind into `pieces`, and tries to do without each, last first.
    fn sweep(&mut self, parts: Removable, pieces: usize) -> Result<SweepResult, RunError> {
        let mut end = parts.count(&self.best().input);
        let (length, mut sweep) = (end.div_ceil(pieces), SweepResult::Stayed);
        while end > 0 && sweep <= SweepResult::Shrank {
            let start = end.saturating_sub(length);
            let smaller = parts.without(&self.best().input, start..end);
            sweep = sweep.max(self.take_first_failing(smaller)?);
            end = start.min(parts.count(&self.best().input));
        }
        Ok(sweep)
    }

    fn take_first_failing(&mut self, smaller: Vec<Input>) -> Result<SweepResult, RunError> {
        let timeout = self.judge.timeout;
        let stuck = matches!(self.best().run.ending, RunEnd::TimedOut(_));
        for input in smaller {
            if self.is_out_of_time() {
                return Ok(SweepResult::OutOfTime);
            }
            let trial = self.judge.try_input(input, if stuck { self.patience } else { timeout })?;
            (self.watch)(&self.hunch.as_ref().unwrap_or(&self.certain).input, self.judge.runs);
            if !trial.passed() {
                match trial.run.ending {
                    RunEnd::TimedOut(limit) if limit < timeout => self.hunch = Some(trial),
                    _ => (self.certain, self.hunch) = (trial, None),
                }
                return Ok(SweepResult::Shrank);
            }
            if stuck && trial.run.time > self.patience / 2 {
                return Ok(SweepResult::MerelySlow);
            }
        }
        Ok(SweepResult::Stayed)
    }

    fn is_out_of_time(&self) -> bool {
        let spent = self.started.0.elapsed().max(self.judge.spent - self.started.1);
        let best = self.best();
        let overflows = || Symptom::of(best) == Some(Symptom::Overflows) && best.input.is_large();
        spent > BUDGET || spent > OVERFLOW_BUDGET && overflows()
    }

    fn best(&self) -> &TestedInput {
        self.hunch.as_ref().unwrap_or(&self.certain)
    }
}
