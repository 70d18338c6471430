//! Vector art: meshes sketched in code and drawn by one small shader.

mod cache;
mod easel;
mod ink;
mod layer;
mod sketch;

use bevy::prelude::*;
pub use cache::Art;
pub use easel::Easel;
pub use ink::tint;
pub use layer::Layer;
pub use sketch::{Lit, Sketch, arc};

pub fn plugin(app: &mut App) {
    app.add_plugins((ink::plugin, cache::plugin));
}
