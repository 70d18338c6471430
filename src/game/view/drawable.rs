//! What the window and the editor ask before they take a board.

use crate::{
    search::Limits,
    sim::{Board, with_puzzle},
};

/// Two searches can run at once, and the window has to stay under 512 MB with both.
const SEARCH_BYTES: usize = 96 << 20;

pub trait Drawable {
    /// Refuses a board with more pieces than can be drawn at a useful speed.
    fn check_size(&self) -> Result<(), TooLarge> {
        Ok(())
    }

    /// Whether it needs most of the window's memory to be drawn. It is then far beyond a proof.
    fn is_huge(&self) -> bool {
        false
    }

    /// Whether some of it would fall before the first move, which the rules do not allow.
    fn falls_at_once(&self) -> bool {
        false
    }

    /// What a search of it may use while the window is open.
    fn search_limits(&self) -> Limits {
        let bytes = if self.is_huge() { SEARCH_BYTES / 16 } else { SEARCH_BYTES };
        Limits::default().with_memory(bytes).with_spare_core()
    }
}

impl Drawable for Board {
    fn check_size(&self) -> Result<(), TooLarge> {
        with_puzzle!(self, own => own.check_size())
    }

    fn is_huge(&self) -> bool {
        with_puzzle!(self, own => own.is_huge())
    }

    fn falls_at_once(&self) -> bool {
        with_puzzle!(self, own => own.falls_at_once())
    }
}

/// With the limit in words.
#[derive(Debug, thiserror::Error)]
#[error("the limit for drawing is {0}; `lodestone run` takes larger")]
pub struct TooLarge(pub(crate) crate::text::Saying);

impl From<TooLarge> for crate::text::Wording {
    fn from(why @ TooLarge(limit): TooLarge) -> Self {
        crate::text::wording!("too-large-to-draw", like why, limit)
    }
}
