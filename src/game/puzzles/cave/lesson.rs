//! The steps of a throw in a cave.

use super::search::Search;
use crate::{
    game::{
        base::Words,
        puzzles::throwing::Telling,
        view::{Canvas, Explained, Moment, Rounds, Steps, Subject, ticks_until},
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
    search: Option<Search>,
    ticks: Vec<Vec<Event>>,
}

impl Explained for Cave {
    fn steps(&self, height: Height) -> Option<Box<dyn Steps>> {
        let steps: Vec<_> = self.explain(height).ok()?.into_iter().map(|(step, _)| step).collect();
        let throw = Telling::new(self.grid(), steps.iter());
        let search = steps.iter().find_map(|step| match step {
            Step::Support(waves) => Search::new(self.grid(), waves),
            _ => None,
        });
        Some(Box::new(ThrowSteps { throw, search, steps, ticks: self.ticks(height) }))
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

    fn rounds(&self, step: usize) -> Option<&dyn Rounds> {
        Some(self.search.as_ref().filter(|_| matches!(self.steps[step], Step::Support(_)))?)
    }
}
