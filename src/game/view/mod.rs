//! What the game asks of a puzzle, and the terms that it asks in. There is a small trait for each
//! asker. Every puzzle implements them in `puzzles`, and a `Board` passes each call to its own.

mod atlas;
mod canvas;
mod diagram;
mod drawable;
mod framing;
mod member;
mod panes;
mod picture;
mod stage;
mod steps;
mod text;
mod timing;
mod workbench;

pub use atlas::{Atlas, atlas_of};
pub use canvas::Canvas;
pub use diagram::{Diagram, Diagrammed, Fork};
pub use drawable::{Drawable, TooLarge};
pub use framing::{Framing, LeastScales, Subject, Viewer};
pub use member::Member;
pub use panes::{Aiming, Drawing, EditorTools, OverBoard, PlayTools};
pub use picture::{Marks, Pictured};
pub use stage::Stage;
pub use steps::{Explained, Moment, Rounds, Steps, ticks_until};
pub use text::{Described, PuzzleText, advice, mistake_name, title_of};
pub use timing::Timed;
pub use workbench::Workbench;
