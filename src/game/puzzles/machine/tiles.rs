//! A machine as tiles to show and to throw at.

use bevy::prelude::*;

use crate::{
    game::{
        puzzles::throwing,
        scene::tiles::{TileBoard, Tiled},
    },
    sim::{
        machine::{Event, Goal, Machine, Preview},
        tiles::{self, Cell, Height, Side},
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins(throwing::plugin_for::<Machine>);
}

impl Tiled for Machine {
    fn tile_board(&self) -> TileBoard {
        let goal = self.goal().and_then(Goal::asked_of_tiles);
        TileBoard { grid: self.solids().clone(), tiles: self.tiles(), side: self.side(), goal }
    }

    fn thrower(&self) -> Side {
        self.side()
    }

    fn tile_event(event: &Event) -> Option<&tiles::Event> {
        if let Event::Tiles(event) = event { Some(event) } else { None }
    }

    fn all_clusters(&self) -> Vec<Vec<Cell>> {
        self.clusters()
    }

    fn brought_down(&self, height: Height) -> Vec<Vec<Cell>> {
        let Ok(Preview { pulls, loads, .. }) = self.preview(height) else { return Vec::new() };
        let before_the_pull = |cell: Cell| {
            let mut came_from = pulls.iter().map(|pull| (pull, pull.heading.offset()));
            let came_from = came_from.find_map(|(pull, (dx, dy))| {
                Some(cell.offset(-dx, -dy)).filter(|&it| pull.holds(it))
            });
            came_from.unwrap_or(cell)
        };
        loads
            .into_iter()
            .map(|load| load.cells.into_iter().map(before_the_pull).collect())
            .collect()
    }

    fn loose_cells(&self) -> Vec<Cell> {
        self.unsupported().into_iter().flat_map(|load| load.cells).collect()
    }
}
