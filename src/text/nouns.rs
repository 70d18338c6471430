//! The things that several messages count or name.

use super::{Saying, wording};

pub const CASE: Saying = wording!("case", "case");
pub const CELL: Saying = wording!("cell", "cell");
pub const ROW: Saying = wording!("row", "row");
pub const THROW: Saying = wording!("throw", "throw");
pub const TOOTH: Saying = wording!("tooth", "tooth");
pub const TURN: Saying = wording!("turn", "turn");
pub const WHEEL: Saying = wording!("wheel", "wheel");
