//! Gear trains: a row of wheels, some with cranks.

mod atlas;
mod controls;
mod drawing;
mod hand;
mod layout;
mod lesson;
mod overlay;
mod pick;
mod scenery;
mod tally;
mod tools;
mod wheels;

use bevy::prelude::*;
use bevy_egui::egui::{Painter, Rect, Response, Ui};
use controls::{cranks_ui, turn_buttons_ui};
use drawing::draw_train_ui;
pub use layout::LAMP;
use layout::TrainLayout;
use lesson::TurnSteps;
use overlay::{labels_ui, paint_train};
use tools::wheel_tools_ui;

use crate::{
    game::{
        base::{Action, Colours, Timings, Words, say},
        puzzles::turning::{describe_turn, describe_wheel_goal},
        view::{Canvas, Marks, Sound, Steps, TooLarge, View, Wording},
        widgets::Panels,
    },
    sim::{
        Puzzle,
        gears::{Chain, Event, Gears, Turn},
        wheel::WheelNumber,
    },
};

pub struct GearsView;

impl View for GearsView {
    type Puzzle = Gears;

    const EXAMPLE_MOVES: &str = "2cw, 1ccw";

    fn build(app: &mut App) {
        app.add_plugins((drawing::plugin, pick::plugin, scenery::plugin, wheels::plugin));
    }

    fn check_size(gears: &Gears) -> Result<(), TooLarge> {
        let limit = crate::text::wording!("most-wheels-drawn", "10,000 wheels");
        if gears.wheel_count() <= 10_000 { Ok(()) } else { Err(TooLarge(limit)) }
    }

    fn seconds(event: &Event, _: &Gears, timings: &Timings) -> f32 {
        match event {
            Event::Gripped(chain) if chain.carried() == 0 => 0.0,
            Event::Gripped(_) => timings.grip,
            Event::Turned(_) => timings.turn,
            Event::Settled(_) => timings.settle,
        }
    }

    fn sound(event: &Event) -> Option<Sound> {
        match event {
            Event::Gripped(chain) => (chain.carried() > 0).then_some(Sound::Grip),
            Event::Turned(_) => None,
            Event::Settled(_) => Some(Sound::Click),
        }
    }

    fn wording(words: &Words) -> Wording {
        Wording {
            name: say!(words, "gears"),
            heading: say!(words, "help-gears"),
            rules: say!(words, "help-gears-text"),
            pseudocode: say!(words, "pseudocode-gears"),
        }
    }

    fn describe_goal(gears: &Gears, words: &Words) -> Option<[String; 2]> {
        Some(describe_wheel_goal(gears.goal()?, gears.progress()?, 10, words))
    }

    fn describe_move(chain: &Chain, words: &Words) -> [String; 2] {
        [
            describe_turn(chain.turn.wheel, chain.turn.direction, words),
            say!(words, "carried", count = chain.carried()),
        ]
    }

    fn explain(gears: &Gears, turn: Turn) -> Option<Box<dyn Steps>> {
        Some(Box::new(TurnSteps::new(gears, turn)?))
    }

    fn differences(one: &Gears, other: &Gears) -> Marks {
        let pairs = one.wheels().zip(other.wheels()).enumerate();
        let differing =
            pairs.filter(|(_, (a, b))| a != b).map(|(index, _)| WheelNumber::from_index(index));
        Marks { wheels: differing.collect(), ..default() }
    }

    fn paint_marks(canvas: &Canvas, gears: &Gears, marks: &Marks) {
        marks
            .wheels
            .iter()
            .for_each(|wheel| TrainLayout::of(gears).disc(wheel.index()).ring(canvas));
    }

    fn paint_thumbnail(
        painter: &Painter,
        frame: Rect,
        gears: &Gears,
        marks: &Marks,
        colours: &Colours,
    ) {
        paint_train(painter, frame, gears, &marks.wheels, colours);
    }

    fn act(world: &mut World, action: Action) -> Option<Turn> {
        world.run(controls::pick_or_turn, action)?
    }

    fn overlay_ui(ui: &mut Ui, world: &mut World) {
        world.show(ui, labels_ui);
    }

    fn board_ui(ui: &mut Ui, _: &Response, world: &mut World) -> Option<Turn> {
        world.run(cranks_ui, ui)?
    }

    fn controls_ui(ui: &mut Ui, world: &mut World) {
        world.show(ui, turn_buttons_ui);
    }

    fn tools_ui(ui: &mut Ui, world: &mut World) {
        world.show(ui, wheel_tools_ui);
    }

    fn drawing_ui(ui: &mut Ui, board: &Response, world: &mut World) {
        world.run(draw_train_ui, (ui, board));
    }
}
