//! Solving one changed board, and holding it against a brief.

use std::time::Instant;

use super::{Aim, Brief, Demand, Ideas, Merit, idle::idle_wheels, is_playable};
use crate::{
    search::{
        GaveUp, Limits,
        anytime::{Patience, search},
        run::Run,
        sweep,
    },
    sim::{Board, Move, Puzzle},
};

/// A board that can be won, with all that is known of it.
#[derive(Clone)]
pub(super) struct Appraisal {
    pub board: Board,
    pub solution: Vec<Move>,
    pub ideas: Ideas,
    pub merit: Merit,
    /// How far it is from meeting the demands: 0 if it does.
    pub unmet: usize,
}

/// A brief, and the level that it is for.
pub(super) struct Judge<'a> {
    pub brief: &'a Brief,
    /// The level as it is, if it can be won.
    pub before: Option<Appraisal>,
}

impl<'a> Judge<'a> {
    /// One who need not know the level as it is.
    pub fn blind(brief: &'a Brief) -> Self {
        Self { brief, before: None }
    }

    pub fn new(board: &Board, brief: &'a Brief, limits: &Limits) -> Result<Self, GaveUp> {
        Ok(Self { brief, before: Self::blind(brief).appraise(board.clone(), 0, |_| true, limits)? })
    }

    /// The lowest par that the aim allows.
    pub fn least_par(&self) -> usize {
        self.before.as_ref().filter(|_| self.brief.aim == Aim::Tighter).map_or(0, |it| it.merit.par)
    }

    /// Gives `None` as soon as it is known that `board` cannot be played or won, that its par is under
    /// `least_par`, or that it is not `wanted` with its counted merit.
    pub fn appraise(
        &self,
        board: Board,
        least_par: usize,
        wanted: impl FnOnce(Merit) -> bool,
        limits: &Limits,
    ) -> Result<Option<Appraisal>, GaveUp> {
        if !is_playable(&board) {
            return Ok(None);
        }
        let (began, mut run) = (Instant::now(), Run::new(&board, limits));
        search(&mut run, Patience::ENDLESS)?;
        let Some(solution) = run.best.clone().filter(|win| win.len() >= least_par) else {
            return Ok(None);
        };
        let solutions = sweep::count(&mut run)?;
        if !wanted(Merit::counted(&board, solution.len(), solutions)) {
            return Ok(None);
        }
        let ideas = Ideas::of(&board, &solution, &mut run)?;
        let merit = Merit::new(&board, solutions, &ideas);
        let mut found = Appraisal { board, solution, ideas, merit, unmet: 0 };
        for demand in &self.brief.demands {
            found.unmet += self.shortfall(&found, demand, &limits.left_since(began))?;
        }
        Ok(Some(found))
    }

    fn shortfall(
        &self,
        found: &Appraisal,
        demand: &Demand,
        limits: &Limits,
    ) -> Result<usize, GaveUp> {
        let Appraisal { board, ideas, merit, .. } = found;
        Ok(match demand {
            Demand::Keeps(moves) => {
                usize::from(moves.len() != merit.par || !board.is_solved_by(moves))
            }
            // Nothing can be promised of the wins that were not gone through.
            Demand::Shows(feat) => usize::from(
                !ideas.is_whole || ideas.each.iter().any(|idea| !idea.feats.contains(feat)),
            ),
            Demand::NoMoreIdle => self
                .before
                .as_ref()
                .map_or(0, |before| merit.idle.saturating_sub(before.merit.idle)),
            Demand::EveryWheelMatters => idle_wheels(board, ideas, limits)?,
        })
    }

    /// The merit that a change must better to be a gain. Meeting the demands is a gain in itself.
    pub fn to_beat(&self) -> Option<Merit> {
        self.before.as_ref().filter(|before| before.unmet == 0).map(|before| before.merit)
    }
}
