//! RON as a tree that knows where each value stands, and as values to write or to patch in.

mod bounds;
mod fields;
mod node;
mod patch;
mod scan;
mod serialize;
mod slips;
mod syntax;
mod value;

pub use bounds::{LONGEST_LIST, NESTING};
pub use fields::Fields;
pub use node::Node;
pub use patch::patch;
#[cfg(feature = "game")]
pub use scan::{Token, tokens};
pub use syntax::{Tree, stated_number};
pub use value::{Names, Value};
