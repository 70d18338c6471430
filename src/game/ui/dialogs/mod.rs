//! What opens in front of a screen.

mod endless;
mod export;
mod frame;
mod help;
mod menu;
mod open;
mod settings;

use bevy::prelude::App;
pub use export::{ExportForm, ExportRequest};
pub use frame::dialog_ui;

pub fn plugin(app: &mut App) {
    app.add_plugins(export::plugin);
}
