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
        gears::{Gears, Turn},
        wheel::{Direction, WheelNumber},
    },
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Pick { wheel: WheelNumber::new(1), way: None });
    app.add_systems(Update, follow_playback.in_set(Phase::Animate));
}

#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Pick {
    pub wheel: WheelNumber,
    /// The way that the keys or a hint are pointing it, until the pointer takes over.
    pub way: Option<Direction>,
}

impl Pick {
    pub fn turn(self) -> Option<Turn> {
        self.way.map(|way| Turn::new(self.wheel, way))
    }
}

fn follow_playback(
    mut cues: MessageReader<Cue>,
    playback: Res<Playback>,
    suggested: Res<Suggested>,
    place: Whereabouts,
    mut pick: ResMut<Pick>,
    mut stage: ResMut<Stage>,
) {
    let Some(gears) = Gears::within(playback.board()) else { return cues.clear() };
    let first_crank =
        || Pick { wheel: gears.cranks().next().unwrap_or(WheelNumber::new(1)), way: None };
    for cue in cues.read() {
        match *cue {
            Cue::Opened => *pick = first_crank(),
            Cue::Began(Move::Gears(turn)) => {
                stage.reveal(TrainLayout::of(gears).bay(turn.wheel.index()))
            }
            _ => {}
        }
    }
    if place.is_playing() && !gears.has_crank(pick.wheel) {
        *pick = first_crank();
    }
    if let Some(turn) = suggested.0.filter(|_| suggested.is_changed()).and_then(Gears::move_within)
    {
        *pick = Pick { wheel: turn.wheel, way: Some(turn.direction) };
    }
}
