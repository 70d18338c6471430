//! A cave as tiles to show and to throw at.

use bevy::prelude::*;

use crate::{
    game::{
        puzzles::throwing,
        scene::{
            Cut,
            tiles::{CutTiles, TileBoard, Tiled},
        },
    },
    sim::{
        cave::Cave,
        tiles::{Cell, Event, Height, Side},
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins(throwing::plugin_for::<Cave>).add_observer(cut);
}

fn cut(cut: On<Cut<Cave>>, mut commands: Commands) {
    commands.trigger(CutTiles {
        root: cut.root,
        board: cut.position.tile_board(),
        opened: cut.opened,
    });
}

impl Tiled for Cave {
    fn tile_board(&self) -> TileBoard {
        let (grid, goal) = (self.grid().clone(), self.goal().cloned());
        TileBoard { tiles: grid.clone(), grid, side: self.side(), goal }
    }

    fn thrower(&self) -> Side {
        self.side()
    }

    fn tile_event(event: &Event) -> Option<&Event> {
        Some(event)
    }

    fn all_clusters(&self) -> Vec<Vec<Cell>> {
        self.grid().clusters()
    }

    fn brought_down(&self, height: Height) -> Vec<Vec<Cell>> {
        self.would_fall(height)
    }

    fn loose_cells(&self) -> Vec<Cell> {
        self.grid().loose_clusters().concat()
    }
}
