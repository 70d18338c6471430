//! Loads slide by a cell in step with the rim that pulls them, or strain in a jam.

use super::{CellIndex, Footing, InCell, InCluster, Pulled};
use crate::{
    game::{
        playback::TickShare,
        prelude::*,
        scene::wheels::{strained, turned},
    },
    sim::tiles::Cell,
};

pub fn plugin(app: &mut App) {
    app.add_observer(start).add_observer(halt);
    app.add_systems(Update, slide.before(super::falling::carry).in_set(Phase::Animate));
}

/// These cells are pulled for the time of this tick.
#[derive(Event)]
pub struct PullTiles {
    pub cells: Vec<Cell>,
    /// To the right, and up.
    pub step: (isize, isize),
    pub jammed: bool,
}

/// All that was pulled is still again.
#[derive(Event)]
pub struct HaltTiles;

fn start(
    pull: On<PullTiles>,
    mut index: Single<&mut CellIndex>,
    mut members: Query<&mut InCluster>,
    mut commands: Commands,
) {
    let &PullTiles { ref cells, step, jammed } = pull.event();
    let cluster = commands.spawn(Pulled { cells: cells.clone(), step, jammed }).id();
    for piece in cells.iter().filter_map(|&cell| index.lift(cell)) {
        _ = members.get_mut(piece).map(|mut member| member.0 = cluster);
    }
}

fn halt(
    _: On<HaltTiles>,
    mut index: Single<&mut CellIndex>,
    loads: Query<(Entity, &Pulled)>,
    mut places: Query<&mut InCell>,
    mut commands: Commands,
) {
    for (cluster, load) in loads {
        for &cell in &load.cells {
            let Some(piece) = index.take(Footing::Airborne, cell) else { continue };
            index.put(Footing::Resting, load.destination(cell), piece);
            _ = places.get_mut(piece).map(|mut place| place.0 = load.destination(cell));
        }
        commands.entity(cluster).remove::<(Pulled, Transform, GlobalTransform)>();
    }
}

fn slide(
    share: Res<TickShare>,
    reduced: Res<ReducedMotion>,
    loads: Query<(&Pulled, &mut Transform)>,
) {
    for (load, mut transform) in loads {
        let gone = if load.jammed { strained(share.0, &reduced) * 0.5 } else { turned(share.0) };
        transform.translation = vec3(load.step.0 as f32, load.step.1 as f32, 0.0) * gone;
    }
}
