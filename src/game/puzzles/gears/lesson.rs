//! How each step of a turn is captioned and drawn in explain mode.

use bevy::prelude::{Rect, Vec2};
use bevy_egui::egui::{self, Align2, FontId};

use super::{layout::TrainLayout, overlay::paint_arrows};
use crate::{
    game::{
        base::{Words, say},
        puzzles::turning::describe_turn,
        view::{Canvas, Moment, Steps, ticks_until},
    },
    sim::{
        Puzzle,
        gears::{Answer, Direction, Event, Gears, Pole, Step, Turn, Wheel, WheelNumber},
    },
};

pub struct TurnSteps {
    steps: Vec<Step>,
    /// The train before the turn, and after it.
    trains: [Gears; 2],
    ticks: Vec<Vec<Event>>,
}

impl TurnSteps {
    pub fn new(gears: &Gears, turn: Turn) -> Option<Self> {
        let mut after = gears.clone();
        after.apply(turn).ok()?;
        let steps = gears.explain(turn).ok()?.map(|(step, _)| step).collect();
        Some(Self { steps, trains: [gears.clone(), after], ticks: gears.ticks(turn) })
    }
}

impl Steps for TurnSteps {
    fn count(&self) -> usize {
        self.steps.len()
    }

    fn caption(&self, step: usize, words: &Words) -> String {
        describe_step(&self.steps[step], &self.trains[0], &self.trains[1], words)
    }

    fn line(&self, step: usize) -> usize {
        match self.steps[step] {
            Step::Compare(_, true) => 0,
            Step::Compare(_, false) => 1,
            Step::Directions(_) => 2,
            Step::Turn(_) => 3,
            Step::Count => 4,
        }
    }

    fn ticks(&self, step: usize) -> usize {
        ticks_until(&self.ticks, |event| self.steps[step].precedes(event))
    }

    fn paint(&self, step: usize, canvas: &Canvas, moment: Moment) -> Option<Rect> {
        paint_step(canvas, &self.steps[step], self.trains.each_ref(), moment.share)
    }
}

fn next(wheel: WheelNumber) -> WheelNumber {
    WheelNumber::new(wheel.number() + 1)
}

/// `before` and `after` are the train on either side of the turn.
fn describe_step(step: &Step, before: &Gears, after: &Gears, words: &Words) -> String {
    let pole =
        |wheel, tooth| before.wheel(wheel).unwrap_or_default().pole(tooth).letter().to_string();
    match *step {
        Step::Compare(left, grips) => say!(
            words,
            "step-compare",
            left = left.number(),
            right = next(left).number(),
            left_pole = pole(left, Wheel::RIGHT),
            right_pole = pole(next(left), Wheel::LEFT),
            contact = if grips { "grip" } else { "slip" },
        ),
        Step::Directions(chain) => {
            say!(
                words,
                "step-directions",
                turn = describe_turn(chain.turn.wheel, chain.turn.direction, words),
                count = chain.carried()
            )
        }
        Step::Turn(chain) => say!(words, "step-turn", count = chain.carried() + 1),
        Step::Count if after.answer_kind() == Answer::Score => {
            say!(words, "step-score", score = after.answer())
        }
        Step::Count => say!(words, "step-count", count = after.south_count()),
    }
}

/// Draws `step`, with the turn `turned` of the way through, and returns what it is about.
fn paint_step(
    canvas: &Canvas,
    step: &Step,
    [before, after]: [&Gears; 2],
    turned: f32,
) -> Option<Rect> {
    let layout = TrainLayout::of(before);
    for wheel in layout.within(canvas.stage.visible()).map(WheelNumber::from_index) {
        let disc = layout.disc(wheel.index());
        let [old, new] = [before, after].map(|gears| gears.wheel(wheel).unwrap_or_default());
        match *step {
            Step::Turn(chain) => paint_digits(
                canvas,
                disc.axle,
                old,
                chain.direction(wheel).map(|way| (way, turned)),
            ),
            Step::Count => {
                paint_digits(canvas, disc.axle, new, None);
                if new.pole(Wheel::TOP) == Pole::S {
                    disc.ring_tooth(canvas, Wheel::TOP);
                }
            }
            _ => paint_digits(canvas, disc.axle, old, None),
        }
    }
    match *step {
        Step::Compare(left, grips) => {
            layout.disc(left.index()).ring_tooth(canvas, Wheel::RIGHT);
            layout.disc(next(left).index()).ring_tooth(canvas, Wheel::LEFT);
            let sign = if grips { "≠" } else { "=" };
            canvas.write(
                layout.contact(left.index()) + Vec2::Y * 0.55,
                sign,
                0.4,
                canvas.colours.accent,
            );
            Some(layout.bay(left.index()))
        }
        Step::Directions(chain) | Step::Turn(chain) => {
            paint_arrows(canvas, layout, chain);
            Some(layout.bay(chain.turn.wheel.index()))
        }
        Step::Count => None,
    }
}

/// A wheel's string under it. While it turns, the digits slide along and wrap round.
fn paint_digits(
    &Canvas { painter, stage, colours }: &Canvas,
    axle: Vec2,
    wheel: Wheel,
    turning: Option<(Direction, f32)>,
) {
    let slot = stage.scale() * 0.2;
    let frame = egui::Rect::from_center_size(
        stage.screen_from_world(axle - Vec2::Y * 1.72),
        egui::vec2(slot * 8.0, slot * 1.7),
    );
    painter.rect_filled(frame.expand(3.0), 5.0, colours.card);
    painter.rect_filled(frame.with_max_x(frame.left() + slot), 3.0, colours.accent.faded(0.3));
    let (painter, shift) = (
        painter.with_clip_rect(frame),
        turning.map_or(0.0, |(way, share)| way.sign() as f32 * share),
    );
    for tooth in -1..=Wheel::TEETH as i32 {
        let digit = u8::from(wheel.pole(tooth.rem_euclid(8) as usize) == Pole::S);
        let at = frame.left_center() + egui::vec2((tooth as f32 + shift + 0.5) * slot, 0.0);
        painter.text(
            at,
            Align2::CENTER_CENTER,
            digit,
            FontId::monospace((slot * 1.3).round()),
            colours.text.into(),
        );
    }
}
