//! The colours that a theme has, and mixing them.

use bevy::{color::HexColorError, prelude::*};
use bevy_egui::egui::Color32;
use serde::Deserialize;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Colours {
    /// The backdrop at its edges.
    pub night: Paint,
    /// The backdrop behind the board.
    pub halo: Paint,
    pub rock: Paint,
    pub far_rock: Paint,
    pub ground: Paint,
    pub ground_edge: Paint,
    pub pebble: Paint,
    pub panel: Paint,
    /// The timeline's panel, and text fields.
    pub bar: Paint,
    pub card: Paint,
    pub button: Paint,
    pub outline: Paint,
    pub text: Paint,
    pub dim: Paint,
    pub accent: Paint,
    pub on_accent: Paint,
    pub danger: Paint,
    pub mineral: Paint,
    pub mineral_light: Paint,
    pub mineral_dark: Paint,
    /// The line round a cluster.
    pub tile_edge: Paint,
    pub gem: Paint,
    pub iron: Paint,
    pub north: Paint,
    pub south: Paint,
    pub on_pole: Paint,
    /// A grip, and the flash of a hit.
    pub spark: Paint,
    pub brass: Paint,
    pub steel: Paint,
    pub wood: Paint,
    /// The heights, on the posts of the lifts.
    pub on_wood: Paint,
    /// The left miner's coat.
    pub left: Paint,
    /// The right miner's coat.
    pub right: Paint,
    pub skin: Paint,
}

/// A colour that both Bevy and egui can use, written `"#rrggbb"`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Paint(pub Srgba);

impl Paint {
    pub const WHITE: Self = Self(Srgba::WHITE);
    pub const BLACK: Self = Self(Srgba::BLACK);

    #[must_use]
    pub fn mix(self, other: Self, share: f32) -> Self {
        Self(self.0.mix(&other.0, share))
    }

    #[must_use]
    pub fn lighter(self, share: f32) -> Self {
        self.mix(Self::WHITE, share)
    }

    #[must_use]
    pub fn darker(self, share: f32) -> Self {
        self.mix(Self::BLACK, share)
    }

    /// This paint with `opacity` times its own.
    #[must_use]
    pub fn faded(self, opacity: f32) -> Self {
        Self(self.0.with_alpha(self.0.alpha * opacity))
    }

    pub fn linear(self) -> LinearRgba {
        self.0.into()
    }
}

impl From<Paint> for Color32 {
    fn from(paint: Paint) -> Self {
        let [red, green, blue, alpha] = paint.0.to_u8_array();
        Self::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}

impl TryFrom<String> for Paint {
    type Error = HexColorError;

    fn try_from(hex: String) -> Result<Self, HexColorError> {
        Srgba::hex(hex).map(Self)
    }
}
