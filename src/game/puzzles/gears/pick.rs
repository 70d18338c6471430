//! The picked crank or, in the editor, wheel.

use crate::{
    game::{
        playback::{Cue, Playback, Suggested},
        prelude::*,
        view::Member,
    },
    sim::{
        gears::{Gears, Turn},
        wheel::{Direction, WheelNumber},
    },
};

pub fn plugin(app: &mut App) {
    app.insert_resource(Pick { wheel: WheelNumber::new(1), way: None });
    app.add_systems(Update, follow_playback.in_set(Phase::Aim));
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
    place: CurrentScreen,
    mut pick: ResMut<Pick>,
) {
    let Some(gears) = Gears::within(playback.board()) else { return cues.clear() };
    let first_crank =
        || Pick { wheel: gears.cranks().next().unwrap_or(WheelNumber::new(1)), way: None };
    let opened = cues.read().filter(|cue| matches!(cue, Cue::Opened)).count() > 0;
    if opened || place.is_playing() && !gears.has_crank(pick.wheel) {
        *pick = first_crank();
    }
    if let Some(turn) = suggested.0.filter(|_| suggested.is_changed()).and_then(Gears::move_within)
    {
        *pick = Pick { wheel: turn.wheel, way: Some(turn.direction) };
    }
}
