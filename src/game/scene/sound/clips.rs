//! Each sound's recipe.

use super::{
    Sound,
    synth::{Clip, Synth},
};

impl Sound {
    /// The loudest sample of its clip.
    pub fn peak(self) -> f32 {
        match self {
            Self::Ambience => 0.05,
            Self::Throw | Self::Grip => 0.1,
            Self::Click | Self::LightLanding | Self::Loss => 0.16,
            Self::Break | Self::Gem | Self::Snap | Self::Clang | Self::Win => 0.2,
            Self::Landing => 0.24,
            Self::HeavyLanding => 0.32,
        }
    }

    pub fn clip(self) -> Clip {
        let synth =
            match self {
                Self::Throw => Synth::new(0.4).noise(0.04, [400.0, 2600.0], [0.13, 0.05], 1.0),
                Self::Break => chime(Synth::new(0.35), &[2093.0, 2793.0, 1760.0], 0.025, 0.03)
                    .noise(0.0, [5000.0, 900.0], [0.002, 0.045], 3.0),
                Self::Gem => chime(Synth::new(0.7), &[1568.0, 2093.0, 2637.0, 3136.0], 0.04, 0.12)
                    .noise(0.0, [5000.0, 3000.0], [0.002, 0.03], 1.5),
                // A struck plate's overtones are not whole multiples.
                Self::Clang => [(410.0, 0.14), (1131.0, 0.1), (2215.0, 0.06), (3660.0, 0.03)]
                    .into_iter()
                    .fold(Synth::new(0.6), |synth, (pitch, decay)| {
                        synth.tone(0.0, [pitch; 2], decay, 1.0)
                    })
                    .noise(0.0, [5000.0; 2], [0.001, 0.008], 2.0),
                Self::LightLanding => thud(150.0, 0.04),
                Self::Landing => thud(100.0, 0.07),
                Self::HeavyLanding => thud(62.0, 0.12),
                Self::Grip => Synth::new(0.2).tone(0.0, [220.0, 520.0], 0.05, 1.0).tone(
                    0.0,
                    [331.0, 783.0],
                    0.04,
                    0.4,
                ),
                Self::Click => (Synth::new(0.14).tone(0.0, [1500.0, 1200.0], 0.007, 1.0))
                    .tone(0.035, [620.0, 480.0], 0.016, 0.9)
                    .noise(0.0, [4500.0; 2], [0.001, 0.005], 1.2),
                Self::Snap => (Synth::new(0.25).tone(0.0, [1900.0, 240.0], 0.03, 1.0)).noise(
                    0.0,
                    [6500.0, 1500.0],
                    [0.001, 0.018],
                    2.4,
                ),
                Self::Win => {
                    chime(Synth::new(1.4), &[523.3, 659.3, 784.0, 1046.5, 1318.5], 0.09, 0.26)
                }
                Self::Loss => chime(Synth::new(0.9), &[311.1, 261.6, 196.0], 0.15, 0.16),
                // Wind in a far passage, and two drips. It ends, so that an idle game falls silent.
                Self::Ambience => (Synth::new(4.6).noise(0.0, [90.0, 210.0], [1.8, 1.4], 1.0))
                    .tone(1.3, [820.0, 1500.0], 0.04, 0.35)
                    .tone(3.1, [640.0, 1180.0], 0.05, 0.2),
            };
        synth.finish(self.peak())
    }
}

/// Bell-like notes, `gap` seconds apart.
fn chime(synth: Synth, notes: &[f32], gap: f32, decay: f32) -> Synth {
    notes.iter().enumerate().fold(synth, |synth, (index, &pitch)| {
        let start = index as f32 * gap;
        synth.tone(start, [pitch; 2], decay, 1.0).tone(start, [pitch * 2.01; 2], decay / 2.0, 0.25)
    })
}

fn thud(pitch: f32, decay: f32) -> Synth {
    let body = Synth::new(decay * 6.0).tone(0.0, [pitch * 1.8, pitch * 0.7], decay, 1.0);
    body.noise(0.0, [pitch * 9.0, pitch * 2.0], [0.003, decay], 0.9)
}
