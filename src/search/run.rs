//! What the parts of one search share: the puzzle, the limits, and all that is known so far.

use std::{cell::OnceCell, time::Instant};

use super::{Effort, GaveUp, Limits, crew::Crew, shard::Id};
use crate::sim::{Board, Move, Puzzle, Status, space::Space};

/// Steps in the smallest batch, unless they would be too many words.
const LEAST_STEPS: usize = 256;
/// Words of positions in the smallest batch and in the largest. Limits are checked between batches.
const BATCH_WORDS: (usize, usize) = (1 << 13, 1 << 18);
/// The work that repays the start of a thread.
const WORK_PER_THREAD: usize = 1 << 11;

/// More moves than any win takes.
pub(super) const NEVER: u32 = u32::MAX;

pub(super) struct Run<'a> {
    pub space: Box<dyn Space>,
    /// The moves in one part of an expansion.
    pub breadth: usize,
    /// The shortest win known.
    pub best: Option<Vec<Move>>,
    /// No win is shorter than this.
    pub at_least: u32,
    /// Only a win in fewer moves than this is of interest.
    pub ceiling: u32,
    /// Moves tried so far, those of a large puzzle counting for more. This is the clock by which
    /// turns are taken, since it reads the same on any machine.
    pub work: usize,
    /// Bytes held by a part of the search that is waiting its turn.
    pub held: usize,
    limits: &'a Limits,
    moves: Vec<Move>,
    threads: OnceCell<usize>,
    began: Instant,
    stride: usize,
    positions: usize,
}

impl<'a> Run<'a> {
    pub fn new(board: &Board, limits: &'a Limits) -> Self {
        let (space, moves) = (super::whole::space(board), board.moves());
        let start = space.start();
        Self {
            threads: OnceCell::new(),
            breadth: moves.len().div_ceil(space.parts()).max(1),
            best: None,
            at_least: space
                .left(&start)
                .filter(|_| board.status() != Status::Lost)
                .unwrap_or(NEVER),
            ceiling: NEVER,
            work: 0,
            held: 0,
            limits,
            began: Instant::now(),
            stride: start.len(),
            positions: 1,
            space,
            moves,
        }
    }

    /// Whether nothing of interest is left to find.
    pub fn is_over(&self) -> bool {
        self.at_least >= self.ceiling
    }

    /// Notes a win, given by the places of its moves in the puzzle's list.
    pub fn found(&mut self, path: Vec<usize>) {
        self.know(path.into_iter().map(|by| self.moves[by]).collect());
    }

    /// Notes a win.
    pub fn know(&mut self, win: Vec<Move>) {
        if self.best.as_ref().is_none_or(|best| win.len() < best.len()) {
            self.ceiling = self.ceiling.min(win.len() as u32);
            self.best = Some(win);
        }
    }

    /// Notes that no win is shorter than `moves`, unless it is as long as the ceiling.
    pub fn proved(&mut self, moves: u32) {
        self.at_least = self.at_least.max(moves.min(self.ceiling));
    }

    /// How many parts of expansions to do next. Batches grow with the search.
    pub fn batch(&self) -> usize {
        let wanted = (self.positions / 4).min(self.limits.positions_after(self.positions));
        let least = LEAST_STEPS.min(BATCH_WORDS.0 / self.stride);
        (wanted.clamp(least, BATCH_WORDS.1 / self.stride) / self.breadth).max(1)
    }

    /// As many threads as so many steps are worth.
    pub fn crew(&self, steps: usize) -> Crew {
        match self.work_of(steps) / WORK_PER_THREAD {
            0 | 1 => Crew(1),
            wanted => Crew(wanted.min(*self.threads.get_or_init(|| self.limits.threads()))),
        }
    }

    fn work_of(&self, steps: usize) -> usize {
        steps * self.stride.div_ceil(8)
    }

    pub fn spend(&mut self, steps: usize, positions: usize) {
        self.work += self.work_of(steps);
        self.positions += positions;
    }

    /// Reports progress, and says whether the search may go on to hold `bytes` more.
    pub fn check(&self, bytes: usize) -> Result<(), GaveUp> {
        let best = self.best.as_ref().map(Vec::len);
        let effort = Effort { positions: self.positions, at_least: self.at_least as usize, best };
        // An eighth more allows for what the allocator keeps of the parts that have ended.
        let bytes = (self.held + bytes) / 8 * 9;
        let bytes = if self.positions > Id::MOST { usize::MAX } else { bytes };
        self.limits.check(self.began, bytes, effort)
    }
}
