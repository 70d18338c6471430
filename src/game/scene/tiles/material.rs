//! The material that draws every tile in one batch.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    mesh::{MeshTag, MeshVertexBufferLayoutRef},
    prelude::*,
    render::render_resource::{
        AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use crate::{
    game::{
        base::{Phase, Theme},
        scene::PixelsPerUnit,
    },
    sim::tiles::Tile,
};

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../../../assets/shaders/tile.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<TileMaterial>::default());
    let world = app.world_mut();
    let (quad, material) =
        (world.add_asset(Rectangle::default()), world.add_asset(TileMaterial::default()));
    app.insert_resource(TileArt(Mesh2d(quad), MeshMaterial2d(material)));
    app.add_systems(
        Update,
        recolour
            .run_if(resource_changed::<Theme>.or_else(resource_changed::<PixelsPerUnit>))
            .in_set(Phase::React),
    );
}

/// Smaller tiles lose their facets, rivets and chevrons.
const LEAST_NEAR_PIXELS: f32 = 9.0;
const SHADER: Handle<Shader> = uuid_handle!("b3a7e9f4-27c1-4f6b-8e0a-5d9c3e71c622");

/// The components that draw a tile.
#[derive(Resource)]
pub struct TileArt(pub Mesh2d, pub MeshMaterial2d<TileMaterial>);

#[derive(Asset, AsBindGroup, TypePath, Clone, Default)]
#[bind_group_data(Detail)]
pub struct TileMaterial {
    detail: Detail,
    #[uniform(0)]
    mineral: LinearRgba,
    #[uniform(0)]
    light: LinearRgba,
    #[uniform(0)]
    dark: LinearRgba,
    #[uniform(0)]
    iron: LinearRgba,
}

/// Far tiles get a shader of their own, since software rendering pays for branches not taken.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Detail {
    #[default]
    Near,
    Far,
}

impl From<&TileMaterial> for Detail {
    fn from(material: &TileMaterial) -> Self {
        material.detail
    }
}

impl Material2d for TileMaterial {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let (Detail::Near, Some(fragment)) = (key.bind_group_data, &mut pipeline.fragment) {
            fragment.shader_defs.push("NEAR".into());
        }
        Ok(())
    }
}

/// What the shader needs to know of one tile.
pub struct TileLook {
    pub tile: Tile,
    /// Which sides meet air: top, right, bottom, left.
    pub air: [bool; 4],
    /// The aimed throw would bring it down.
    pub doomed: bool,
    /// Picks its facets.
    pub seed: u16,
}

impl From<TileLook> for MeshTag {
    fn from(look: TileLook) -> Self {
        let flags = look.air.into_iter().chain([look.tile == Tile::Iron, look.doomed]);
        Self(
            flags.enumerate().map(|(bit, set)| u32::from(set) << bit).sum::<u32>()
                | u32::from(look.seed) << 8,
        )
    }
}

fn recolour(
    theme: Res<Theme>,
    pixels_per_unit: Res<PixelsPerUnit>,
    art: Res<TileArt>,
    mut materials: ResMut<Assets<TileMaterial>>,
) {
    let colours = &theme.colours;
    if let Some(mut material) = materials.get_mut(&art.1) {
        *material = TileMaterial {
            detail: if pixels_per_unit.0 < LEAST_NEAR_PIXELS { Detail::Far } else { Detail::Near },
            mineral: colours.mineral.linear(),
            light: colours.mineral_light.linear(),
            dark: colours.mineral_dark.linear(),
            iron: colours.iron.linear(),
        };
    }
}
