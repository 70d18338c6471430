//! Opens the window at a size that fits the screen, and notes the size that the player gives it.

use bevy::{
    ecs::system::NonSendMarker,
    prelude::*,
    window::{WindowCreated, WindowMode, WindowResized},
    winit::WINIT_WINDOWS,
};
use winit::{dpi::LogicalPosition, window::Window as NativeWindow};

use crate::game::profile::WindowSize;

pub fn plugin(app: &mut App) {
    // The screen is not known until there is a window on it.
    let world = app.world_mut();
    let size = world.resource::<WindowSize>().on(None);
    for mut window in world.query::<&mut Window>().iter_mut(world) {
        window.resolution = size.into();
    }
    app.add_systems(
        Update,
        (
            remember.run_if(resource_exists::<OpenedAt>.and_then(on_message::<WindowResized>)),
            fit.run_if(on_message::<WindowCreated>),
        )
            .chain(),
    );
}

/// The size that the window was last known to have, in points.
#[derive(Resource, PartialEq)]
struct OpenedAt(UVec2);

fn fit(
    _main_thread: NonSendMarker,
    window: Single<(Entity, &mut Window)>,
    saved: Res<WindowSize>,
    mut commands: Commands,
) {
    let (entity, mut window) = window.into_inner();
    with_native(entity, |native| {
        let screen = screen_of(native);
        let size = saved.on(screen.map(|screen| screen.size().round().as_uvec2()));
        window.resolution.set(size.x as f32, size.y as f32);
        commands.insert_resource(OpenedAt(size));
        // Windows places each new window lower than the last, whatever its height.
        if let (Some(screen), Ok(corner)) = (screen, native.outer_position()) {
            let corner = vec2(corner.x as f32, corner.y as f32) / native.scale_factor() as f32;
            let farthest = screen.max - (size + WindowSize::MARGIN).as_vec2();
            if corner.cmpgt(farthest).any() {
                let moved = corner.min(farthest).max(screen.min);
                native.set_outer_position(LogicalPosition::new(moved.x, moved.y));
            }
        }
    });
    if saved.maximized {
        window.set_maximized(true);
    }
}

fn remember(
    _main_thread: NonSendMarker,
    window: Single<(Entity, &Window)>,
    mut opened: ResMut<OpenedAt>,
    mut saved: ResMut<WindowSize>,
) {
    let (entity, window) = *window;
    with_native(entity, |native| {
        let fullscreen = window.mode != WindowMode::Windowed || native.fullscreen().is_some();
        if fullscreen || native.is_minimized() == Some(true) {
            return;
        }
        let mut now = saved.clone();
        now.maximized = native.is_maximized();
        let size = native.inner_size().to_logical::<u32>(native.scale_factor());
        if !now.maximized && opened.set_if_neq(OpenedAt(uvec2(size.width, size.height))) {
            now.choose(opened.0, screen_of(native).map(|screen| screen.size().round().as_uvec2()));
        }
        saved.set_if_neq(now);
    });
}

fn with_native(window: Entity, work: impl FnOnce(&NativeWindow)) {
    WINIT_WINDOWS.with_borrow(|all| all.get_window(window).map(|native| work(native)));
}

/// In points. Wayland does not say which screen before the first frame, so there it is the tallest.
fn screen_of(window: &NativeWindow) -> Option<Rect> {
    let tallest = || window.available_monitors().max_by_key(|screen| screen.size().height);
    let (screen, scale) =
        (window.current_monitor().or_else(tallest)?, window.scale_factor() as f32);
    let corner = vec2(screen.position().x as f32, screen.position().y as f32);
    let size = vec2(screen.size().width as f32, screen.size().height as f32);
    Some(Rect::from_corners(corner / scale, (corner + size) / scale))
}
