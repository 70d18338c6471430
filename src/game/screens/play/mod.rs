//! The play screen: the board, with a header over it and a footer under it, and on request the tools.
//! It is gated by [`Playing`](crate::game::base::Playing), so it is also the editor's test.

mod advice;
mod answer;
mod board;
mod footer;
mod header;
mod keys;
mod layout;
mod lesson;
mod menu;
mod moves;
mod presenting;
mod remark;
mod remarks;
mod replay;
mod report;
mod result;
mod side;
mod stars;
mod timeline;
mod tools;

pub use advice::{Hinting, Ladder};
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        advice::plugin,
        answer::plugin,
        board::plugin,
        footer::plugin,
        header::plugin,
        keys::plugin,
    ));
    app.add_plugins((
        layout::plugin,
        menu::plugin,
        presenting::plugin,
        remarks::plugin,
        stars::plugin,
        tools::plugin,
    ));
}
