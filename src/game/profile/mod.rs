//! The player's settings, records and packs, kept so that no crash, full disk or second copy of the game loses a star.

mod autosave;
mod bindings;
mod days;
mod home;
mod journey;
mod lanterns;
mod library;
mod records;
mod settings;
mod shelf;
mod store;
mod window_size;

use bevy::prelude::*;
pub use bindings::{Bindings, key_name};
pub use days::{Clock, DayResult, Days};
pub use home::Home;
pub use journey::{Journey, Stop};
pub use lanterns::Lanterns;
pub use library::Library;
pub use records::{EndlessTally, LevelKey, Origin, Records};
pub use settings::Settings;
pub use shelf::Shelf;
pub use store::{Store, Trouble};
pub use window_size::WindowSize;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        autosave::plugin::<Settings>,
        autosave::plugin::<Records>,
        autosave::plugin::<WindowSize>,
        settings::plugin,
        library::plugin,
    ));
    app.init_resource::<Lanterns>().init_resource::<Clock>();
}
