//! Machines: tiles, with wheels among them.

mod atlas;
mod forecast;
mod layout;
mod lesson;
mod snapshot;
mod tools;
mod wheels;

use bevy::prelude::*;
use bevy_egui::egui::{Painter, Rect, Response, Ui};
use forecast::foreseen_ui;
use layout::disc_of;
use lesson::MachineSteps;
use tools::{more_goals_ui, unsupported_ui};
pub use wheels::Mount;
use wheels::numbers_ui;

use crate::{
    game::{
        base::{Action, Colours, Timings, Words, say},
        puzzles::{
            throwing::{
                aim_or_throw, aim_ui, describe_throw, describe_tile_goal, first_side_ui,
                throw_buttons_ui, tile_drawing_ui, tile_goals_ui, tile_tools_ui,
            },
            turning::describe_wheel_goal,
        },
        scene::{
            tiles::{
                cross_out, differing_cells, heights_ui, paint_tiles, throw_seconds, throw_sound,
            },
            wheels::paint_flat_wheel,
        },
        view::{Canvas, Marks, Occupants, Sound, Steps, Tiled, View, Wording, Workbench},
        widgets::Panels,
    },
    sim::{
        Puzzle,
        machine::{Event, Goal, Machine, Outcome},
        tiles::{self, Cell, Height},
        wheel::WheelNumber,
    },
};

pub struct MachineView;

impl View for MachineView {
    type Puzzle = Machine;

    const EXAMPLE_MOVES: &str = "3, 1, 2";

    fn build(app: &mut App) {
        app.add_plugins((forecast::plugin, tools::plugin, wheels::plugin));
    }

    fn seconds(event: &Event, machine: &Machine, timings: &Timings) -> f32 {
        match event {
            Event::Tiles(event) => throw_seconds(event, machine.solids(), timings),
            Event::Gripped(train) => {
                train.last().map_or(0.0, |last| timings.grip * (last.depth as f32).sqrt())
            }
            // A small wheel turns faster than a train's.
            Event::Turned(_) => timings.turn * 0.75,
            Event::Slipped(_) => timings.settle,
            Event::Struck(..) | Event::Caught(_) | Event::Loosened(_) => 0.0,
            Event::Parted(_) | Event::Landed(..) | Event::Met(_) => 0.0,
        }
    }

    fn sound(event: &Event) -> Option<Sound> {
        match event {
            Event::Tiles(event) => throw_sound(event),
            Event::Gripped(train) => (train.len() > 1).then_some(Sound::Grip),
            Event::Met(contacts) => {
                contacts.iter().any(|contact| contact.grips).then_some(Sound::Grip)
            }
            Event::Turned(_) => Some(Sound::Click),
            Event::Slipped(_) => Some(Sound::Snap),
            Event::Struck(..)
            | Event::Caught(_)
            | Event::Loosened(_)
            | Event::Parted(_)
            | Event::Landed(..) => None,
        }
    }

    fn wording(words: &Words) -> Wording {
        Wording {
            name: say!(words, "machine"),
            heading: say!(words, "help-machines"),
            rules: say!(words, "help-machines-text"),
            pseudocode: say!(words, "pseudocode-machine"),
        }
    }

    fn describe_goal(machine: &Machine, words: &Words) -> Option<[String; 2]> {
        Some(match (machine.goal()?, machine.progress()?) {
            (Goal::Tiles(goal), progress) => {
                describe_tile_goal(goal, progress, machine.gems_broken(), words)
            }
            (Goal::Wheels(goal), progress) => describe_wheel_goal(goal, progress, 0, words),
        })
    }

    fn describe_move(outcome: &Outcome, words: &Words) -> [String; 2] {
        let [made, result] = describe_throw(&outcome.throw, words);
        let Some((wheel, _)) = outcome.struck else { return [made, result] };
        let hit = say!(words, "hit-wheel", number = wheel.number(), carried = outcome.carried);
        match outcome.throw.tiles_fell {
            0 => [made, hit],
            count => [made, say!(words, "hit-and-fell", hit = hit, count = count)],
        }
    }

    fn explain(machine: &Machine, height: Height) -> Option<Box<dyn Steps>> {
        Some(Box::new(MachineSteps::new(machine, height)?))
    }

    fn differences(one: &Machine, other: &Machine) -> Marks {
        let pairs = one.wheels().iter().zip(other.wheels()).enumerate();
        let wheels =
            pairs.filter(|(_, (a, b))| a != b).map(|(index, _)| WheelNumber::from_index(index));
        Marks { cells: differing_cells(&one.tiles(), &other.tiles()), wheels: wheels.collect() }
    }

    fn paint_marks(canvas: &Canvas, machine: &Machine, marks: &Marks) {
        cross_out(canvas, &marks.cells);
        marks.wheels.iter().for_each(|&wheel| disc_of(machine, wheel).ring(canvas));
    }

    fn paint_thumbnail(
        painter: &Painter,
        frame: Rect,
        machine: &Machine,
        marks: &Marks,
        colours: &Colours,
    ) {
        let place = paint_tiles(painter, frame, tiled(machine), &marks.cells, colours);
        for placed in machine.wheels() {
            let cell = place(placed.cell);
            paint_flat_wheel(
                painter,
                cell.center(),
                cell.width() * 0.52,
                placed.wheel,
                colours.brass,
                colours,
            );
        }
    }

    fn tiles(machine: &Machine) -> Option<Tiled<'_>> {
        Some(tiled(machine))
    }

    fn is_unsettled(machine: &Machine) -> bool {
        !machine.unsupported().is_empty()
    }

    fn tile_event(event: &Event) -> Option<&tiles::Event> {
        if let Event::Tiles(event) = event { Some(event) } else { None }
    }

    fn height(height: Height) -> Option<Height> {
        Some(height)
    }

    fn act(world: &mut World, action: Action) -> Option<Height> {
        world.run(aim_or_throw, action)?
    }

    fn overlay_ui(ui: &mut Ui, world: &mut World) {
        world.show(ui, heights_ui);
        world.show(ui, numbers_ui);
    }

    fn board_ui(ui: &mut Ui, board: &Response, world: &mut World) -> Option<Height> {
        let thrown = world.run(aim_ui, (ui, board))?;
        world.show(ui, foreseen_ui);
        thrown
    }

    fn controls_ui(ui: &mut Ui, world: &mut World) {
        world.show(ui, throw_buttons_ui);
    }

    fn tools_ui(ui: &mut Ui, world: &mut World) {
        tile_tools_ui(ui, world);
        let goal = world.resource::<Workbench>().puzzle().and_then(Machine::goal);
        world.run(tile_goals_ui, (ui, matches!(goal, Some(Goal::Wheels(_)))));
        world.show(ui, more_goals_ui);
        world.show(ui, first_side_ui);
    }

    fn drawing_ui(ui: &mut Ui, board: &Response, world: &mut World) {
        world.show(ui, unsupported_ui);
        tile_drawing_ui(ui, board, world);
    }
}

impl Occupants for Machine {
    fn fill(&self, cell: Cell) -> bool {
        self.wheel_at(cell).is_some()
    }
}

fn tiled(machine: &Machine) -> Tiled<'_> {
    Tiled {
        grid: machine.solids(),
        others: Some(machine),
        side: machine.side(),
        goal: machine.goal().and_then(Goal::of_tiles),
    }
}
