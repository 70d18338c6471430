//! The picked crank or, in the editor, wheel; and keeping the action in view on a long train.

use bevy::prelude::*;

use super::layout::TrainLayout;
use crate::{
    game::{
        base::{Phase, Whereabouts},
        playback::{Cue, Playback, Suggested},
        view::{Member, Stage},
    },
    sim::{
        Move,
        gears::{Gears, WheelNumber},
    },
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
    suggested: Res<Suggested>,
    place: Whereabouts,
    mut pick: ResMut<Pick>,
    mut stage: ResMut<Stage>,
) {
    let Some(gears) = Gears::within(playback.board()) else { return cues.clear() };
    if let Some(turn) = suggested.0.filter(|_| suggested.is_changed()).and_then(Gears::move_within)
    {
        pick.0 = turn.wheel;
    }
    if place.is_playing() && !gears.has_crank(pick.0) {
        pick.0 = gears.cranks().next().unwrap_or(WheelNumber::new(1));
    }
    for cue in cues.read() {
        if matches!(cue, Cue::Opened) {
            pick.0 = gears.cranks().next().unwrap_or(WheelNumber::new(1));
        }
        if let Cue::Began(Move::Gears(turn)) = cue {
            stage.reveal(TrainLayout::of(gears).bay(turn.wheel.index()));
        }
    }
}
