//! Sound, synthesised when the game starts.

mod clips;
mod mixer;
mod speaker;
mod synth;

use bevy::prelude::*;
pub use mixer::Mixer;
use speaker::Speaker;
pub use speaker::Volumes;

use crate::game::{
    base::{Action, Phase},
    playback::Cue,
    view::{Sound, Views},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>().init_resource::<Volumes>();
    app.add_systems(
        Update,
        (set_volumes.run_if(resource_changed::<Volumes>), play).chain().in_set(Phase::Animate),
    );
}

/// A sound that no move makes.
#[derive(Message)]
pub struct Chime(pub Sound);

fn set_volumes(volumes: Res<Volumes>, speaker: Res<Speaker>) {
    speaker.set(*volumes);
}

fn play(
    mut cues: MessageReader<Cue>,
    mut actions: MessageReader<Action>,
    mut chimes: MessageReader<Chime>,
    views: Res<Views>,
    speaker: Res<Speaker>,
) {
    let active = !cues.is_empty() || actions.read().count() > 0;
    let called_for = cues.read().filter_map(|cue| Sound::for_cue(cue, *views));
    let called_for = called_for.chain(chimes.read().map(|chime| chime.0));
    for sound in called_for.chain(active.then_some(Sound::Ambience)) {
        speaker.play(sound);
    }
}
