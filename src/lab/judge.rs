//! Judging a program's runs, without asking again what it has already answered.

use std::{collections::HashMap, time::Duration};

use super::{Input, Problem, ProgramRun, RunEnd, RunError, Runnable, layout::lines};
use crate::level::Level;

/// An input, and what the program did with it.
#[derive(Clone, Debug)]
pub struct TestedInput {
    /// The input.
    pub input: Input,
    /// The run.
    pub run: ProgramRun,
}

impl TestedInput {
    /// Whether the judge would accept the run.
    pub fn passed(&self) -> bool {
        self.answered(&self.input.answer())
    }

    /// Whether the program finished and printed `answer`.
    pub(super) fn answered(&self, answer: &str) -> bool {
        self.run.ending == RunEnd::Finished && lines(&self.run.output).eq(lines(answer))
    }
}

/// Runs one program on inputs to one problem, and remembers what it did.
pub struct Judge<'a> {
    pub problem: Problem,
    /// The time after which a run has failed.
    pub timeout: Duration,
    /// How often the program has been started.
    pub runs: usize,
    /// How long those runs have taken in all.
    pub spent: Duration,
    program: &'a mut dyn Runnable,
    /// The runs that finished, by their input.
    seen: HashMap<String, ProgramRun>,
    /// The longest that a run has taken to end by itself.
    slowest: Duration,
}

impl<'a> Judge<'a> {
    pub fn new(problem: Problem, timeout: Duration, program: &'a mut dyn Runnable) -> Self {
        let (spent, slowest) = Default::default();
        Self { problem, timeout, runs: 0, spent, program, seen: HashMap::new(), slowest }
    }

    /// The program's run on `input`, given `limit` to finish.
    pub fn try_input(&mut self, input: Input, limit: Duration) -> Result<TestedInput, RunError> {
        let text = input.text();
        if let Some(run) = self.seen.get(&text) {
            return Ok(TestedInput { input, run: run.clone() });
        }
        let run = self.program.run(&text, limit)?;
        self.runs += 1;
        self.spent += run.time;
        if matches!(run.ending, RunEnd::Finished | RunEnd::Crashed(..)) {
            self.slowest = self.slowest.max(run.time);
        }
        if run.ending == RunEnd::Finished {
            self.seen.insert(text, run.clone());
        }
        Ok(TestedInput { input, run })
    }

    /// Its run on one case that is tried to explain a failure, and so is not waited long for.
    pub fn try_case(&mut self, case: Level) -> Result<TestedInput, RunError> {
        self.try_input(Input::new(self.problem, case), self.patience())
    }

    /// The time after which this program is probably stuck, going by its runs so far.
    pub fn patience(&self) -> Duration {
        (5 * self.slowest).max(Duration::from_secs(1)).min(self.timeout)
    }
}
