//! How each step of a turn is captioned and drawn in explain mode.

use super::{
    deque::Deque,
    layout::{PITCH, TrainLayout},
    overlay::paint_arrows,
};
use crate::{
    game::{
        prelude::*,
        puzzles::turning::describe_turn,
        view::{Canvas, Explained, Moment, Steps, Subject, ticks_until},
    },
    sim::{
        Puzzle,
        gears::{Answer, Event, Gears, Pole, Step, Turn, Wheel, WheelNumber},
    },
};

impl Explained for Gears {
    fn steps(&self, turn: Turn) -> Option<Box<dyn Steps>> {
        Some(Box::new(TurnSteps::new(self, turn)?))
    }
}

pub struct TurnSteps {
    /// The first and the last of the simulation's steps that each step shown stands for. They differ
    /// only for a run of grips, which is shown as one.
    steps: Vec<[Step; 2]>,
    crank: WheelNumber,
    /// The train before the turn, and after it.
    trains: [Gears; 2],
    ticks: Vec<Vec<Event>>,
}

impl TurnSteps {
    pub fn new(gears: &Gears, turn: Turn) -> Option<Self> {
        let mut after = gears.clone();
        after.apply(turn).ok()?;
        let all: Vec<_> = gears.explain(turn).ok()?.map(|(step, _)| step).collect();
        let runs = all.chunk_by(|one, next| match (*one, *next) {
            (Step::Compare(one, true), Step::Compare(next, true)) => {
                (one < turn.wheel) == (next < turn.wheel)
            }
            _ => false,
        });
        Some(Self {
            steps: runs.map(|run| [run[0], run[run.len() - 1]]).collect(),
            crank: turn.wheel,
            trains: [gears.clone(), after],
            ticks: gears.ticks(turn),
        })
    }

    /// The wheels at the left and the right end of what a step compares.
    fn compared(&self, step: usize) -> Option<[WheelNumber; 2]> {
        let [Step::Compare(one, _), Step::Compare(other, _)] = self.steps[step] else {
            return None;
        };
        Some([one.min(other), next(one.max(other))])
    }

    /// The first step that compares any of these contacts, or else the one that gives the directions.
    pub fn first_to_judge(&self, contacts: &[WheelNumber]) -> usize {
        let judges =
            |[left, right]: [WheelNumber; 2]| contacts.iter().any(|it| (left..right).contains(it));
        (0..self.steps.len()).find(|&step| self.compared(step).is_none_or(judges)).unwrap_or(0)
    }

    fn paint_deques(&self, step: usize, canvas: &Canvas, turned: f32) {
        let layout = TrainLayout::of(&self.trains[0]);
        for number in layout.within(canvas.stage.visible()).map(WheelNumber::from_index) {
            let [old, new] = self.trains.each_ref().map(|it| it.wheel(number).unwrap_or_default());
            let mut deque = Deque {
                axle: layout.axle(number.index()),
                wheel: old,
                read: Vec::new(),
                turning: None,
            };
            match (self.steps[step][0], self.compared(step)) {
                (Step::Turn(chain), _) => {
                    deque.turning = chain.direction(number).map(|way| (way, turned))
                }
                (Step::Count, _) => {
                    (deque.wheel, deque.read) = (new, vec![Wheel::TOP]);
                    if new.pole(Wheel::TOP) == Pole::S {
                        layout.disc(number.index()).ring_tooth(canvas, Wheel::TOP);
                    }
                }
                (_, Some([left, right])) if (left..=right).contains(&number) => {
                    deque.read.extend((number < right).then_some(Wheel::RIGHT));
                    deque.read.extend((number > left).then_some(Wheel::LEFT));
                }
                _ => {}
            }
            deque.paint(canvas);
        }
    }
}

impl Steps for TurnSteps {
    fn count(&self) -> usize {
        self.steps.len()
    }

    fn caption(&self, step: usize, words: &Words) -> String {
        let [before, after] = &self.trains;
        let pole =
            |wheel, tooth| before.wheel(wheel).unwrap_or_default().pole(tooth).letter().to_string();
        match self.steps[step][0] {
            Step::Compare(..)
                if let Some([left, right]) = self.compared(step)
                    && right != next(left) =>
            {
                say!(
                    words,
                    "step-run",
                    left = left.number(),
                    right = right.number(),
                    count = right.index() - left.index()
                )
            }
            Step::Compare(left, grips) => say!(
                words,
                "step-compare",
                left = left.number(),
                right = next(left).number(),
                left_pole = pole(left, Wheel::RIGHT),
                right_pole = pole(next(left), Wheel::LEFT),
                contact = if grips { "grip" } else { "slip" },
            ),
            Step::Directions(chain) => say!(
                words,
                "step-directions",
                turn = describe_turn(chain.turn.wheel, chain.turn.direction, words),
                count = chain.carried()
            ),
            Step::Turn(chain) => say!(words, "step-turn", count = chain.carried() + 1),
            Step::Count if after.answer_kind() == Answer::Score => {
                say!(words, "step-score", score = after.answer())
            }
            Step::Count => say!(words, "step-count", count = after.south_count()),
        }
    }

    fn line(&self, step: usize) -> usize {
        match self.steps[step][0] {
            Step::Compare(_, true) => 0,
            Step::Compare(_, false) => 1,
            Step::Directions(_) => 2,
            Step::Turn(_) => 3,
            Step::Count => 4,
        }
    }

    fn ticks(&self, step: usize) -> usize {
        ticks_until(&self.ticks, |event| self.steps[step][0].precedes(event))
    }

    /// A run too long for the frame is shown at its far end, where the next step goes on.
    fn subject(&self, step: usize) -> Subject {
        let bay = |wheel: WheelNumber| TrainLayout::of(&self.trains[0]).bay(wheel.index());
        let ([left, right], heart) = match (self.steps[step][1], self.compared(step)) {
            (Step::Compare(last, _), Some(ends)) => (ends, bay(last).union(bay(next(last)))),
            (Step::Directions(chain) | Step::Turn(chain), _) => {
                ([chain.first, chain.last], bay(self.crank))
            }
            _ => ([self.crank; 2], bay(self.crank)),
        };
        Subject::of_step(bay(left).union(bay(right)), heart)
    }

    fn paint(&self, step: usize, canvas: &Canvas, moment: Moment) {
        let (first, layout) = (self.steps[step][0], TrainLayout::of(&self.trains[0]));
        self.paint_deques(step, canvas, moment.share);
        match (first, self.compared(step)) {
            (Step::Compare(_, grips), Some([left, right])) => {
                let near = layout.within(canvas.stage.visible());
                for index in
                    left.index().max(near.start.saturating_sub(1))..right.index().min(near.end)
                {
                    paint_compared(canvas, layout, index, grips);
                }
            }
            (Step::Directions(chain) | Step::Turn(chain), _) => paint_arrows(canvas, layout, chain),
            _ => {}
        }
    }
}

fn next(wheel: WheelNumber) -> WheelNumber {
    WheelNumber::new(wheel.number() + 1)
}

/// The contact after wheel `index`. One that wraps to the next row has its sign in both.
fn paint_compared(canvas: &Canvas, layout: TrainLayout, index: usize, grips: bool) {
    layout.disc(index).ring_tooth(canvas, Wheel::RIGHT);
    layout.disc(index + 1).ring_tooth(canvas, Wheel::LEFT);
    let wraps = (index + 1).is_multiple_of(layout.per_row);
    let next_row = wraps.then(|| layout.axle(index + 1) - Vec2::X * PITCH / 2.0);
    for at in [layout.contact(index)].into_iter().chain(next_row) {
        canvas.write(at + Vec2::Y * 0.6, if grips { "≠" } else { "=" }, 0.4, canvas.colours.accent);
    }
}
