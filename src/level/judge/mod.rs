//! The input formats of judge problems 2933, 18500, 15662 and 14891.

mod cave;
mod gears;
mod lines;
mod promise;
mod write;

use lines::{Lines, symbols};
pub use promise::broken_promise;
pub(crate) use write::left_out;
pub use write::{Inexpressible, to_judge};

use super::{Fault, reading::Found, wrapping};
use crate::{sim::cave::Tile, text::Faults};

pub(super) fn read(text: &str, faults: &mut Faults) -> Option<Found> {
    let mut lines = Lines::new(text);
    while lines.peek().is_some_and(wrapping::is_input_heading) {
        lines.next();
    }
    let help = "give a RON level, a share code, or judge text: a cave starts with `rows columns`, \
                and gears with a count or a wheel";
    let result = match lines.peek() {
        None => Err(Fault::unreadable(0..0, "there is nothing to read", help)),
        Some(first) if cave::starts(first, lines.peek_second()) => cave::read(&mut lines, faults),
        Some(first) if gears::starts(first) => gears::read(&mut lines, faults),
        Some(first) if first.contains('\x1b') => Err(lines.fault(
            first,
            "this holds a terminal's colour codes",
            "copy the text again without them",
        )),
        Some(first) if symbols(first).all(|(c, _)| Tile::from_symbol(c).is_ok()) => Err(lines
            .fault(
                first,
                "the cave's size is missing",
                "put a line `rows columns` before the rows",
            )),
        Some(first) => Err(lines.fault(first, "this is not the start of a level", help)),
    };
    faults.keep(result)
}
