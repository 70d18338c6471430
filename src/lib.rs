//! Lodestone: puzzles of falling mineral, of magnetic gears, and of machines made of both.
//!
//! [`sim`] holds the rules, [`level`] reads and writes levels, and [`search`] solves them. These
//! three are the public library; none of them needs the `game` feature.

#![warn(missing_docs)]

#[doc(hidden)]
pub mod cli;
mod disk;
#[doc(hidden)]
pub mod edit;
#[cfg(feature = "game")]
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod lab;
pub mod level;
pub mod search;
pub mod sim;
mod text;
