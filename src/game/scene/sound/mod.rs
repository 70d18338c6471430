//! Sound and music, synthesised as they are played.

mod clips;
mod list;
mod mixer;
mod speaker;
mod synth;

pub use list::Sound;
pub use mixer::Mixer;
use speaker::Speaker;
pub use speaker::Volumes;

use crate::game::{playback::Cue, prelude::*};

/// Sounds are asked for whether or not there is a speaker.
pub fn plugin(app: &mut App) {
    app.add_message::<PlaySound>().add_systems(Update, announce.in_set(Phase::Animate));
}

pub fn speaker_plugin(app: &mut App) {
    app.init_resource::<Speaker>().init_resource::<Volumes>();
    app.add_systems(
        Update,
        (
            set_volumes.run_if(resource_changed::<Volumes>),
            tune,
            play.run_if(not(in_state(Screen::Title))),
        )
            .chain()
            .in_set(Phase::Dress),
    );
}

#[derive(Message)]
pub struct PlaySound(pub Sound);

fn announce(mut cues: MessageReader<Cue>, mut sounds: MessageWriter<PlaySound>) {
    sounds.write_batch(cues.read().filter_map(|cue| match cue {
        Cue::Won => Some(PlaySound(Sound::Win)),
        Cue::Lost => Some(PlaySound(Sound::Loss)),
        _ => None,
    }));
}

fn set_volumes(volumes: Res<Volumes>, speaker: Res<Speaker>) {
    speaker.set(*volumes);
}

/// The music is the place's, and rests while the player is in another window.
fn tune(
    look: Res<WantedLook>,
    window: Single<&Window>,
    mut told: Local<Option<(Music, bool)>>,
    speaker: Res<Speaker>,
) {
    let wanted = (look.0.map_or_else(Music::default, |look| look.music), window.focused);
    if told.replace(wanted) != Some(wanted) {
        speaker.tune(wanted.0, wanted.1);
    }
}

fn play(
    mut cues: MessageReader<Cue>,
    mut actions: MessageReader<Action>,
    mut sounds: MessageReader<PlaySound>,
    speaker: Res<Speaker>,
) {
    let active = cues.read().count() + actions.read().count() > 0;
    for sound in sounds.read().map(|asked| asked.0).chain(active.then_some(Sound::Ambience)) {
        speaker.play(sound);
    }
}
