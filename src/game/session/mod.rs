//! Which screen and level are open, and all that goes with playing one.

mod advice;
mod library;
mod navigation;
mod opening;
mod par;
mod record;
mod reload;

pub use advice::Advice;
use bevy::prelude::*;
pub use library::{Library, Shelf};
pub(super) use navigation::enter;
pub use navigation::{Dialog, Go, Presenting, Screen};
pub use opening::{Origin, Session};
pub use par::Par;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        library::plugin,
        navigation::plugin,
        opening::plugin,
        reload::plugin,
        par::plugin,
        advice::plugin,
        record::plugin,
    ));
}
