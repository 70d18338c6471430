//! The level editor. It keeps a [`Document`](crate::edit::Document), and shows it through playback.

mod answer;
mod bar;
mod design;
mod draft;
mod file;
mod ideas;
mod layout;
mod lesson;
mod modes;
mod offers;
mod wording;

mod panes;
mod questions;
mod solver;
mod status;
mod study;
mod text;
mod words;

pub use answer::Answer;
use bevy::prelude::*;
pub use draft::follow_in_drafts;
pub use file::{LevelAdded, Request};
pub use ideas::Variety;
pub use offers::{Offers, Wishes};
pub use solver::{Analysis, editor_limits};
pub use study::Study;
pub use wording::list_moves;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        words::plugin,
        modes::plugin,
        solver::plugin,
        ideas::plugin,
        study::plugin,
        offers::plugin,
        design::plugin,
        file::plugin,
        draft::plugin,
        questions::plugin,
    ));
}
