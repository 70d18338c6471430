//! The material that draws patches of tiles and of gems.

use bevy::{
    asset::{AssetEventSystems, load_internal_asset, uuid_handle},
    mesh::MeshVertexBufferLayoutRef,
    render::render_resource::{
        AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError,
    },
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use super::{super::Lighting, Figure, Patch};
use crate::game::{
    prelude::*,
    scene::{PixelsPerUnit, art::LightUniform, light::gather},
};

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, TILE, "../../../../assets/shaders/tile.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, GEM, "../../../../assets/shaders/gem.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<TileMaterial>::default());
    let materials = [(); 4].map(|()| app.world_mut().add_asset(TileMaterial::default()));
    app.insert_resource(TileArt(materials));
    let changed = resource_changed::<Theme>
        .or_eager(resource_changed::<PixelsPerUnit>)
        .or_eager(resource_changed::<Lighting>);
    app.add_systems(PostUpdate, recolour.run_if(changed).after(gather).before(AssetEventSystems));
}

/// Smaller tiles lose their facets, rivets and chevrons.
const LEAST_NEAR_PIXELS: f32 = 9.0;
const TILE: Handle<Shader> = uuid_handle!("b3a7e9f4-27c1-4f6b-8e0a-5d9c3e71c622");
const GEM: Handle<Shader> = uuid_handle!("4c58d1a0-93be-47d2-b6f1-0e2a7c94d835");

/// A material for each [`Figure`], in order.
#[derive(Resource)]
pub struct TileArt([Handle<TileMaterial>; 4]);

impl TileArt {
    pub fn material(&self, figure: Figure) -> MeshMaterial2d<TileMaterial> {
        MeshMaterial2d(self.0[figure as usize].clone())
    }
}

#[derive(Asset, AsBindGroup, TypePath, Clone, Default)]
#[bind_group_data(TileShader)]
pub struct TileMaterial {
    program: TileShader,
    /// In the order of its shader's `Palette`.
    #[uniform(0)]
    palette: [Vec4; 6],
    #[uniform(1)]
    lights: LightUniform,
}

/// Far tiles get a shader of their own, since software rendering pays for branches not taken.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum TileShader {
    #[default]
    Near,
    Far,
    Gem,
    Magnet,
    Shadow,
}

impl From<&TileMaterial> for TileShader {
    fn from(material: &TileMaterial) -> Self {
        material.program
    }
}

impl Material2d for TileMaterial {
    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        pipeline: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let program = key.bind_group_data;
        let shader = if program == TileShader::Gem { GEM } else { TILE };
        pipeline.vertex.buffers = vec![layout.0.get_layout(&[Patch::TAG.at_shader_location(0)])?];
        let defines = [
            (TileShader::Near, "NEAR"),
            (TileShader::Magnet, "MAGNET"),
            (TileShader::Shadow, "SHADOW"),
        ];
        let define =
            defines.into_iter().find(|(its, _)| *its == program).map(|(_, name)| name.into());
        pipeline.vertex.shader = shader.clone();
        pipeline.vertex.shader_defs.extend(define.clone());
        if let Some(fragment) = &mut pipeline.fragment {
            fragment.shader = shader;
            fragment.shader_defs.extend(define);
        }
        Ok(())
    }
}

fn recolour(
    theme: Res<Theme>,
    pixels_per_unit: Res<PixelsPerUnit>,
    lighting: Res<Lighting>,
    art: Res<TileArt>,
    mut materials: ResMut<Assets<TileMaterial>>,
) {
    let (colours, gem) = (&theme.colours, theme.colours.gem);
    let detail =
        if pixels_per_unit.0 < LEAST_NEAR_PIXELS { TileShader::Far } else { TileShader::Near };
    let of_tiles = [
        colours.mineral,
        colours.mineral_light,
        colours.mineral_dark,
        colours.iron,
        colours.tile_edge,
    ];
    let of_gems = [
        gem,
        gem.darker(0.68),
        gem.mix(colours.north, 0.5).darker(0.1),
        gem.lighter(0.3),
        gem.lighter(0.5),
        gem.lighter(0.85),
    ];
    let of_magnets =
        [colours.north, colours.south, colours.on_pole, colours.iron, colours.tile_edge];
    let programs = [
        (detail, &of_tiles[..]),
        (TileShader::Gem, &of_gems),
        (TileShader::Magnet, &of_magnets),
        (TileShader::Shadow, &of_tiles),
    ];
    for (handle, (program, paints)) in art.0.iter().zip(programs) {
        let Some(mut material) = materials.get_mut(handle) else { continue };
        (material.program, material.lights) = (program, lighting.0);
        for (colour, paint) in material.palette.iter_mut().zip(paints) {
            *colour = paint.linear().to_vec4();
        }
    }
}
