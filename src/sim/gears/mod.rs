//! Gears: a row of magnetic wheels that carry their neighbours.

mod explain;
mod goal;
mod position;
mod terms;
mod train;
mod turn;

pub use explain::Step;
pub use goal::Goal;
pub use position::Gears;
pub use terms::{Answer, Direction, Pole, Turn, Wheel, WheelNumber};
pub use turn::{Chain, Event, Motion};
