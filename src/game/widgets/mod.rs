//! What panels and dialogs are made of, in egui. Each panel is a system that takes the `Ui` to draw
//! in, so tests can run the real panels against the real app with no window.

mod context;
mod dialog;
mod faults;
mod field;
mod files;
mod fonts;
mod kit;
mod layout;
mod long_text;
mod panels;
mod pill;
mod style;
mod toasts;

use bevy::prelude::*;
pub use context::{panels_plugin, whole_screen};
pub use dialog::{Dialog, OpenDialog, dialog_ui};
pub use faults::{CANNOT_OPEN, Refusal, faults_ui, refuse};
pub use field::{field_ui, pasted_text};
pub use files::{FilePicker, Wanted, file_name};
pub use fonts::{HangulFont, bold, icons, regular, solid_icons};
pub use kit::{Kit, card_ui, named};
pub use layout::{fixed_panel, floating, row_ui, scroll_ui, section_ui};
pub use long_text::{at_most_a_page, clipped, paged_ui, text_box_ui};
pub use panels::{PanelFn, Panels};
pub use pill::{
    PILL_HEIGHT, Pill, pills_ui, plain_text, row_width, set_in_rows, set_to_fit, words_ui,
};
pub use style::dress;
pub use toasts::toasts_ui;

pub fn plugin(app: &mut App) {
    app.init_resource::<HangulFont>().init_resource::<FilePicker>();
    app.add_plugins(dialog::plugin);
}
