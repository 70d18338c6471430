//! The meshes of the tiles, which are only a cache. A patch is made again from the entities when
//! one in or beside it changes, so a tile costs four vertices and a change repaints little.

use std::collections::BTreeSet;

use super::{
    super::Costly, CellIndex, Falling, Figure, Footing, InCell, InCluster, Patch, Tile, WouldFall,
    material::TileArt, patch::TileLook,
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

/// A patch of the tiles that are falling.
#[derive(Component)]
struct Airborne;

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
    falling: Query<(), With<Falling>>,
    (art, theme, mut meshes): (Res<TileArt>, Res<Theme>, ResMut<Assets<Mesh>>),
    mut commands: Commands,
) {
    for (entity, _) in patches.iter().filter(|(_, patch)| stale.contains(&patch.corner)) {
        commands.entity(entity).despawn();
    }
    let footings =
        [Footing::Resting].into_iter().chain((!falling.is_empty()).then_some(Footing::Airborne));
    for (&corner, footing) in footings.flat_map(|footing| stale.iter().map(move |it| (it, footing)))
    {
        let looks = looks(corner, |cell| tiles.get(index.get(footing, cell)?).ok());
        let shaded = !theme.flat && index.size[0] * index.size[1] <= MOST_SHADED;
        for figure in
            [Figure::Tile, Figure::Gem].into_iter().chain(shaded.then_some(Figure::Shadow))
        {
            let patch = Patch { figure, corner };
            let Some(mesh) = patch.mesh(&looks) else { continue };
            let drawn = (patch.placed(), Mesh2d(meshes.add(mesh)), art.material(figure));
            commands
                .spawn(drawn)
                .insert_if(Airborne, || footing == Footing::Airborne)
                .insert_if(Costly, || figure == Figure::Shadow);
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
        let is_iron = |tile: &Tile| tile.kind == tiles::Tile::Iron;
        let (air, ends) = (
            joined.map(|it| it.is_none()),
            joined.map(|it| it.is_none_or(|it| is_iron(it.0) != is_iron(tile))),
        );
        Some((cell(at), TileLook { tile: tile.kind, air, ends, doomed: doomed.0, seed: tile.seed }))
    };
    (1..=SIDE).flat_map(|y| (1..=SIDE).map(move |x| y * WIDE + x)).filter_map(look).collect()
}

/// All that is in the air has fallen equally far, so its patches follow any one of the clusters.
fn move_airborne(
    clusters: Query<&Transform, (With<Falling>, Without<Airborne>)>,
    patches: Query<(&Patch, &mut Transform), With<Airborne>>,
) {
    let Some(cluster) = clusters.iter().next() else { return };
    for (patch, mut transform) in patches {
        transform.set_if_neq(patch.moved_by(cluster.translation.xy()));
    }
}
