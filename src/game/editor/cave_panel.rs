//! A cave's tools, goal and rules.

use std::mem::discriminant;

use bevy::prelude::{InMut, ResMut};
use bevy_egui::egui::Ui;
use egui_phosphor::bold as icon;

use super::{Editor, cave_board::Tool, layout::section_ui};
use crate::{
    edit::{Area, CaveEdit, Edit, TileEdit},
    game::look::{Kit, say},
    sim::{
        Board,
        cave::{Cave, Goal, Gravity, Height, Side, Tile},
    },
};

pub fn panel_ui(InMut(ui): InMut<Ui>, mut editor: ResMut<Editor>, kit: Kit) {
    let Some(Board::Cave(cave)) = editor.level().map(|level| level.board.clone()) else { return };
    tools_ui(ui, &mut editor, &cave, &kit);
    goal_ui(ui, &mut editor, &cave, &kit);

    let (mut side, mut gravity) = (cave.side(), cave.gravity());
    section_ui(ui, say!(kit, "first-side"), &kit);
    kit.choices_ui(
        ui,
        &mut side,
        [(Side::Left, say!(kit, "left")), (Side::Right, say!(kit, "right"))],
    );
    section_ui(ui, say!(kit, "gravity"), &kit);
    let rules = [
        (Gravity::Together, say!(kit, "gravity-together")),
        (Gravity::OnePerThrow, say!(kit, "gravity-one")),
    ];
    kit.choices_ui(ui, &mut gravity, rules);
    if side != cave.side() {
        editor.edit(Edit::Tiles(TileEdit::First(side)));
    }
    if gravity != cave.gravity() {
        editor.edit(Edit::Cave(CaveEdit::Gravity(gravity)));
    }
}

fn tools_ui(ui: &mut Ui, editor: &mut Editor, cave: &Cave, kit: &Kit) {
    ui.horizontal(|ui| {
        for (tool, glyph, name) in [
            (Tool::Pen, icon::PENCIL_SIMPLE, say!(kit, "tool-pen")),
            (Tool::Rectangle, icon::RECTANGLE, say!(kit, "tool-rectangle")),
            (Tool::Fill, icon::PAINT_BUCKET, say!(kit, "tool-fill")),
            (Tool::Select, icon::SELECTION, say!(kit, "tool-select")),
        ] {
            if kit.icon_ui(ui, glyph, &name, editor.brush.tool == tool).clicked() {
                (editor.brush.tool, editor.brush.selection) = (tool, None);
            }
        }
        if kit.icon_ui(ui, icon::FLIP_HORIZONTAL, &say!(kit, "tool-mirror"), false).clicked() {
            editor.edit(Edit::Tiles(TileEdit::Mirror(
                editor.brush.selection.unwrap_or(Area::whole(cave.grid())),
            )));
        }
    });
    let paints = !matches!(editor.brush.tool, Tool::Select | Tool::Goal);
    let mut tile = paints.then_some(editor.brush.tile);
    let tiles = [
        (Some(Tile::Mineral), say!(kit, "mineral")),
        (Some(Tile::Gem), say!(kit, "gem")),
        (Some(Tile::Iron), say!(kit, "iron")),
        (None, say!(kit, "erase")),
    ];
    kit.choices_ui(ui, &mut tile, tiles.map(|(tile, name)| (Some(tile), name)));
    if let Some(tile) = tile {
        editor.brush.tile = tile;
        if !paints {
            (editor.brush.tool, editor.brush.selection) = (Tool::Pen, None);
        }
    }
}

fn goal_ui(ui: &mut Ui, editor: &mut Editor, cave: &Cave, kit: &Kit) {
    section_ui(ui, say!(kit, "goal"), kit);
    let halfway = Height::new(cave.grid().height() / 2);
    let goals = [
        (Some(Goal::Shatter), say!(kit, "goal-name-shatter")),
        (Some(Goal::Deliver), say!(kit, "goal-name-deliver")),
        (Some(Goal::Flatten(halfway)), say!(kit, "goal-name-flatten")),
        (Some(Goal::Shape(cave.grid().clone())), say!(kit, "goal-name-shape")),
        (None, say!(kit, "goal-name-none")),
    ];
    let was = goals
        .iter()
        .position(|(goal, _)| goal.as_ref().map(discriminant) == cave.goal().map(discriminant));
    let mut chosen = was;
    kit.choices_ui(
        ui,
        &mut chosen,
        goals.iter().enumerate().map(|(index, (_, name))| (Some(index), name.clone())),
    );
    if let Some((goal, _)) = chosen.filter(|_| chosen != was).map(|index| &goals[index]) {
        editor.edit(Edit::Tiles(TileEdit::Goal(goal.clone())));
        editor.brush.tool = if matches!(goal, Some(Goal::Shape(_) | Goal::Flatten(_))) {
            Tool::Goal
        } else {
            Tool::Pen
        };
        return;
    }
    let tool = match cave.goal() {
        Some(Goal::Flatten(_)) => say!(kit, "tool-line"),
        Some(Goal::Shape(_)) => say!(kit, "tool-shape"),
        _ => return,
    };
    if ui
        .add_sized([ui.available_width(), 28.0], kit.choice(tool, editor.brush.tool == Tool::Goal))
        .clicked()
    {
        (editor.brush.tool, editor.brush.selection) = (Tool::Goal, None);
    }
}
