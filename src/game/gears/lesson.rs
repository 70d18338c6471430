//! How each step of a turn is captioned and drawn in explain mode.

use bevy::prelude::{Rect, Vec2};
use bevy_egui::egui::{self, Align2, FontId, Painter};

use super::{
    Layout,
    overlay::{paint_arrows, ring_tooth, write},
    wording::describe_turn,
};
use crate::{
    game::{
        look::{Colours, Words, say},
        stage::Stage,
    },
    sim::{
        Puzzle,
        gears::{Answer, Direction, Gears, Pole, Step, Wheel, WheelNumber},
    },
};

/// The message that holds the pseudocode, a line for each kind of step.
pub const PSEUDOCODE: &str = "pseudocode-gears";

pub fn step_line(step: &Step) -> usize {
    match step {
        Step::Compare(_, true) => 0,
        Step::Compare(_, false) => 1,
        Step::Directions(_) => 2,
        Step::Turn(_) => 3,
        Step::Count => 4,
    }
}

/// How many of a turn's `total` ticks are done at `step`.
pub fn step_ticks(step: &Step, total: usize) -> usize {
    match step {
        Step::Compare(..) | Step::Directions(_) => 0,
        Step::Turn(_) => total - 1,
        Step::Count => total,
    }
}

fn next(wheel: WheelNumber) -> WheelNumber {
    WheelNumber::new(wheel.number() + 1)
}

/// `before` and `after` are the train on either side of the turn.
pub fn describe_step(step: &Step, before: &Gears, after: &Gears, words: &Words) -> String {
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
                turn = describe_turn(chain.turn, words),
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
pub fn paint_step(
    painter: &Painter,
    stage: &Stage,
    step: &Step,
    [before, after]: [&Gears; 2],
    turned: f32,
    colours: &Colours,
) -> Option<Rect> {
    let layout = Layout::of(before);
    for wheel in layout.within(stage.visible()).map(WheelNumber::from_index) {
        let axle = layout.axle(wheel.index());
        let [old, new] = [before, after].map(|gears| gears.wheel(wheel).unwrap_or_default());
        match *step {
            Step::Turn(chain) => paint_digits(
                painter,
                stage,
                axle,
                old,
                chain.direction(wheel).map(|way| (way, turned)),
                colours,
            ),
            Step::Count => {
                paint_digits(painter, stage, axle, new, None, colours);
                if new.pole(Wheel::TOP) == Pole::S {
                    ring_tooth(painter, stage, axle, Wheel::TOP, colours.accent);
                }
            }
            _ => paint_digits(painter, stage, axle, old, None, colours),
        }
    }
    match *step {
        Step::Compare(left, grips) => {
            ring_tooth(painter, stage, layout.axle(left.index()), Wheel::RIGHT, colours.accent);
            ring_tooth(
                painter,
                stage,
                layout.axle(next(left).index()),
                Wheel::LEFT,
                colours.accent,
            );
            let sign = if grips { "≠" } else { "=" };
            write(
                painter,
                stage,
                layout.contact(left.index()) + Vec2::Y * 0.55,
                sign,
                0.4,
                colours.accent,
            );
            Some(layout.bay(left.index()))
        }
        Step::Directions(chain) | Step::Turn(chain) => {
            paint_arrows(painter, stage, layout, chain, colours);
            Some(layout.bay(chain.turn.wheel.index()))
        }
        Step::Count => None,
    }
}

/// A wheel's string under it. While it turns, the digits slide along and wrap round.
fn paint_digits(
    painter: &Painter,
    stage: &Stage,
    axle: Vec2,
    wheel: Wheel,
    turning: Option<(Direction, f32)>,
    colours: &Colours,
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
