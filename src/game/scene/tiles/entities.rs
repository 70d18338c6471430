//! The tiles on screen, which follow the simulation's events.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    WouldFall, pace,
    patch::{Patch, TileLook},
    sheet::{Painter, Sheet},
};
use crate::{
    game::{
        base::{Phase, ReducedMotion},
        playback::{Cue, TickShare},
        view::{Tiled, Views},
    },
    sim::tiles::{Cell, Event},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Tiles>().init_resource::<Fall>();
    let changed = resource_changed::<Tiles>.or_eager(resource_changed::<WouldFall>);
    app.add_systems(Update, (follow_cues, paint.run_if(changed)).chain().in_set(Phase::Follow));
    app.add_systems(Update, move_falling.in_set(Phase::Animate));
}

/// All that is in the air has fallen equally far, so two sheets hold any number of clusters.
#[derive(Resource, Default)]
struct Tiles {
    /// A tile that has landed keeps its old edges until the clusters fuse.
    resting: Sheet,
    /// Each in the cell that it fell from.
    falling: Sheet,
}

#[derive(Component, Clone, Copy)]
struct Falling;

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
        match self.clusters.iter().find(|cluster| cluster.cells.contains(&cell)) {
            Some(&Cluster { landed: Some(rows), .. }) => Vec2::NEG_Y * rows as f32,
            Some(_) => self.offset_in_air(share, reduced),
            None => Vec2::ZERO,
        }
    }

    fn offset_in_air(&self, share: f32, reduced: bool) -> Vec2 {
        match self.rows {
            0 if reduced => Vec2::ZERO,
            0 => Vec2::X * (share * TAU * 3.0).sin() * 0.045,
            rows => Vec2::NEG_Y * pace::fallen(rows, share),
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
    tiles: ResMut<'w, Tiles>,
    fall: ResMut<'w, Fall>,
    painter: Painter<'w, 's>,
}

fn follow_cues(mut cues: MessageReader<Cue>, views: Res<Views>, mut builder: TileBuilder) {
    for cue in cues.read() {
        match cue {
            Cue::Opened => builder.clear([0; 2]),
            Cue::Cut(board) => match views.tiles(board) {
                Some(tiled) => builder.cut(tiled),
                None => builder.clear([0; 2]),
            },
            Cue::Ticked { event, .. } if builder.tiles.resting.size() != [0; 2] => {
                views.tile_event(event).into_iter().for_each(|event| builder.follow(event))
            }
            _ => {}
        }
    }
}

impl TileBuilder<'_, '_> {
    fn follow(&mut self, event: &Event) {
        match *event {
            Event::Broke(cell, _) => {
                self.tiles.resting.set(cell, None);
                self.tiles.resting.edge();
            }
            Event::Loosened(ref clusters) => {
                let Tiles { resting, falling } = &mut *self.tiles;
                for &cell in clusters.iter().flatten() {
                    falling.set(cell, resting.set(cell, None));
                }
                let clusters =
                    clusters.iter().map(|cells| Cluster { cells: cells.clone(), landed: None });
                *self.fall = Fall { clusters: clusters.collect(), rows: 0 };
            }
            Event::Dropped(rows) => self.fall.rows = rows,
            Event::Landed { cluster, rows, .. } => {
                let cluster = &mut self.fall.clusters[cluster];
                cluster.landed = Some(rows);
                self.tiles.set_down(&cluster.cells, rows);
            }
            Event::Fused => {
                self.fall.clusters.clear();
                self.tiles.resting.edge();
            }
            _ => {}
        }
    }

    /// Changes only the cells that differ, so that a jump along the timeline is cheap.
    fn cut(&mut self, tiled: Tiled) {
        let size = [tiled.grid.width(), tiled.grid.height()];
        if self.tiles.resting.size() != size {
            self.clear(size);
        }
        self.fall.clusters.drain(..).for_each(|cluster| self.tiles.set_down(&cluster.cells, 0));
        let resting = &mut self.tiles.resting;
        for cell in resting.cells() {
            let tile = tiled.tile(cell);
            if resting.get(cell).map(|look| look.tile) != tile {
                resting.set(cell, tile.map(|tile| TileLook::new(tile, cell)));
            }
        }
        resting.edge();
    }

    fn clear(&mut self, size: [usize; 2]) {
        self.tiles.resting.reset(size, &mut self.painter);
        self.tiles.falling.reset(size, &mut self.painter);
        self.fall.clusters.clear();
    }
}

impl Tiles {
    /// Brings to rest, `rows` lower, the tiles that are falling from `cells`.
    fn set_down(&mut self, cells: &[Cell], rows: usize) {
        for &cell in cells {
            if let Some(look) = self.falling.set(cell, None) {
                self.resting.set(Cell::new(cell.x, cell.y - rows), Some(look));
            }
        }
    }
}

fn paint(mut tiles: ResMut<Tiles>, doomed: Res<WouldFall>, mut painter: Painter) {
    let Tiles { resting, falling } = tiles.bypass_change_detection();
    resting.mark(|cell| doomed.contains(&cell));
    resting.paint((), &mut painter);
    falling.mark(|cell| doomed.contains(&cell));
    falling.paint(Falling, &mut painter);
}

fn move_falling(
    fall: Res<Fall>,
    share: Res<TickShare>,
    reduced: Res<ReducedMotion>,
    patches: Query<(&Patch, &mut Transform), With<Falling>>,
) {
    let offset = fall.offset_in_air(share.0, reduced.0);
    for (patch, mut transform) in patches {
        transform.set_if_neq(patch.moved_by(offset));
    }
}
