//! A tiny synthesiser: struck tones and filtered noise, added into a buffer.

use std::{f32::consts::TAU, num::NonZero};

use bevy::math::FloatExt;
use fastrand::Rng;
use rodio::{ChannelCount, SampleRate, buffer::SamplesBuffer};

const RATE: SampleRate = NonZero::new(32_000).expect("the rate is not zero");
const RATE_HZ: f32 = RATE.get() as f32;

/// Mono samples.
pub struct Clip(pub Vec<f32>);

impl Clip {
    pub(super) fn source(&self) -> SamplesBuffer {
        SamplesBuffer::new(ChannelCount::MIN, RATE, self.0.clone())
    }

    pub fn seconds(&self) -> f32 {
        self.0.len() as f32 / RATE_HZ
    }
}

pub(super) struct Synth(Vec<f32>);

impl Synth {
    pub fn new(seconds: f32) -> Self {
        Self(vec![0.0; (seconds * RATE_HZ) as usize])
    }

    /// A sine struck at `start` seconds, whose pitch slides between two frequencies as it dies away.
    pub fn tone(mut self, start: f32, [from, to]: [f32; 2], decay: f32, level: f32) -> Self {
        let mut phase = 0.0;
        self.add(start, decay * 7.0, |time| {
            let left = (-time / decay).exp();
            phase = (phase + to.lerp(from, left) / RATE_HZ).fract();
            (phase * TAU).sin() * left * (time / 0.002).min(1.0) * level
        });
        self
    }

    /// Noise that swells for `attack` seconds and dies away, dulled above a sliding cut-off.
    pub fn noise(
        mut self,
        start: f32,
        [from, to]: [f32; 2],
        [attack, decay]: [f32; 2],
        level: f32,
    ) -> Self {
        let (mut rng, mut poles) = (Rng::with_seed(start.to_bits().into()), [0.0; 2]);
        self.add(start, attack + decay * 7.0, |time| {
            let cutoff = from.lerp(to, (time / (attack + decay)).min(1.0));
            let share = (TAU * cutoff / RATE_HZ).min(1.0);
            poles[0] += (rng.f32() * 2.0 - 1.0 - poles[0]) * share;
            poles[1] += (poles[0] - poles[1]) * share;
            let envelope =
                if time < attack { time / attack } else { ((attack - time) / decay).exp() };
            poles[1] / share.sqrt() * envelope * level
        });
        self
    }

    fn add(&mut self, start: f32, seconds: f32, mut wave: impl FnMut(f32) -> f32) {
        let samples =
            self.0.iter_mut().skip((start * RATE_HZ) as usize).take((seconds * RATE_HZ) as usize);
        samples.enumerate().for_each(|(index, sample)| *sample += wave(index as f32 / RATE_HZ));
    }

    /// Scales the loudest sample to `peak`, and fades the end so that it cannot click.
    pub fn finish(self, peak: f32) -> Clip {
        let (loudest, length) =
            (self.0.iter().fold(f32::EPSILON, |most, sample| sample.abs().max(most)), self.0.len());
        let fade = |index: usize| ((length - 1 - index) as f32 / length as f32 * 5.0).min(1.0);
        Clip(
            self.0
                .iter()
                .enumerate()
                .map(|(index, sample)| sample / loudest * peak * fade(index))
                .collect(),
        )
    }
}
