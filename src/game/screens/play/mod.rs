//! The play screen: the board, with a header over it and a footer under it, and on request the tools.
//! It is gated by [`Playing`](crate::game::base::Playing), so it is also the editor's test.

mod answer;
mod board;
mod finale;
mod footer;
mod header;
mod hint;
mod keys;
mod layout;
mod lesson;
mod mark;
mod menu;
mod moves;
mod peek;
mod presenting;
mod remark;
mod remarks;
mod replay;
mod report;
mod result;
mod side;
mod stars;
mod throwers;
mod timeline;
mod tools;

use bevy::prelude::*;
pub use hint::{Hinting, Ladder, Rung};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        answer::plugin,
        board::plugin,
        finale::plugin,
        footer::plugin,
        header::plugin,
        hint::plugin,
        keys::plugin,
    ));
    app.add_plugins((
        layout::plugin,
        mark::plugin,
        menu::plugin,
        peek::plugin,
        presenting::plugin,
        remarks::plugin,
        stars::plugin,
        throwers::plugin,
        tools::plugin,
    ));
}
