//! The steps of a throw in a cave.

use crate::{
    game::{
        base::Words,
        puzzles::throwing::Telling,
        view::{Canvas, Explained, Moment, Steps, Subject, ticks_until},
    },
    sim::{
        Puzzle,
        cave::{Cave, Event, Step},
        tiles::Height,
    },
};

struct ThrowSteps {
    steps: Vec<Step>,
    throw: Telling,
    ticks: Vec<Vec<Event>>,
}

impl Explained for Cave {
    fn steps(&self, height: Height) -> Option<Box<dyn Steps>> {
        let steps: Vec<_> = self.explain(height).ok()?.into_iter().map(|(step, _)| step).collect();
        let throw = Telling::new(self.grid(), steps.iter());
        Some(Box::new(ThrowSteps { throw, steps, ticks: self.ticks(height) }))
    }
}

impl Steps for ThrowSteps {
    fn count(&self) -> usize {
        self.steps.len()
    }

    fn caption(&self, step: usize, words: &Words) -> String {
        self.throw.caption(&self.steps[step], words)
    }

    /// A throw goes down the pseudocode a line at a time, as far as it goes.
    fn line(&self, step: usize) -> usize {
        step
    }

    fn ticks(&self, step: usize) -> usize {
        ticks_until(&self.ticks, |event| self.steps[step].precedes(event))
    }

    fn subject(&self, step: usize) -> Subject {
        self.throw.subject(&self.steps[step])
    }

    fn paint(&self, step: usize, canvas: &Canvas, moment: Moment) {
        self.throw.paint(&self.steps[step], canvas, moment);
    }
}
