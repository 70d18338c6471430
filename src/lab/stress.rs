//! A whole stress test: find a failure, shrink it, and name the mistake.

use std::time::Duration;

use super::{
    Input, Problem, RunError, Runnable, Shrunk, Suspect, Symptom, TestedInput,
    at_rest::{self, AtRest},
    inputs,
    judge::Judge,
    shrink::shrink,
    suspect,
};

/// What to test a program on.
#[derive(Clone, Copy, Debug)]
pub struct Stress {
    /// The problem that it is meant to solve.
    pub problem: Problem,
    /// How many inputs to try.
    pub inputs: usize,
    /// Which inputs.
    pub seed: u64,
    /// The time that it has for each.
    pub timeout: Duration,
}

/// What a stress test is busy with.
#[derive(Clone, Copy, Debug)]
pub enum Activity<'a> {
    /// So many inputs have passed.
    Searching(usize),
    /// A failed input has come down to this, in so many runs.
    Shrinking(&'a Input, usize),
    /// The program is being compared with the known mistakes.
    Naming,
}

/// An input that the program fails. It displays as a report for the program's author.
#[derive(Clone, Debug)]
pub struct Counterexample {
    /// The input after shrinking, and the program's run on it.
    pub trial: TestedInput,
    /// How many inputs passed before the one that it came from.
    pub passed: usize,
    /// How far it was shrunk.
    pub shrunk: Shrunk,
    /// What is wrong, if that is not the logic of a move.
    pub symptom: Option<Symptom>,
    /// The known mistake that the program seems to make.
    pub suspect: Option<Suspect>,
    /// With no moves, it answers rightly for the board before them and for the board after.
    pub is_right_at_rest: bool,
}

impl Stress {
    /// Tests `program`, telling `watch` how it goes. An interruption after a failure is found
    /// only cuts short the work on that failure.
    pub fn run(
        self,
        program: &mut dyn Runnable,
        mut watch: impl FnMut(Activity),
    ) -> Result<Option<Counterexample>, RunError> {
        let mut judge = Judge::new(self.problem, self.timeout, program);
        for (passed, input) in inputs(self.problem, self.inputs, self.seed).enumerate() {
            watch(Activity::Searching(passed));
            let trial = judge.try_input(input, self.timeout)?;
            if trial.passed() {
                continue;
            }
            let before = judge.runs;
            let mut watch_shrinking =
                |input: &Input, runs: usize| watch(Activity::Shrinking(input, runs - before));
            let (trial, shrunk) = shrink(&mut judge, trial, &mut watch_shrinking)?;
            watch(Activity::Naming);
            // Only a full shrinking shows that the program needs several cases to fail.
            let symptom = Symptom::of(&trial)
                .filter(|&symptom| symptom != Symptom::CarriesOver || shrunk == Shrunk::Fully);
            let mut found = Counterexample {
                trial,
                passed,
                shrunk,
                symptom,
                suspect: None,
                is_right_at_rest: false,
            };
            return match found.explain(&mut judge, self.seed) {
                Ok(()) | Err(RunError::Interrupted) => Ok(Some(found)),
                Err(error) => Err(error),
            };
        }
        Ok(None)
    }
}

impl Counterexample {
    /// Runs the program further, to find what is to blame.
    fn explain(&mut self, judge: &mut Judge, seed: u64) -> Result<(), RunError> {
        self.suspect = suspect::only_squares(judge, &self.trial, seed)?;
        if self.suspect.is_some() {
            self.symptom = None;
        } else if self.symptom.is_none() {
            let at_rest = at_rest::test(judge, &self.trial)?;
            self.is_right_at_rest = at_rest == AtRest::Right;
            match at_rest {
                AtRest::JustAsWrong => self.symptom = Some(Symptom::WrongAtRest),
                _ => self.suspect = suspect::identify(judge, &self.trial, seed)?,
            }
        }
        Ok(())
    }
}
