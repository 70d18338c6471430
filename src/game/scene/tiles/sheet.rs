//! Tiles that move as one. They are drawn in square patches, a mesh for each, so that a tile costs
//! four vertices and a change redraws only what is round it.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    material::TileArt,
    patch::{Figure, Patch, TileLook},
};
use crate::sim::tiles::Cell;

const SIDE: usize = Patch::SIDE;

#[derive(Default)]
pub struct Sheet {
    width: usize,
    height: usize,
    looks: Vec<Option<TileLook>>,
    squares: Vec<Square>,
}

#[derive(Clone, Default)]
struct Square {
    patches: Vec<Entity>,
    stale: bool,
}

#[derive(SystemParam)]
pub struct Painter<'w, 's> {
    commands: Commands<'w, 's>,
    meshes: ResMut<'w, Assets<Mesh>>,
    art: Res<'w, TileArt>,
}

impl Sheet {
    pub fn size(&self) -> [usize; 2] {
        [self.width, self.height]
    }

    /// Empties it, and gives it another size.
    pub fn reset(&mut self, [width, height]: [usize; 2], painter: &mut Painter) {
        self.squares.iter_mut().for_each(|square| square.erase(painter));
        let squares = vec![Square::default(); width.div_ceil(SIDE) * height.div_ceil(SIDE)];
        *self = Self { width, height, looks: vec![None; width * height], squares };
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        cells_from(Cell::new(0, 0), self.size())
    }

    pub fn get(&self, cell: Cell) -> Option<TileLook> {
        let inside = cell.x < self.width && cell.y < self.height;
        inside.then(|| self.looks[cell.y * self.width + cell.x])?
    }

    /// Gives what was in the cell.
    pub fn set(&mut self, cell: Cell, look: Option<TileLook>) -> Option<TileLook> {
        let was = std::mem::replace(&mut self.looks[cell.y * self.width + cell.x], look);
        if was != look {
            self.squares[cell.y / SIDE * self.width.div_ceil(SIDE) + cell.x / SIDE].stale = true;
        }
        was
    }

    /// Edges each tile where it meets air, so that a cluster reads as one mass.
    pub fn edge(&mut self) {
        self.restyle(|sheet, cell, look| TileLook {
            air: cell.neighbours().map(|next| sheet.get(next).is_none()),
            ..look
        });
    }

    /// Marks as doomed the tiles that `is_doomed` picks, and no others.
    pub fn mark(&mut self, is_doomed: impl Fn(Cell) -> bool) {
        self.restyle(|_, cell, look| TileLook { doomed: is_doomed(cell), ..look });
    }

    fn restyle(&mut self, style: impl Fn(&Self, Cell, TileLook) -> TileLook) {
        for cell in self.cells() {
            if let Some(look) = self.get(cell) {
                self.set(cell, Some(style(self, cell, look)));
            }
        }
    }

    /// Replaces the patches that have changed. Each new one gets `marker`.
    pub fn paint(&mut self, marker: impl Bundle + Copy, painter: &mut Painter) {
        let across = self.width.div_ceil(SIDE);
        for index in 0..self.squares.len() {
            if !std::mem::take(&mut self.squares[index].stale) {
                continue;
            }
            let corner = Cell::new(index % across * SIDE, index / across * SIDE);
            let tiles: Vec<_> = cells_from(corner, [SIDE; 2])
                .filter_map(|cell| Some((cell, self.get(cell)?)))
                .collect();
            let square = &mut self.squares[index];
            square.erase(painter);
            for figure in [Figure::Tile, Figure::Gem] {
                let patch = Patch { figure, corner };
                let Some(mesh) = patch.mesh(&tiles) else { continue };
                let drawn = (Mesh2d(painter.meshes.add(mesh)), painter.art.material(figure));
                square.patches.push(painter.commands.spawn((patch.placed(), drawn, marker)).id());
            }
        }
    }
}

impl Square {
    fn erase(&mut self, painter: &mut Painter) {
        self.patches.drain(..).for_each(|patch| painter.commands.entity(patch).despawn());
    }
}

fn cells_from(corner: Cell, [width, height]: [usize; 2]) -> impl Iterator<Item = Cell> {
    (0..height).flat_map(move |y| (0..width).map(move |x| Cell::new(corner.x + x, corner.y + y)))
}
