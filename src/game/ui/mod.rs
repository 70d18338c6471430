//! The screens, in egui. Each panel is a system that takes the `Ui` to draw in, so tests can run the
//! real panels against the real app with no window.

mod board;
mod context;
mod dialogs;
mod files;
mod helpers;
mod long_text;
mod picker;
pub(super) mod play;
mod root;
mod title;
mod toasts;

use bevy::prelude::*;
pub(super) use board::{annotate, board_ui, set_stage};
pub(super) use context::panels_plugin;
pub use context::whole_screen;
pub(super) use dialogs::ExportForm;
pub(super) use files::{FilePicker, Purpose, file_name};
pub(super) use helpers::{Panels, faults_ui, floating, scroll_ui};
pub(super) use long_text::{at_most_a_page, clipped, paged_ui, text_box_ui};
pub use root::root_ui;

pub fn plugin(app: &mut App) {
    app.add_plugins((dialogs::plugin, files::plugin));
}
