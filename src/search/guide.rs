//! Hints that come quickly, from the best win known, and that always lead to a win.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use super::{
    GaveUp, Limits,
    anytime::{Patience, search},
    run::Run,
};
use crate::sim::{Board, History, Move, Puzzle};

/// The work spent on bettering a win, which is some tens of milliseconds.
const BRIEF: usize = 1 << 20;
/// The work spent on finding any win before an earlier position is tried: a few seconds.
const LONG: usize = 1 << 25;

/// What to do at a history's playhead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Advice {
    /// Play on.
    Play {
        /// Moves that win from here.
        moves: Vec<Move>,
        /// It is proved that no fewer do.
        shortest: bool,
        /// Whether the level can still be won in par.
        par: Reach,
    },
    /// No win was found from here, but one was from an earlier position.
    GoBack {
        /// How many moves had been made at the last such position.
        to: usize,
        /// It is proved that there is no win from here.
        proved: bool,
    },
    /// The level could never be won.
    Unsolvable,
    /// No win was found from any position so far.
    GaveUp(GaveUp),
}

/// Whether a win in par is still to be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The moves advised win in par.
    InReach,
    /// It is proved that none is. The last position known to have one came after this many moves.
    Missed(usize),
    /// Par was not given, or the search could not tell.
    Unknown,
}

/// Gives the hints for one level, and remembers the wins that it has found.
///
/// A hint is never longer than what is left of the one before, so following them ends in a win.
/// Clones share their memory: keep one, and hand a clone to each thread that works out a hint.
#[derive(Clone, Debug, Default)]
pub struct Guide {
    /// Each from the start of the level.
    wins: Arc<Mutex<Vec<Vec<Move>>>>,
}

impl Guide {
    /// Notes moves that win from the start, such as a level's own. Any that do not are ignored.
    pub fn remember(&self, win: &[Move]) {
        let mut wins = self.wins();
        if !wins.iter().any(|known| known == win) {
            wins.push(win.to_vec());
        }
    }

    /// Works out advice from where the player stands. Once it has a win it looks only briefly for a
    /// shorter one, whatever the limits allow.
    pub fn advise(&self, history: &History<Board>, par: Option<usize>, limits: &Limits) -> Advice {
        let here = history.made().len();
        let mut inquiry =
            Inquiry { guide: self, history: history.clone(), limits, began: Instant::now() };
        let without = if here == 0 { usize::MAX } else { LONG };
        let BestKnown { win, at_least, ending } =
            inquiry.ask(here, None, Patience { with_a_win: BRIEF, without });
        if let Some(moves) = win {
            let par = match par {
                Some(par) if here + moves.len() <= par => Reach::InReach,
                Some(par) if here > 0 && here + at_least > par => {
                    Reach::Missed(inquiry.last_to_win(here.min(par), Some(par)))
                }
                _ => Reach::Unknown,
            };
            return Advice::Play { moves, shortest: ending.is_ok(), par };
        }

        let to = inquiry.last_to_win(here, None);
        let earlier = (here > 0).then(|| inquiry.ask(to, None, Patience::ANY_WIN));
        match earlier.map_or((None, ending), |earlier| (earlier.win, earlier.ending)) {
            (Some(_), _) => Advice::GoBack { to, proved: ending.is_ok() },
            (None, Ok(())) => Advice::Unsolvable,
            (None, Err(why)) => Advice::GaveUp(why),
        }
    }

    fn wins(&self) -> MutexGuard<'_, Vec<Vec<Move>>> {
        self.wins.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The shortest rest of a remembered win that passes through `position`.
    fn recall(&self, start: &Board, position: &Board) -> Option<Vec<Move>> {
        let rest = |win: &Vec<Move>| {
            let mut board = start.clone();
            let made = win.iter().position(|&mv| board == *position || board.apply(mv).is_err())?;
            position.is_solved_by(&win[made..]).then(|| win[made..].to_vec())
        };
        self.wins().iter().filter_map(rest).min_by_key(Vec::len)
    }
}

/// The searches for one piece of advice.
struct Inquiry<'a> {
    guide: &'a Guide,
    history: History<Board>,
    limits: &'a Limits,
    began: Instant,
}

struct BestKnown {
    win: Option<Vec<Move>>,
    at_least: usize,
    ending: Result<(), GaveUp>,
}

impl Inquiry<'_> {
    /// Searches from the position after `made` moves, for wins that take `most` all told.
    fn ask(&mut self, made: usize, most: Option<usize>, patience: Patience) -> BestKnown {
        self.history.seek(made);
        let (position, limits) = (self.history.position(), self.limits.left_since(self.began));
        let mut run = Run::new(position, &limits);
        if let Some(most) = most {
            run.ceiling = u32::try_from(most - made + 1).unwrap_or(run.ceiling);
        }
        if let Some(win) = self.guide.recall(self.history.start(), position) {
            run.know(win);
        }
        let ending = search(&mut run, patience);
        if let Some(win) = &run.best {
            self.guide.remember(&[self.history.made(), win].concat());
        }
        BestKnown { win: run.best, at_least: run.at_least as usize, ending }
    }

    /// The last position before `lost` that is found to have such a win, or else the start.
    fn last_to_win(&mut self, mut lost: usize, most: Option<usize>) -> usize {
        let without = if most.is_some() { BRIEF } else { LONG };
        // A win from one position is a win from those before it: so halve the range.
        let mut hopeful = 0;
        while hopeful + 1 < lost {
            let probe = hopeful.midpoint(lost);
            match self.ask(probe, most, Patience { without, ..Patience::ANY_WIN }).win {
                Some(_) => hopeful = probe,
                None => lost = probe,
            }
        }
        hopeful
    }
}
