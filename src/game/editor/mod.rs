//! The level editor. It keeps a [`Document`](crate::edit::Document), and shows it through playback.

mod bar;
mod cave_board;
mod cave_panel;
mod draft;
mod file;
mod gears_board;
mod gears_panel;
mod layout;
mod questions;
mod solver;
mod state;
mod text;

use bevy::prelude::*;
pub use file::Request;
pub use layout::editor_ui;
pub use questions::question_ui;
pub use solver::Analysis;
pub(super) use state::open;
pub use state::{Editor, Source, check_editable};

pub fn plugin(app: &mut App) {
    app.add_plugins((state::plugin, solver::plugin, file::plugin, draft::plugin));
}
