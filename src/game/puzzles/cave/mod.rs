//! Caves, which are tiles and nothing more.

mod atlas;
mod diagram;
mod lesson;
mod search;
mod tiles;
mod tools;
mod view;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((tiles::plugin, tools::plugin));
}
