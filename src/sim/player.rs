//! A puzzle as a search that rehearses whole games sees it: one position, and a mark to go back to.

use super::{Progress, Puzzle};

/// A rule of thumb: the row to dig in, of those where the goal wants tiles broken.
#[derive(Clone, Copy, Default)]
pub(crate) enum Rule {
    /// This one wins soonest by itself.
    #[default]
    Lowest,
    Highest,
    Cheapest,
    Costliest,
}

/// How a game stands.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    /// How much is still wrong, which is 0 only if the game is won. It may be small in a position
    /// that can never be won, since a near miss is worth knowing of.
    pub gap: u32,
    /// The move that the rule makes, by its place in the puzzle's list. Where rules of thumb apply,
    /// the gap is roughly the moves left.
    pub usual: Option<usize>,
}

impl Look {
    /// By the tally that a player is shown, and with no rule of thumb.
    pub fn at(position: &impl Puzzle) -> Self {
        Self { gap: position.progress().map_or(0, Progress::gap) as u32, usual: None }
    }
}

/// Plays a puzzle in which two sides take turns. It begins at the start, with its mark there.
pub(crate) trait Player {
    /// How the game stands now, and what `rule` would do.
    fn look(&mut self, rule: Rule) -> Look;

    /// Makes the move at this place in the puzzle's list. Says whether the game may go on.
    fn make(&mut self, by: usize) -> bool;

    /// Puts the mark at the present position.
    fn mark(&mut self);

    /// Goes back to the mark.
    fn rewind(&mut self);
}

/// A player of positions of any type.
pub(crate) fn player<'a, T: Clone + 'a>(
    start: T,
    look: impl FnMut(&T, Rule) -> Look + 'a,
    make: impl Fn(&mut T, usize) -> bool + 'a,
) -> Box<dyn Player + 'a> {
    Box::new(Game { marked: start.clone(), now: start, look, make })
}

struct Game<T, L, M> {
    marked: T,
    now: T,
    look: L,
    make: M,
}

impl<T: Clone, L: FnMut(&T, Rule) -> Look, M: Fn(&mut T, usize) -> bool> Player for Game<T, L, M> {
    fn look(&mut self, rule: Rule) -> Look {
        (self.look)(&self.now, rule)
    }

    fn make(&mut self, by: usize) -> bool {
        (self.make)(&mut self.now, by)
    }

    fn mark(&mut self) {
        self.marked.clone_from(&self.now);
    }

    fn rewind(&mut self) {
        self.now.clone_from(&self.marked);
    }
}
