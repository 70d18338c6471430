//! Wording and editing the goals of any puzzle that has wheels.

mod goals;
mod wording;

pub use goals::wheel_goals_ui;
pub use wording::{describe_turn, describe_wheel_goal, lamps_of, name_on_wheel};
