//! The editor's tools for tiles, their goals, and who throws first.

use bevy_egui::EguiPrimaryContextPass;
use egui_phosphor::bold as icon;

use super::{Brush, Tool, brush::PAINTS, keys::digit_for, selection::selection_ui};
use crate::{
    edit::{Edit, TileEdit},
    game::{
        prelude::*,
        puzzles::GoalChoice,
        scene::tiles::TileBoard,
        view::{EditorTools, Workbench},
    },
    sim::{
        Puzzle,
        tiles::{Goal, Grid, Height, Side, Tile},
        wheel::Pole,
    },
};

pub fn plugin(app: &mut App) {
    use TileTools::*;
    let parts = (Brush, OwnTools, Goals, OwnGoals, Rules, OwnRules);
    app.configure_sets(EguiPrimaryContextPass, parts.chain().in_set(Draw::PuzzleSide));
    let goals = (selection_ui, tile_goals_ui).chain();
    app.add_systems(
        EguiPrimaryContextPass,
        (
            brush_ui.in_set(Brush),
            goals.in_set(Goals),
            (no_goal_ui, goal_tools_ui, first_side_ui).chain().in_set(Rules),
        ),
    );
}

/// The parts of the panel, from the top. A puzzle adds its own under those that all tiles have.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TileTools {
    Brush,
    OwnTools,
    Goals,
    OwnGoals,
    Rules,
    OwnRules,
}

fn first_side_ui(
    mut pane: PaneOf<EditorTools>,
    board: Single<&TileBoard>,
    mut bench: ResMut<Workbench>,
    kit: UiKit,
) {
    let ui = &mut pane.0;

    section_ui(ui, say!(kit, "first-side"), &kit);
    let sides = [(Side::Left, say!(kit, "left")), (Side::Right, say!(kit, "right"))];
    if let Some(side) = kit.choose_ui(ui, board.side, sides) {
        bench.edit(Edit::Tiles(TileEdit::First(side)));
    }
}

fn brush_ui(
    mut pane: PaneOf<EditorTools>,
    board: Single<&TileBoard>,
    mut brush: ResMut<Brush>,
    mut bench: ResMut<Workbench>,
    kit: UiKit,
) {
    let (ui, grid) = (&mut pane.0, &board.grid);
    ui.horizontal(|ui| {
        for (tool, glyph, name) in [
            (Tool::Pen, icon::PENCIL_SIMPLE, say!(kit, "tool-pen")),
            (Tool::Rectangle, icon::RECTANGLE, say!(kit, "tool-rectangle")),
            (Tool::Fill, icon::PAINT_BUCKET, say!(kit, "tool-fill")),
            (Tool::Select, icon::SELECTION, say!(kit, "tool-select")),
        ] {
            let key = say!(kit, "key-is", key = digit_for(tool));
            if kit.icon_ui(ui, glyph, &name, brush.tool == tool).on_hover_text(key).clicked() {
                brush.take_up(tool);
            }
        }
        let mirror = kit.icon_ui(ui, icon::FLIP_HORIZONTAL, &say!(kit, "tool-mirror"), false);
        if mirror.on_hover_text(say!(kit, "key-is", key = 0)).clicked() {
            brush.mirror(&mut bench, grid);
        }
    });
    let names = [say!(kit, "mineral"), say!(kit, "gem"), say!(kit, "iron"), say!(kit, "erase")];
    let magnets = [Pole::N, Pole::S].map(|pole| {
        (Some(Tile::Magnet(pole)), say!(kit, "magnet", pole = pole.letter().to_string()))
    });
    let paints =
        PAINTS.into_iter().zip(names).chain(magnets).map(|(tile, name)| (Some(tile), name));
    let dipped = brush.paints().then_some(brush.tile);
    if let Some(Some(tile)) = kit.choose_ui(ui, dipped, paints) {
        brush.dip(tile);
    }
    if brush.cursor.is_some() {
        ui.label(kit.dim(say!(kit, "keys-tip")));
    }
}

fn tile_goals_ui(
    mut pane: PaneOf<EditorTools>,
    board: Single<&TileBoard>,
    (mut brush, mut choice): (ResMut<Brush>, ResMut<GoalChoice>),
    mut bench: ResMut<Workbench>,
    kit: UiKit,
) {
    let (ui, grid, current) = (&mut pane.0, &board.grid, board.goal_parts());
    choice.heading_ui(ui, &bench, &kit);
    let kinds = [
        (Goal::Shatter, say!(kit, "goal-name-shatter")),
        (Goal::Deliver, say!(kit, "goal-name-deliver")),
        (Goal::Place(Grid::empty(grid.width(), grid.height())), say!(kit, "goal-name-place")),
        (Goal::Flatten(Height::new(grid.height() / 2)), say!(kit, "goal-name-flatten")),
        (Goal::outline_of(grid), say!(kit, "goal-name-shape")),
    ];
    if let Some(parts) = choice.goals_ui(ui, current, kinds, &kit) {
        let added = parts.last().filter(|part| !current.contains(part));
        brush.take_up(added.and_then(Tool::for_goal).unwrap_or(Tool::Pen));
        let edit = if choice.combines { TileEdit::GoalOfTiles } else { TileEdit::Goal };
        bench.edit(Edit::Tiles(edit(Goal::from_parts(parts))));
    }
}

/// These come and go with the goal, so they stand under all its buttons, which then stay in place.
fn goal_tools_ui(
    mut pane: PaneOf<EditorTools>,
    board: Single<&TileBoard>,
    mut brush: ResMut<Brush>,
    kit: UiKit,
) {
    let ui = &mut pane.0;
    for tool in board.goal_parts().iter().filter_map(Tool::for_goal) {
        let name = match tool {
            Tool::Line => say!(kit, "tool-line"),
            Tool::Shape => say!(kit, "tool-shape"),
            _ => say!(kit, "tool-sockets"),
        };
        if ui
            .add_sized([ui.available_width(), 28.0], kit.choice(name, brush.tool == tool))
            .clicked()
        {
            brush.take_up(tool);
        }
    }
}

fn no_goal_ui(
    mut pane: PaneOf<EditorTools>,
    _: Single<&TileBoard>,
    mut bench: ResMut<Workbench>,
    kit: UiKit,
) {
    let is_sandbox = bench.level().is_some_and(|level| level.board.is_sandbox());
    if pane.add(kit.choice(say!(kit, "goal-name-none"), is_sandbox)).clicked() {
        bench.edit(Edit::Tiles(TileEdit::Goal(None)));
    }
}
