//! Chains of changes, each grown from the best board that has not been grown from yet.

use std::{
    cmp::{Ordering, Reverse},
    time::Instant,
};

use foldhash::HashSet;

use super::{
    Aim, Brief, Merit, Suggestion, Suggestions,
    trial::{Appraisal, Judge},
};
use crate::{
    search::{GaveUp, Limits, crew::Crew},
    sim::{Board, Move, Puzzle, Tweak},
};

/// A level that is changed more than this is another level.
const LONGEST_CHAIN: usize = 6;
/// How many boards have all their single changes tried.
const ROUNDS: usize = 40;
/// The positions that each board gets, at the least. Those that need more are passed over.
const LEAST_POSITIONS: usize = 20_000;
/// How many changes each thread tries before the results are looked at.
const BATCH: usize = 4;

/// Looks for chains of up to six [single changes](crate::search::suggest_for) that answer `brief`
/// better than `board` does, and keeps the `most` best. A harder level is not one with more idle moves or
/// more tiles in the way, and an easier one keeps at least half its par.
///
/// `show` is given the best so far each time that they change. The result is the same on any machine,
/// unless time or memory runs out.
pub fn improve(
    board: &Board,
    brief: &Brief,
    most: usize,
    limits: &Limits,
    mut show: impl FnMut(&[Suggestion]),
) -> Suggestions {
    let began = Instant::now();
    let (judge, positions) = match measure_start(board, brief, limits, began) {
        Ok(measured) => measured,
        Err(why) => return Suggestions::none_of(brief.tweaks(board).len(), why),
    };
    let climb = Climb {
        start: board,
        judge,
        limits,
        began,
        positions,
        crew: Crew(limits.threads().max(1)),
    };
    let mut result = Suggestions { best: Vec::new(), changes: 0, undecided: 0, gave_up: None };
    let (mut parent, mut waiting, mut known) = (None, Vec::new(), HashSet::default());
    known.extend(climb.judge.before.as_ref().map(likeness));

    for _ in 0..ROUNDS {
        for batch in climb.chains_from(parent.as_ref()).chunks(climb.crew.0 * BATCH) {
            if let Err(why) = limits.check_between_searches(began) {
                return Suggestions { gave_up: Some(why), ..result };
            }
            for tried in climb.try_each(batch, parent.as_ref()) {
                result.changes += 1;
                result.undecided += usize::from(tried.is_err());
                let Some(chain) =
                    tried.ok().flatten().filter(|it| known.insert(likeness(&it.found)))
                else {
                    continue;
                };
                if climb.offer(&chain, &mut result.best, most) {
                    show(&result.best);
                }
                waiting.extend((chain.changes.len() < LONGEST_CHAIN).then_some(chain));
            }
        }
        waiting.sort_by(|one, other| climb.best_first(one, other));
        waiting.truncate(ROUNDS);
        if waiting.is_empty() {
            break;
        }
        parent = Some(waiting.remove(0));
    }
    Suggestions { gave_up: (result.undecided > 0).then_some(GaveUp::Positions), ..result }
}

/// The judge, and the positions to allow each board: a few times what the level itself takes.
fn measure_start<'a>(
    board: &Board,
    brief: &'a Brief,
    limits: &Limits,
    began: Instant,
) -> Result<(Judge<'a>, usize), GaveUp> {
    let mut positions = LEAST_POSITIONS / 2;
    loop {
        match Judge::new(board, brief, &limits.left_since(began).shared_among(1, positions)) {
            Err(GaveUp::Positions) if positions < limits.positions_after(0) => {
                positions = positions.saturating_mul(2)
            }
            judged => return judged.map(|judge| (judge, positions.saturating_mul(2))),
        }
    }
}

/// Boards that are alike in this play alike, as far as a designer can tell at a glance.
fn likeness(found: &Appraisal) -> (Vec<Move>, u64, usize) {
    (found.solution.clone(), found.merit.solutions.to_bits(), found.unmet)
}

/// Cells from the top left, then teeth, and last the moves of sockets, whose order matters and stays.
fn in_reading_order(mut changes: Vec<Tweak>) -> Vec<Tweak> {
    changes.sort_by_key(|change| match *change {
        Tweak::Cell(cell, _) => (0, Reverse(cell.y), cell.x),
        Tweak::Tooth(wheel, tooth, _) => (wheel.number(), Reverse(0), tooth),
        Tweak::Socket(..) => (usize::MAX, Reverse(0), 0),
    });
    changes
}

#[derive(Clone)]
struct Chain {
    changes: Vec<Tweak>,
    found: Appraisal,
}

impl Chain {
    fn standing(&self) -> (Merit, usize) {
        (self.found.merit, self.changes.len())
    }
}

struct Climb<'a> {
    start: &'a Board,
    judge: Judge<'a>,
    limits: &'a Limits,
    began: Instant,
    positions: usize,
    crew: Crew,
}

impl Climb<'_> {
    /// The chains that are one change longer than `parent`, and change nothing twice.
    fn chains_from(&self, parent: Option<&Chain>) -> Vec<Vec<Tweak>> {
        let (board, made) =
            parent.map_or((self.start, &[][..]), |it| (&it.found.board, &it.changes));
        let undoes = |one: Tweak, other: Tweak| match (one, other) {
            (Tweak::Tooth(wheel, tooth, _), Tweak::Tooth(other, at, _)) => {
                (wheel, tooth) == (other, at)
            }
            _ => one.piece() == other.piece(),
        };
        let mut tweaks = self.judge.brief.tweaks(board);
        tweaks.retain(|&tweak| !made.iter().any(|&earlier| undoes(tweak, earlier)));
        // In their own order, the first that are tried would all be in the air over the level.
        fastrand::Rng::with_seed(0).shuffle(&mut tweaks);
        tweaks.into_iter().map(|tweak| [made, &[tweak]].concat()).collect()
    }

    fn try_each(
        &self,
        chains: &[Vec<Tweak>],
        parent: Option<&Chain>,
    ) -> Vec<Result<Option<Chain>, GaveUp>> {
        let parent = parent.map(|parent| &parent.found).or(self.judge.before.as_ref());
        let mut results = vec![Ok(None); chains.len()];
        self.crew
            .each(&mut results, |(index, result)| *result = self.try_one(&chains[index], parent));
        results
    }

    /// Gives `None` for a board that is out of the running, or that plays as `parent` does.
    fn try_one(
        &self,
        changes: &[Tweak],
        parent: Option<&Appraisal>,
    ) -> Result<Option<Chain>, GaveUp> {
        let changed = changes.iter().try_fold(self.start.clone(), |board, &tweak| {
            // With an earlier move left out, a socket may not be there to move.
            let fits = !matches!(tweak, Tweak::Socket(..)) || board.tweaks().contains(&tweak);
            board.tweaked(tweak).filter(|_| fits)
        });
        let Some(board) = changed else { return Ok(None) };
        let parent = parent.filter(|parent| parent.unmet == 0);
        let least_par = match self.judge.brief.aim {
            Aim::Harder => parent.map_or(0, |parent| parent.merit.work()),
            Aim::Tighter => self.judge.least_par(),
            Aim::Easier => {
                self.judge.before.as_ref().map_or(0, |before| before.merit.par.div_ceil(2))
            }
        };
        let alike = parent
            .filter(|parent| board.is_solved_by(&parent.solution))
            .map(|it| (it.merit.par, it.merit.solutions));
        let is_new = |merit: Merit| Some((merit.par, merit.solutions)) != alike;
        let share = self.limits.left_since(self.began).shared_among(self.crew.0, self.positions);
        let found = self.judge.appraise(board, least_par, is_new, &share)?;
        Ok(found.map(|found| Chain { changes: changes.into(), found }))
    }

    /// Puts `chain` among the `best` if it belongs there, and says whether it did.
    fn offer(&self, chain: &Chain, best: &mut Vec<Suggestion>, most: usize) -> bool {
        let place = |chain: &Chain| {
            let is_gain = self
                .judge
                .to_beat()
                .is_none_or(|before| self.by_merit(chain.standing(), (before, 0)).is_lt());
            let is_better = |it: &Suggestion| {
                self.by_merit((it.merit, it.changes().count()), chain.standing()).is_le()
            };
            Some(best.partition_point(is_better))
                .filter(|&at| is_gain && chain.found.unmet == 0 && at < most)
        };
        let Some(chain) = place(chain).map(|_| self.pared(chain.clone())) else { return false };
        let is_offered = best
            .iter()
            .any(|it| (&it.solution, it.merit) == (&chain.found.solution, chain.found.merit));
        let Some(at) = place(&chain).filter(|_| !is_offered) else { return false };
        best.insert(at, Suggestion::new(&in_reading_order(chain.changes), 0, chain.found));
        best.truncate(most);
        true
    }

    /// Without the changes that it is as good without.
    fn pared(&self, mut chain: Chain) -> Chain {
        for index in (0..chain.changes.len()).rev() {
            let fewer = [&chain.changes[..index], &chain.changes[index + 1..]].concat();
            let shorter = Some(fewer)
                .filter(|fewer| !fewer.is_empty())
                .and_then(|fewer| self.try_one(&fewer, None).ok()?);
            chain =
                shorter.filter(|shorter| self.best_first(shorter, &chain).is_lt()).unwrap_or(chain);
        }
        chain
    }

    fn best_first(&self, one: &Chain, other: &Chain) -> Ordering {
        one.found
            .unmet
            .cmp(&other.found.unmet)
            .then(self.by_merit(one.standing(), other.standing()))
    }

    /// Each merit comes with the number of changes that it took.
    fn by_merit(&self, (one, ones): (Merit, usize), (other, others): (Merit, usize)) -> Ordering {
        let (aim, fewer_changes) = (self.judge.brief.aim, ones.cmp(&others));
        let (less_idle, fewer_ideas) = (one.idle.cmp(&other.idle), one.ideas.cmp(&other.ideas));
        let order = match aim {
            // A change costs what breaking a tile is worth, so one that only puts a tile in the way
            // gains nothing.
            Aim::Harder => {
                let more_interest = (other.interest + ones).cmp(&(one.interest + others));
                more_interest
                    .then(less_idle)
                    .then(fewer_changes)
                    .then(fewer_ideas)
                    .then(aim.best_first(one, other))
            }
            Aim::Tighter => {
                one.solutions.total_cmp(&other.solutions).then(fewer_ideas).then(less_idle)
            }
            Aim::Easier => aim.best_first(one, other).then(less_idle),
        };
        order.then(fewer_changes)
    }
}
