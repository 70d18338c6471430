//! Every single change to a level, tried and ranked.

use std::{
    cmp::Ordering,
    sync::{Mutex, PoisonError},
    time::Instant,
};

use super::{is_playable, measure};
use crate::{
    search::{GaveUp, Limits, crew::Crew},
    sim::{Board, Move, Tweak},
};

/// The positions that each change gets in the first round, so that no hard one holds up the rest.
const FIRST_POSITIONS: usize = 10_000;
/// How many times more each round allows than the last.
const GROWTH: usize = 8;

/// A change that leaves a level playable and solvable.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Suggestion {
    /// What changes.
    pub change: Tweak,
    /// The board with that change.
    pub board: Board,
    /// One of its shortest solutions. Its length is the new par.
    pub solution: Vec<Move>,
    /// How many shortest solutions it has. Exact up to 2⁵³.
    pub solutions: f64,
    /// The place of the change among all, which breaks ties.
    place: usize,
}

impl Suggestion {
    /// The order in which the best comes first: highest par, and then fewest shortest solutions.
    pub fn best_first(&self, other: &Self) -> Ordering {
        let by_par = other.solution.len().cmp(&self.solution.len());
        by_par.then(self.solutions.total_cmp(&other.solutions)).then(self.place.cmp(&other.place))
    }
}

/// What came of trying the changes.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Suggestions {
    /// The best that were found, best first.
    pub best: Vec<Suggestion>,
    /// How many single changes the board has.
    pub changes: usize,
    /// How many of those the search gave up on.
    pub undecided: usize,
    /// Why, if there are any.
    pub gave_up: Option<GaveUp>,
}

/// Tries every single change, and keeps the `most` best. A cell other than a gem or a wheel becomes
/// air, mineral or iron, or one tooth flips.
///
/// Changes that are quick to solve are done first, and `show` is given the best so far each time
/// that they change. The limits of time and memory are for all changes together, and that of
/// positions is for each.
pub fn suggest(
    board: &Board,
    most: usize,
    limits: &Limits,
    show: impl FnMut(&[Suggestion]) + Send,
) -> Suggestions {
    let (began, ranking) = (Instant::now(), Mutex::new((Vec::<Suggestion>::new(), show)));
    let offer = |found: Suggestion| {
        let (best, show) = &mut *ranking.lock().unwrap_or_else(PoisonError::into_inner);
        let at = best.partition_point(|other| other.best_first(&found).is_lt());
        if at < most {
            best.insert(at, found);
            best.truncate(most);
            show(best);
        }
    };
    let trial = |(place, change)| TweakTrial { place, change, gave_up: Some(GaveUp::Positions) };
    let mut trials: Vec<_> = board.tweaks().into_iter().enumerate().map(trial).collect();
    let (changes, mut positions) = (trials.len(), FIRST_POSITIONS);
    loop {
        let crew = Crew(limits.threads().min(trials.len()));
        crew.each(&mut trials, |(_, trial)| {
            if trial.wants_more() {
                let share = limits.left_since(began).shared_among(crew.0, positions);
                let tried =
                    limits.check_between_searches(began).and_then(|()| trial.run(board, &share));
                trial.gave_up = tried.map(|found| found.map(&offer)).err();
            }
        });
        trials.retain(|trial| trial.gave_up.is_some());
        if positions >= limits.positions_after(0) || !trials.iter().any(TweakTrial::wants_more) {
            break;
        }
        positions = positions.saturating_mul(GROWTH);
    }
    let (best, _) = ranking.into_inner().unwrap_or_else(PoisonError::into_inner);
    let gave_up = trials.last().and_then(|trial| trial.gave_up);
    Suggestions { best, changes, undecided: trials.len(), gave_up }
}

struct TweakTrial {
    place: usize,
    change: Tweak,
    /// Why it is not decided yet.
    gave_up: Option<GaveUp>,
}

impl TweakTrial {
    fn wants_more(&self) -> bool {
        self.gave_up == Some(GaveUp::Positions)
    }

    fn run(&self, board: &Board, limits: &Limits) -> Result<Option<Suggestion>, GaveUp> {
        let Self { place, change, .. } = *self;
        let Some(board) = board.tweaked(change).filter(is_playable) else { return Ok(None) };
        let measured = measure(&board, limits)?;
        Ok(measured.map(|(solution, solutions)| Suggestion {
            change,
            board,
            solution,
            solutions,
            place,
        }))
    }
}
