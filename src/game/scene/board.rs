//! The part of the screen that the panels leave to the board.

use bevy::prelude::{DetectChangesMut, World};
use bevy_egui::egui::{PointerButton, Rect, Response, Sense, Ui, UiBuilder, Vec2};

use super::explain;
use crate::game::{playback::Playback, view::Stage, widgets::Panels};

/// Tells the camera what is free, and which part of that the board should fit.
pub fn set_stage(
    stage: &mut impl DetectChangesMut<Inner = Stage>,
    screen: Rect,
    free: Rect,
    fit: Rect,
) {
    let now = stage.bypass_change_detection();
    if (now.screen, now.free, now.fit) != (screen, free, fit) {
        (now.screen, now.free, now.fit) = (screen, free, fit);
        stage.set_changed();
    }
}

/// A `Ui` clipped to the board, with what is always written over it. So many points are
/// kept clear above it and below it.
pub fn annotate(ui: &mut Ui, world: &mut World, [above, below]: [f32; 2]) -> Ui {
    let free = ui.available_rect_before_wrap();
    let bottom = free.bottom() - below;
    let fit = free.with_max_y(bottom).with_min_y((free.top() + above).min(bottom - 1.0));
    set_stage(&mut world.resource_mut::<Stage>(), ui.ctx().viewport_rect(), free, fit);
    let mut ui = ui.new_child(UiBuilder::new().id_salt("board").max_rect(free));
    ui.set_clip_rect(free);
    world.resource::<Playback>().view().overlay_ui(&mut ui, world);
    world.show(&mut ui, explain::step_ui);
    ui
}

/// The board as a widget, so that a click on any panel or dialog can never reach it. It zooms and
/// pans by itself; the primary button pans too unless the caller draws with it.
pub fn board_ui(
    ui: &mut Ui,
    world: &mut World,
    clear: [f32; 2],
    primary_pans: bool,
) -> (Ui, Response) {
    let ui = annotate(ui, world, clear);
    let response = ui.interact(
        world.resource::<Stage>().fit,
        ui.id().with("pointer"),
        Sense::CLICK | Sense::DRAG,
    );
    let mut stage = world.resource_mut::<Stage>();
    if response.dragged_by(PointerButton::Middle) || response.dragged() && primary_pans {
        stage.pan_by(response.drag_delta());
    }
    let (scroll, pinch) = ui.input(|input| (input.smooth_scroll_delta, input.zoom_delta()));
    let pointer =
        ui.input(|input| input.pointer.hover_pos()).filter(|_| response.contains_pointer());
    if let Some(pointer) = pointer.filter(|_| scroll != Vec2::ZERO || pinch != 1.0) {
        if stage.scrolls() {
            stage.pan_by(scroll);
            stage.zoom_by(pinch, pointer);
        } else {
            stage.zoom_by(pinch * (scroll.y / 200.0).exp(), pointer);
        }
    }
    (ui, response)
}
