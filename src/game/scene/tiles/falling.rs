//! Clusters come loose, tremble, fall and land, and the camera goes with them.

use std::f32::consts::TAU;

use super::{
    CellIndex, Cluster, Falling, Footing, InCell, InCluster, area_of, board::TileTick, centre, pace,
};
use crate::{
    game::{
        playback::TickShare,
        prelude::*,
        scene::{Explain, art::Layer},
        view::{Stage, Subject},
    },
    sim::tiles::{Cell, Event},
};

pub fn plugin(app: &mut App) {
    app.add_observer(fall).add_observer(follow_with_camera);
    app.add_systems(Update, (move_clusters, carry).chain().in_set(Phase::Animate));
}

fn fall(
    tick: On<TileTick>,
    mut index: Single<&mut CellIndex>,
    mut pieces: Query<(&mut InCell, &mut InCluster)>,
    mut falling: Query<(Entity, &mut Falling)>,
    mut loosened: Local<Vec<Entity>>,
    mut commands: Commands,
) {
    match tick.event {
        Event::Loosened(ref clusters) => {
            loosened.clear();
            for cells in clusters {
                let cluster = commands.spawn(Falling { cells: cells.clone(), rows: 0 }).id();
                loosened.push(cluster);
                for piece in cells.iter().filter_map(|&cell| index.lift(cell)) {
                    _ = pieces.get_mut(piece).map(|(_, mut member)| member.0 = cluster);
                }
            }
        }
        Event::Dropped(rows) => falling.iter_mut().for_each(|(_, mut cluster)| cluster.rows = rows),
        Event::Landed { cluster, rows, .. } => {
            let Ok((cluster, landed)) = falling.get(loosened[cluster]) else { return };
            for &cell in &landed.cells {
                let Some(piece) = index.take(Footing::Airborne, cell) else { continue };
                let below = Cell::new(cell.x, cell.y - rows);
                index.put(Footing::Resting, below, piece);
                _ = pieces.get_mut(piece).map(|(mut place, _)| place.0 = below);
            }
            commands.entity(cluster).remove::<(Falling, Transform, GlobalTransform)>();
        }
        _ => {}
    }
}

fn move_clusters(
    share: Res<TickShare>,
    reduced: Res<ReducedMotion>,
    clusters: Query<(&Falling, &mut Transform)>,
) {
    for (cluster, mut transform) in clusters {
        transform.translation = match cluster.rows {
            0 if reduced.0 => Vec3::ZERO,
            0 => Vec3::X * (share.0 * TAU * 3.0).sin() * 0.045,
            rows => Vec3::NEG_Y * pace::fallen(rows, share.0),
        };
    }
}

/// A piece that has a transform of its own, as a wheel has, goes where its cluster does.
pub(super) fn carry(
    clusters: Query<&Transform, (With<Cluster>, Without<InCell>)>,
    pieces: Query<(&InCell, &InCluster, &mut Transform)>,
) {
    for (cell, cluster, mut transform) in pieces {
        let moved = clusters.get(cluster.0).map_or(Vec2::ZERO, |it| it.translation.xy());
        transform.set_if_neq(Layer::Piece.at(centre(cell.0) + moved));
    }
}

fn follow_with_camera(
    tick: On<TileTick>,
    explain: Res<Explain>,
    mut loose: Local<Rect>,
    mut stage: ResMut<Stage>,
) {
    match tick.event {
        Event::Loosened(ref clusters) => *loose = area_of(clusters.iter().flatten()),
        Event::Dropped(rows) if tick.live && explain.lesson.is_none() => {
            let area = loose.translate(Vec2::NEG_Y * rows as f32).inflate(1.0);
            let underside = Rect { max: area.max.with_y(area.min.y + 2.0), ..area };
            stage.follow(Some(Subject { heart: underside, ..Subject::of(area) }));
        }
        _ => {}
    }
}
