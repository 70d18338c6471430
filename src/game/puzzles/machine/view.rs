//! A machine's timing, words, thumbnail and limits.

use bevy_egui::egui::{Painter, Rect};

use super::{layout::disc_of, loads::describe_jam};
use crate::{
    game::{
        prelude::*,
        puzzles::{
            throwing::{describe_throw, describe_tile_goal},
            turning::{describe_wheel_goal, lamps_of},
        },
        scene::{
            tiles::{Tiled, cross_out, differing_cells, paint_tiles, throw_seconds},
            wheels::paint_flat_wheel,
        },
        view::{Canvas, Described, Diagrammed, Drawable, Marks, Pictured, Timed},
    },
    sim::{
        machine::{Event, Goal, Machine, Outcome},
        wheel::{Lamp, WheelNumber},
    },
};

impl Timed for Machine {
    fn seconds(&self, event: &Event, timings: &Timings) -> f32 {
        match event {
            Event::Tiles(event) => throw_seconds(event, self.solids(), timings),
            Event::Gripped(train) => {
                train.last().map_or(0.0, |last| timings.grip * (last.depth as f32).sqrt())
            }
            // A small wheel turns faster than a train's.
            Event::Turned(_) => timings.turn * 0.75,
            Event::Pulled(_) => timings.turn,
            Event::Jammed(_) => timings.turn * 1.4,
            Event::Slipped(_) | Event::Released(_) => timings.settle,
            Event::Halted => 0.0,
            Event::Struck(..) | Event::Caught(_) | Event::Loosened(_) => 0.0,
            Event::Parted(_) | Event::Landed(..) | Event::Met(_) => 0.0,
        }
    }
}

impl Described for Machine {
    fn describe_goal_parts(&self, words: &Words) -> Vec<[String; 2]> {
        let describe = |part: &Goal| {
            let progress = self.progress_of(part);
            Some(match part.of_tiles() {
                Some(goal) => describe_tile_goal(goal, progress, self.gems_broken(), words),
                None => describe_wheel_goal(part.of_wheels()?, progress, words),
            })
        };
        self.goal().into_iter().flat_map(Goal::parts).filter_map(describe).collect()
    }

    fn describe_mishap(&self, outcome: &Outcome, words: &Words) -> Option<[String; 2]> {
        Some([
            say!(words, "jammed"),
            say!(words, "jammed-detail", why = describe_jam(outcome.jam?, words)),
        ])
    }

    fn lamps(&self) -> Vec<Option<Lamp>> {
        let Some(goal) = self.goal().and_then(Goal::asked_of_wheels) else { return Vec::new() };
        // The wheels stand in no row, so one with no lamp keeps no place.
        let mut lamps = lamps_of(&goal, self.wheels().iter().map(|placed| placed.wheel));
        lamps.retain(Option::is_some);
        lamps
    }

    fn describe_move(&self, outcome: &Outcome, words: &Words) -> [String; 2] {
        let [made, result] = describe_throw(&outcome.throw, words);
        let Some((wheel, _)) = outcome.struck else { return [made, result] };
        if let Some(cause) = outcome.jam {
            return [made, say!(words, "hit-jam", why = describe_jam(cause, words))];
        }
        let hit = say!(words, "hit-wheel", number = wheel.number(), carried = outcome.carried);
        let hit = match outcome.pulled {
            0 => hit,
            count if outcome.lifted == count => {
                say!(words, "hit-and-lifted", hit = hit, count = count)
            }
            count => say!(words, "hit-and-pulled", hit = hit, count = count),
        };
        match outcome.throw.tiles_fell {
            0 => [made, hit],
            count => [made, say!(words, "hit-and-fell", hit = hit, count = count)],
        }
    }
}

impl Pictured for Machine {
    fn differences(&self, other: &Self) -> Marks {
        let pairs = self.wheels().iter().zip(other.wheels()).enumerate();
        let wheels =
            pairs.filter(|(_, (a, b))| a != b).map(|(index, _)| WheelNumber::from_index(index));
        Marks { cells: differing_cells(&self.tiles(), &other.tiles()), wheels: wheels.collect() }
    }

    fn paint_marks(&self, canvas: &Canvas, marks: &Marks) {
        cross_out(canvas, &marks.cells);
        marks.wheels.iter().for_each(|&wheel| disc_of(self, wheel).ring(canvas));
    }

    fn paint_thumbnail(&self, painter: &Painter, frame: Rect, marks: &Marks, colours: &Colours) {
        let place = paint_tiles(painter, frame, &self.tile_board(), &marks.cells, colours);
        for placed in self.wheels() {
            let (axle, radius) = (place(placed.cell).center(), place(placed.cell).width() * 0.52);
            paint_flat_wheel(painter, axle, radius, placed.wheel, colours.brass, colours);
        }
    }
}

impl Diagrammed for Machine {}

impl Drawable for Machine {
    fn falls_at_once(&self) -> bool {
        !self.unsupported().is_empty()
    }
}
