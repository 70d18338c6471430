//! What can be done with selected tiles: the clipboard, and adding or deleting rows and columns.

use bevy_egui::egui::{Button, TextWrapMode, Ui};

use super::{Brush, Tool};
use crate::{
    edit::{Area, Edit, Line, Selection, TileEdit},
    game::{
        prelude::*,
        puzzles::{Clipboard, Clipping},
        scene::tiles::TileBoard,
        view::{EditorTools, Workbench},
    },
    sim::tiles::Cell,
};

pub fn selection_ui(
    mut pane: PaneOf<EditorTools>,
    board: Single<&TileBoard>,
    mut brush: ResMut<Brush>,
    mut bench: ResMut<Workbench>,
    mut clipboard: Clipboard,
    kit: UiKit,
) {
    let (ui, grid) = (&mut pane.0, &board.grid);
    let area = brush.selection.or(brush.cursor.map(|cell| Area::between(cell, cell)));
    let selection = area.map(Selection::Area);
    let mut clipping = clipboard.keys(ui, &bench, selection);
    if brush.tool == Tool::Select {
        clipping = clipping.or(clipboard.buttons_ui(ui, &bench, selection, &kit));
        ui.horizontal_wrapped(|ui| lines_ui(ui, area, &mut brush, &mut bench, &kit));
    }
    match (clipping, area) {
        (Some(Clipping::Remove), Some(area)) => bench.edit(Edit::Tiles(TileEdit::Clear(area))),
        (Some(Clipping::Paste(clip)), _) => {
            let whole = Area::whole(grid);
            let Area { low, high } = area.unwrap_or(whole);
            let corner = Cell::new(low.x, high.y);
            // It is left selected, to be dragged into place.
            let laid = clip.area_at(corner);
            brush.take_up(Tool::Select);
            brush.selection =
                Some(Area::between(laid.low, Cell::new(laid.high.x.min(whole.high.x), high.y)));
            bench.edit(Edit::Tiles(TileEdit::Paste(clip, corner)));
        }
        _ => {}
    }
}

fn lines_ui(
    ui: &mut Ui,
    area: Option<Area>,
    brush: &mut Brush,
    bench: &mut Workbench,
    kit: &UiKit,
) {
    let Some(Area { low, high }) = area else {
        ui.label(kit.dim(say!(kit, "select-tip")));
        return;
    };
    for (name, edit, times) in [
        (say!(kit, "insert-row"), TileEdit::Insert(Line::Row(high.y + 1)), 1),
        (say!(kit, "delete-rows"), TileEdit::Delete(Line::Row(low.y)), high.y - low.y + 1),
        (say!(kit, "insert-column"), TileEdit::Insert(Line::Column(high.x + 1)), 1),
        (say!(kit, "delete-columns"), TileEdit::Delete(Line::Column(low.x)), high.x - low.x + 1),
    ] {
        if ui.add(Button::new(name).wrap_mode(TextWrapMode::Extend)).clicked() {
            brush.selection.take_if(|_| matches!(edit, TileEdit::Delete(_)));
            bench.edit_together(vec![Edit::Tiles(edit); times]);
        }
    }
}
