//! The level editor. It keeps a [`Document`](crate::edit::Document), and shows it through playback.

mod bar;
mod design;
mod draft;
mod file;
mod layout;
mod modes;
mod opening;
mod questions;
mod solver;
mod status;
mod study;
mod text;
mod words;

use bevy::prelude::*;
pub use draft::follow_in_drafts;
pub use file::Request;
use layout::editor_ui;
pub use modes::WayOut;
pub use opening::{Source, check_editable};
pub use questions::{DRAFT, UNSAVED};
pub use solver::{Analysis, editor_limits};
pub use study::{Answer, Study};
use text::TextShown;

use crate::game::{base::Screen, screens::screen_plugin};

pub fn plugin(app: &mut App) {
    screen_plugin(Screen::Editor, editor_ui)(app);
    app.init_resource::<TextShown>();
    app.add_plugins((
        modes::plugin,
        solver::plugin,
        study::plugin,
        file::plugin,
        draft::plugin,
        questions::plugin,
    ));
}
