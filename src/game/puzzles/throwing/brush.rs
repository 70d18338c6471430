//! The editor's brush for tiles, and what a stroke of it does, whether by pointer or by keys.

use crate::{
    edit::{Area, Edit, TileEdit, cells_between},
    game::{
        prelude::*,
        scene::tiles::{TileBoard, cell_at, cell_rect},
        view::Workbench,
    },
    sim::tiles::{Cell, Goal, Grid, Height, Tile},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Brush>();
    app.add_systems(OnExit(Screen::Editor), reset::<Brush>);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Pen,
    Rectangle,
    Fill,
    Select,
    /// Drags the line of a `Flatten` goal.
    Line,
    Shape,
    Sockets,
    /// The tool that a puzzle lends to any board of tiles. It does its own drawing.
    Lent,
}

impl Tool {
    /// The one that draws a part of a goal, if any does.
    pub fn for_goal(part: &Goal) -> Option<Self> {
        match part {
            Goal::Flatten(_) => Some(Self::Line),
            Goal::Shape(_) => Some(Self::Shape),
            Goal::Place(_) => Some(Self::Sockets),
            _ => None,
        }
    }
}

/// In the order of their buttons, and of the digits that choose them.
pub const PAINTS: [Option<Tile>; 4] =
    [Some(Tile::Mineral), Some(Tile::Gem), Some(Tile::Iron), None];
pub const TOOLS: [Tool; 5] = [Tool::Pen, Tool::Rectangle, Tool::Fill, Tool::Select, Tool::Lent];

#[derive(Resource, Clone, Copy)]
pub struct Brush {
    pub tool: Tool,
    pub tile: Option<Tile>,
    pub selection: Option<Area>,
    /// Where the keys draw, from the first that is pressed until the next click.
    pub cursor: Option<Cell>,
    drag: Option<Drag>,
}

impl Default for Brush {
    fn default() -> Self {
        Self {
            tool: Tool::Pen,
            tile: Some(Tile::Mineral),
            selection: None,
            cursor: None,
            drag: None,
        }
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

impl Brush {
    pub fn take_up(&mut self, tool: Tool) {
        (self.tool, self.selection, self.drag) = (tool, None, None);
    }

    pub fn paints(&self) -> bool {
        matches!(self.tool, Tool::Pen | Tool::Rectangle | Tool::Fill)
    }

    pub fn dip(&mut self, tile: Option<Tile>) {
        self.tile = tile;
        if !self.paints() {
            self.take_up(Tool::Pen);
        }
    }

    pub fn is_down(&self) -> bool {
        self.drag.is_some()
    }

    /// The area that is being dragged out or moved.
    pub fn dragged(&self, grid: &Grid) -> Option<Area> {
        self.drag
            .filter(|drag| matches!(drag.tool, Tool::Rectangle | Tool::Select))
            .map(|drag| drag.area(grid))
    }

    pub fn mirror(&self, bench: &mut Workbench, grid: &Grid) {
        bench.edit(Edit::Tiles(TileEdit::Mirror(self.selection.unwrap_or(Area::whole(grid)))));
    }

    pub fn press(&mut self, bench: &mut Workbench, board: &TileBoard, at: Vec2, erase: bool) {
        let mut parts = board.goal_parts().iter();
        let is_on = |part: &Goal| matches!(part, Goal::Flatten(line) if (at.y - line.number() as f32).abs() < 0.12);
        let (tool, cell) =
            (if parts.clone().any(is_on) { Tool::Line } else { self.tool }, cell_at(at));
        let tile = match parts.find(|part| Tool::for_goal(part) == Some(tool)) {
            _ if erase => None,
            Some(Goal::Shape(picture) | Goal::Place(picture)) => {
                picture.get(cell).is_none().then_some(Tile::Mineral)
            }
            _ => self.tile,
        };
        self.selection = self.selection.filter(|area| tool == Tool::Select && area.contains(cell));
        self.drag = Some(Drag { tool, from: cell, to: cell, tile, carrying: self.selection });
        bench.document.end_stroke();
        if tool == Tool::Fill {
            bench.document.apply(&Edit::Tiles(TileEdit::Fill(cell, tile)));
        }
    }

    /// Does nothing unless the brush is down.
    pub fn slide(
        &mut self,
        bench: &mut Workbench,
        board @ TileBoard { grid, .. }: &TileBoard,
        to: Vec2,
    ) {
        let Some(drag) = &mut self.drag else { return };
        let inside = Rect::from_corners(Vec2::ZERO, cell_rect(Area::whole(grid).high).center());
        let cell = cell_at(to.clamp(inside.min, inside.max));
        let stroke = cells_between(std::mem::replace(&mut drag.to, cell), cell);
        let edit = match drag.tool {
            Tool::Pen => TileEdit::Paint(stroke, drag.tile),
            Tool::Shape => TileEdit::PaintShape(stroke, drag.tile.is_some()),
            Tool::Sockets => TileEdit::PaintSockets(stroke, drag.tile.is_some()),
            Tool::Line => {
                let line = Height::new((to.y.round().max(0.0) as usize).min(grid.height()));
                let moved = |part: &Goal| {
                    if let Goal::Flatten(_) = part { Goal::Flatten(line) } else { part.clone() }
                };
                TileEdit::GoalOfTiles(Goal::from_parts(
                    board.goal_parts().iter().map(moved).collect(),
                ))
            }
            _ => return,
        };
        bench.document.apply(&Edit::Tiles(edit));
    }

    pub fn lift(&mut self, bench: &mut Workbench, grid: &Grid) {
        let Some(drag) = self.drag.take() else { return };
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
        self.selection = (drag.tool == Tool::Select).then_some(area);
        bench.document.end_stroke();
    }
}
