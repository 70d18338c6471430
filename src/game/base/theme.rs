//! Colours and timings, from `assets/themes`.

use bevy::{color::HexColorError, prelude::*};
use bevy_egui::egui::Color32;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

use super::Look;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ThemeName {
    #[default]
    Dark,
    Light,
    Contrast,
    /// Only for exports, and so never saved.
    #[serde(skip)]
    Print,
}

#[derive(Resource, Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Theme {
    #[serde(skip)]
    pub name: ThemeName,
    pub dark: bool,
    /// It has no scenery, and a picture in it is cropped to the board and its caption.
    #[serde(default)]
    pub bare: bool,
    pub colours: Colours,
    pub timings: Timings,
    /// What the colours have been changed by.
    #[serde(skip)]
    pub look: Option<&'static Look>,
}

/// In the order of [`ThemeName`].
static THEMES: LazyLock<[Theme; 4]> = LazyLock::new(|| {
    let texts = [
        include_str!("../../../assets/themes/dark.ron"),
        include_str!("../../../assets/themes/light.ron"),
        include_str!("../../../assets/themes/contrast.ron"),
        include_str!("../../../assets/themes/print.ron"),
    ];
    texts.map(|text| ron::from_str(text).expect("the built-in themes are tested"))
});

impl Theme {
    pub fn named(name: ThemeName) -> Self {
        Self { name, ..THEMES[name as usize].clone() }
    }

    #[must_use]
    pub fn wearing(&self, look: Option<&'static Look>) -> Self {
        let look = look.filter(|_| !self.bare);
        let mut theme = Self { look, ..self.clone() };
        look.inspect(|look| look.recolour(&mut theme.colours));
        theme
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::named(ThemeName::default())
    }
}

/// Reduced motion: no particles, shake, tremble or bounce.
#[derive(Resource, Default, PartialEq)]
pub struct ReducedMotion(pub bool);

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
    /// The left thrower's coat.
    pub left: Paint,
    /// The right thrower's coat.
    pub right: Paint,
    pub skin: Paint,
}

/// Seconds at normal speed.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timings {
    pub wind_up: f32,
    /// Across a whole cave.
    pub flight: f32,
    /// After a hit that loosens nothing.
    pub impact: f32,
    pub tremble: f32,
    /// The first row of a fall. Later rows follow from steady acceleration.
    pub first_row: f32,
    /// Gravity is made stronger in a cave so tall that a fall could take longer than this.
    pub longest_fall: f32,
    pub landing: f32,
    pub grip: f32,
    pub turn: f32,
    pub settle: f32,
    pub between_moves: f32,
    pub explain_step: f32,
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
