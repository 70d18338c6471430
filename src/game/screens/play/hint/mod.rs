//! Hints, as a ladder: the level's own sentence, the next milestone, the next move, and playing it.

mod ladder;
mod milestone;
mod remark;
mod solution;

use bevy::prelude::*;
pub use ladder::{Hinting, Ladder, Rung};
pub use remark::hint_remark;

pub fn plugin(app: &mut App) {
    app.add_plugins((ladder::plugin, milestone::plugin, solution::plugin));
}
