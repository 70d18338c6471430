//! Drawing tiles with the pointer.

use bevy::prelude::{App, InMut, InRef, Res, ResMut, Resource, World};
use bevy_egui::egui::{self, PointerButton, Response, Sense, Stroke, StrokeKind, Ui};
use egui_phosphor::bold as icon;

use super::{Brush, Tool, selection::selection_ui, tools::brush_ui};
use crate::{
    edit::{Area, Edge, Edit, TileEdit},
    game::{
        base::say,
        playback::Playback,
        scene::tiles::{cell_at, cell_rect},
        view::{Stage, Tiled, Workbench},
        widgets::{Kit, PanelFn, Panels, named},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<LentTools>();
}

/// Tools that a puzzle offers on any board of tiles, which using one turns into that puzzle.
#[derive(Resource, Clone, Default)]
pub struct LentTools(pub Vec<LentTool>);

#[derive(Clone, Copy)]
pub struct LentTool {
    pub panel: PanelFn,
    pub board: fn(&mut Ui, &Response, &mut World),
}

pub fn tile_tools_ui(ui: &mut Ui, world: &mut World) {
    world.show(ui, brush_ui);
    world.resource::<LentTools>().clone().0.iter().for_each(|tool| (tool.panel)(ui, world));
    world.show(ui, selection_ui);
}

pub fn tile_drawing_ui(ui: &mut Ui, board: &Response, world: &mut World) {
    world.run(draw_tiles_ui, (ui, board));
    if world.resource::<Brush>().tool == Tool::Lent {
        world
            .resource::<LentTools>()
            .clone()
            .0
            .iter()
            .for_each(|tool| (tool.board)(ui, board, world));
    }
}

fn draw_tiles_ui(
    (InMut(ui), InRef(board)): (InMut<Ui>, InRef<Response>),
    stage: Res<Stage>,
    playback: Res<Playback>,
    mut brush: ResMut<Brush>,
    mut bench: ResMut<Workbench>,
    kit: Kit,
) {
    let Some(tiled @ Tiled { grid, .. }) = playback.tiles() else { return };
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
fn handles_ui(ui: &Ui, bench: &mut Workbench, brush: &mut Brush, kit: &Kit) {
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
