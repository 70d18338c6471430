//! The best win known of the open level, and whether it is proved to be par.

use std::sync::Arc;

use super::Pars;
use crate::{
    game::{
        navigation::OpenLevel, playback::Playback, prelude::*, profile::Origin, view::Drawable,
    },
    level::Level,
    search::{self, Findings, Guide},
    sim::{Move, Puzzle},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Par>();
    app.add_systems(OnExit(Playing), reset::<Par>);

    app.add_systems(Update, work_out.run_if(in_state(Playing)).in_set(Phase::React));
}

#[derive(Resource, Default)]
pub struct Par {
    level: Option<Arc<Level>>,
    best: Option<Vec<Move>>,
    /// No win is shorter than `best`. With no `best`, there is none at all.
    proved: bool,
    job: Option<Job<Findings>>,
    guide: Guide,
}

impl Par {
    /// Par, once it is proved.
    pub fn moves(&self) -> Option<usize> {
        self.to_match().filter(|_| self.proved)
    }

    /// What stars are counted against: par, or until that is proved the best win known.
    pub fn to_match(&self) -> Option<usize> {
        self.best.as_ref().map(Vec::len)
    }

    pub fn solution(&self) -> Option<&[Move]> {
        self.best.as_deref()
    }

    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }

    pub fn is_impossible(&self) -> bool {
        self.proved && self.best.is_none()
    }

    /// It knows every win found so far.
    pub fn guide(&self) -> Guide {
        self.best.iter().for_each(|best| self.guide.remember(best));
        self.guide.clone()
    }

    fn take_in(&mut self, findings: Findings) {
        match findings {
            Findings::Solved(shortest) => {
                // The level's own solution is the one that its captions tell of.
                self.best =
                    self.best.take().filter(|own| own.len() == shortest.len()).or(Some(shortest));
                self.proved = true;
            }
            Findings::Unsolvable => self.proved = true,
            Findings::GaveUp { best, at_least, .. } => {
                self.best = self.best.take().into_iter().chain(best).min_by_key(Vec::len);
                self.proved = self.to_match() == Some(at_least);
            }
        }
    }
}

pub(super) fn work_out(
    playback: Res<Playback>,
    open: Option<Res<OpenLevel>>,
    (jobs, pars): (Res<Jobs>, Res<Pars>),
    mut par: ResMut<Par>,
) {
    let level = playback.level();
    if !par.level.as_ref().is_some_and(|known| Arc::ptr_eq(known, level)) {
        let (best, board) = (level.solution().map(<[Move]>::to_vec), level.board.clone());
        // A test proves the shipped levels, and the generator its own.
        let proved = best.is_some()
            && open.as_ref().is_some_and(|open| {
                matches!(open.origin, Origin::BuiltIn(_) | Origin::Endless(..) | Origin::Daily(..))
            });
        let search = move |limits: &_| search::investigate(&board, limits);
        let job = (!proved && !level.board.is_sandbox())
            .then(|| jobs.search(level.board.search_limits(), search));
        *par = Par { level: Some(level.clone()), best, proved, job, guide: default() };
        if let Some(solved @ Findings::Solved(_)) = open.and_then(|open| pars.known.get(&open.key))
        {
            par.job = None;
            par.take_in(solved.clone());
        }
    }
    if let Some(findings) = finished(&mut par.bypass_change_detection().job) {
        par.take_in(findings);
    }
}
