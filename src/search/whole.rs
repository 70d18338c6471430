//! The space of any puzzle at any size, by way of its whole positions and its ordinary moves.

use crate::sim::{
    Board, Bounded, Progress, Status,
    packing::{BitReader, BitWriter},
    space::{OnSuccessor, Space, Successor},
    with_puzzle,
};

/// Words of positions that one part of an expansion makes.
const WORDS_PER_PART: usize = 1 << 15;

/// The board's compact space if it has one, and otherwise its whole one.
pub(super) fn space(board: &Board) -> Box<dyn Space> {
    with_puzzle!(board, puzzle => puzzle.compact().unwrap_or_else(|| Box::new(Whole::new(puzzle))))
}

struct Whole<P: Bounded> {
    start: P,
    moves: Vec<P::Move>,
    moves_per_part: usize,
}

impl<P: Bounded> Whole<P> {
    fn new(start: &P) -> Self {
        let moves_per_part = WORDS_PER_PART.div_ceil(BitWriter::default().pack(start).len());
        Self { start: start.clone(), moves: start.moves(), moves_per_part }
    }

    fn unpack(&self, position: &[u64]) -> P {
        let mut puzzle = self.start.clone();
        puzzle.unpack(&mut BitReader::new(position));
        puzzle
    }

    fn bound(&self) -> impl FnMut(&P) -> Option<u32> {
        let mut bound = self.start.lower_bound();
        move |position| match position.status() {
            Status::Won => Some(0),
            Status::Open => bound(position).map(|left| left.max(1) as u32),
            Status::Lost => None,
        }
    }
}

impl<P: Bounded<Move: Send + Sync> + Send + Sync> Space for Whole<P> {
    fn start(&self) -> Vec<u64> {
        BitWriter::default().pack(&self.start).to_vec()
    }

    fn left(&self, position: &[u64]) -> Option<u32> {
        self.bound()(&self.unpack(position))
    }

    fn guess(&self, position: &[u64]) -> u32 {
        let puzzle = self.unpack(position);
        let gap = puzzle.progress().map_or(0, Progress::gap) as u32;
        self.bound()(&puzzle).map_or(u32::MAX, |left| 2 * left + gap)
    }

    fn parts(&self) -> usize {
        self.moves.len().div_ceil(self.moves_per_part).max(1)
    }

    fn expand(&self, position: &[u64], part: usize, most: u32, visit: OnSuccessor) {
        let (parent, mut bound, mut bits) =
            (self.unpack(position), self.bound(), BitWriter::default());
        let mut child = parent.clone();
        let moves = self.moves.iter().enumerate().skip(part * self.moves_per_part);
        for (by, &mv) in moves.take(self.moves_per_part) {
            child.copy_position(&parent);
            child.apply(mv).expect("a puzzle lists only legal moves");
            if let Some(left) = bound(&child).filter(|&left| left <= most) {
                visit(Successor { by, alike: 1, left }, bits.pack(&child));
            }
        }
    }
}
