//! The screens that a player sees. Each is a plugin, gated by its state, that knows no other screen.

mod ending;
mod map;
mod picker;
pub mod play;
mod root;
mod title;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        root::plugin,
        title::plugin,
        map::plugin,
        ending::plugin,
        picker::plugin,
        play::plugin,
    ));
}
