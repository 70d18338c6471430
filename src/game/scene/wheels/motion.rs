//! How wheels and grips move through the ticks of a turn.

use std::f32::consts::{FRAC_PI_4, PI};

use bevy::prelude::*;

/// Teeth still to go, as a negative number, at `share` of the turn.
pub fn turn_lead(share: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped(share) - 1.0
}

/// Teeth gone too far at `share` of the settling.
pub fn settle_lead(share: f32) -> f32 {
    (share * PI).sin() * (1.0 - share) * 0.07
}

/// The rotation of a wheel that has turned so many teeth clockwise.
pub fn turned_by(teeth: f32) -> Quat {
    Quat::from_rotation_z(-teeth * FRAC_PI_4)
}

/// A grip's size at `share` of the flash, which reaches it at share `due`.
pub fn flash_size(share: f32, due: f32) -> f32 {
    1.0 + (1.0 - (share - due).abs() * 2.5).max(0.0) * 0.9
}

/// A grip's size at `share` of a turn that parts its teeth.
pub fn parting_size(share: f32) -> f32 {
    (1.0 - share * 2.5).max(0.0)
}
