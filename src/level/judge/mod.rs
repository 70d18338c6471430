//! The input formats of judge problems 2933, 18500, 15662, 14891 and 4013.

mod case;
mod cases;
mod cave;
mod embedded;
mod gears;
mod kinds;
mod lines;
mod literal;
mod missed;
mod mistake;
mod numbered;
mod promise;
mod write;

pub use case::Case;
use cases::Reader;
pub(super) use kinds::is_mostly_a_case;
use lines::Lines;
pub use mistake::Mistake;
pub use promise::broken_promise;
pub(crate) use write::left_out;
pub use write::{Inexpressible, to_judge};

use super::{limits, wrapping};
use crate::text::Faults;

/// The cases in `text`. There is at least one, unless a fault stops the reading.
pub(super) fn read(text: &str, faults: &mut Faults) -> Option<Vec<Case>> {
    let bare = embedded::bare(text);
    let mut reader = Reader::new(Lines::new(bare.as_deref().unwrap_or(text)), bare.is_some());
    let ended = reader.read();
    // A case that was missed is the cause of whatever else went wrong.
    if let Some(missed) = missed::find(text, &reader.skipped) {
        return faults.keep(Err(missed));
    }
    faults.0.append(&mut reader.faults.0);
    faults.keep(ended.map(|()| reader.cases))
}

/// Whether there is a case somewhere in `text`, sound or not.
pub(super) fn holds_a_case(text: &str) -> bool {
    let searched = 0..text.floor_char_boundary(limits::SOURCE_BYTES);
    kinds::hold_a_case(wrapping::lines(embedded::bare(text).as_deref().unwrap_or(text)))
        || missed::find(text, &[searched]).is_some()
}
