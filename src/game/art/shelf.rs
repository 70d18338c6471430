//! Meshes, sketched when first needed and kept until the theme changes.

use bevy::{ecs::system::SystemParam, mesh::MeshTag, platform::collections::HashMap, prelude::*};

use super::{Ink, Sketch};
use crate::game::{
    look::{Colours, Theme},
    schedule::Phase,
};

pub fn plugin(app: &mut App) {
    let ink = app.world_mut().add_asset(Ink {});
    app.insert_resource(Shelf { ink, meshes: default() });
    app.add_systems(Update, clear_shelf.run_if(resource_changed::<Theme>).in_set(Phase::React));
}

#[derive(Resource)]
struct Shelf {
    ink: Handle<Ink>,
    meshes: HashMap<(&'static str, usize), Handle<Mesh>>,
}

/// What views use to get art.
#[derive(SystemParam)]
pub struct Art<'w> {
    pub theme: Res<'w, Theme>,
    shelf: ResMut<'w, Shelf>,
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
        if let Some(mesh) = self.shelf.meshes.get(&(name, number)) {
            return mesh.clone();
        }
        let mesh = self.single(draw);
        self.shelf.meshes.insert((name, number), mesh.clone());
        mesh
    }

    /// The components that draw `mesh`.
    pub fn ink(&self, mesh: Handle<Mesh>) -> impl Bundle + use<> {
        (Mesh2d(mesh), MeshMaterial2d(self.shelf.ink.clone()), MeshTag(0))
    }
}

fn clear_shelf(mut shelf: ResMut<Shelf>) {
    shelf.meshes.clear();
}
