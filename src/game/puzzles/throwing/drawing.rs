//! Drawing tiles with the pointer.

use bevy_egui::egui::{self, PointerButton, Sense, Stroke, StrokeKind, Ui};
use egui_phosphor::bold as icon;

use super::{Brush, Tool};
use crate::{
    edit::{Area, Edge, Edit, TileEdit},
    game::{
        playback::{Playback, on_board},
        prelude::*,
        scene::tiles::{TileBoard, Tiled, cell_at, cell_rect, cross_out},
        view::{Canvas, Drawing, Stage, Workbench},
    },
    sim::tiles::Cell,
};

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::Controls, draw_tiles_ui);
}

pub fn plugin_for<P: Tiled>(app: &mut App) {
    app.add_panels(Draw::Marks, loose_ui::<P>.run_if(on_board::<P>));
}

/// Crosses out what would fall before the first throw.
fn loose_ui<P: Tiled>(
    pane: PaneOf<Drawing>,
    playback: Res<Playback>,
    stage: Res<Stage>,
    mut loose: Local<Vec<Cell>>,
    kit: UiKit,
) {
    if let Some(puzzle) = P::within(playback.board()).filter(|_| playback.is_changed()) {
        *loose = puzzle.loose_cells();
    }
    cross_out(&Canvas::new(&pane, &stage, &kit), &loose);
}

pub fn draw_tiles_ui(
    pane: Single<(&Pane, &Drawing)>,
    tiled: Single<&TileBoard>,
    stage: Res<Stage>,
    mut brush: ResMut<Brush>,
    mut bench: ResMut<Workbench>,
    kit: UiKit,
) {
    let ((ui, board), tiled @ TileBoard { grid, .. }) = (*pane, *tiled);
    let world = ui.input(|input| input.pointer.latest_pos()).map(|at| stage.world_from_screen(at));
    let hovered = world.map(cell_at).filter(|&cell| board.hovered() && grid.contains(cell));
    let (primary, secondary, down) = ui.input(|input| {
        let pressed = |button| input.pointer.button_pressed(button);
        (
            pressed(PointerButton::Primary),
            pressed(PointerButton::Secondary),
            input.pointer.any_down(),
        )
    });
    if let Some(world) = world.filter(|_| hovered.is_some() && (primary || secondary)) {
        brush.cursor = None;
        if brush.tool != Tool::Lent {
            brush.press(&mut bench, tiled, world, secondary);
        }
    }
    if brush.is_down() && brush.cursor.is_none() {
        world.into_iter().for_each(|world| brush.slide(&mut bench, tiled, world));
        if !down {
            brush.lift(&mut bench, grid);
        }
    }

    let (painter, colours) = (ui.painter(), kit.colours());
    let frame = |area: Area| stage.screen_rect(cell_rect(area.low).union(cell_rect(area.high)));
    painter.rect_stroke(
        frame(Area::whole(grid)),
        2.0,
        Stroke::new(1.0, colours.dim.faded(0.5)),
        StrokeKind::Outside,
    );
    if let Some(area) = brush.dragged(grid).or(brush.selection) {
        painter.rect(
            frame(area),
            2.0,
            colours.text.faded(0.08),
            Stroke::new(2.0, colours.text),
            StrokeKind::Middle,
        );
    }
    if let Some(cell) = brush.cursor.filter(|&cell| grid.contains(cell)).or(hovered) {
        painter.rect_stroke(
            frame(Area::between(cell, cell)),
            2.0,
            Stroke::new(2.0, colours.accent),
            StrokeKind::Inside,
        );
    }
    handles_ui(ui, &mut bench, &mut brush, &kit);
}

/// A plus and a minus at each edge. They keep to the sides of the free area, so that they stay
/// under the pointer while the cave changes size.
fn handles_ui(ui: &Ui, bench: &mut Workbench, brush: &mut Brush, kit: &UiKit) {
    let free = ui.max_rect().shrink(22.0);
    for (edge, at, along, name) in [
        (Edge::Left, free.left_center(), egui::Vec2::Y, say!(kit, "edge-left")),
        (Edge::Right, free.right_center(), egui::Vec2::Y, say!(kit, "edge-right")),
        (Edge::Top, free.center_top(), egui::Vec2::X, say!(kit, "edge-top")),
        (Edge::Bottom, free.center_bottom(), egui::Vec2::X, say!(kit, "edge-bottom")),
    ] {
        for (by, glyph) in [(1, icon::PLUS), (-1, icon::MINUS)] {
            let rect = egui::Rect::from_center_size(
                at - along * 15.0 * by as f32,
                egui::Vec2::splat(26.0),
            );
            let button = ui.interact(rect, ui.id().with((edge, by)), Sense::click());
            kit.paint_icon_button(ui, rect, &button, glyph, false);
            let name = if by > 0 {
                say!(kit, "edge-grow", edge = name.as_str())
            } else {
                say!(kit, "edge-shrink", edge = name.as_str())
            };
            if named(button, &name).clicked() {
                brush.selection = None;
                bench.edit(Edit::Tiles(TileEdit::Resize(edge, by)));
            }
        }
    }
}
