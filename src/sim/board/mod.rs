//! Any puzzle as one type, so that the layers above need not be generic.

mod edits;
mod forward;
mod kind;
mod list;
mod queries;
mod tweaks;

pub use forward::{Board, Event, Motion, Move, Outcome};
pub(crate) use forward::{Listed, with_puzzle};
pub use kind::Kind;
pub(crate) use kind::with_kind;
pub(crate) use list::puzzles;
