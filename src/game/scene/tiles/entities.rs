//! An entity for every tile and every cluster, and the observers that spawn and despawn tiles.
//!
//! A tile has no mesh or parent, and no transform unless it is one of the few gems that shine. It is
//! drawn as part of a [`Patch`](super::Patch), and names its cluster in a plain component, since
//! leaving a long list of children is slow.

use super::Patch;
use bevy::prelude::*;

use super::{CellIndex, CutTiles, Footing, board::TileTick};
use crate::sim::tiles::{self, Cell};

pub fn plugin(app: &mut App) {
    app.add_observer(cut).add_observer(break_tile);
    app.add_observer(enter_index).add_observer(leave_index).add_observer(clear_board);
}

#[derive(Component, Clone, Copy)]
pub struct Tile {
    pub kind: tiles::Tile,
    /// Picks its facets, which it keeps wherever it falls.
    pub(super) seed: u16,
}

/// The cell of a tile or a wheel or, while that moves, the cell that it left.
#[derive(Component, Clone, Copy, Deref)]
#[require(InCluster(Entity::PLACEHOLDER), WouldFall(false))]
pub struct InCell(pub Cell);

/// The [`Cluster`] of a tile or a wheel.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct InCluster(pub Entity);

/// Whether it is marked as one that the aimed throw would bring down.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct WouldFall(pub bool);

#[derive(Component, Default)]
pub struct Cluster;

type OfTiles = Or<(With<Tile>, With<Cluster>, With<Patch>)>;

/// A cluster in the air. Its transform is how far all that is in it has moved.
#[derive(Component)]
#[require(Cluster, Transform)]
pub struct Falling {
    /// The cells that it fell from.
    pub(super) cells: Vec<Cell>,
    /// The row that it is dropping, or 0 while it trembles.
    pub rows: usize,
}

/// A load that a wheel is pulling. Its transform is how far all that is in it has moved.
#[derive(Component)]
#[require(Cluster, Transform)]
pub struct Pulled {
    /// The cells that it is leaving.
    pub(super) cells: Vec<Cell>,
    pub(super) step: (isize, isize),
    /// It only strains, and stays where it was.
    pub(super) jammed: bool,
}

impl Pulled {
    /// Where the piece that was in `cell` will stop.
    pub fn destination(&self, cell: Cell) -> Cell {
        if self.jammed { cell } else { cell.offset(self.step.0, self.step.1) }
    }
}

type Moving = Or<(With<Falling>, With<Pulled>)>;

/// Changes only the cells that differ, so that a jump along the timeline is cheap.
fn cut(
    cut: On<CutTiles>,
    index: Option<Single<&CellIndex>>,
    tiles: Query<(Entity, &Tile, &InCell)>,
    moving: Query<Entity, Moving>,
    mut commands: Commands,
) {
    let mut missing = cut.board.tiles.clone();
    match index.filter(|index| index.size == [missing.width(), missing.height()]) {
        None => _ = commands.entity(cut.root).insert(CellIndex::of(&missing)),
        Some(index) => {
            for (entity, tile, &InCell(cell)) in tiles {
                if missing.get(cell) == Some(tile.kind)
                    && index.get(Footing::Resting, cell) == Some(entity)
                {
                    missing.set(cell, None);
                } else {
                    commands.entity(entity).despawn();
                }
            }
            moving.iter().for_each(|cluster| commands.entity(cluster).despawn());
        }
    }
    let new = |(cell @ Cell { x, y }, kind)| {
        (Tile { kind, seed: (x * 7919 + y * 613 + x * y * 31 + 1) as u16 }, InCell(cell))
    };
    commands.spawn_batch(missing.tiles().map(new).collect::<Vec<_>>());
    commands.entity(cut.root).insert(cut.board.clone());
}

fn break_tile(tick: On<TileTick>, index: Single<&CellIndex>, mut commands: Commands) {
    if let tiles::Event::Broke(cell, _) = tick.event
        && let Some(tile) = index.get(Footing::Resting, cell)
    {
        commands.entity(tile).despawn();
    }
}

fn enter_index(add: On<Add, InCell>, cells: Query<&InCell>, mut index: Single<&mut CellIndex>) {
    if let Ok(&InCell(cell)) = cells.get(add.entity) {
        index.put(Footing::Resting, cell, add.entity);
    }
}

fn leave_index(gone: On<Remove, InCell>, cells: Query<&InCell>, mut index: Single<&mut CellIndex>) {
    let Ok(&InCell(cell)) = cells.get(gone.entity) else { return };
    for footing in [Footing::Resting, Footing::Airborne] {
        if index.get(footing, cell) == Some(gone.entity) {
            index.take(footing, cell);
        }
    }
}

/// The index goes when the board does, and is replaced when its size changes.
fn clear_board(
    _: On<Discard, CellIndex>,
    entities: Query<Entity, OfTiles>,
    mut commands: Commands,
) {
    entities.iter().for_each(|entity| commands.entity(entity).try_despawn());
}
