//! A plugin for each puzzle, and what several of them share. Each puzzle also implements the traits
//! of [`view`](super::view) here.

pub mod cave;
mod clipboard;
pub mod gears;
mod goal_tools;
pub mod machine;
pub mod throwing;
pub mod turning;

use bevy::prelude::*;
pub use clipboard::{Clipboard, Clipping};
use goal_tools::GoalChoice;

use crate::{
    game::{base, playback, scene, widgets},
    sim::puzzles,
};

/// A level of any puzzle on screen, moving, with the floors that it stands on. An export needs no more.
pub fn plugin(app: &mut App) {
    app.add_plugins((base::plugin, widgets::plugin, playback::plugin, scene::plugin));
    app.add_plugins((clipboard::plugin, goal_tools::plugin, throwing::plugin, turning::plugin));
    macro_rules! add_each {
        ($($name:ident in $module:ident moves by $mv:ident edited by $edit:ident,)+) => {
            app.add_plugins(($($module::plugin,)+))
        };
    }
    puzzles!(add_each);
}
