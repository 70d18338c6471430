//! Caves, which are tiles and nothing more.

mod atlas;
mod lesson;

use bevy::prelude::*;
use bevy_egui::egui::{Painter, Rect, Response, Ui};
use lesson::ThrowSteps;

use crate::{
    edit::{CaveEdit, Edit},
    game::{
        base::{Action, Colours, Phase, Playing, Timings, Words, say},
        playback::Playback,
        puzzles::throwing::{
            Forecaster, aim_or_throw, aim_ui, describe_throw, describe_tile_goal, first_side_ui,
            throw_buttons_ui, tile_drawing_ui, tile_goals_ui, tile_tools_ui,
        },
        scene::tiles::{
            cross_out, differing_cells, heights_ui, paint_tiles, throw_seconds, throw_sound,
        },
        view::{
            Canvas, Marks, Member, Sound, Stage, Steps, Tiled, TooLarge, View, Wording, Workbench,
        },
        widgets::{Kit, Panels, section_ui},
    },
    sim::{
        Puzzle,
        cave::Cave,
        tiles::{Cell, Event, Gravity, Height, Outcome},
    },
};

pub struct CaveView;

impl View for CaveView {
    type Puzzle = Cave;

    const EXAMPLE_MOVES: &str = "3, 1, 2";

    fn build(app: &mut App) {
        let foresee = |mut forecaster: Forecaster| forecaster.update::<Self>(Cave::would_fall);
        app.add_systems(Update, foresee.run_if(in_state(Playing)).in_set(Phase::Follow));
    }

    fn check_size(cave: &Cave) -> Result<(), TooLarge> {
        let fits = cave.grid().width().max(cave.grid().height()) <= 500;
        let limit = crate::text::wording!("largest-cave-drawn", "a cave of 500 × 500");
        if fits { Ok(()) } else { Err(TooLarge(limit)) }
    }

    fn seconds(event: &Event, cave: &Cave, timings: &Timings) -> f32 {
        throw_seconds(event, cave.grid(), timings)
    }

    fn sound(event: &Event) -> Option<Sound> {
        throw_sound(event)
    }

    fn wording(words: &Words) -> Wording {
        Wording {
            name: say!(words, "cave"),
            heading: say!(words, "help-caves"),
            rules: say!(words, "help-caves-text"),
            pseudocode: say!(words, "pseudocode-cave"),
        }
    }

    fn describe_goal(cave: &Cave, words: &Words) -> Option<[String; 2]> {
        Some(describe_tile_goal(cave.goal()?, cave.progress()?, cave.gems_broken(), words))
    }

    fn describe_move(throw: &Outcome, words: &Words) -> [String; 2] {
        describe_throw(throw, words)
    }

    fn explain(cave: &Cave, height: Height) -> Option<Box<dyn Steps>> {
        Some(Box::new(ThrowSteps::new(cave, height)?))
    }

    fn differences(one: &Cave, other: &Cave) -> Marks {
        Marks { cells: differing_cells(one.grid(), other.grid()), ..default() }
    }

    fn paint_marks(canvas: &Canvas, _: &Cave, marks: &Marks) {
        cross_out(canvas, &marks.cells);
    }

    fn paint_thumbnail(
        painter: &Painter,
        frame: Rect,
        cave: &Cave,
        marks: &Marks,
        colours: &Colours,
    ) {
        _ = paint_tiles(painter, frame, tiled(cave), &marks.cells, colours);
    }

    fn tiles(cave: &Cave) -> Option<Tiled<'_>> {
        Some(tiled(cave))
    }

    fn is_unsettled(cave: &Cave) -> bool {
        cave.is_unsettled()
    }

    fn tile_event(event: &Event) -> Option<&Event> {
        Some(event)
    }

    fn height(height: Height) -> Option<Height> {
        Some(height)
    }

    fn act(world: &mut World, action: Action) -> Option<Height> {
        world.run(aim_or_throw, action)?
    }

    fn overlay_ui(ui: &mut Ui, world: &mut World) {
        world.show(ui, heights_ui);
    }

    fn board_ui(ui: &mut Ui, board: &Response, world: &mut World) -> Option<Height> {
        world.run(aim_ui, (ui, board))?
    }

    fn controls_ui(ui: &mut Ui, world: &mut World) {
        world.show(ui, throw_buttons_ui);
    }

    fn tools_ui(ui: &mut Ui, world: &mut World) {
        tile_tools_ui(ui, world);
        world.run(tile_goals_ui, (ui, false));
        world.show(ui, first_side_ui);
        world.show(ui, gravity_ui);
    }

    fn drawing_ui(ui: &mut Ui, board: &Response, world: &mut World) {
        world.show(ui, loose_ui);
        tile_drawing_ui(ui, board, world);
    }
}

fn tiled(cave: &Cave) -> Tiled<'_> {
    Tiled { grid: cave.grid(), side: cave.side(), goal: cave.goal(), others: None }
}

fn gravity_ui(InMut(ui): InMut<Ui>, mut bench: ResMut<Workbench>, kit: Kit) {
    let Some(was) = bench.puzzle().map(Cave::gravity) else { return };
    section_ui(ui, say!(kit, "gravity"), &kit);
    let rules = [
        (Gravity::Together, say!(kit, "gravity-together")),
        (Gravity::OnePerThrow, say!(kit, "gravity-one")),
    ];
    if let Some(rule) = kit.choose_ui(ui, was, rules) {
        bench.edit(Edit::Cave(CaveEdit::Gravity(rule)));
    }
}

/// Crosses out the tiles that have no support.
fn loose_ui(
    InMut(ui): InMut<Ui>,
    playback: Res<Playback>,
    stage: Res<Stage>,
    mut loose: Local<Vec<Cell>>,
    kit: Kit,
) {
    if let Some(cave) = Cave::within(playback.board()).filter(|_| playback.is_changed()) {
        *loose = cave.grid().loose_clusters().concat();
    }
    cross_out(&Canvas::new(ui, &stage, &kit), &loose);
}
