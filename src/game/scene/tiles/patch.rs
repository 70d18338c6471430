//! A square of the board's tiles, or their gems, as one mesh.

use bevy::{
    asset::RenderAssetUsages,
    camera::{primitives::Aabb, visibility::NoAutoAabb},
    mesh::{Indices, MeshVertexAttribute, PrimitiveTopology, VertexFormat},
    prelude::*,
};

use super::cell_rect;
use crate::{
    game::scene::art::Layer,
    sim::{
        tiles::{Cell, Tile},
        wheel::Pole,
    },
};

/// From a gem's middle to the edge of its glow, as in `gem.wgsl`.
const GLOW: f32 = 0.62;

/// What the shader needs to know of one tile.
#[derive(Clone, Copy, PartialEq)]
pub struct TileLook {
    pub tile: Tile,
    /// The sides at which its cluster ends: top, right, bottom, left.
    pub air: [bool; 4],
    /// The sides at which its material ends: mineral with its gems, or iron, or one magnet.
    pub ends: [bool; 4],
    /// The aimed throw would bring it down.
    pub doomed: bool,
    /// Picks its facets.
    pub seed: u16,
}

impl TileLook {
    fn tag(self, Cell { x, y }: Cell) -> u32 {
        let is_other_kind = matches!(self.tile, Tile::Iron | Tile::Magnet(Pole::S));
        let flags = self.air.into_iter().chain([is_other_kind, self.doomed]);
        let flags: u32 = flags.enumerate().map(|(bit, set)| u32::from(set) << bit).sum();
        let [x, y] = [x, y].map(|along| (along % Patch::SIDE) as u32);
        let ends: u32 =
            self.ends.into_iter().enumerate().map(|(bit, set)| u32::from(set) << bit).sum();
        flags | x << 8 | y << 12 | ends << 16 | u32::from(self.seed) << 20
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Figure {
    Tile,
    /// The stone that is set in a tile, which glows over its neighbours.
    Gem,
    Magnet,
    /// What the tiles cast on the wall.
    Shadow,
}

/// A mesh with a quad for each of its figures.
#[derive(Component, Clone, Copy)]
pub struct Patch {
    pub figure: Figure,
    /// Its lowest cell on the left.
    pub corner: Cell,
}

impl Patch {
    /// Cells along a side.
    pub const SIDE: usize = 16;
    /// All that a vertex holds. From the lowest bit up: four for the sides that meet air, one each
    /// for iron (or a magnet's S) and doom, two for the quad's corner, four each for x and y in the patch,
    /// four for the sides at which its material ends, and twelve of the seed.
    pub const TAG: MeshVertexAttribute =
        MeshVertexAttribute::new("Tag", 0x10de_5701, VertexFormat::Uint32);

    pub(super) fn moved_by(self, offset: Vec2) -> Transform {
        let layer = match self.figure {
            Figure::Tile | Figure::Magnet => Layer::Piece,
            Figure::Gem => Layer::Goal,
            Figure::Shadow => Layer::Shadow,
        };
        layer.at(cell_rect(self.corner).min + offset)
    }

    /// Its place and its bounds, which Bevy cannot work out from tags.
    pub(super) fn placed(self) -> impl Bundle {
        let [low, high] = [-GLOW, Self::SIDE as f32 + GLOW].map(|at| vec3(at, at, 0.0));
        (self, self.moved_by(Vec2::ZERO), Aabb::from_min_max(low, high), NoAutoAabb)
    }

    /// For the `tiles` within it, or `None` if it would be empty.
    pub(super) fn mesh(self, tiles: &[(Cell, TileLook)]) -> Option<Mesh> {
        let is_drawn = |look: &TileLook| match self.figure {
            Figure::Tile => !matches!(look.tile, Tile::Magnet(_)),
            Figure::Magnet => matches!(look.tile, Tile::Magnet(_)),
            Figure::Gem => look.tile == Tile::Gem,
            // The shadows of the others are hidden by the tiles round them.
            Figure::Shadow => look.air.contains(&true),
        };
        let (mut tags, mut indices) = (Vec::new(), Vec::new());
        for &(cell, look) in tiles.iter().filter(|(_, look)| is_drawn(look)) {
            let (tag, first) = (look.tag(cell), tags.len() as u16);
            tags.extend([0, 1, 2, 3].map(|corner| tag | corner << 6));
            indices.extend([0, 1, 3, 0, 3, 2].map(|corner| first + corner));
        }
        (!tags.is_empty()).then(|| {
            Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
                .with_inserted_attribute(Self::TAG, tags)
                .with_inserted_indices(Indices::U16(indices))
        })
    }
}
