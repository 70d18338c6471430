//! What panels and dialogs are made of, in egui.

mod context;
mod copier;
mod dialog;
mod faults;
mod field;
mod files;
mod fonts;
mod kit;
mod layout;
mod long_text;
mod pane;
mod pill;
mod prose;
mod style;
mod swatches;
mod toasts;

use bevy::prelude::*;
pub use context::egui_plugin;
pub use copier::Copier;
pub use dialog::{DialogFrame, question_ui};
pub use faults::{Refusal, faults_ui, refuse};
pub use field::{TextField, field_ui, language_ui, paragraphs_ui, pasted_text};
pub use files::{FilePicker, Wanted, file_name};
pub use fonts::{HangulFont, bold, icons, regular, solid_icons};
pub use kit::{UiKit, named};
pub use layout::{bar_in, column_in, fixed_panel, floating, row_ui, scroll_ui, section_ui};
pub use long_text::{at_most_a_page, clipped, paged_ui, text_box_ui};
pub use pane::{AddPanels, Pane, PaneOf, WholeScreen};
pub use pill::{
    PILL_HEIGHT, Pill, pills_ui, plain_text, row_width, set_in_rows, set_to_fit, words_ui,
};
pub use prose::{append_caption, slide_ui};
pub use swatches::{look_menu_ui, swatches_ui};

use crate::game::base::{Dialog, Draw};

pub fn plugin(app: &mut App) {
    app.init_resource::<HangulFont>().init_resource::<FilePicker>();
    app.add_plugins((pane::plugin, style::plugin, copier::plugin));
    app.add_panels(Draw::Dialogs, files::file_ui.run_if(in_state(Dialog::Files)));
    app.add_panels(Draw::Dialogs, faults::refusal_ui.run_if(in_state(Dialog::CannotOpen)));
    app.add_panels(Draw::Front, toasts::toasts_ui);
}
