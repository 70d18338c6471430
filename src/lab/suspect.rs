//! Naming the mistake behind a wrong answer.
//!
//! On one small input many wrong programs agree, so a match there is only a lead. A lead is
//! followed up on inputs that its model gets wrong, and on inputs that it gets right. Leads that
//! hold up are then tried where they differ from one another, and last in every situation.

use super::{Mistake, RunError, TestedInput, assemble, inputs, judge::Judge, mistake::Model};
use crate::{
    level::Level,
    sim::{Board, Puzzle},
};

/// How many inputs of each kind a lead is followed up on.
const PROBES: usize = 10;
/// How many of them the program may answer otherwise: no two people write a mistake quite alike.
const LEEWAY: usize = 2;
/// How many wrong answers a mistake must explain for each answer that it does not, to be named.
const ODDS: usize = 8;
/// How many random caves are padded to a square, besides those of every situation.
const SQUARES: usize = 100;

/// A mistake that a program probably makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Suspect {
    /// Which.
    pub mistake: Mistake,
    /// On how many further inputs the program answered just as one with that mistake does.
    pub matched: usize,
    /// How many it was tried on.
    pub tried: usize,
}

/// The mistake that best explains `failed` and the program's other answers, if any does.
pub(super) fn identify(
    judge: &mut Judge,
    failed: &TestedInput,
    seed: u64,
) -> Result<Option<Suspect>, RunError> {
    let leads: Vec<_> = (Mistake::ALL.into_iter())
        .filter(|&mistake| mistake != Mistake::RowsForColumns)
        .flat_map(|mistake| mistake.models().iter().map(move |&model| (mistake, model)))
        .filter(|&(_, model)| agrees(failed, model))
        .collect();
    if leads.is_empty() {
        return Ok(None);
    }
    let pool: Vec<_> = inputs::probes(judge.problem, seed).collect();
    let mut follow_up = FollowUp { judge, evidence: Vec::new() };
    let mut likely: Vec<(Mistake, Model)> = Vec::new();
    for (mistake, model) in leads {
        let wrong = pool.iter().filter_map(|case| until_wrong(case, model));
        let right = pool.iter().filter(|case| until_wrong(case, model).is_none()).cloned();
        if follow_up.misses(model) <= 2 * LEEWAY
            && follow_up.holds_up(model, wrong.take(PROBES))?
            && follow_up.holds_up(model, right.take(PROBES))?
        {
            for &(_, rival) in likely.iter().filter(|(other, _)| *other != mistake) {
                let telling = pool.iter().filter_map(|case| telling_apart(case, model, rival));
                follow_up.holds_up(model, telling.take(PROBES))?;
            }
            likely.push((mistake, model));
        }
    }
    // A fault that only overlaps a mistake shows itself in some situation or other.
    let (situations, mut surviving) = (inputs::situations(follow_up.judge.problem), Vec::new());
    for (mistake, model) in likely {
        if follow_up.holds_up(model, situations.iter().cloned())? {
            surviving.push((mistake, model));
        }
    }
    let best = surviving.into_iter().min_by_key(|&(_, model)| follow_up.misses(model));
    Ok(best.and_then(|(mistake, model)| follow_up.weigh(mistake, model)))
}

/// [`Mistake::RowsForColumns`], if the program fails many caves and yet none that is padded with
/// air to a square. There are too many bounds that may be swapped to have a model of each.
pub(super) fn only_squares(
    judge: &mut Judge,
    failed: &TestedInput,
    seed: u64,
) -> Result<Option<Suspect>, RunError> {
    let probes = inputs::probes(judge.problem, seed).take(SQUARES);
    let others = inputs::situations(judge.problem).into_iter().chain(probes);
    let (mut tried, mut mended) = (0, 0);
    for case in failed.input.cases.iter().cloned().chain(others) {
        let Board::Cave(cave) = &case.board else { return Ok(None) };
        let side = cave.grid().width().max(cave.grid().height());
        // The air goes to each side in turn, so that a fault at either wall still shows.
        let shift = (side - cave.grid().width()) as isize * (tried as isize % 2);
        let square =
            assemble::rearranged(cave.grid(), (side, side), |at| Some(at.offset(shift, 0)));
        if !judge.try_case(assemble::cave_input(square, case.moves.clone()))?.passed() {
            return Ok(None);
        }
        tried += 1;
        mended += usize::from(mended < ODDS && !judge.try_case(case)?.passed());
    }
    let suspect = Suspect { mistake: Mistake::RowsForColumns, matched: tried, tried };
    Ok((mended == ODDS).then_some(suspect))
}

/// The runs made to follow up leads. Every lead is weighed on all of them.
struct FollowUp<'a, 'b> {
    judge: &'a mut Judge<'b>,
    evidence: Vec<TestedInput>,
}

impl FollowUp<'_, '_> {
    fn ask(&mut self, case: Level) -> Result<&TestedInput, RunError> {
        let known = self.evidence.iter().position(|trial| trial.input.only_case() == Some(&case));
        if known.is_none() {
            self.evidence.push(self.judge.try_case(case)?);
        }
        Ok(&self.evidence[known.unwrap_or(self.evidence.len() - 1)])
    }

    /// Whether the program answers `cases` much as `model` does.
    fn holds_up(
        &mut self,
        model: Model,
        cases: impl Iterator<Item = Level>,
    ) -> Result<bool, RunError> {
        let mut misses = 0;
        for case in cases {
            misses += usize::from(!agrees(self.ask(case)?, model));
            if misses > LEEWAY {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// How much of the evidence is against `model`. What follows its first wrong move is not.
    fn misses(&self, model: Model) -> usize {
        let errs_early = |case: &Level| until_wrong(case, model).is_some_and(|cut| cut != *case);
        let is_against =
            |t: &&TestedInput| !agrees(t, model) && !t.input.cases.iter().any(errs_early);
        self.evidence.iter().filter(is_against).count()
    }

    /// The case against `mistake`, if it is strong enough.
    fn weigh(&self, mistake: Mistake, model: Model) -> Option<Suspect> {
        let matching: Vec<_> = self.evidence.iter().filter(|trial| agrees(trial, model)).collect();
        let (matched, misses) = (matching.len(), self.misses(model));
        let explained = matching.iter().filter(|trial| !trial.passed()).count();
        let is_sure = explained >= ODDS * misses.max(1);
        is_sure.then_some(Suspect { mistake, matched, tried: matched + misses })
    }
}

/// Whether the program did as `model` does. Once a program writes outside its cave, it may crash or
/// print anything.
fn agrees(trial: &TestedInput, model: Model) -> bool {
    let leaves_the_cave = || trial.input.cases.iter().any(|case| model.leaves_the_cave(case));
    trial.answered(&trial.input.answer_by(|case| model.answer(case)))
        || leaves_the_cave() && !trial.passed()
}

/// `case` up to the first move after which `model` answers wrongly, if it does. Programs with the
/// same mistake differ most in what they go on to make of its results.
fn until_wrong(case: &Level, model: Model) -> Option<Level> {
    let play = |board: &mut Board, &mv| board.apply(mv).ok().map(|_| board.answer());
    let right = case.moves.iter().scan(case.board.clone(), play);
    let last = model.boards(case).zip(right).position(|(board, right)| board.answer() != right)?;
    Some(case.clone().with_moves(case.moves[..=last].to_vec()))
}

/// `case` up to the first move that either model gets wrong, if they differ there.
fn telling_apart(case: &Level, one: Model, other: Model) -> Option<Level> {
    let cuts = [one, other].into_iter().filter_map(|model| until_wrong(case, model));
    cuts.min_by_key(|cut| cut.moves.len()).filter(|cut| one.answer(cut) != other.answer(cut))
}
