//! Machines: caves in which some tiles are wheels. Sticks turn them, grips hold weight, slips let go.
//! A turning wheel pulls each magnet that it grips, with all that is joined to the magnet.
//!
//! ```
//! use lodestone::sim::{Puzzle, machine::{Height, Machine}};
//!
//! let wheels = ["NNNNSNNN".parse()?, "NNNNNNNN".parse()?];
//! let mut machine = Machine::from_rows(&["1##", "2.#", "..#"], &wheels)?;
//! machine.apply(Height::new(3))?;
//! assert_eq!(machine.rows(), ["1##", "..#", "2.#"]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bound;
mod candidate;
mod compact;
mod contact;
mod edits;
mod event;
mod explain;
mod goal;
mod magnet;
mod milestones;
mod motion;
mod notation;
mod outlook;
mod packing;
mod position;
mod preview;
mod pull;
mod rows;
mod throw;
mod tweaks;

pub use contact::{Contact, Turning};
#[doc(hidden)]
pub use edits::MachineEdit;
pub use event::{Event, Outcome, Rider};
pub use explain::Step;
pub use goal::Goal;
pub use magnet::{Heading, MagnetContact};
pub use motion::Motion;
pub use position::{Machine, Placed};
pub use preview::{Load, Preview};
pub use pull::{Jam, JamCause, Pull};

pub use super::{
    tiles::{Cell, Grid, Height, Side, Tile},
    wheel::{Direction, Lamp, Pole, Wheel, WheelNumber},
};
