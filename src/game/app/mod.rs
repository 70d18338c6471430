//! The floors put together: in a real window, or with none for tests and benchmarks.

mod icon;
mod idle;
#[cfg(target_os = "macos")]
mod macos;
mod pads;
mod quality;
mod signals;
mod size;
mod window;

pub use window::{run_window, window_app};

use crate::game::{
    attempt, dialogs, editor, input, navigation, pack_editor,
    prelude::*,
    profile::{self, Home},
    puzzles, screens,
};

/// All but the window. It needs a [`Home`].
fn plugin(app: &mut App) {
    app.add_plugins((
        puzzles::plugin,
        profile::plugin,
        quality::plugin,
        input::plugin,
        navigation::plugin,
        attempt::plugin,
    ));
    app.add_plugins((dialogs::plugin, screens::plugin, editor::plugin, pack_editor::plugin));
}

/// The game with no window and no renderer.
pub fn headless_app(home: Home) -> App {
    let mut app = App::new();
    app.add_plugins((
        MinimalPlugins.set(task_pools()),
        TransformPlugin,
        AssetPlugin::default(),
        bevy::state::app::StatesPlugin,
        bevy::input::InputPlugin,
        WindowPlugin { close_when_requested: false, ..default() },
    ));
    app.init_asset::<Mesh>().init_asset::<Shader>().insert_resource(home).add_plugins(plugin);
    app
}
