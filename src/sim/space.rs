//! A puzzle as a search sees it: packed positions, the moves between them, and lower bounds.

use std::ops::Range;

use super::player::Player;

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

impl Successor {
    /// The guess to give a [`Scout`], where `guess` is how far off a win looks if this is not one.
    #[inline]
    pub fn guess(self, guess: impl FnOnce() -> u32) -> u32 {
        if self.left == 0 { 0 } else { guess().max(1) }
    }
}

/// Takes a step, and the packed position that it leads to.
pub(crate) type OnSuccessor<'a> = &'a mut dyn FnMut(Successor, &[u64]);

/// Words of positions that one part of an expansion makes.
const WORDS_PER_PART: usize = 1 << 15;

/// How many parts to split so many `moves` into, if a position takes so many `words`.
pub(crate) fn parts_for(moves: usize, words: usize) -> usize {
    moves.div_ceil(WORDS_PER_PART.div_ceil(words)).max(1)
}

/// Collects the steps that look best, for a beam.
pub(crate) trait Scout {
    /// How many positions of one depth the beam keeps.
    fn width(&self) -> usize;

    /// Whether the step by this move may be kept, given its guess. Ask once for each step.
    fn wants(&mut self, by: usize, guess: u32) -> bool;

    /// Counts so many more steps as work, for those that were made to arrive at a guess.
    fn spend(&mut self, steps: usize);

    /// Takes a step that is wanted. Its guess is 0 if it wins, and never otherwise. Of positions that
    /// have the same `gist` the beam keeps only one. The whole position will do for that.
    fn offer(&mut self, step: Successor, guess: u32, position: &[u64], gist: &[u64]);
}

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

    /// As [`expand`](Self::expand), but where one shortest win is enough. So a space may leave out a
    /// step if another always does as well.
    fn expand_for_one_win(&self, position: &[u64], part: usize, most: u32, visit: OnSuccessor) {
        self.expand(position, part, most, visit);
    }

    /// Whether `expand` is much quicker when `most` leaves none to spare.
    fn is_quick_when_tight(&self) -> bool {
        false
    }

    /// As [`expand`](Self::expand), but for a beam, which proves nothing. So a space may leave out
    /// steps that look useless, and need not pack or bound those that `scout` does not want.
    fn explore(&self, position: &[u64], part: usize, most: u32, scout: &mut dyn Scout) {
        self.expand(position, part, most, &mut |step, next| {
            let guess = step.guess(|| self.guess(next));
            if scout.wants(step.by, guess) {
                scout.offer(step, guess, next, next);
            }
        });
    }

    /// The same puzzle with other guidance, which may serve a beam better. Its bounds may be unsound.
    fn detour(&self) -> Option<Box<dyn Space>> {
        None
    }

    /// A player of whole games, if two sides take turns at the puzzle.
    fn player(&self) -> Option<Box<dyn Player + '_>> {
        None
    }

    /// If the puzzle falls into pieces that cannot affect one another, and several are not yet won:
    /// each of those, with the places of its moves in the puzzle's list.
    fn pieces(&self) -> Vec<(Box<dyn Space>, Range<usize>)> {
        Vec::new()
    }

    /// Strengthens the bounds, if that costs less than `steps` steps would. Says whether it did.
    fn sharpen(&mut self, _steps: usize) -> bool {
        false
    }
}
