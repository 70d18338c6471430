//! Feeds playback commands and time, and publishes its cues.

use super::{Command, Cue, Play, Playback};
use crate::{
    game::{prelude::*, view::Member},
    sim::Move,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Command>().add_message::<Cue>();
    app.init_resource::<Playback>().init_resource::<Speed>().init_resource::<TickShare>();
    app.init_resource::<Suggested>();
    app.insert_resource(Time::<Fixed>::from_hz(CLOCK_HZ));
    app.add_systems(OnExit(BoardShown), |mut commands: MessageWriter<Command>| {
        _ = commands.write(Command::Play(Play::Finish))
    });
    app.add_systems(FixedUpdate, tick.run_if(|playback: Res<Playback>| playback.is_running()));
    app.add_systems(
        Update,
        (scale_time.run_if(resource_changed::<Speed>), obey, share_the_tick)
            .chain()
            .in_set(Phase::Playback),
    );
}

/// Ticks differ in how long they are shown, so the clock is finer than the shortest common one.
const CLOCK_HZ: f64 = 240.0;

/// Speed scales time and never the tick, so it cannot change a result.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    Times(f32),
    Instant,
}

impl Speed {
    pub const ALL: [Self; 7] = [
        Self::Times(0.25),
        Self::Times(0.5),
        Self::Times(1.0),
        Self::Times(2.0),
        Self::Times(4.0),
        Self::Times(8.0),
        Self::Instant,
    ];

    /// The next speed up or down the list.
    #[must_use]
    pub fn shifted(self, by: isize) -> Self {
        let here = Self::ALL.iter().position(|&speed| speed == self).unwrap_or_default();
        Self::ALL[here.saturating_add_signed(by).min(Self::ALL.len() - 1)]
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self::Times(1.0)
    }
}

/// How far the latest tick is through its time on screen, from 0 to 1. Views ease by it.
#[derive(Resource, Default, PartialEq)]
pub struct TickShare(pub f32);

/// The move that a hint is showing, for the controls to point at.
#[derive(Resource, Default, PartialEq)]
pub struct Suggested(pub Option<Move>);

/// A run condition: the puzzle on the board is `P`.
pub fn on_board<P: Member>(playback: Res<Playback>) -> bool {
    P::within(playback.board()).is_some()
}

/// A run condition: another level has been opened.
pub fn level_opened(mut cues: MessageReader<Cue>) -> bool {
    cues.read().filter(|cue| matches!(cue, Cue::Opened)).count() > 0
}

/// A run condition: there has been a cue, or the latest tick has just had all its time on screen.
pub fn tick_changed(mut cues: MessageReader<Cue>, share: Res<TickShare>) -> bool {
    cues.read().count() > 0 || share.is_changed() && share.0 == 1.0
}

fn tick(
    time: Res<Time>,
    theme: Res<Theme>,
    mut playback: ResMut<Playback>,
    mut cues: MessageWriter<Cue>,
) {
    playback.advance(time.delta_secs(), &theme.timings);
    cues.write_batch(playback.outbox.drain(..));
}

fn scale_time(speed: Res<Speed>, mut time: ResMut<Time<Virtual>>) {
    time.set_relative_speed(match *speed {
        Speed::Times(times) => times,
        Speed::Instant => 1.0,
    });
}

fn obey(
    mut commands: ResMut<Messages<Command>>,
    speed: Res<Speed>,
    theme: Res<Theme>,
    mut playback: ResMut<Playback>,
    mut cues: MessageWriter<Cue>,
) {
    for command in commands.drain() {
        playback.obey(command);
    }
    if *speed == Speed::Instant && playback.is_running() {
        playback.hurry();
    }
    if theme.is_changed() {
        playback.recut();
    }
    if playback.is_changed() {
        cues.write_batch(playback.outbox.drain(..));
    }
}

fn share_the_tick(
    clock: Res<Time<Fixed>>,
    playback: Res<Playback>,
    mut share: ResMut<TickShare>,
    mut awake: MessageWriter<KeepAwake>,
) {
    share.set_if_neq(TickShare(playback.share(clock.overstep().as_secs_f32())));
    if playback.is_running() || playback.is_changed() {
        awake.write_default();
    }
}
