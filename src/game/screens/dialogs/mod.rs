//! The dialogs that can be opened from more than one screen.

mod credits;
mod endless;
mod export;
mod help;
mod open;
mod packs;
mod settings;

use bevy::prelude::*;
pub use credits::CREDITS;
pub use endless::ENDLESS;
pub use export::{EXPORT, ExportForm, ask_to_export, export_progress_ui};
pub use help::HELP;
pub use open::OPEN;
pub use packs::PACKS;
pub use settings::SETTINGS;

pub fn plugin(app: &mut App) {
    app.add_plugins((export::plugin, help::plugin));
}
