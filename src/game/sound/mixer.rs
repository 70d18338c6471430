//! Plays the sounds that cues call for, as long as there is headroom for them.

use bevy::{
    audio::{AddAudioSource, Volume},
    prelude::*,
};

use super::{Clip, Sound};
use crate::game::{input::Action, playback::Cue, save::Settings, schedule::Phase};

pub fn plugin(app: &mut App) {
    app.add_audio_source::<Clip>().init_resource::<Mixer>();
    app.add_systems(
        Update,
        (play, set_volumes.run_if(resource_changed::<Settings>)).in_set(Phase::Animate),
    );
}

/// Seconds before a sound may start again, so that high speeds do not buzz.
const LEAST_GAP: f32 = 0.09;
/// Each swell of ambience overlaps the last by the rest of its length.
const AMBIENCE_GAP: f32 = 3.2;

/// Decides what may sound. The peaks of all that is sounding never add up to more than full scale.
#[derive(Resource, Default)]
pub struct Mixer {
    /// Each sound, with when it started and when it ends.
    sounding: Vec<(Sound, f32, f32)>,
}

impl Mixer {
    /// Whether `sound`, which lasts `seconds`, may start at time `now`.
    pub fn admit(&mut self, sound: Sound, seconds: f32, now: f32) -> bool {
        self.sounding.retain(|&(_, _, end)| end > now);
        let gap = if sound == Sound::Ambience { AMBIENCE_GAP } else { LEAST_GAP };
        let too_soon =
            self.sounding.iter().any(|&(other, start, _)| other == sound && now - start < gap);
        // Room is kept for the fanfare, which must never be the sound left out.
        let kept = if sound == Sound::Win { 0.0 } else { Sound::Win.peak() };
        let load: f32 = self.sounding.iter().map(|(other, ..)| other.peak()).sum();
        let admitted = !too_soon && load + sound.peak() + kept <= 1.0;
        self.sounding.extend(admitted.then_some((sound, now, now + seconds)));
        admitted
    }
}

#[derive(Component)]
struct Voice {
    sound: Sound,
    ends: f32,
}

fn volume(sound: Sound, settings: &Settings) -> f32 {
    let percent =
        if sound == Sound::Ambience { settings.ambience_volume } else { settings.effects_volume };
    if settings.muted { 0.0 } else { (f32::from(percent.min(100)) / 100.0).powi(2) }
}

fn play(
    mut commands: Commands,
    (mut cues, mut actions): (MessageReader<Cue>, MessageReader<Action>),
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    (mut mixer, mut assets): (ResMut<Mixer>, ResMut<Assets<Clip>>),
    mut clips: Local<Vec<(Handle<Clip>, f32)>>,
    voices: Query<(Entity, &Voice)>,
) {
    if clips.is_empty() {
        clips.extend(
            Sound::ALL.map(Sound::clip).map(|clip| (assets.add(clip.clone()), clip.seconds())),
        );
    }
    let now = time.elapsed_secs();
    // With no audio device nothing ever finishes playing, so voices go by the clock.
    voices
        .iter()
        .filter(|(_, voice)| voice.ends + 0.5 < now)
        .for_each(|(entity, _)| commands.entity(entity).despawn());

    let active = !cues.is_empty() || actions.read().count() > 0;
    for sound in cues.read().filter_map(Sound::for_cue).chain(active.then_some(Sound::Ambience)) {
        let ((clip, seconds), volume) = (clips[sound as usize].clone(), volume(sound, &settings));
        if volume > 0.0 && mixer.admit(sound, seconds, now) {
            let how = PlaybackSettings::ONCE.with_volume(Volume::Linear(volume));
            commands.spawn((Voice { sound, ends: now + seconds }, AudioPlayer(clip), how));
        }
    }
}

fn set_volumes(settings: Res<Settings>, mut voices: Query<(&Voice, &mut AudioSink)>) {
    for (voice, mut sink) in &mut voices {
        sink.set_volume(Volume::Linear(volume(voice.sound, &settings)));
    }
}
