//! The material of everything but tiles.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    mesh::MeshTag,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHADER, "../../../../assets/shaders/ink.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, LIGHT, "../../../../assets/shaders/light.wgsl", Shader::from_wgsl);
    app.add_plugins(Material2dPlugin::<Ink>::default());
}

const LIGHT: Handle<Shader> = uuid_handle!("0d7b5a1e-64c2-4b8f-a3e9-72f1c6d48b53");
const SHADER: Handle<Shader> = uuid_handle!("6f1d0c52-8a53-4c0e-9d53-1b7a2f0e4a11");

/// Colours come from the mesh and the entity's [`tint`], so a material is shared by many and batches well.
#[derive(Asset, AsBindGroup, TypePath, Clone)]
pub struct Ink {
    pub alpha_mode: AlphaMode2d,
    /// None fall on a material that is left as it is made.
    #[uniform(1)]
    pub lights: LightUniform,
}

/// As `Lights` in `light.wgsl`.
pub type LightUniform = [Vec4; 25];

impl Material2d for Ink {
    fn vertex_shader() -> ShaderRef {
        SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        self.alpha_mode
    }
}

/// Multiplies an inked entity's colours.
pub fn tint(paint: Paint) -> MeshTag {
    MeshTag(!paint.linear().as_u32())
}
