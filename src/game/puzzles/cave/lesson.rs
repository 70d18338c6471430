//! The steps of a throw in a cave.

use bevy::math::Rect;

use crate::{
    game::{
        base::Words,
        puzzles::throwing::{describe_throw_step, paint_throw_step},
        view::{Canvas, Moment, Steps, ticks_until},
    },
    sim::{
        Puzzle,
        cave::{Cave, Step},
        tiles::Height,
    },
};

/// Each step, with how many ticks are done at it.
pub struct ThrowSteps(Vec<(Step, usize)>);

impl ThrowSteps {
    pub fn new(cave: &Cave, height: Height) -> Option<Self> {
        let events = cave.ticks(height);
        let timed = |(step, _): (Step, _)| {
            let done = ticks_until(&events, |event| step.precedes(event));
            (step, done)
        };
        Some(Self(cave.explain(height).ok()?.into_iter().map(timed).collect()))
    }
}

impl Steps for ThrowSteps {
    fn count(&self) -> usize {
        self.0.len()
    }

    fn caption(&self, step: usize, words: &Words) -> String {
        describe_throw_step(&self.0[step].0, words)
    }

    /// A throw goes down the pseudocode a line at a time, as far as it goes.
    fn line(&self, step: usize) -> usize {
        step
    }

    fn ticks(&self, step: usize) -> usize {
        self.0[step].1
    }

    fn paint(&self, step: usize, canvas: &Canvas, moment: Moment) -> Option<Rect> {
        paint_throw_step(canvas, &self.0[step].0, self.0.iter().map(|(step, _)| step), moment.age);
        None
    }
}
