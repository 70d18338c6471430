//! The mouse as a pointer: a ring that a class can see, and the name of what it is over.

use bevy_egui::egui::{Align2, Stroke, vec2};

use super::super::layout::PlayArea;
use crate::game::{
    playback::Playback,
    prelude::*,
    view::{Aiming, OverBoard, Stage},
};

/// The board is showing, and the mouse makes no moves on it.
type Watched = (With<OverBoard>, Without<Aiming>);

pub fn pointer_ui(
    pane: Single<(&Pane, &PlayArea), Watched>,
    playback: Res<Playback>,
    stage: Res<Stage>,
    kit: UiKit,
) {
    let (ui, board) = *pane;
    let name = |at| Some((at, playback.atlas().name_at(stage.world_from_screen(at), &kit)?));
    let Some((at, name)) = board.hover_pos().and_then(name) else { return };
    let (size, colours) = ((stage.screen.height() / 36.0).round().max(13.0), kit.colours());
    for stroke in [Stroke::new(6.0, colours.night), Stroke::new(3.0, colours.accent)] {
        ui.painter().circle_stroke(at, size, stroke);
    }
    let words = ui.painter().layout_job(plain_text(&name, bold(size), colours.on_accent));
    let padding = vec2(0.6, 0.25) * size;
    let plate =
        Align2::CENTER_BOTTOM.anchor_size(at - vec2(0.0, size * 1.5), words.size() + 2.0 * padding);
    let room = stage.free.shrink2(plate.size() / 2.0);
    let plate = plate.translate(plate.center().max(room.min).min(room.max) - plate.center());
    ui.painter().rect_filled(plate, size, colours.accent);
    words_ui(ui, plate.min + padding, words);
}
