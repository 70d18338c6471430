//! Machines: tiles, with wheels among them.

mod atlas;
mod dial;
mod forecast;
mod layout;
mod lesson;
mod loads;
mod loupe;
mod magnets;
mod sights;
mod snapshot;
mod tiles;
mod tools;
mod view;
mod wheels;

use bevy::prelude::*;
pub use layout::arrow_side;
pub use magnets::Hold;
pub use wheels::Mount;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        forecast::plugin,
        loupe::plugin,
        magnets::plugin,
        sights::plugin,
        tiles::plugin,
        tools::plugin,
        wheels::plugin,
    ));
}
