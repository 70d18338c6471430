//! The level editor. It keeps a [`Document`](crate::edit::Document), and shows it through playback.

mod bar;
mod design;
mod draft;
mod file;
mod layout;
mod lesson;
mod modes;

mod panes;
mod questions;
mod solver;
mod status;
mod study;
mod text;
mod words;

use bevy::prelude::*;
pub use draft::follow_in_drafts;
pub use file::{LevelAdded, Request};
pub use solver::{Analysis, editor_limits};
pub use status::list_moves;
pub use study::{Answer, Study};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        layout::plugin,
        words::plugin,
        modes::plugin,
        solver::plugin,
        study::plugin,
        file::plugin,
        draft::plugin,
        questions::plugin,
    ));
}
