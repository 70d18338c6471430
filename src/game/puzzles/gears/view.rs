//! A train's timing, words, thumbnail and limits.

use bevy_egui::egui::{Painter, Rect};

use super::{layout::TrainLayout, overlay::paint_train};
use crate::{
    game::{
        prelude::*,
        puzzles::turning::{describe_turn, describe_wheel_goal, lamps_of},
        view::{Canvas, Described, Drawable, Marks, Pictured, Timed, TooLarge},
    },
    sim::{
        gears::{Chain, Event, Gears, Goal},
        wheel::{Lamp, WheelNumber},
    },
};

impl Timed for Gears {
    fn seconds(&self, event: &Event, timings: &Timings) -> f32 {
        match event {
            Event::Gripped(chain) if chain.carried() == 0 => 0.0,
            Event::Gripped(_) => timings.grip,
            Event::Turned(_) => timings.turn,
            Event::Settled(_) => timings.settle,
        }
    }
}

impl Described for Gears {
    fn describe_goal_parts(&self, words: &Words) -> Vec<[String; 2]> {
        let describe = |part| describe_wheel_goal(part, self.progress_of(part), words);
        self.goal().into_iter().flat_map(Goal::parts).map(describe).collect()
    }

    fn lamps(&self) -> Vec<Option<Lamp>> {
        self.goal().map(|goal| lamps_of(goal, self.wheels())).unwrap_or_default()
    }

    fn describe_move(&self, chain: &Chain, words: &Words) -> [String; 2] {
        let turn = describe_turn(chain.turn.wheel, chain.turn.direction, words);
        [turn, say!(words, "carried", count = chain.carried())]
    }
}

impl Pictured for Gears {
    fn differences(&self, other: &Self) -> Marks {
        let pairs = self.wheels().zip(other.wheels()).enumerate();
        let wheels =
            pairs.filter(|(_, (a, b))| a != b).map(|(index, _)| WheelNumber::from_index(index));
        Marks { cells: Vec::new(), wheels: wheels.collect() }
    }

    fn paint_marks(&self, canvas: &Canvas, marks: &Marks) {
        marks
            .wheels
            .iter()
            .for_each(|wheel| TrainLayout::of(self).disc(wheel.index()).ring(canvas));
    }

    fn paint_thumbnail(&self, painter: &Painter, frame: Rect, marks: &Marks, colours: &Colours) {
        paint_train(painter, frame, self, &marks.wheels, colours);
    }
}

impl Drawable for Gears {
    fn check_size(&self) -> Result<(), TooLarge> {
        let limit = crate::text::wording!("most-wheels-drawn", "10,000 wheels");
        if self.wheel_count() <= 10_000 { Ok(()) } else { Err(TooLarge(limit)) }
    }

    fn is_huge(&self) -> bool {
        self.wheel_count() > 2_000
    }
}
