//! The screens. Each is a state, which brings its own panels, dialogs and cleaning up.

pub mod compare;
pub mod dialogs;
pub mod editor;
mod ending;
mod go;
mod loader;
pub mod map;
mod opening;
mod picker;
pub mod play;
mod root;
mod title;
pub mod workshop;

use bevy::prelude::*;
pub use go::{Go, Link};
pub use loader::{open_shelf, playable};
pub use root::{root_ui, screen_plugin};
pub use title::show_lettering;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        go::plugin,
        opening::plugin,
        title::plugin,
        map::plugin,
        ending::plugin,
        picker::plugin,
        play::plugin,
        editor::plugin,
        workshop::plugin,
        compare::plugin,
        dialogs::plugin,
    ));
}
