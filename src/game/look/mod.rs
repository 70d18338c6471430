//! Theme, language and type: what the game and its exports look and read like.

mod fonts;
mod kit;
mod style;
mod theme;
mod words;

use bevy::prelude::*;
pub use fonts::{HangulFont, bold, icons, regular, solid_icons};
pub use kit::{Kit, named};
pub use style::dress;
pub use theme::{Calm, Colours, Paint, Theme, ThemeName, Timings};
pub(crate) use words::say;
pub use words::{Language, Words};

pub fn plugin(app: &mut App) {
    app.init_resource::<Theme>()
        .init_resource::<Calm>()
        .init_resource::<Words>()
        .init_resource::<HangulFont>();
}
