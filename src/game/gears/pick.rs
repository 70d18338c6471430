//! The picked crank, and keeping the action in view on a long train.

use bevy::prelude::*;

use super::Layout;
use crate::{
    game::{
        playback::{Cue, Playback},
        schedule::Phase,
        stage::Stage,
    },
    sim::{Board, Move, gears::WheelNumber},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Pick(WheelNumber::new(1)));
    app.add_systems(Update, follow_cues.in_set(Phase::Animate));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Pick(pub WheelNumber);

fn follow_cues(
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    mut pick: ResMut<Pick>,
    mut stage: ResMut<Stage>,
) {
    for cue in cues.read() {
        let Board::Gears(gears) = playback.board() else { continue };

        if matches!(cue, Cue::Opened) || !gears.has_crank(pick.0) {
            pick.0 = gears.cranks().next().unwrap_or(WheelNumber::new(1));
        }
        if let Cue::Began(Move::Gears(turn)) = cue {
            stage.reveal(Layout::of(gears).bay(turn.wheel.index()));
        }
    }
}
