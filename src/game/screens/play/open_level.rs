//! The level on the play screen, and the ways out of it.

use std::sync::Arc;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Advice, MENU, Par};
use crate::{
    game::{
        base::{Action, PlayMode, Screen, Whereabouts},
        input::Asked,
        playback::Playback,
        profile::{LevelKey, Library, Origin, Records},
        screens::Go,
        widgets::OpenDialog,
    },
    level::Reading,
    sim::Status,
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Screen::Play), |mut commands: Commands| {
        commands.remove_resource::<OpenLevel>()
    });
    app.add_observer(answer.run_if(in_state(Screen::Play)));
}

#[derive(Resource, Clone)]
pub struct OpenLevel {
    pub origin: Origin,
    /// The latest text, which may be faulty while an older one is still on the board.
    pub reading: Arc<Reading>,
    /// Its faults, as `lodestone check` words them.
    pub report: String,
    pub key: LevelKey,
}

/// The attempt on the board, and where its level stands. A level being tested stands nowhere.
#[derive(SystemParam)]
pub struct Attempt<'w> {
    pub playback: Res<'w, Playback>,
    pub par: Res<'w, Par>,
    pub open: Option<Res<'w, OpenLevel>>,
    pub library: Res<'w, Library>,
    pub records: Res<'w, Records>,
}

fn answer(
    asked: On<Asked>,
    playback: Res<Playback>,
    place: Whereabouts,
    mut advice: ResMut<Advice>,
    mut commands: Commands,
) {
    match **asked {
        Action::Back if matches!(*advice, Advice::Thinking { .. }) => *advice = Advice::None,
        Action::Back | Action::Present if place.is_presenting() => {
            commands.set_state(PlayMode::Normal)
        }
        Action::Present => commands.set_state(PlayMode::Presenting),
        Action::Back => commands.insert_resource(OpenDialog::Framed(MENU)),
        Action::Confirm if playback.status() == Status::Won => _ = commands.write_message(Go::Next),
        _ => {}
    }
}
