//! Naming the mistake behind a wrong answer.
//!
//! On one small input many wrong programs agree, so a match there is only a lead. A lead is
//! followed up on inputs that its model gets wrong, and on inputs that it gets right. Leads that
//! hold up are then tried on inputs where they differ from one another.

use super::{Mistake, Stop, Trial, inputs, judge::Judge, mistake::Model};
use crate::{
    level::Level,
    sim::{Board, Puzzle},
};

/// How many inputs of each kind a lead is followed up on.
const PROBES: usize = 10;
/// How many of them the program may answer otherwise: no two people write a mistake quite alike.
const LEEWAY: usize = 2;
/// How many random inputs those are picked from.
const POOL: usize = 400;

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
    failed: &Trial,
    seed: u64,
) -> Result<Option<Suspect>, Stop> {
    let leads: Vec<_> = (Mistake::ALL.into_iter())
        .flat_map(|mistake| mistake.models().iter().map(move |&model| (mistake, model)))
        .filter(|&(_, model)| agrees(failed, model))
        .collect();
    if leads.is_empty() {
        return Ok(None);
    }
    let mut pool: Vec<_> = inputs::probes(judge.problem, POOL, seed).collect();
    // An input that few models get right is one in which a lot happens.
    pool.sort_by_cached_key(|input| {
        let answer = input.end().answer();
        Mistake::ALL.iter().filter(|mistake| mistake.model().answer(input) == answer).count()
    });

    let mut inquiry = Inquiry { judge, evidence: Vec::new() };
    let mut likely: Vec<(Mistake, Model)> = Vec::new();
    for (mistake, model) in leads {
        let shown = |input| until_parting(input, model, right_boards(input));
        let wrong: Vec<_> = pool.iter().filter_map(shown).take(PROBES).collect();
        let right = pool.iter().filter(|input| shown(input).is_none()).cloned();
        if wrong.len() > LEEWAY
            && inquiry.holds_up(model, wrong.into_iter())?
            && inquiry.holds_up(model, right)?
        {
            for &(_, rival) in &likely {
                let telling = |input| until_parting(input, model, rival.boards(input));
                inquiry.holds_up(model, pool.iter().filter_map(telling))?;
            }
            likely.push((mistake, model));
        }
    }
    let suspects = likely.into_iter().map(|(mistake, model)| inquiry.weigh(mistake, model));
    let best = suspects.max_by_key(|suspect| suspect.matched);
    Ok(best.filter(|suspect| (suspect.tried - suspect.matched) * PROBES <= suspect.tried * LEEWAY))
}

/// The runs made to follow up leads. Every lead is weighed on all of them.
struct Inquiry<'a, 'b> {
    judge: &'a mut Judge<'b>,
    evidence: Vec<Trial>,
}

impl Inquiry<'_, '_> {
    /// Whether the program answers the first few of `inputs` much as `model` does.
    fn holds_up(
        &mut self,
        model: Model,
        inputs: impl Iterator<Item = Level>,
    ) -> Result<bool, Stop> {
        let mut misses = 0;
        for input in inputs.take(PROBES) {
            let trial = self.judge.try_input(input, self.judge.patience())?;
            misses += usize::from(!agrees(&trial, model));
            if self.evidence.iter().all(|known| known.input != trial.input) {
                self.evidence.push(trial);
            }
            if misses > LEEWAY {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn weigh(&self, mistake: Mistake, model: Model) -> Suspect {
        let matched = self.evidence.iter().filter(|trial| agrees(trial, model)).count();
        Suspect { mistake, matched, tried: self.evidence.len() }
    }
}

fn agrees(trial: &Trial, model: Model) -> bool {
    trial.answered(&model.answer(&trial.input))
}

/// `input` up to the first move after which `model` and `other` answer differently, if they do.
/// Programs with the same mistake differ most in what they go on to make of its results.
fn until_parting(input: &Level, model: Model, other: impl Iterator<Item = Board>) -> Option<Level> {
    let last = model.boards(input).zip(other).position(|(a, b)| a.answer() != b.answer())?;
    Some(input.clone().with_moves(input.moves[..=last].to_vec()))
}

fn right_boards(input: &Level) -> impl Iterator<Item = Board> {
    let play = |board: &mut Board, &mv| board.apply(mv).ok().map(|_| board.clone());
    input.moves.iter().scan(input.board.clone(), play)
}
