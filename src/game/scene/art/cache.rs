//! Meshes, sketched when first needed and kept until the theme changes.

use bevy::{
    ecs::system::SystemParam, mesh::MeshTag, platform::collections::HashMap,
    sprite_render::AlphaMode2d,
};

use super::{Sketch, ink::Ink};
use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    let [ink, lit, solid] = [AlphaMode2d::Blend, AlphaMode2d::Blend, AlphaMode2d::Opaque]
        .map(|alpha_mode| app.world_mut().add_asset(Ink { alpha_mode, lights: default() }));
    app.insert_resource(MeshCache { ink, meshes: default() })
        .insert_resource(LitInks([lit, solid]));
    app.add_systems(Update, clear_cache.run_if(resource_changed::<Theme>).in_set(Phase::React));
}

/// The materials that lights fall on: one with soft edges, and a solid one.
#[derive(Resource)]
pub struct LitInks(pub [Handle<Ink>; 2]);

#[derive(Resource)]
struct MeshCache {
    ink: Handle<Ink>,
    meshes: HashMap<(&'static str, usize), Handle<Mesh>>,
}

/// What views use to get art.
#[derive(SystemParam)]
pub struct Art<'w> {
    pub theme: Res<'w, Theme>,
    cache: ResMut<'w, MeshCache>,
    lit: Res<'w, LitInks>,
    meshes: ResMut<'w, Assets<Mesh>>,
}

impl Art<'_> {
    /// A mesh of the caller's own, freed with its last handle.
    pub fn single(&mut self, draw: impl FnOnce(&mut Sketch, &Colours)) -> Handle<Mesh> {
        let mut sketch = Sketch::default();
        draw(&mut sketch, &self.theme.colours);
        self.meshes.add(sketch)
    }

    /// The one mesh called `name`.
    pub fn shared(
        &mut self,
        name: &'static str,
        draw: impl FnOnce(&mut Sketch, &Colours),
    ) -> Handle<Mesh> {
        self.variant(name, 0, draw)
    }

    /// One of a numbered family of meshes.
    pub fn variant(
        &mut self,
        name: &'static str,
        number: usize,
        draw: impl FnOnce(&mut Sketch, &Colours),
    ) -> Handle<Mesh> {
        if let Some(mesh) = self.cache.meshes.get(&(name, number)) {
            return mesh.clone();
        }
        let mesh = self.single(draw);
        self.cache.meshes.insert((name, number), mesh.clone());
        mesh
    }

    /// One of a family that has a coarse twin of each mesh, for when it is seen small.
    pub fn sized(
        &mut self,
        name: &'static str,
        number: usize,
        coarse: bool,
        draw: impl FnOnce(&mut Sketch, &Colours),
    ) -> Handle<Mesh> {
        self.variant(name, number * 2 + usize::from(coarse), |sketch, colours| {
            sketch.coarse = coarse;
            draw(sketch, colours);
        })
    }

    /// The components that draw `mesh`.
    pub fn ink(&self, mesh: Handle<Mesh>) -> impl Bundle + use<> {
        (Mesh2d(mesh), MeshMaterial2d(self.cache.ink.clone()), MeshTag(0))
    }

    /// The same for scenery, which lights fall on.
    pub fn lit(&self, mesh: Handle<Mesh>) -> impl Bundle + use<> {
        (Mesh2d(mesh), MeshMaterial2d(self.lit.0[0].clone()))
    }

    /// The same for scenery with no soft edges, which is quicker to draw.
    pub fn solid(&self, mesh: Handle<Mesh>) -> impl Bundle + use<> {
        (Mesh2d(mesh), MeshMaterial2d(self.lit.0[1].clone()))
    }
}

fn clear_cache(mut cache: ResMut<MeshCache>) {
    cache.meshes.clear();
}
