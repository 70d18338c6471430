//! Tiles in a grid: the sticks that break them, what holds them up, and how they fall.
//!
//! ```
//! use lodestone::sim::tiles::Grid;
//!
//! let mut grid = Grid::from_rows(&["x*", "..", "#."])?;
//! grid.settle();
//! assert_eq!(grid.rows(), ["..", "x*", "#."]);
//! # Ok::<(), lodestone::sim::Misfit>(())
//! ```

mod area;
mod bound;
mod columns;
pub(crate) mod compact;
mod edits;
mod explain;
mod fall;
mod goal;
mod grid;
pub(super) mod growth;
pub(super) mod notation;
mod shields;
mod stick;
mod support;
mod survey;
mod terms;

#[doc(hidden)]
pub use area::{Area, Edge, Line, cells_between};
pub(crate) use edits::Drawing;
#[doc(hidden)]
pub use edits::TileEdit;
pub(super) use explain::Replay;
pub use explain::{Gap, Step};
pub(super) use fall::Collapse;
pub use goal::Goal;
pub use grid::Grid;
pub(super) use grid::Word;
pub use stick::{Event, Outcome};
pub(super) use support::Cut;
pub(super) use survey::Survey;
pub use terms::{Cell, Gravity, Height, Side, Tile};

/// Rows in a grid that is read or edited, and cells in a row.
pub(crate) const LONGEST_SIDE: usize = 1_000;
