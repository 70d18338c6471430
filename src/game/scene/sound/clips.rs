//! Each sound's recipe.

use fastrand::Rng;

use super::{
    Sound,
    synth::{Clip, Synth},
};
use crate::game::base::Music;

impl Sound {
    /// The loudest sample of its clip.
    pub fn peak(self) -> f32 {
        match self {
            Self::Ambience => 0.05,
            Self::Phrase | Self::Star => 0.09,
            Self::Throw | Self::Grip => 0.1,
            Self::Click | Self::LightLanding | Self::Loss => 0.16,
            Self::Break | Self::Gem | Self::Snap | Self::Clang | Self::Win => 0.2,
            Self::Landing => 0.24,
            Self::HeavyLanding => 0.32,
        }
    }

    /// What has a pitch is in the key of the `music`. It varies with the `count` of times that it was played before.
    pub fn clip(self, music: Music, count: u32) -> Clip {
        let walk = [0, 1, 3, 2, 4, 2][count as usize % 6];
        let notes = |steps: &[i32]| steps.iter().map(|&step| music.pitch(step)).collect::<Vec<_>>();
        let synth =
            match self {
                Self::Throw => Synth::new(0.4).noise(0.04, [400.0, 2600.0], [0.13, 0.05], 1.0),
                Self::Break => chime(Synth::new(0.35), &[2093.0, 2793.0, 1760.0], 0.025, 0.03)
                    .noise(0.0, [5000.0, 900.0], [0.002, 0.045], 3.0),
                Self::Gem => chime(Synth::new(0.7), &notes(&[10, 12, 13, 15]), 0.04, 0.12).noise(
                    0.0,
                    [5000.0, 3000.0],
                    [0.002, 0.03],
                    1.5,
                ),
                // A struck plate's overtones are not whole multiples.
                Self::Clang => [(410.0, 0.14), (1131.0, 0.1), (2215.0, 0.06), (3660.0, 0.03)]
                    .into_iter()
                    .fold(Synth::new(0.6), |synth, (pitch, decay)| {
                        synth.tone(0.0, [pitch; 2], decay, 1.0)
                    })
                    .noise(0.0, [5000.0; 2], [0.001, 0.008], 2.0),
                Self::LightLanding => thud(music.pitch(-5), 0.04),
                Self::Landing => thud(music.pitch(-7), 0.07),
                Self::HeavyLanding => thud(music.pitch(-10), 0.12),
                Self::Grip => Synth::new(0.2).tone(0.0, [220.0, 520.0], 0.05, 1.0).tone(
                    0.0,
                    [331.0, 783.0],
                    0.04,
                    0.4,
                ),
                Self::Click => chime(Synth::new(0.5), &notes(&[walk]), 0.0, 0.09)
                    .tone(0.0, [1500.0, 1200.0], 0.007, 1.0)
                    .noise(0.0, [4500.0; 2], [0.001, 0.005], 1.2),
                Self::Snap => (Synth::new(0.25).tone(0.0, [1900.0, 240.0], 0.03, 1.0)).noise(
                    0.0,
                    [6500.0, 1500.0],
                    [0.001, 0.018],
                    2.4,
                ),
                Self::Win => chime(Synth::new(1.4), &notes(&[0, 2, 3, 5, 7]), 0.09, 0.26),
                Self::Loss => chime(Synth::new(0.9), &notes(&[-1, -2, -5]), 0.15, 0.16),
                Self::Star => chime(Synth::new(0.5), &notes(&[8 + walk]), 0.0, 0.08),
                Self::Phrase => phrase(music, count),
                // Wind in a far passage, and two drips. It ends, so that an idle game falls silent.
                Self::Ambience => (Synth::new(4.6).noise(0.0, [90.0, 210.0], [1.8, 1.4], 1.0))
                    .tone(1.3, [820.0, 1500.0], 0.04, 0.35)
                    .tone(3.1, [640.0, 1180.0], 0.05, 0.2),
            };
        synth.finish(self.peak())
    }
}

/// The next phrase starts after so many beats, over the last one's dying notes.
pub const PHRASE_BEATS: u8 = 8;

/// A bass that goes round four roots, and a tune that wanders over it with rests.
fn phrase(music: Music, count: u32) -> Synth {
    let mut rng = Rng::with_seed(u64::from(count) << 32 | u64::from(music.pitch(1).to_bits()));
    let root = [0, -2, -1, -3][count as usize % 4];
    let mut synth = Synth::new(music.beat * f32::from(PHRASE_BEATS) + 3.0);
    for (beat, step) in [(0.0, root - 5), (0.5, root - 2), (4.0, root - 5), (4.5, root)] {
        synth = synth.tone(beat * music.beat, [music.pitch(step); 2], 1.3, 0.7);
    }
    let mut step = root + 3;
    for half_beat in 2..2 * PHRASE_BEATS - 2 {
        if rng.f32() < if half_beat % 2 == 0 { 0.5 } else { 0.15 } {
            step = (step + rng.i32(-2..=2)).clamp(-1, 7);
            let (start, pitch) = (f32::from(half_beat) * music.beat / 2.0, music.pitch(step));
            // The last is an echo from the cave's wall.
            synth = synth
                .tone(start, [pitch; 2], 0.6, 0.6)
                .tone(start, [pitch * 3.0; 2], 0.1, 0.08)
                .tone(start + 0.75 * music.beat, [pitch; 2], 0.5, 0.15);
        }
    }
    synth
}

/// Bell-like notes, `gap` seconds apart.
fn chime(synth: Synth, notes: &[f32], gap: f32, decay: f32) -> Synth {
    notes.iter().enumerate().fold(synth, |synth, (index, &pitch)| {
        let start = index as f32 * gap;
        synth.tone(start, [pitch; 2], decay, 1.0).tone(start, [pitch * 2.01; 2], decay / 2.0, 0.25)
    })
}

fn thud(pitch: f32, decay: f32) -> Synth {
    let body = Synth::new(decay * 9.0).tone(0.0, [pitch * 0.9, pitch * 0.35], decay, 1.0).tone(
        0.0,
        [pitch; 2],
        decay * 2.0,
        0.5,
    );
    body.noise(0.0, [pitch * 5.0, pitch], [0.003, decay], 0.9)
}
