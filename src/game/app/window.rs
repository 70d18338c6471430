//! The real window.

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::WindowResizeConstraints,
    winit::WinitPlugin,
};

use super::{icon, idle, pads, signals};
use crate::game::{
    base::{Breakdown, GraphicsError, breakdown_plugin, guarded},
    profile::Home,
    scene::sound,
    screens::{Go, root_ui},
    widgets::panels_plugin,
};

/// An app whose window opens at `start` in [`run_window`].
pub fn window_app(start: Go) -> Result<App, GraphicsError> {
    let mut app = guarded(build)?;
    app.world_mut().write_message(start);
    Ok(app)
}

/// Returns when the window has closed and everything is saved.
pub fn run_window(mut app: App) -> Result<(), GraphicsError> {
    app.world().resource::<Breakdown>().clone().attend(|| _ = app.run())
}

fn build() -> App {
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
            .set(LogPlugin { level: Level::WARN, ..default() })
            // So that a test can open the window and break its graphics device.
            .set(WinitPlugin { run_on_any_thread: true })
            .disable::<TerminalCtrlCHandlerPlugin>(),
    );
    app.add_plugins(panels_plugin(root_ui)).insert_resource(Home::find());
    app.add_plugins((
        idle::plugin,
        breakdown_plugin,
        super::plugin,
        sound::plugin,
        pads::plugin,
        signals::plugin,
        icon::plugin,
    ));
    app
}
