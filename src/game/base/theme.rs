//! Colours and timings, from `assets/themes`.

use std::sync::LazyLock;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Colours, Look, Surroundings};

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
    /// It has no depth, light or shadow.
    #[serde(default)]
    pub flat: bool,
    pub colours: Colours,
    #[serde(skip)]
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
        look.inspect(|look| look.recolour(&mut theme.colours, !self.dark));
        theme
    }

    pub fn place(&self) -> Surroundings {
        self.look.map(|look| look.place).unwrap_or_default()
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

/// Seconds at normal speed.
#[derive(Clone, Debug, PartialEq)]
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

impl Default for Timings {
    /// They are set so that every move of a shipped solution is over in under a second.
    fn default() -> Self {
        Self {
            wind_up: 0.14,
            flight: 0.14,
            impact: 0.04,
            tremble: 0.08,
            first_row: 0.115,
            longest_fall: 0.45,
            landing: 0.03,
            grip: 0.06,
            turn: 0.26,
            settle: 0.06,
            between_moves: 0.3,
            explain_step: 2.2,
        }
    }
}
