//! Many tiles, or their gems, as one mesh.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, MeshVertexAttribute, PrimitiveTopology, VertexFormat},
    prelude::*,
};

use super::centre;
use crate::{
    game::scene::art::Layer,
    sim::tiles::{Cell, Tile},
};

/// From a gem's middle to the edge of its glow, as in `gem.wgsl`.
const GLOW: f32 = 1.05;

/// What the shader needs to know of one tile.
#[derive(Clone, Copy, PartialEq)]
pub struct TileLook {
    pub tile: Tile,
    /// Which sides meet air: top, right, bottom, left.
    pub air: [bool; 4],
    /// The aimed throw would bring it down.
    pub doomed: bool,
    /// Picks its facets.
    pub seed: u16,
}

impl TileLook {
    /// It keeps the facets of the cell that it first appears in.
    pub fn new(tile: Tile, Cell { x, y }: Cell) -> Self {
        let seed = (x * 7919 + y * 613 + x * y * 31 + 1) as u16;
        Self { tile, air: [true; 4], doomed: false, seed }
    }

    /// Bits 6 and 7 are left for the corner.
    fn tag(self) -> u32 {
        let air: u32 = (0..4).map(|side| u32::from(self.air[side]) << side).sum();
        let iron = if self.tile == Tile::Iron { Patch::IRON } else { 0 };
        air | iron | u32::from(self.doomed) << 5 | u32::from(self.seed) << 8
    }
}

/// A mesh of squares, each of four vertices in a row.
#[derive(Component, Clone, Copy, PartialEq)]
pub enum Patch {
    Tiles,
    /// The stones that are set in some of them, which glow over their neighbours.
    Gems,
}

impl Patch {
    /// A vertex's corner, and how its tile looks.
    pub const TAG: MeshVertexAttribute =
        MeshVertexAttribute::new("Tag", 0x10de_5701, VertexFormat::Uint32);
    /// The bit of a tag that is set for iron.
    pub const IRON: u32 = 1 << 4;

    pub(super) fn at(self, offset: Vec2) -> Transform {
        match self {
            Self::Tiles => Layer::Piece.at(offset),
            Self::Gems => Layer::Goal.at(offset),
        }
    }

    /// `None` if it would be empty. There may be up to 16,383 tiles.
    pub(super) fn mesh(self, tiles: &[(Cell, TileLook)]) -> Option<Mesh> {
        let reach = if self == Self::Gems { GLOW } else { 0.5 };
        let drawn = tiles.iter().filter(|(_, look)| self == Self::Tiles || look.tile == Tile::Gem);
        let (mut positions, mut tags, mut indices) = (Vec::new(), Vec::new(), Vec::new());
        for &(cell, look) in drawn {
            let (middle, tag, first) = (centre(cell), look.tag(), positions.len() as u16);
            for (corner, [x, y]) in (0..).zip([[-1., -1.], [1., -1.], [-1., 1.], [1., 1.]]) {
                positions.push([middle.x + x * reach, middle.y + y * reach, 0.0]);
                tags.push(tag | corner << 6);
            }
            indices.extend([0, 1, 3, 0, 3, 2].map(|corner| first + corner));
        }
        (!indices.is_empty()).then(|| {
            Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::RENDER_WORLD)
                .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
                .with_inserted_attribute(Self::TAG, tags)
                .with_inserted_indices(Indices::U16(indices))
        })
    }
}
