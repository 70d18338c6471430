//! Drawing tiles with the keys.

use super::{
    Brush, Tool,
    brush::{PAINTS, TOOLS},
};
use crate::{
    edit::Area,
    game::{
        input::Asked,
        prelude::*,
        scene::tiles::{TileBoard, cell_rect, centre},
        view::{Stage, Workbench},
    },
    sim::{
        tiles::{Cell, Tile},
        wheel::Pole,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(answer.run_if(in_state(EditorMode::Drawing)));
}

fn answer(
    asked: On<Asked>,
    tiled: Single<&TileBoard>,
    mut brush: ResMut<Brush>,
    mut bench: ResMut<Workbench>,
    mut stage: ResMut<Stage>,
) {
    let Some(tiled) = bench.level().map(|_| *tiled) else { return };
    let (dx, dy) = match **asked {
        Action::Number(digit) => {
            return choose(usize::from(digit) - 1, &mut brush, &mut bench, tiled);
        }
        Action::Left => (-1, 0),
        Action::Right => (1, 0),
        Action::Down => (0, -1),
        Action::Up => (0, 1),
        Action::Throw => (0, 0),
        _ => return,
    };
    // The first key only shows where the cursor is.
    let Some(was) = brush.cursor else {
        brush.cursor = Some(Cell::new(0, 0));
        return stage.reveal(cell_rect(Cell::new(0, 0)));
    };
    let corner = Area::whole(&tiled.grid).high;
    let cursor = Cell::new(
        was.x.saturating_add_signed(dx).min(corner.x),
        was.y.saturating_add_signed(dy).min(corner.y),
    );
    brush.cursor = Some(cursor);
    stage.reveal(cell_rect(cursor));

    let (uses, was_down) = (**asked == Action::Throw && brush.tool != Tool::Lent, brush.is_down());
    if uses && !was_down {
        brush.press(&mut bench, tiled, centre(cursor), false);
    }
    brush.slide(&mut bench, tiled, centre(cursor));
    // An area takes a second press, at its other corner.
    if uses && (was_down || brush.dragged(&tiled.grid).is_none()) {
        brush.lift(&mut bench, &tiled.grid);
    }
}

/// The digits go along the paints, then the tools, and the last mirrors.
fn choose(place: usize, brush: &mut Brush, bench: &mut Workbench, tiled: &TileBoard) {
    match PAINTS.get(place) {
        // The digit of iron goes on to the two magnets.
        Some(Some(Tile::Iron)) if brush.paints() => brush.dip(Some(match brush.tile {
            Some(Tile::Iron) => Tile::Magnet(Pole::N),
            Some(Tile::Magnet(Pole::N)) => Tile::Magnet(Pole::S),
            _ => Tile::Iron,
        })),
        Some(&tile) => brush.dip(tile),
        None if let Some(&tool) = TOOLS.get(place - PAINTS.len()) => brush.take_up(tool),
        None => brush.mirror(bench, &tiled.grid),
    }
}

/// The digit that chooses a tool.
pub fn digit_for(tool: Tool) -> usize {
    PAINTS.len() + TOOLS.iter().take_while(|&&other| other != tool).count() + 1
}
