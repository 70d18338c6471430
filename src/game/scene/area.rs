//! The part of the screen that the panels leave to the board.

use bevy_egui::egui::{PointerButton, Rect, Response, Sense, Ui, UiBuilder, Vec2};

use crate::game::{prelude::*, view::Stage};

/// Tells the camera what is free, and which part of that the board should fit.
pub fn set_stage(stage: &mut ResMut<Stage>, screen: Rect, free: Rect, fit: Rect) {
    let now = stage.bypass_change_detection();
    if (now.screen, now.free, now.fit) != (screen, free, fit) {
        (now.screen, now.free, now.fit) = (screen, free, fit);
        stage.set_changed();
    }
}

/// Gives the board what is left of `ui`, with so many points kept clear above it and below it.
pub fn board_pane(ui: &mut Ui, stage: &mut ResMut<Stage>, [above, below]: [f32; 2]) -> Pane {
    let free = ui.available_rect_before_wrap();
    let bottom = free.bottom() - below;
    let fit = free
        .with_max_y(bottom)
        .with_min_y((free.top() + above).min(bottom - 1.0))
        .with_max_x(free.right() - stage.aside);
    set_stage(stage, ui.ctx().viewport_rect(), free, fit);
    let mut ui = ui.new_child(UiBuilder::new().id_salt("board").max_rect(free));
    ui.set_clip_rect(free);
    Pane(ui)
}

/// The board as a widget, so that a click on any panel or dialog can never reach it. It zooms and
/// pans by itself; the primary button pans too unless the caller draws with it.
pub fn board_ui(ui: &Ui, stage: &mut ResMut<Stage>, primary_pans: bool) -> Response {
    let response = ui.interact(stage.fit, ui.id().with("pointer"), Sense::CLICK | Sense::DRAG);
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
    response
}
