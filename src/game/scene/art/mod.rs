//! Vector art: meshes sketched in code and drawn by one small shader.

mod cache;
mod ink;
mod layer;
mod sketch;
mod sketcher;

use bevy::prelude::*;
pub use cache::{Art, LitInks};
pub use ink::{Ink, LightUniform, tint};
pub use layer::Layer;
pub use sketch::{Lit, Sketch, arc};
pub use sketcher::Sketcher;

pub fn plugin(app: &mut App) {
    app.add_plugins((ink::plugin, cache::plugin));
}
