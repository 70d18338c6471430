//! The game, in three layers of plugins: the scene, which exports use too; the shell round it,
//! which tests run with no window; and the window.

mod art;
mod backdrop;
pub mod cave;
pub mod compare;
pub mod editor;
pub mod effects;
pub mod explain;
pub mod export;
pub mod gears;
mod graphics;
pub mod input;
pub mod job;
pub mod look;
pub mod notices;
pub mod playback;
mod puzzles;
pub mod save;
mod schedule;
pub mod session;
pub mod sound;
pub mod stage;
pub mod ui;
mod watch;
pub mod window;
mod writer;

use bevy::prelude::*;
pub use puzzles::check_size;
pub use schedule::Stir;

/// A level on screen, moving.
pub fn scene_plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        look::plugin,
        art::plugin,
        playback::plugin,
        stage::plugin,
        effects::plugin,
        cave::plugin,
        gears::plugin,
        explain::plugin,
    ));
}

/// Screens, input, saves, hints and the editor. It needs a [`save::Home`].
pub fn shell_plugin(app: &mut App) {
    app.init_resource::<job::Jobs>();
    app.add_plugins((
        notices::plugin,
        save::plugin,
        session::plugin,
        input::plugin,
        compare::plugin,
        editor::plugin,
        ui::plugin,
    ));
}

/// The scene and the shell with no window and no renderer, for tests and benchmarks.
pub fn headless_app(home: save::Home) -> App {
    let mut app = App::new();
    app.add_plugins((
        MinimalPlugins,
        TransformPlugin,
        AssetPlugin::default(),
        bevy::state::app::StatesPlugin,
        bevy::input::InputPlugin,
        WindowPlugin { close_when_requested: false, ..default() },
    ));
    app.init_asset::<Mesh>().init_asset::<Shader>().insert_resource(home);
    app.add_plugins((scene_plugin, shell_plugin));
    app
}
