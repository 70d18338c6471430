//! What the parts of one search share: the puzzle, the limits, and all that is known so far.

use std::{cell::OnceCell, ops::Range, time::Instant};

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

/// How much work a search may do before it settles for what it has, in the unit of [`Run::work`].
#[derive(Clone, Copy)]
pub(super) struct Patience {
    pub with_a_win: usize,
    pub without: usize,
}

impl Patience {
    pub const ENDLESS: Self = Self { with_a_win: usize::MAX, without: usize::MAX };
    pub const ANY_WIN: Self = Self { with_a_win: 0, ..Self::ENDLESS };
}

pub(super) struct Run<'a> {
    pub space: Box<dyn Space>,
    /// The moves in one part of an expansion.
    pub breadth: usize,
    /// The words in a position.
    pub stride: usize,
    /// The shortest win known.
    pub best: Option<Vec<Move>>,

    /// No win is shorter than this.
    pub at_least: u32,
    /// Only a win in fewer moves than this is of interest.
    pub ceiling: u32,
    /// Moves tried so far, those of a large puzzle counting for more. This is the clock by which
    /// turns are taken, since it reads the same on any machine.
    pub work: usize,
    pub patience: Patience,
    /// A win is of interest only because it ends the search, so little work goes into finding one.
    pub seeks_only_a_refutation: bool,
    /// Bytes held by a part of the search that is waiting its turn.
    pub held: usize,
    /// Positions seen so far.
    pub positions: usize,
    /// If the puzzle is a piece of another, what to report of that one.
    pub of_whole: Option<Effort>,
    /// Another space of the same puzzle, which may guide a beam better.
    spare: Option<Box<dyn Space>>,
    limits: &'a Limits,
    moves: Vec<Move>,
    threads: OnceCell<usize>,
    began: Instant,
}

impl<'a> Run<'a> {
    pub fn new(board: &Board, limits: &'a Limits) -> Self {
        let (space, spare) = super::whole::spaces(board);
        let mut run = Self { spare, ..Self::of(space, board.moves(), limits) };
        if board.status() == Status::Lost {
            run.at_least = NEVER;
        }
        run
    }

    fn of(space: Box<dyn Space>, moves: Vec<Move>, limits: &'a Limits) -> Self {
        let start = space.start();
        Self {
            threads: OnceCell::new(),
            breadth: moves.len().div_ceil(space.parts()).max(1),
            best: None,
            spare: None,
            of_whole: None,
            at_least: space.left(&start).unwrap_or(NEVER),
            ceiling: NEVER,
            work: 0,
            patience: Patience::ENDLESS,
            seeks_only_a_refutation: false,
            held: 0,
            limits,
            began: Instant::now(),
            stride: start.len(),
            positions: 1,
            space,
            moves,
        }
    }

    /// Does `work` in the spare space, if there is one.
    pub fn in_spare_space<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.swap_spaces();
        let done = work(self);
        self.swap_spaces();
        done
    }

    fn swap_spaces(&mut self) {
        if let Some(spare) = &mut self.spare {
            std::mem::swap(&mut self.space, spare);
            self.breadth = self.moves.len().div_ceil(self.space.parts()).max(1);
            self.stride = self.space.start().len();
        }
    }

    /// A search for each independent piece, if the puzzle falls apart.
    pub fn pieces(&self) -> Vec<Self> {
        let piece = |(space, moves): (_, Range<usize>)| Self {
            began: self.began,
            ..Self::of(space, self.moves[moves].to_vec(), self.limits)
        };
        self.space.pieces().into_iter().map(piece).collect()
    }

    /// How many moves the puzzle lists.
    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// Whether nothing of interest is left to find.
    pub fn is_over(&self) -> bool {
        self.at_least >= self.ceiling
    }

    /// Notes a win, given by the places of its moves in the puzzle's list.
    pub fn found(&mut self, path: &[usize]) {
        self.know(path.iter().map(|&by| self.moves[by]).collect());
    }

    /// Notes a win, unless it is too long to be of interest.
    pub fn know(&mut self, win: Vec<Move>) {
        if win.len() < self.ceiling as usize {
            (self.ceiling, self.best) = (win.len() as u32, Some(win));
        }
    }

    /// Notes that no win is shorter than `moves`, unless it is as long as the ceiling.
    pub fn proved(&mut self, moves: u32) {
        self.at_least = self.at_least.max(moves.min(self.ceiling));
    }

    /// Strengthens the bounds, if that costs less than so much `work`. Says whether it did.
    pub fn sharpen(&mut self, work: usize) -> bool {
        let sharper = self.space.sharpen(work.min(self.most_work()));
        if sharper {
            self.proved(self.space.left(&self.space.start()).unwrap_or(NEVER));
        }
        sharper
    }

    /// The work in all at which the search's patience ends.
    pub fn most_work(&self) -> usize {
        if self.best.is_some() { self.patience.with_a_win } else { self.patience.without }
    }

    /// How many parts of expansions to do next, at `breadth` steps each. Batches grow with the search.
    pub fn batch(&self, breadth: usize) -> usize {
        let wanted = (self.positions / 4).min(self.limits.positions_after(self.positions));
        let least = LEAST_STEPS.min(BATCH_WORDS.0 / self.stride);
        (wanted.clamp(least, BATCH_WORDS.1 / self.stride) / breadth).max(1)
    }

    /// As many threads as so many steps are worth.
    pub fn crew(&self, steps: usize) -> Crew {
        match self.work_of(steps) / WORK_PER_THREAD {
            0 | 1 => Crew(1),
            wanted => Crew(wanted.min(*self.threads.get_or_init(|| self.limits.threads()))),
        }
    }

    pub fn work_of(&self, steps: usize) -> usize {
        steps * self.stride.div_ceil(8)
    }

    pub fn spend(&mut self, steps: usize, positions: usize) {
        self.work += self.work_of(steps);
        self.positions += positions;
    }

    pub fn effort(&self) -> Effort {
        let (best, at_least) = (self.best.as_ref().map(Vec::len), self.at_least as usize);
        let (positions, own) = (self.positions, Effort { positions: 0, at_least, best });
        Effort { positions, ..self.of_whole.unwrap_or(own) }
    }

    /// Reports progress, and says whether the search may go on to hold `bytes` more.
    pub fn check(&self, bytes: usize) -> Result<(), GaveUp> {
        // A quarter more allows for tables, and for what the allocator keeps of parts that have ended.
        let bytes = (self.held + bytes) / 4 * 5;
        let bytes = if self.positions > Id::MOST { usize::MAX } else { bytes };
        self.limits.check(self.began, bytes, self.effort())?;
        if self.work < self.most_work() { Ok(()) } else { Err(GaveUp::Positions) }
    }
}
