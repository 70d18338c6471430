//! The keys that lead out of a level, or to another view of it.

use super::Hinting;
use crate::{
    game::{
        input::Asked,
        navigation::{Go, ToOpen},
        playback::Playback,
        prelude::*,
    },
    sim::Status,
};

pub fn plugin(app: &mut App) {
    app.add_observer(answer.run_if(in_state(Screen::Play)));
}

fn answer(
    asked: On<Asked>,
    playback: Res<Playback>,
    place: CurrentScreen,
    mut hinting: ResMut<Hinting>,
    mut commands: Commands,
) {
    match **asked {
        Action::Back if hinting.rung.is_some() => hinting.close(),
        Action::Back | Action::Present if place.is_presenting() => {
            commands.set_state(PlayMode::Normal)
        }
        Action::Present => commands.set_state(PlayMode::Presenting),
        Action::Back => commands.set_state(Dialog::Menu),
        Action::Confirm if playback.status() == Status::Won => {
            _ = commands.write_message(Go::Open(ToOpen::Next))
        }
        _ => {}
    }
}
