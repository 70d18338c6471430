//! Progress and settings, kept so that no crash, full disk or second copy of the game loses a star.

mod autosave;
mod home;
mod progress;
mod settings;
mod store;

use bevy::prelude::*;
pub use home::Home;
pub use progress::{LevelKey, Progress};
pub use settings::Settings;
pub use store::{Saved, Store, Trouble};

pub fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin::<Settings>, autosave::plugin::<Progress>, settings::plugin));
}
