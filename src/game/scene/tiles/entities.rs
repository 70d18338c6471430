//! Tiles as entities, which follow the simulation's events.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, mesh::MeshTag, prelude::*};

use super::{
    WouldFall, centre, figures,
    material::{TileArt, TileLook},
    pace,
};
use crate::{
    game::{
        base::{Phase, ReducedMotion},
        playback::{Cue, TickShare},
        scene::art::{Art, Layer},
        view::{Tiled, Views},
    },
    sim::tiles::{Cell, Event, Tile},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Tiles>().init_resource::<Fall>();
    app.add_systems(Update, follow_cues.in_set(Phase::Follow));
    app.add_systems(
        Update,
        (
            dress.run_if(resource_changed::<Tiles>.or_else(resource_changed::<WouldFall>)),
            move_clusters,
        )
            .in_set(Phase::Animate),
    );
}

#[derive(Component)]
pub struct TileView {
    pub tile: Tile,
    seed: u16,
}

/// The entity in each cell. A falling tile keeps its old cell until its cluster has fused.
#[derive(Resource, Default)]
struct Tiles {
    width: usize,
    slots: Vec<Option<(Entity, Tile)>>,
}

impl Tiles {
    fn cell(&self, index: usize) -> Cell {
        Cell::new(index % self.width, index / self.width)
    }

    fn get(&self, cell: Cell) -> Option<(Entity, Tile)> {
        let index =
            cell.y.checked_mul(self.width).filter(|_| cell.x < self.width)?.checked_add(cell.x)?;
        *self.slots.get(index)?
    }

    fn slot(&mut self, cell: Cell) -> &mut Option<(Entity, Tile)> {
        &mut self.slots[cell.y * self.width + cell.x]
    }
}

/// The clusters that are coming down.
#[derive(Resource, Default)]
pub struct Fall {
    clusters: Vec<Cluster>,
    /// The row being dropped, or 0 while the clusters tremble.
    rows: usize,
}

impl Fall {
    /// How far from `cell` whatever was in it is, at `share` of the tick.
    pub fn offset_at(&self, cell: Cell, share: f32, reduced: bool) -> Vec2 {
        let own = self.clusters.iter().find(|cluster| cluster.cells.contains(&cell));
        own.map_or(Vec2::ZERO, |cluster| self.offset(cluster, share, reduced))
    }

    fn offset(&self, cluster: &Cluster, share: f32, reduced: bool) -> Vec2 {
        match (cluster.landed, self.rows) {
            (Some(rows), _) => Vec2::NEG_Y * rows as f32,
            (None, 0) if reduced => Vec2::ZERO,
            (None, 0) => Vec2::X * (share * TAU * 3.0).sin() * 0.045,
            (None, rows) => Vec2::NEG_Y * pace::fallen(rows, share),
        }
    }
}

struct Cluster {
    cells: Vec<Cell>,
    /// How far it fell, once it has landed.
    landed: Option<usize>,
}

#[derive(SystemParam)]
struct TileBuilder<'w, 's> {
    commands: Commands<'w, 's>,
    tiles: ResMut<'w, Tiles>,
    fall: ResMut<'w, Fall>,
    tile_art: Res<'w, TileArt>,
    art: Art<'w>,
}

fn follow_cues(mut cues: MessageReader<Cue>, views: Res<Views>, mut builder: TileBuilder) {
    if builder.art.theme.is_changed() {
        builder.clear(0, 0);
    }
    for cue in cues.read() {
        match cue {
            Cue::Opened => builder.clear(0, 0),
            Cue::Cut(board) => match views.tiles(board) {
                Some(tiled) => builder.cut(tiled),
                None => builder.clear(0, 0),
            },
            Cue::Ticked { event, .. } if !builder.tiles.slots.is_empty() => {
                views.tile_event(event).into_iter().for_each(|event| builder.follow(event))
            }
            _ => {}
        }
    }
}

impl TileBuilder<'_, '_> {
    fn follow(&mut self, event: &Event) {
        match *event {
            Event::Broke(cell, _) => self.remove(cell),
            Event::Loosened(ref clusters) => {
                let clusters =
                    clusters.iter().map(|cells| Cluster { cells: cells.clone(), landed: None });
                *self.fall = Fall { clusters: clusters.collect(), rows: 0 };
            }
            Event::Dropped(rows) => self.fall.rows = rows,
            Event::Landed { cluster, rows, .. } => self.fall.clusters[cluster].landed = Some(rows),
            Event::Fused => self.fuse(),
            _ => {}
        }
    }

    /// Changes only the cells that differ, so that a jump along the timeline is cheap.
    fn cut(&mut self, tiled @ Tiled { grid, .. }: Tiled) {
        if (self.tiles.width, self.tiles.slots.len())
            != (grid.width(), grid.width() * grid.height())
        {
            self.clear(grid.width(), grid.height());
        }
        self.fall.clusters.iter_mut().for_each(|cluster| cluster.landed = None);
        self.fuse();
        for index in 0..self.tiles.slots.len() {
            let cell = self.tiles.cell(index);
            if self.tiles.slots[index].map(|(_, tile)| tile) != tiled.tile(cell) {
                self.remove(cell);
                self.tiles.slots[index] =
                    tiled.tile(cell).map(|tile| (self.spawn(cell, tile), tile));
            }
        }
    }

    fn clear(&mut self, width: usize, height: usize) {
        let old =
            std::mem::replace(&mut *self.tiles, Tiles { width, slots: vec![None; width * height] });
        old.slots
            .into_iter()
            .flatten()
            .for_each(|(entity, _)| self.commands.entity(entity).despawn());
        self.fall.clusters.clear();
    }

    fn spawn(&mut self, cell: Cell, tile: Tile) -> Entity {
        let TileArt(quad, material) = &*self.tile_art;
        let view = TileView {
            tile,
            seed: (cell.x * 7919 + cell.y * 613 + cell.x * cell.y * 31 + 1) as u16,
        };
        let mut entity = self.commands.spawn((
            view,
            quad.clone(),
            material.clone(),
            MeshTag(0),
            Layer::Piece.at(centre(cell)),
        ));
        if tile == Tile::Gem {
            let gem = self.art.shared("gem", figures::gem);
            entity.with_child((self.art.ink(gem), Transform::from_translation(Vec3::Z)));
        }
        entity.id()
    }

    fn remove(&mut self, cell: Cell) {
        if let Some((entity, _)) = self.tiles.slot(cell).take() {
            self.commands.entity(entity).despawn();
        }
    }

    /// Gives each fallen tile the cell that it landed in.
    fn fuse(&mut self) {
        let mut moved = Vec::new();
        for Cluster { cells, landed } in self.fall.clusters.drain(..) {
            let landing = |cell: Cell| Cell::new(cell.x, cell.y - landed.unwrap_or(0));
            moved.extend(
                cells
                    .into_iter()
                    .filter_map(|cell| Some((landing(cell), self.tiles.slot(cell).take()?))),
            );
        }
        moved.iter().for_each(|&(cell, tile)| *self.tiles.slot(cell) = Some(tile));
        let placed =
            moved.into_iter().map(|(cell, (entity, _))| (entity, Layer::Piece.at(centre(cell))));
        self.commands.insert_batch(placed.collect::<Vec<_>>());
    }
}

/// Edges each tile where it meets air, so that a cluster reads as one mass.
fn dress(tiles: Res<Tiles>, doomed: Res<WouldFall>, mut views: Query<(&TileView, &mut MeshTag)>) {
    for (index, slot) in tiles.slots.iter().enumerate() {
        let Some((view, mut tag)) = slot.and_then(|(entity, _)| views.get_mut(entity).ok()) else {
            continue;
        };
        let cell = tiles.cell(index);
        let air = cell.neighbours().map(|next| tiles.get(next).is_none());
        tag.set_if_neq(
            TileLook { tile: view.tile, air, doomed: doomed.contains(&cell), seed: view.seed }
                .into(),
        );
    }
}

fn move_clusters(
    tiles: Res<Tiles>,
    fall: Res<Fall>,
    share: Res<TickShare>,
    reduced: Res<ReducedMotion>,
    mut transforms: Query<&mut Transform, With<TileView>>,
) {
    if !fall.is_changed() && !share.is_changed() {
        return;
    }
    for cluster in &fall.clusters {
        let offset = fall.offset(cluster, share.0, reduced.0);
        for &cell in &cluster.cells {
            if let Some(mut transform) =
                tiles.get(cell).and_then(|(entity, _)| transforms.get_mut(entity).ok())
            {
                *transform = Layer::Piece.at(centre(cell) + offset);
            }
        }
    }
}
