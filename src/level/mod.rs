//! Text to [`Level`] and back: RON, judge text and share codes, with faults that say where.
//!
//! ```
//! use lodestone::{level, sim::Puzzle};
//!
//! let reading = level::read("input", "2 2\nx.\nxx\n1\n1\n");
//! let level = reading.level().ok_or(reading.to_string())?;
//! assert_eq!(level.end().answer(), "..\nxx");
//! # Ok::<(), String>(())
//! ```
//!
//! A [`Level`] also goes through serde in the shape of its file. That has no help for a faulty one.
//!
//! ```
//! use lodestone::level::Level;
//!
//! let file = r#"Level(format: 3, title: "Twig", puzzle: Cave(rows: ["x*", "x."], goal: Deliver))"#;
//! let level: Level = ron::from_str(file)?;
//! assert_eq!(ron::from_str::<Level>(&ron::to_string(&level)?)?, level);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod archive;
mod code;
mod encoding;
mod judge;
pub mod limits;
mod lineage;
mod look;
mod model;
mod moves;
mod pack;
mod reading;
mod ron;
mod wrapping;

pub use archive::enclosing_zip;
pub use code::{is_code, to_code};
#[cfg(feature = "game")]
pub(crate) use encoding::Encoding;
pub(crate) use judge::left_out;
pub use judge::{Case, Inexpressible, Mistake, broken_promise, to_judge};
pub use look::looks;
pub use model::{LANGUAGES, Level, Translation};
pub(crate) use model::{keyed_step, step_key};
pub use moves::{read_moves, write_moves};
pub(crate) use pack::Listing;
pub use pack::{Entry, Pack, PackFolder, Renames, Section, ZipReport, file_name_for};
pub use reading::{Form, Reading, open, read, read_bytes, read_from};
pub use ron::{Heading, to_ron};

#[cfg(feature = "game")]
pub(crate) use crate::text::ron::{Token, tokens};
pub use crate::text::{Fault, Place, Severity};
