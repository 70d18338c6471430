//! Gives the board what the panels and the footer leave.

use bevy_egui::egui;

use super::{
    footer::{Footer, lay_out},
    layout::{PlayArea, header_height},
};
use crate::game::{
    playback::Playback,
    prelude::*,
    scene::{Explain, RunsPane, board_pane, board_ui, overview_ui},
    view::{Aiming, OverBoard, Stage, Viewer},
};

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::Board, open_board.after(lay_out));
    app.add_panels(Draw::Overview, backing_ui.before(overview_ui));
}

fn open_board(
    mut screen: PaneOf<WholeScreen>,
    footer: Single<&Footer>,
    (playback, explain): (Res<Playback>, Res<Explain>),
    mut stage: ResMut<Stage>,
    mut commands: Commands,
) {
    let clear = [header_height(&screen), footer.height];
    let pane = board_pane(&mut screen, &mut stage, clear);
    let pointer = board_ui(&pane, &mut stage, true);
    let mut board = commands.spawn((pane, PlayArea(pointer.clone())));
    match stage.viewer {
        Viewer::Player => board.insert((OverBoard, Aiming(pointer))),
        Viewer::Audience if explain.runs_through(playback.committed()).is_some() => {
            board.insert(RunsPane::Both)
        }
        Viewer::Audience => board.insert(OverBoard),
    };
}

/// A board that is not all in frame would run under the words, so then they get a backing.
fn backing_ui(pane: PaneOf<PlayArea>, stage: Res<Stage>, kit: UiKit) {
    if stage.is_cropped() {
        for band in
            [stage.free.with_max_y(stage.fit.top()), stage.free.with_min_y(stage.fit.bottom())]
        {
            pane.painter().rect_filled(
                band.expand2(egui::vec2(1.0, 0.0)),
                0.0,
                kit.colours().night,
            );
        }
    }
}
