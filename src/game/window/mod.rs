//! The real window.

mod icon;
mod idle;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowResizeConstraints,
};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

pub use super::startup::StartupError;
use super::{save::Home, session::Go, sound, startup::guarded, ui};

/// Opens the window at `start`, and returns when it is closed.
pub fn run(start: Go) -> Result<AppExit, StartupError> {
    let mut app = guarded(build)?;
    app.world_mut().write_message(start);
    Ok(app.run())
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
    app.add_plugins(
        DefaultPlugins
            // Closing goes through `Go::Quit`, so that the editor can ask about unsaved work.
            .set(WindowPlugin {
                primary_window: Some(window),
                close_when_requested: false,
                ..default()
            })
            .set(LogPlugin { level: Level::WARN, ..default() }),
    );
    app.add_plugins(EguiPlugin::default()).insert_resource(Home::find());
    app.add_plugins((
        super::scene_plugin,
        super::shell_plugin,
        sound::plugin,
        idle::plugin,
        icon::plugin,
    ));
    app.add_systems(EguiPrimaryContextPass, |world: &mut World| with_root_ui(world, ui::root_ui));
    app
}

/// Calls `contents` with a `Ui` that covers the camera's whole target.
pub(super) fn with_root_ui(world: &mut World, contents: fn(&mut egui::Ui, &mut World)) -> Result {
    let context = world.run_system_cached(primary_context)??;
    let whole = egui::UiBuilder::new()
        .layer_id(egui::LayerId::background())
        .max_rect(context.viewport_rect());
    contents(&mut egui::Ui::new(context, "root".into(), whole), world);
    Ok(())
}

fn primary_context(
    mut contexts: EguiContexts,
) -> Result<egui::Context, bevy::ecs::query::QuerySingleError> {
    contexts.ctx_mut().cloned()
}
