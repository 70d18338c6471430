//! The editor's tools for tiles, their goals, and who throws first.

use std::mem::discriminant;

use bevy_egui::EguiPrimaryContextPass;
use egui_phosphor::bold as icon;

use super::{Brush, Tool, brush::PAINTS, keys::digit_for, selection::selection_ui};
use crate::{
    edit::{Edit, TileEdit},
    game::{
        prelude::*,
        scene::tiles::TileBoard,
        view::{EditorTools, Workbench},
    },
    sim::{
        Puzzle,
        tiles::{Goal, Height, Side},
    },
};

pub fn plugin(app: &mut App) {
    use TileTools::*;
    let parts = (Brush, OwnTools, Goals, OwnGoals, Rules, OwnRules);
    app.configure_sets(EguiPrimaryContextPass, parts.chain().in_set(Draw::PuzzleSide));
    let goals = (selection_ui, tile_goals_ui).chain();
    app.add_systems(
        EguiPrimaryContextPass,
        (brush_ui.in_set(Brush), goals.in_set(Goals), first_side_ui.in_set(Rules)),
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
    let dipped = brush.paints().then_some(brush.tile);
    if let Some(Some(tile)) = kit.choose_ui(ui, dipped, PAINTS.map(Some).into_iter().zip(names)) {
        brush.dip(tile);
    }
    if brush.cursor.is_some() {
        ui.label(kit.dim(say!(kit, "keys-tip")));
    }
}

fn tile_goals_ui(
    mut pane: PaneOf<EditorTools>,
    board: Single<&TileBoard>,
    mut brush: ResMut<Brush>,
    mut bench: ResMut<Workbench>,
    kit: UiKit,
) {
    let (ui, grid, current) = (&mut pane.0, &board.grid, board.goal.as_ref());
    // With a goal that is not about tiles, none of these is the chosen one.
    let other = current.is_none() && bench.level().is_some_and(|level| !level.board.is_sandbox());
    section_ui(ui, say!(kit, "goal"), &kit);
    let halfway = Height::new(grid.height() / 2);
    let goals = [
        (Some(Goal::Shatter), say!(kit, "goal-name-shatter")),
        (Some(Goal::Deliver), say!(kit, "goal-name-deliver")),
        (Some(Goal::Flatten(halfway)), say!(kit, "goal-name-flatten")),
        (Some(Goal::outline_of(grid)), say!(kit, "goal-name-shape")),
        (None, say!(kit, "goal-name-none")),
    ];
    let was = goals
        .iter()
        .position(|(goal, _)| goal.as_ref().map(discriminant) == current.map(discriminant))
        .filter(|_| !other);
    let mut chosen = was;
    kit.choices_ui(
        ui,
        &mut chosen,
        goals.iter().enumerate().map(|(index, (_, name))| (Some(index), name.clone())),
    );
    if let Some((goal, _)) = chosen.filter(|_| chosen != was).map(|index| &goals[index]) {
        bench.edit(Edit::Tiles(TileEdit::Goal(goal.clone())));
        brush.tool = if matches!(goal, Some(Goal::Shape(_) | Goal::Flatten(_))) {
            Tool::Goal
        } else {
            Tool::Pen
        };
        return;
    }
    let tool = match current {
        Some(Goal::Flatten(_)) => say!(kit, "tool-line"),
        Some(Goal::Shape(_)) => say!(kit, "tool-shape"),
        _ => return,
    };
    if ui
        .add_sized([ui.available_width(), 28.0], kit.choice(tool, brush.tool == Tool::Goal))
        .clicked()
    {
        brush.take_up(Tool::Goal);
    }
}
