//! Decides what may sound, so that nothing clips or buzzes.

use super::Sound;

/// Seconds before a sound may start again, so that high speeds do not buzz.
const LEAST_GAP: f32 = 0.09;
/// Each swell of ambience overlaps the last by the rest of its length.
const AMBIENCE_GAP: f32 = 3.2;

/// The peaks of all that is sounding never add up to more than full scale.
#[derive(Default)]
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
