//! What the `ron` crate lacks: where each value stands in a text, faults in an author's words, and
//! changing a text without losing its comments.

mod bounds;
mod fate;
pub mod fields;
mod items;
mod locator;
mod node;
mod patch;
mod plain;
mod read;
mod refusal;
mod scan;
mod slips;
mod syntax;
mod value;

pub use bounds::{LONGEST_LIST, NESTING};
pub use fate::{Fate, Origins};
pub use locator::Locator;
pub use node::{Node, Tree};
pub use patch::patch;
pub use read::deserialize;
pub use refusal::{Glossary, suggest};
#[cfg(feature = "game")]
pub use scan::{Token, tokens};
pub use syntax::stated_number;
pub use value::{Value, compact};
