//! Gear trains: a row of wheels, some with cranks.

mod atlas;
mod controls;
mod deque;
mod diagram;
mod drawing;
mod engine;
mod hand;
mod layout;
mod lesson;
mod overlay;
mod pick;
mod scenery;
mod sights;
mod tally;
mod tools;
mod view;
mod wheels;

use bevy::prelude::*;
pub use engine::Engine;
pub use layout::LAMP;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        controls::plugin,
        drawing::plugin,
        engine::plugin,
        overlay::plugin,
        pick::plugin,
        sights::plugin,
        tools::plugin,
        wheels::plugin,
    ));
}
