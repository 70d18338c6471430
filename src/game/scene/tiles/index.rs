//! Finds the entity that is in a cell.

use bevy::prelude::*;

use crate::sim::tiles::{Cell, Grid};

/// What falls or is pulled is listed under the cell that it left, where something else may have landed.
#[derive(Clone, Copy, PartialEq)]
pub enum Footing {
    Resting,
    Airborne,
}

/// It is on the board's root.
#[derive(Component)]
pub struct CellIndex {
    pub size: [usize; 2],
    entities: [Vec<Option<Entity>>; 2],
    /// The cells that something has left since they were last painted.
    pub(super) vacated: Vec<Cell>,
}

impl CellIndex {
    pub(super) fn of(grid: &Grid) -> Self {
        let empty = || vec![None; grid.width() * grid.height()];
        Self {
            size: [grid.width(), grid.height()],
            entities: [empty(), empty()],
            vacated: Vec::new(),
        }
    }

    pub fn get(&self, footing: Footing, cell: Cell) -> Option<Entity> {
        self.entities[footing as usize][self.place(cell)?]
    }

    pub(super) fn put(&mut self, footing: Footing, cell: Cell, entity: Entity) {
        if let Some(place) = self.place(cell) {
            self.entities[footing as usize][place] = Some(entity);
        }
    }

    pub(super) fn take(&mut self, footing: Footing, cell: Cell) -> Option<Entity> {
        let place = self.place(cell)?;
        self.entities[footing as usize][place].take().inspect(|_| self.vacated.push(cell))
    }

    /// Lists what rests in `cell` as in the air.
    pub(super) fn lift(&mut self, cell: Cell) -> Option<Entity> {
        self.take(Footing::Resting, cell).inspect(|&piece| self.put(Footing::Airborne, cell, piece))
    }

    fn place(&self, Cell { x, y }: Cell) -> Option<usize> {
        let [width, height] = self.size;
        (x < width && y < height).then(|| y * width + x)
    }
}
