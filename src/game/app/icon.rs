//! The window's icon: a gem, drawn pixel by pixel.

use bevy::{ecs::system::NonSendMarker, window::WindowCreated, winit::WINIT_WINDOWS};
use winit::window::Icon;

use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon.run_if(on_message::<WindowCreated>));
}

const SIDE: u32 = 64;

fn set_icon(_main_thread: NonSendMarker) {
    let colours = Theme::default().colours;
    let centre = |index: u32| {
        (vec2((index % SIDE) as f32, (index / SIDE) as f32) + 0.5) / SIDE as f32 * 2.0 - 1.0
    };
    let pixels = (0..SIDE * SIDE).flat_map(|index| pixel(centre(index), &colours)).collect();
    let icon = Icon::from_rgba(pixels, SIDE, SIDE).ok();
    WINIT_WINDOWS.with_borrow(|all| {
        all.windows.values().for_each(|window| window.set_window_icon(icon.clone()))
    });
}

/// `at` runs from -1 to 1, with y down.
fn pixel(at: Vec2, colours: &Colours) -> [u8; 4] {
    const GIRDLE: f32 = -0.25;
    let half_width =
        if at.y < GIRDLE { 0.95 + (at.y - GIRDLE) * 0.8 } else { (0.92 - at.y) * 0.81 };
    let inside = (half_width - at.x.abs()).min(at.y + 0.78);
    let middle_facet = at.x.abs() < half_width * 0.4;
    let light = if at.y < GIRDLE { 0.45 } else { 0.0 } + if middle_facet { 0.3 } else { 0.0 };
    colours.gem.lighter(light).faded((inside * SIDE as f32 / 2.0).clamp(0.0, 1.0)).0.to_u8_array()
}
