//! Caves: sticks thrown from alternate sides break mineral, and loose clusters fall.

mod explain;
mod fall;
mod goal;
mod grid;
mod position;
mod support;
mod terms;
mod throw;

pub use explain::{Gap, Step};
pub use goal::Goal;
pub use grid::Grid;
pub use position::Cave;
pub use terms::{Cell, Gravity, Height, Side, Tile};
pub use throw::{Event, Motion, Outcome};
