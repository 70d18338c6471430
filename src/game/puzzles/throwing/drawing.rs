//! Drawing tiles with the pointer.

use bevy::prelude::{App, InMut, InRef, OnExit, Rect, Res, ResMut, Resource, Vec2, World};
use bevy_egui::egui::{self, PointerButton, Response, Sense, Stroke, StrokeKind, Ui};
use egui_phosphor::bold as icon;

use super::tools::brush_ui;
use crate::{
    edit::{Area, Edge, Edit, TileEdit, cells_between},
    game::{
        base::{Screen, say},
        playback::Playback,
        scene::tiles::{cell_at, cell_rect},
        view::{Stage, Tiled, Workbench},
        widgets::{Kit, PanelFn, Panels, named},
    },
    sim::tiles::{Cell, Goal, Grid, Height, Tile},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Brush>().init_resource::<LentTools>();
    app.add_systems(OnExit(Screen::Editor), |mut brush: ResMut<Brush>| *brush = Brush::default());
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Pen,
    Rectangle,
    Fill,
    Select,
    /// Drags the `Flatten` line, or paints the `Shape`.
    Goal,
    /// One of the [`LentTools`], which does its own drawing.
    Lent,
}

#[derive(Resource, Clone, Copy)]
pub struct Brush {
    pub tool: Tool,
    pub tile: Option<Tile>,
    pub selection: Option<Area>,
    drag: Option<Drag>,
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

impl Default for Brush {
    fn default() -> Self {
        Self { tool: Tool::Pen, tile: Some(Tile::Mineral), selection: None, drag: None }
    }
}

#[derive(Clone, Copy)]
struct Drag {
    tool: Tool,
    from: Cell,
    to: Cell,
    /// What it paints. The secondary button erases.
    tile: Option<Tile>,
    /// The selection, if the drag began inside it and so moves it.
    carrying: Option<Area>,
}

impl Drag {
    /// The rectangle being dragged out or, for a selection being moved, where it is now.
    fn area(self, grid: &Grid) -> Area {
        let Some(Area { low, high }) = self.carrying else {
            return Area::between(self.from, self.to);
        };
        let corner = Area::whole(grid).high;
        let slide = |from: usize, to: usize, low: usize, room: usize| {
            (to as isize - from as isize).clamp(-(low as isize), room as isize)
        };
        let dx = slide(self.from.x, self.to.x, low.x, corner.x.saturating_sub(high.x));
        let dy = slide(self.from.y, self.to.y, low.y, corner.y.saturating_sub(high.y));
        Area { low: low.offset(dx, dy), high: high.offset(dx, dy) }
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
    if let Some((cell, world)) =
        hovered.zip(world).filter(|_| (primary || secondary) && brush.tool != Tool::Lent)
    {
        begin(&mut bench, &mut brush, tiled, cell, world, secondary);
    }
    if let Some(world) = world.filter(|_| brush.drag.is_some()) {
        extend(&mut bench, &mut brush, tiled, world);
    }
    if !down && brush.drag.is_some() {
        finish(&mut bench, &mut brush, grid);
    }

    let (painter, colours) = (ui.painter(), kit.colours());
    let frame = |area: Area| stage.screen_rect(cell_rect(area.low).union(cell_rect(area.high)));
    painter.rect_stroke(
        frame(Area::whole(grid)),
        2.0,
        Stroke::new(1.0, colours.dim.faded(0.5)),
        StrokeKind::Outside,
    );
    let dragged = brush
        .drag
        .filter(|drag| matches!(drag.tool, Tool::Rectangle | Tool::Select))
        .map(|drag| drag.area(grid));
    if let Some(area) = dragged.or(brush.selection) {
        painter.rect(
            frame(area),
            2.0,
            colours.text.faded(0.08),
            Stroke::new(2.0, colours.text),
            StrokeKind::Middle,
        );
    }
    if let Some(cell) = hovered {
        painter.rect_stroke(
            frame(Area::between(cell, cell)),
            2.0,
            Stroke::new(2.0, colours.accent),
            StrokeKind::Inside,
        );
    }
    handles_ui(ui, &mut bench, &mut brush, &kit);
}

fn begin(
    bench: &mut Workbench,
    brush: &mut Brush,
    Tiled { goal, .. }: Tiled,
    cell: Cell,
    world: Vec2,
    erase: bool,
) {
    let on_line =
        matches!(goal, Some(Goal::Flatten(line)) if (world.y - line.number() as f32).abs() < 0.12);
    let tool = if on_line { Tool::Goal } else { brush.tool };
    let tile = match (tool, goal) {
        _ if erase => None,
        (Tool::Goal, Some(Goal::Shape(shape))) => {
            shape.get(cell).is_none().then_some(Tile::Mineral)
        }
        _ => brush.tile,
    };
    let carrying = brush.selection.filter(|area| tool == Tool::Select && area.contains(cell));
    bench.document.end_stroke();
    *brush = Brush {
        drag: Some(Drag { tool, from: cell, to: cell, tile, carrying }),
        selection: carrying,
        ..*brush
    };
    if tool == Tool::Fill {
        bench.document.apply(&Edit::Tiles(TileEdit::Fill(cell, tile)));
    }
}

fn extend(bench: &mut Workbench, brush: &mut Brush, Tiled { grid, goal, .. }: Tiled, world: Vec2) {
    let Some(drag) = &mut brush.drag else { return };
    let inside = Rect::from_corners(Vec2::ZERO, cell_rect(Area::whole(grid).high).center());
    let cell = cell_at(world.clamp(inside.min, inside.max));
    let stroke = cells_between(std::mem::replace(&mut drag.to, cell), cell);
    let edit = match (drag.tool, goal) {
        (Tool::Pen, _) => TileEdit::Paint(stroke, drag.tile),
        (Tool::Goal, Some(Goal::Shape(_))) => TileEdit::PaintShape(stroke, drag.tile.is_some()),
        (Tool::Goal, Some(Goal::Flatten(_))) => {
            let line = (world.y.round().max(0.0) as usize).min(grid.height());
            TileEdit::Goal(Some(Goal::Flatten(Height::new(line))))
        }
        _ => return,
    };
    bench.document.apply(&Edit::Tiles(edit));
}

fn finish(bench: &mut Workbench, brush: &mut Brush, grid: &Grid) {
    let Some(drag) = brush.drag.take() else { return };
    let area = drag.area(grid);
    match (drag.tool, drag.carrying) {
        (Tool::Rectangle, _) => {
            bench.edit(Edit::Tiles(TileEdit::Paint(area.cells().collect(), drag.tile)))
        }
        (Tool::Select, Some(was)) => {
            let (dx, dy) = (
                area.low.x as isize - was.low.x as isize,
                area.low.y as isize - was.low.y as isize,
            );
            bench.edit(Edit::Tiles(TileEdit::Shift(was, dx, dy)));
        }
        _ => {}
    }
    brush.selection = (drag.tool == Tool::Select).then_some(area);
    bench.document.end_stroke();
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
