//! Splits and fuses the cluster entities, so that at rest they are the simulation's clusters.

use std::cmp::Reverse;

use bevy::{ecs::entity::EntityHashSet, prelude::*};

use super::{CellIndex, Cluster, Footing, InCluster, Tiled};
use crate::game::scene::Rested;

pub fn plugin_for<P: Tiled>(app: &mut App) {
    app.add_observer(regroup::<P>);
}

/// The largest clusters keep their entities, so that few tiles change and few patches are repainted.
fn regroup<P: Tiled>(
    rested: On<Rested<P>>,
    index: Single<&CellIndex>,
    clusters: Query<Entity, With<Cluster>>,
    mut members: Query<&mut InCluster>,
    mut commands: Commands,
) {
    let (mut unused, mut wanted) = (EntityHashSet::from_iter(clusters), rested.0.all_clusters());
    wanted.sort_by_key(|cells| Reverse(cells.len()));
    for cells in wanted {
        let middle = index.get(Footing::Resting, cells[cells.len() / 2]);
        let was = middle.and_then(|piece| members.get(piece).ok()).map(|member| member.0);
        let cluster =
            was.filter(|was| unused.remove(was)).unwrap_or_else(|| commands.spawn(Cluster).id());
        let mut pieces = members
            .iter_many_mut(cells.iter().filter_map(|&cell| index.get(Footing::Resting, cell)));
        while let Some(mut member) = pieces.fetch_next() {
            member.set_if_neq(InCluster(cluster));
        }
    }
    unused.into_iter().for_each(|cluster| commands.entity(cluster).despawn());
}
