//! A puzzle as a search sees it: packed positions, the moves between them, and lower bounds.

/// Moves that lead to one position.
#[derive(Clone, Copy)]
pub(crate) struct Successor {
    /// One of them, by its place in the puzzle's list.
    pub by: usize,
    /// How many there are.
    pub alike: usize,
    /// A lower bound on the moves left from there, which is 0 only if it is won.
    pub left: u32,
}

/// Takes a step, and the packed position that it leads to.
pub(crate) type OnSuccessor<'a> = &'a mut dyn FnMut(Successor, &[u64]);

/// The positions that can be reached from one start, each packed into the same number of words.
///
/// Positions that differ in nothing that matters to the goal may be packed alike.
pub(crate) trait Space: Send + Sync {
    /// The first position.
    fn start(&self) -> Vec<u64>;

    /// A lower bound on the moves left: 0 only if it is won, and `None` if it never can be.
    fn left(&self, position: &[u64]) -> Option<u32>;

    /// How far off a win looks, in any unit. It only decides what is tried first.
    fn guess(&self, position: &[u64]) -> u32;

    /// How many parts the moves are split into, so that no call of `expand` takes long.
    fn parts(&self) -> usize {
        1
    }

    /// Visits the steps in one part of the moves, but for those proved to leave more than `most`.
    fn expand(&self, position: &[u64], part: usize, most: u32, visit: OnSuccessor);

    /// Strengthens the bounds, if that costs less than `steps` steps would. Says whether it did.
    fn sharpen(&mut self, _steps: usize) -> bool {
        false
    }
}
