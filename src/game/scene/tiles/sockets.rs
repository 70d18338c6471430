//! An entity for each cell in which the goal asks for a gem, and the drawing of them all.

use super::{TileBoard, cell_rect, centre};
use crate::{
    game::{
        prelude::*,
        scene::{Effects, art::Sketch},
    },
    sim::tiles::{Cell, Tile},
};

pub fn plugin(app: &mut App) {
    app.add_observer(glint).add_systems(Update, fill.in_set(Phase::Aim));
}

/// More sockets than this are too small for their corners to be seen.
const MOST_DETAILED: usize = 1000;

#[derive(Component)]
pub struct Socket(pub Cell);

/// A gem is at rest in the socket.
#[derive(Component)]
pub struct Filled;

fn fill(
    board: Single<&TileBoard, Changed<TileBoard>>,
    sockets: Query<(Entity, &Socket, Has<Filled>)>,
    mut commands: Commands,
) {
    for (entity, &Socket(cell), was_filled) in sockets {
        match (was_filled, board.tiles.get(cell) == Some(Tile::Gem)) {
            (false, true) => _ = commands.entity(entity).insert(Filled),
            (true, false) => _ = commands.entity(entity).remove::<Filled>(),
            _ => {}
        }
    }
}

fn glint(filled: On<Add, Filled>, sockets: Query<&Socket>, mut effects: Effects) {
    if let Ok(&Socket(cell)) = sockets.get(filled.entity) {
        let paint = effects.art.theme.colours.gem.lighter(0.5);
        effects.flash(centre(cell), 1.0, paint);
    }
}

/// Behind the tiles: the hollow that a gem fits.
pub fn hollows(sketch: &mut Sketch, colours: &Colours, cells: &[Cell]) {
    let paint = colours.gem.faded(if cells.len() <= MOST_DETAILED { 0.03 } else { 0.3 });
    for &cell in cells {
        sketch.band(cell_rect(cell), paint, paint);
        if cells.len() <= MOST_DETAILED {
            sketch.polygon(centre(cell), 0.32, 4, colours.gem);
            sketch.polygon(centre(cell), 0.26, 4, colours.night);
        }
    }
}

/// Over the tiles, so that a covered socket still shows: a claw at each corner, and a small gem.
pub fn claws(sketch: &mut Sketch, colours: &Colours, cells: &[Cell]) {
    let corners = [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, -1.0), vec2(-1.0, 1.0)];
    for (width, paint) in [(0.11, colours.night), (0.06, colours.gem.lighter(0.3))] {
        for &cell in cells.iter().filter(|_| cells.len() <= MOST_DETAILED) {
            sketch.polygon(centre(cell) + Vec2::Y * 0.44, 0.07 + width * 0.8, 4, paint);
            for corner in corners {
                let claw = [vec2(0.22, 0.45), vec2(0.45, 0.45), vec2(0.45, 0.22)];
                sketch.stroke(&claw.map(|point| centre(cell) + point * corner), width, paint);
            }
        }
    }
}
