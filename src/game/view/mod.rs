//! What the game asks of a puzzle, and the terms that it asks in. No floor but `puzzles` knows more
//! of any puzzle than this.

mod atlas;
mod canvas;
mod framing;
mod puzzle;
mod sound;
mod stage;
mod steps;
mod table;
mod workbench;

pub use atlas::Atlas;
pub use canvas::{Canvas, Marks};
pub use framing::{Framing, LeastScales, Subject, Viewer};
pub use puzzle::{Member, Occupants, Tiled, TooLarge, View, Wording};
pub use sound::Sound;
pub use stage::Stage;
pub use steps::{Moment, Steps, ticks_until};
pub use table::{AnyView, Views};
pub use workbench::Workbench;
