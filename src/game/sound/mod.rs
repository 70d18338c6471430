//! Sound, synthesised when the game starts.

mod clips;
mod mixer;
mod synth;

pub use clips::Sound;
pub use mixer::{Mixer, plugin};
pub use synth::Clip;
