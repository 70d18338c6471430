//! Sound, synthesised when the game starts.

mod clips;
mod mixer;
mod speaker;
mod synth;

use bevy::prelude::*;
pub use clips::Sound;
pub use mixer::Mixer;
use speaker::{Speaker, Volumes};
pub use synth::Clip;

use super::{input::Action, playback::Cue, save::Settings, schedule::Phase};

pub fn plugin(app: &mut App) {
    app.init_resource::<Speaker>();
    app.add_systems(
        Update,
        (set_volumes.run_if(resource_changed::<Settings>), play).chain().in_set(Phase::Animate),
    );
}

fn set_volumes(settings: Res<Settings>, speaker: Res<Speaker>) {
    let heard = |percent: u8| {
        if settings.muted { 0.0 } else { (f32::from(percent.min(100)) / 100.0).powi(2) }
    };
    speaker.set(Volumes {
        effects: heard(settings.effects_volume),
        ambience: heard(settings.ambience_volume),
    });
}

fn play(mut cues: MessageReader<Cue>, mut actions: MessageReader<Action>, speaker: Res<Speaker>) {
    let active = !cues.is_empty() || actions.read().count() > 0;
    for sound in cues.read().filter_map(Sound::for_cue).chain(active.then_some(Sound::Ambience)) {
        speaker.play(sound);
    }
}
