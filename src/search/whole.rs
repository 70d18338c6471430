//! The space of any puzzle at any size, by way of its whole positions and its ordinary moves.

use crate::sim::{
    Board, Bounded, Status,
    packing::{BitReader, BitWriter, Packable},
    player::{Look, Player, player},
    space::{OnSuccessor, Scout, Space, Successor, parts_for},
    with_puzzle,
};
use std::ops::Range;

/// Added to the guess after a move that is not aimed at the goal. Without it a beam would put off a
/// needful move that makes things look worse, for as long as there is any other to make.
const AIMLESS: u32 = 1 << 30;
/// By how much such a move must lower the guess to be let off.
const GAIN: u32 = 8;
/// The narrowest beam tries only about so many of the moves that are aimed at the goal.
const SAMPLE: usize = 16;
/// It takes the moves as one part, unless they are more than this.
const MOST_AT_ONCE: usize = 1_000;
/// A compact space's guess is made for boards whose positions take fewer words than this.
const SMALL: usize = 12;

/// The board's compact space if it has one, and otherwise its whole one. A board that has both has
/// the whole one as a spare, if it is large enough to be guided better there. Or else its spare is
/// the compact space's detour.
pub(super) fn spaces(board: &Board) -> (Box<dyn Space>, Option<Box<dyn Space>>) {
    with_puzzle!(board, puzzle => {
        let whole = || Box::new(Whole::new(puzzle)) as Box<dyn Space>;
        match puzzle.compact() {
            Some(compact) => {
                let is_guided = compact.start().len() >= SMALL && !puzzle.aims().is_empty();
                let spare = if is_guided { Some(whole()) } else { compact.detour() };
                (compact, spare)
            }
            None => (whole(), None),
        }
    })
}

struct Whole<P: Bounded> {
    start: P,
    moves: Vec<P::Move>,
    parts: usize,
}

impl<P: Bounded> Whole<P> {
    fn new(start: &P) -> Self {
        let moves = start.moves();
        let parts = parts_for(moves.len(), BitWriter::default().pack(start).len());
        Self { start: start.clone(), moves, parts }
    }

    /// The places of one part's moves in the list.
    fn part(&self, part: usize) -> Range<usize> {
        self.moves.len() * part / self.parts..self.moves.len() * (part + 1) / self.parts
    }

    /// Makes each of these moves, and visits its place in the list and the position after it.
    fn for_each_child(
        &self,
        parent: &P,
        moves: impl Iterator<Item = usize>,
        mut visit: impl FnMut(usize, &P),
    ) {
        let mut child = parent.clone();
        for by in moves {
            child.copy_position(parent);
            child.apply(self.moves[by]).expect("a puzzle lists only legal moves");
            visit(by, &child);
        }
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
        self.start.guess()(&self.unpack(position))
    }

    fn parts(&self) -> usize {
        self.parts
    }

    fn expand(&self, position: &[u64], part: usize, most: u32, visit: OnSuccessor) {
        let (mut bound, mut bits) = (self.bound(), BitWriter::default());
        self.for_each_child(&self.unpack(position), self.part(part), |by, child| {
            if let Some(left) = bound(child).filter(|&left| left <= most) {
                visit(Successor { by, alike: 1, left }, bits.pack(child));
            }
        });
    }

    fn explore(&self, position: &[u64], part: usize, most: u32, scout: &mut dyn Scout) {
        // The narrowest beam makes so few moves that it would not pay to survey each part for them.
        let moves = match scout.width() == 1 && self.moves.len() <= MOST_AT_ONCE {
            true if part > 0 => return,
            true => 0..self.moves.len(),
            false => self.part(part),
        };
        let (mut guess, mut bound) = (self.start.guess(), self.bound());
        let (parent, mut bits) = (self.unpack(position), BitWriter::default());
        let (aims, before) = (parent.aims(), guess(&parent));
        let mut is_aimed = vec![aims.is_empty(); self.moves.len()];
        let every = if scout.width() == 1 { (aims.len() / SAMPLE).max(1) } else { 1 };
        aims.into_iter().step_by(every).for_each(|by| is_aimed[by] = true);
        let moves = moves.filter(|&by| every == 1 || is_aimed[by]);
        self.for_each_child(&parent, moves, |by, child| {
            let guess = match guess(child).clamp(1, AIMLESS - 1) {
                _ if child.status() == Status::Won => 0,
                guess if !is_aimed[by] && guess + GAIN > before => guess + AIMLESS,
                guess => guess,
            };
            if scout.wants(by, guess)
                && let Some(left) = bound(child).filter(|&left| left <= most)
            {
                let packed = bits.pack(child);
                scout.offer(Successor { by, alike: 1, left }, guess, packed, packed);
            }
        });
    }

    fn player(&self) -> Option<Box<dyn Player + '_>> {
        let mut look = self.start.look()?;
        let look = move |Reused(position): &Reused<P>, rule| match position.status() {
            Status::Won => Look { gap: 0, usual: None },
            _ => {
                let look = look(position, rule);
                Look { gap: look.gap.max(1), ..look }
            }
        };
        let make = |Reused(position): &mut Reused<P>, by: usize| {
            position.apply(self.moves[by]).is_ok() && position.status() != Status::Lost
        };
        Some(player(Reused(self.start.clone()), look, make))
    }
}

/// A position that takes on another of the same puzzle without allocating.
struct Reused<P>(P);

impl<P: Packable> Clone for Reused<P> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }

    fn clone_from(&mut self, source: &Self) {
        self.0.copy_position(&source.0);
    }
}
