//! The real window.

use bevy::{
    app::TerminalCtrlCHandlerPlugin,
    log::{Level, LogPlugin},
    render::renderer::RenderAdapterInfo,
    window::WindowResizeConstraints,
    winit::{DisplayHandleWrapper, WinitPlugin},
};

use super::{icon, idle, pads, signals, size};
use crate::game::{
    base::breakdown_plugin,
    navigation::Go,
    prelude::*,
    profile::{Home, WindowSize},
    scene::sound,
    widgets::egui_plugin,
};

/// An app whose window opens at `start` in [`run_window`].
pub fn window_app(start: Go) -> Result<App, GraphicsError> {
    let mut app = guarded(build)??;
    app.world_mut().write_message(start);
    Ok(app)
}

/// Returns when the window has closed and everything is saved.
pub fn run_window(mut app: App) -> Result<(), GraphicsError> {
    let breakdown = app.world().resource::<Breakdown>().clone();
    breakdown.report_before_aborting();
    // Bevy ends with an error of its own when its rendering thread has panicked.
    let exit = breakdown.attend(|| app.run())?;
    if exit.is_success() { Ok(()) } else { Err(GraphicsError::Crashed) }
}

fn build() -> Result<App, GraphicsError> {
    let window = Window {
        title: "Lodestone".into(),
        name: Some("lodestone".into()),
        resize_constraints: WindowResizeConstraints {
            min_width: WindowSize::LEAST.x as f32,
            min_height: WindowSize::LEAST.y as f32,
            ..default()
        },
        ..default()
    };
    let mut app = App::new();
    // A system that fails is no reason to lose the player's work.
    app.set_error_handler(bevy::ecs::error::error);
    // First, since OpenGL needs its display. Any thread, so that a test can break the device.
    app.add_plugins(WinitPlugin { run_on_any_thread: true });
    let renderer = renderer(Some(app.world().resource::<DisplayHandleWrapper>()))?;
    app.add_plugins(PresentingAdapterPlugin);
    app.add_plugins(
        DefaultPlugins
            // Closing goes through `Go::Quit`, so that the editor can ask about unsaved work.
            .set(WindowPlugin {
                primary_window: Some(window),
                close_when_requested: false,
                ..default()
            })
            .set(renderer)
            .set(task_pools())
            .set(LogPlugin { level: Level::WARN, ..default() })
            .disable::<WinitPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>(),
    );
    app.add_plugins(egui_plugin(WholeScreen)).insert_resource(Home::find());
    app.add_plugins((
        idle::plugin,
        breakdown_plugin,
        super::plugin,
        sound::speaker_plugin,
        pads::plugin,
        signals::plugin,
        icon::plugin,
        size::plugin,
        #[cfg(target_os = "macos")]
        super::macos::plugin,
    ));
    app.add_systems(Startup, |adapter: Res<RenderAdapterInfo>| {
        info!("drawing with {} ({})", adapter.name, adapter.backend)
    });
    Ok(app)
}
