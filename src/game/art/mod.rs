//! Vector art: meshes sketched in code and drawn by one small shader.

mod ink;
mod layer;
mod shelf;
mod sketch;

use bevy::prelude::*;
pub use ink::{Ink, tint};
pub use layer::Layer;
pub use shelf::Art;
pub use sketch::{Lit, Sketch, arc};

pub fn plugin(app: &mut App) {
    app.add_plugins((ink::plugin, shelf::plugin));
}
