//! What puzzles with wheels share: the words and tools for their goals, and looking ahead.

mod goals;
mod outlook;
mod wording;

pub use goals::wheel_goals_ui;
pub use outlook::{Sight, WheelPart, Wheeled, plugin, plugin_for};
pub use wording::{describe_turn, describe_wheel_goal, lamps_of, name_on_wheel};
