//! Each puzzle's view, and what several of them share.

pub mod cave;
mod clipboard;
pub mod gears;
mod list;
pub mod machine;
pub mod throwing;
pub mod turning;

use bevy::prelude::*;
pub use clipboard::{Clipboard, Clipping};
pub use list::VIEWS;

use crate::game::{base, playback, scene, widgets};

/// A level of any puzzle on screen, moving, with the floors that it stands on. An export needs no more.
pub fn plugin(app: &mut App) {
    app.insert_resource(VIEWS);
    app.add_plugins((
        base::plugin,
        clipboard::plugin,
        widgets::plugin,
        playback::plugin,
        scene::plugin,
        throwing::plugin,
    ));
    VIEWS.0.iter().for_each(|view| view.build(app));
}
