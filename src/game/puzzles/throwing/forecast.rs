//! What the aimed throw would bring down.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    game::{
        base::{KeepAwake, Playing},
        playback::Playback,
        profile::Settings,
        scene::tiles::{Aim, WouldFall},
        view::Member,
    },
    sim::tiles::{Cell, Height},
};

pub fn plugin(app: &mut App) {
    app.add_systems(OnExit(Playing), |mut marked: ResMut<WouldFall>| marked.0.clear());
}

/// What a puzzle needs in order to mark it.
#[derive(SystemParam)]
pub struct Forecaster<'w> {
    playback: Res<'w, Playback>,
    aim: Res<'w, Aim>,
    settings: Res<'w, Settings>,
    playing: Res<'w, State<Playing>>,
    marked: ResMut<'w, WouldFall>,
    awake: MessageWriter<'w, KeepAwake>,
}

impl Forecaster<'_> {
    /// Asks `would_fall` again if a `P` is on the board and anything has changed.
    pub fn update<P: Member>(&mut self, would_fall: impl FnOnce(&P, Height) -> Vec<Vec<Cell>>) {
        let Self { playback, aim, settings, playing, marked, awake } = self;
        let changed = playback.is_changed()
            || aim.is_changed()
            || settings.is_changed()
            || playing.is_added();
        if let Some(puzzle) = P::within(playback.board()).filter(|_| changed) {
            let wanted = settings.fall_preview && playback.awaits_move();
            let clusters = if wanted { would_fall(puzzle, aim.0) } else { Vec::new() };
            marked.set_if_neq(WouldFall(clusters.into_iter().flatten().collect()));
            awake.write_default();
        }
    }
}
