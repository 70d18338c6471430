//! All the shortest solutions, and the moves that they begin with.

use std::{collections::HashMap, time::Instant};

use crate::{
    search::{
        GaveUp, Limits, Verdict,
        anytime::{Patience, search},
        run::Run,
        solve,
    },
    sim::{Board, Move, Puzzle, packing::BitWriter, with_puzzle},
};

/// Positions that pack into more words than this are not worth their memory to remember.
const MOST_WORDS: usize = 64;

/// The first `most` shortest solutions, in the order of [`Puzzle::moves`].
///
/// ```
/// use lodestone::{level, search::{Limits, shortest_solutions}};
///
/// let file = r#"Level(format: 3, title: "Twig", puzzle: Cave(rows: ["x*", "x."], goal: Deliver))"#;
/// let reading = level::read("twig", file);
/// let board = &reading.level().ok_or("faulty")?.board;
/// let all = shortest_solutions(board, 10, &Limits::default()).solved().ok_or("unsolved")?;
/// assert_eq!(all.iter().map(|moves| level::write_moves(moves)).collect::<Vec<_>>(), ["1", "2"]);
/// # Ok::<(), &str>(())
/// ```
pub fn shortest_solutions(board: &Board, most: usize, limits: &Limits) -> Verdict<Vec<Vec<Move>>> {
    Oracle::consult(board, limits, |oracle, par| {
        let (moves, mut all) = (board.moves(), Vec::new());
        // Each position on the way, with the moves from it that are still to be tried.
        let (mut way, mut made) = (vec![(board.clone(), moves.iter())], Vec::new());
        while all.len() < most
            && let Some((position, untried)) = way.last_mut()
        {
            if made.len() == par {
                all.push(made.clone());
            } else if let Some(&mv) = untried.next() {
                if let Some(next) = oracle.on_course(position, mv, par - made.len())? {
                    way.push((next, moves.iter()));
                    made.push(mv);
                }
                continue;
            }
            way.pop();
            made.pop();
        }
        Ok(all)
    })
}

/// The first moves after which the level can still be won at par.
pub fn first_moves(board: &Board, limits: &Limits) -> Verdict<Vec<Move>> {
    Oracle::consult(board, limits, |oracle, par| {
        let test = |mv| oracle.on_course(board, mv, par).map(|next| next.map(|_| mv)).transpose();
        board.moves().into_iter().filter(|_| par > 0).filter_map(test).collect()
    })
}

/// Says which positions can be won in so many moves, and remembers.
struct Oracle<'a> {
    limits: &'a Limits,
    began: Instant,
    known: HashMap<(Vec<u64>, usize), bool>,
}

impl<'a> Oracle<'a> {
    /// Solves `board`, and then hands its par to `ask`.
    fn consult<T>(
        board: &Board,
        limits: &'a Limits,
        ask: impl FnOnce(&mut Self, usize) -> Result<T, GaveUp>,
    ) -> Verdict<T> {
        let mut oracle = Self { limits, began: Instant::now(), known: HashMap::new() };
        solve(board, limits).and_then(|solution| {
            oracle.remember(board.clone(), &solution);
            ask(&mut oracle, solution.len())
        })
    }

    /// The position after `mv`, if that can begin a win in `left` moves. No shorter win may exist.
    fn on_course(&mut self, from: &Board, mv: Move, left: usize) -> Result<Option<Board>, GaveUp> {
        let mut next = from.clone();
        next.apply(mv).expect("a puzzle lists only legal moves");
        let key = key(&next, left - 1);
        if let Some(&wins) = key.as_ref().and_then(|key| self.known.get(key)) {
            return Ok(wins.then_some(next));
        }
        let limits = self.limits.left_since(self.began);
        let mut run = Run::new(&next, &limits);
        run.ceiling = left as u32;
        run.check(0)?;
        let ending = search(&mut run, Patience::ANY_WIN);
        let Some(win) = run.best else {
            ending?;
            self.known.extend(key.map(|key| (key, false)));
            return Ok(None);
        };
        self.remember(next.clone(), &win);
        Ok(Some(next))
    }

    fn remember(&mut self, mut position: Board, win: &[Move]) {
        for (made, &mv) in win.iter().enumerate() {
            self.known.extend(key(&position, win.len() - made).map(|key| (key, true)));
            position.apply(mv).expect("the moves of a win are legal");
        }
    }
}

fn key(position: &Board, left: usize) -> Option<(Vec<u64>, usize)> {
    let packed = with_puzzle!(position, puzzle => BitWriter::default().pack(puzzle).to_vec());
    (packed.len() <= MOST_WORDS).then_some((packed, left))
}
