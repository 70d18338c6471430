//! RON as a tree that knows where each value stands, and as values to write or to patch in.

mod bounds;
mod fate;
mod fields;
mod items;
mod node;
mod patch;
mod scan;
mod serialize;
mod slips;
mod syntax;
mod value;

pub use bounds::{LONGEST_LIST, NESTING};
pub use fate::{Fate, Origins};
pub use fields::Fields;
pub use node::Node;
pub use patch::{patch, patch_following};
#[cfg(feature = "game")]
pub use scan::{Token, tokens};
pub use syntax::{Tree, stated_number};
pub use value::{Names, Value};
