//! The meshes of the tiles, which are only a cache. A patch is made again from the entities when
//! one in or beside it changes, so a tile costs four vertices and a change repaints little.

use std::collections::BTreeSet;

use super::{
    super::Costly, CellIndex, Cluster, Falling, Figure, Footing, InCell, InCluster, Patch, Pulled,
    Tile, WouldFall, material::TileArt, patch::TileLook,
};
use crate::{
    game::prelude::*,
    sim::tiles::{self, Cell},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (find_stale.pipe(repaint), move_airborne).chain().in_set(Phase::Dress));
}

const SIDE: usize = Patch::SIDE;

/// On a board of more cells, shadows would be too small to see.
const MOST_SHADED: usize = 1600;

/// A patch of tiles that are moving: of this load, or else of all that falls.
#[derive(Component, Clone, Copy)]
struct Airborne(Option<Entity>);

type OfClusters = (With<Cluster>, Without<Airborne>);
type Restyled = Or<(Changed<InCell>, Changed<InCluster>, Changed<WouldFall>)>;

/// The corners of the patches that are out of date.
fn find_stale(
    mut index: Single<&mut CellIndex>,
    changed: Query<&InCell, Restyled>,
) -> BTreeSet<Cell> {
    let (vacated, mut stale, mut last) =
        (std::mem::take(&mut index.vacated), BTreeSet::new(), None);
    for Cell { x, y } in changed.iter().map(|cell| cell.0).chain(vacated) {
        // A tile's edges depend on its neighbours, which may be in the next patch.
        let reach = |at: usize| at.saturating_sub(1) / SIDE..=(at + 1) / SIDE;
        let near = (reach(x), reach(y));
        if last.replace(near.clone()).as_ref() != Some(&near) {
            stale.extend(
                near.0.flat_map(|x| near.1.clone().map(move |y| Cell::new(x * SIDE, y * SIDE))),
            );
        }
    }
    stale
}

fn repaint(
    In(stale): In<BTreeSet<Cell>>,
    index: Single<&CellIndex>,
    tiles: Query<(&Tile, &InCluster, &WouldFall)>,
    patches: Query<(Entity, &Patch)>,
    (falling, loads): (Query<(), With<Falling>>, Query<Entity, With<Pulled>>),
    (art, theme, mut meshes): (Res<TileArt>, Res<Theme>, ResMut<Assets<Mesh>>),
    mut commands: Commands,
) {
    for (entity, _) in patches.iter().filter(|(_, patch)| stale.contains(&patch.corner)) {
        commands.entity(entity).despawn();
    }
    let moving = loads.iter().map(Some).chain((!falling.is_empty()).then_some(None));
    let groups = [None].into_iter().chain(moving.map(|load| Some(Airborne(load))));
    for (&corner, group) in groups.flat_map(|group| stale.iter().map(move |it| (it, group))) {
        let footing = if group.is_some() { Footing::Airborne } else { Footing::Resting };
        let load = group.and_then(|group| group.0);
        let looks = looks(corner, |cell| {
            let found = tiles.get(index.get(footing, cell)?).ok();
            found.filter(|(_, cluster, _)| load.is_none_or(|load| load == cluster.0))
        });
        let shaded = !theme.flat && index.size[0] * index.size[1] <= MOST_SHADED;
        for figure in [Figure::Tile, Figure::Gem, Figure::Magnet]
            .into_iter()
            .chain(shaded.then_some(Figure::Shadow))
        {
            let patch = Patch { figure, corner };
            let Some(mesh) = patch.mesh(&looks) else { continue };
            let drawn = (patch.placed(), Mesh2d(meshes.add(mesh)), art.material(figure));
            let mut patch = commands.spawn(drawn);
            patch.insert_if(Costly, || figure == Figure::Shadow);
            group.map(|group| patch.insert(group).id());
        }
    }
}

/// The tiles of a patch. Each is edged where its cluster ends, so that a cluster reads as one mass.
fn looks<'a>(
    corner: Cell,
    find: impl Fn(Cell) -> Option<(&'a Tile, &'a InCluster, &'a WouldFall)>,
) -> Vec<(Cell, TileLook)> {
    // The patch, with a border of one cell.
    const WIDE: usize = SIDE + 2;
    let cell = |at: usize| corner.offset((at % WIDE) as isize - 1, (at / WIDE) as isize - 1);
    let found: [_; WIDE * WIDE] = std::array::from_fn(|at| find(cell(at)));
    let look = |at: usize| {
        let (tile, cluster, doomed) = found[at]?;
        let joined = [at + WIDE, at + 1, at - WIDE, at - 1]
            .map(|next| found[next].filter(|it| it.1 == cluster));
        // Gems are set in mineral, and each magnet has a housing of its own.
        let runs_on = |other: &Tile| match tile.kind {
            tiles::Tile::Magnet(_) => false,
            tiles::Tile::Iron => other.kind == tile.kind,
            tiles::Tile::Mineral | tiles::Tile::Gem => other.kind.breaks(),
        };
        let (air, ends) =
            (joined.map(|it| it.is_none()), joined.map(|it| it.is_none_or(|it| !runs_on(it.0))));
        Some((cell(at), TileLook { tile: tile.kind, air, ends, doomed: doomed.0, seed: tile.seed }))
    };
    (1..=SIDE).flat_map(|y| (1..=SIDE).map(move |x| y * WIDE + x)).filter_map(look).collect()
}

/// All that falls has fallen equally far, so its patches follow any one of those clusters.
fn move_airborne(
    clusters: Query<(&Transform, Has<Falling>), OfClusters>,
    patches: Query<(&Patch, &Airborne, &mut Transform)>,
) {
    let any_falling = clusters.iter().find(|&(_, falls)| falls);
    for (patch, &Airborne(load), mut transform) in patches {
        if let Some((cluster, _)) = load.map_or(any_falling, |load| clusters.get(load).ok()) {
            transform.set_if_neq(patch.moved_by(cluster.translation.xy()));
        }
    }
}
