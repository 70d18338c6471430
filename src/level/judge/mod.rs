//! The input formats of judge problems 2933, 18500, 15662, 14891 and 4013.

mod case;
mod cases;
mod cave;
mod embedded;
mod gears;
mod kinds;
mod lines;
mod numbered;
mod promise;
mod write;

pub use case::Case;
use lines::Lines;
pub use promise::broken_promise;
pub(crate) use write::left_out;
pub use write::{Inexpressible, to_judge};

use super::wrapping;
use crate::text::Faults;

/// The cases in `text`. There is at least one, unless a fault stops the reading.
pub(super) fn read(text: &str, faults: &mut Faults) -> Option<Vec<Case>> {
    let bare = embedded::bare(text);
    let cases = cases::read(Lines::new(bare.as_deref().unwrap_or(text)), bare.is_some(), faults);
    faults.keep(cases)
}

/// Whether there is a case somewhere in `text`, sound or not.
pub(super) fn holds_a_case(text: &str) -> bool {
    kinds::hold_a_case(wrapping::lines(embedded::bare(text).as_deref().unwrap_or(text)))
}
