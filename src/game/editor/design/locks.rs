//! Locking cells and wheels with the pointer, and the marks of locks and of offers on the board.

use bevy_egui::egui::{CursorIcon, PointerButton, Stroke, StrokeKind};
use egui_phosphor::fill::LOCK_SIMPLE;

use super::badges::paint_badges;
use crate::game::{
    editor::{Offers, Study, Wishes, panes::Locking, study::Tab},
    playback::Playback,
    prelude::*,
    view::{Canvas, OverBoard, Stage, atlas_of},
};

pub fn plugin(app: &mut App) {
    let shown = |study: Res<Study>| study.shows(Tab::Changes);
    app.add_panels(Draw::Marks, marks_ui.run_if(in_state(EditorMode::Drawing).and_then(shown)));
    app.add_panels(Draw::Controls, lock_ui);
}

/// A stroke locks all that it passes over, or unlocks it if it began on a lock.
fn lock_ui(
    board: Single<&Locking>,
    (playback, stage): (Res<Playback>, Res<Stage>),
    mut wishes: ResMut<Wishes>,
    mut stroke: Local<Option<bool>>,
) {
    let at = board.interact_pointer_pos().filter(|_| !board.dragged_by(PointerButton::Middle));
    board.0.clone().on_hover_cursor(CursorIcon::Crosshair);
    let Some(at) = at else {
        *stroke = None;
        return;
    };
    let Some(piece) = atlas_of(playback.board()).piece_at(stage.world_from_screen(at)) else {
        return;
    };
    let is_locked = wishes.locked.contains(&piece);
    match (*stroke.get_or_insert(!is_locked), is_locked) {
        (true, false) => wishes.locked.push(piece),
        (false, true) => wishes.locked.retain(|&other| other != piece),
        _ => {}
    }
    stroke.take_if(|_| !board.is_pointer_button_down_on());
}

fn marks_ui(
    pane: PaneOf<OverBoard>,
    (playback, stage): (Res<Playback>, Res<Stage>),
    (wishes, offers): (Res<Wishes>, Res<Offers>),
    kit: UiKit,
) {
    let (atlas, painter, colours) = (atlas_of(playback.board()), pane.painter(), kit.colours());
    let place = |&piece| atlas.place_of_piece(piece).map(|place| stage.screen_rect(place));
    paint_badges(&Canvas::new(&pane, &stage, &kit), playback.board(), &wishes.locked, LOCK_SIMPLE);
    for rect in offers.pointed_at.iter().filter_map(place) {
        painter.rect(
            rect,
            4.0,
            colours.accent.faded(0.2),
            Stroke::new(3.0, colours.accent),
            StrokeKind::Middle,
        );
    }
}
