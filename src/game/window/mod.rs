//! The real window.

mod icon;
mod idle;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::WindowResizeConstraints,
};

pub use super::startup::StartupError;
use super::{save::Home, session::Go, sound, startup::guarded, ui};

/// An app whose window opens at `start` when it is run.
pub fn app(start: Go) -> Result<App, StartupError> {
    let mut app = guarded(build)?;
    app.world_mut().write_message(start);
    Ok(app)
}

fn build() -> App {
    // With no sound card, ALSA prints a page of complaints unless given somewhere else to put them.
    #[cfg(target_os = "linux")]
    let _complaints = alsa::Output::local_error_handler();

    let window = Window {
        title: "Lodestone".into(),
        name: Some("lodestone".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 640.0,
            min_height: 400.0,
            ..default()
        },
        ..default()
    };
    let mut app = App::new();
    // A system that fails is no reason to lose the player's work.
    app.set_error_handler(bevy::ecs::error::error);
    app.add_plugins(
        DefaultPlugins
            // Closing goes through `Go::Quit`, so that the editor can ask about unsaved work.
            .set(WindowPlugin {
                primary_window: Some(window),
                close_when_requested: false,
                ..default()
            })
            // A short pause is better than tiles that vanish when a zoom calls for another shader.
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .set(LogPlugin { level: Level::WARN, ..default() }),
    );
    app.add_plugins(ui::panels_plugin(ui::root_ui)).insert_resource(Home::find());
    app.add_plugins((
        super::scene_plugin,
        super::shell_plugin,
        sound::plugin,
        idle::plugin,
        icon::plugin,
    ));
    app
}
