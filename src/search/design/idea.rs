//! What a win comes to, once its idle moves and the order of its independent moves are set aside.

use std::{
    fmt,
    hash::{BuildHasher, Hash},
};

use foldhash::quality::FixedState;

use crate::sim::{Board, Feat, Move, Puzzle, Status, tiles::Grid, wheel::Wheel};

/// In a longer win, moves are tried for idleness only one at a time.
const LONGEST_FOR_PAIRS: usize = 32;

/// One way to win, shown by one of its solutions. It displays as that is typed, with the idle moves in brackets.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Idea {
    /// A win that has this idea.
    pub moves: Vec<Move>,
    /// The places of its [idle moves](idle_moves).
    pub idle: Vec<usize>,
    /// What its other moves show.
    pub feats: Vec<Feat>,
    /// How many of those only break a tile.
    pub(super) plain: usize,
    /// The sum of those moves' [`effect`]s, which is the same in any order.
    pub(super) effects: u64,
}

impl Idea {
    /// The idea of `win`, a list of legal moves that wins on `board`.
    pub fn of(board: &Board, win: &[Move]) -> Self {
        let idle = idle_moves(board, win);
        let (mut position, mut effects, mut shown) = (board.clone(), 0_u64, Vec::new());
        let mut plain = 0;
        for (place, &mv) in win.iter().enumerate() {
            if idle.binary_search(&place).is_ok() {
                position.pass();
            } else {
                let before = position.clone();
                shown.extend(position.perform(mv).unwrap_or_default());
                effects = effects.wrapping_add(effect(&before, &position));
                plain += usize::from(only_breaks(&before, &position));
            }
        }
        let feats = board.feats().iter().copied().filter(|feat| shown.contains(feat)).collect();
        Self { moves: win.into(), idle, feats, plain, effects }
    }

    /// Whether the moves that are not idle change the same cells and turn the same wheels in both.
    pub fn is_like(&self, other: &Self) -> bool {
        self.effects == other.effects
    }
}

impl fmt::Display for Idea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let written = |(place, mv): (usize, &Move)| {
            if self.idle.contains(&place) { format!("({mv})") } else { mv.to_string() }
        };
        f.write_str(&Vec::from_iter(self.moves.iter().enumerate().map(written)).join(" "))
    }
}

/// The places, counted from 0, of the moves of `win` that do nothing toward it: it would still win if
/// they all only passed the turn. A miss is idle, and so are the breaking of a tile that was in
/// nobody's way, and two turns that undo each other. Moves that do not win have none.
///
/// ```
/// use lodestone::{level, search::idle_moves};
///
/// let file = r##"Level(format: 3, title: "Wall", puzzle: Cave(rows: ["..", "#*"], goal: Shatter))"##;
/// let reading = level::read("wall", file);
/// let board = &reading.level().ok_or("faulty")?.board;
/// let win = level::read_moves(board, "2 1").map_err(|_| "illegal")?;
/// assert_eq!(idle_moves(board, &win), [0]);
/// # Ok::<(), &str>(())
/// ```
pub fn idle_moves(board: &Board, win: &[Move]) -> Vec<usize> {
    let mut kept: Vec<_> = win.iter().copied().map(Some).collect();
    if wins(board.clone(), &kept) {
        let pairs_too = win.len() <= LONGEST_FOR_PAIRS;
        while pass_over(board, &mut kept, false) || pairs_too && pass_over(board, &mut kept, true) {
        }
    }
    (0..win.len()).filter(|&place| kept[place].is_none()).collect()
}

/// Takes out each move, or each pair, that `kept` wins without. Says whether there was any.
fn pass_over(board: &Board, kept: &mut [Option<Move>], in_pairs: bool) -> bool {
    let (mut position, mut found) = (board.clone(), false);
    for first in 0..kept.len() {
        let seconds = if in_pairs { first + 1..kept.len() } else { first..first + 1 };
        for second in seconds {
            let (was, other) = (kept[first], kept[second]);
            if was.is_none() || other.is_none() {
                continue;
            }
            (kept[first], kept[second]) = (None, None);
            if wins(position.clone(), &kept[first..]) {
                found = true;
            } else {
                (kept[first], kept[second]) = (was, other);
            }
        }
        play(&mut position, kept[first]);
    }
    found
}

fn wins(mut position: Board, moves: &[Option<Move>]) -> bool {
    moves.iter().all(|&mv| play(&mut position, mv)) && position.status() == Status::Won
}

/// `None` passes. Says whether the move was legal.
fn play(position: &mut Board, mv: Option<Move>) -> bool {
    match mv {
        Some(mv) => return position.apply(mv).is_ok(),
        None => position.pass(),
    }
    true
}

/// A hash of what a move did: which cells it changed and how, and which way it turned each wheel.
/// Two moves that do not affect each other have the same effects in either order.
pub(super) fn effect(before: &Board, after: &Board) -> u64 {
    let [before, after] = [before, after].map(Board::contents);
    let [was, is] = [before.solids, after.solids].map(|solids| {
        solids.into_iter().flat_map(|grid| grid.tiles()).map(hash).fold(0, u64::wrapping_add)
    });
    let way = |(was, is): (&Wheel, &Wheel)| [0, 1].iter().position(|&by| was.turned(by) == *is);
    let turns: Vec<_> = before.wheels.iter().zip(&after.wheels).map(way).collect();
    hash((is.wrapping_sub(was), turns))
}

/// Whether nothing turned, fell or moved.
fn only_breaks(before: &Board, after: &Board) -> bool {
    let [before, after] = [before, after].map(Board::contents);
    let stayed =
        |(was, is): (&Grid, &Grid)| is.tiles().all(|(cell, tile)| was.get(cell) == Some(tile));
    before.wheels == after.wheels && before.solids.zip(after.solids).is_some_and(stayed)
}

fn hash(value: impl Hash) -> u64 {
    FixedState::default().hash_one(value)
}
