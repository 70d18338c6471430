//! What one search in the background gives.

use super::editor_limits;
use crate::{
    game::prelude::*,
    search::{Limits, Verdict},
    sim::Board,
};

#[derive(Default)]
pub enum Answer<T> {
    Sought(Job<Verdict<T>>),
    Found(T),
    /// The level is not solved, or the search gave up.
    #[default]
    Unknown,
}

impl<T: Send + 'static> Answer<T> {
    pub(super) fn seek(
        board: &Board,
        jobs: &Jobs,
        search: impl FnOnce(&Board, &Limits) -> Verdict<T> + Send + 'static,
    ) -> Self {
        let board = board.clone();
        Self::Sought(jobs.search(editor_limits(&board), move |limits| search(&board, limits)))
    }

    pub(super) fn poll(&mut self) {
        if let Self::Sought(job) = self
            && let Some(verdict) = job.take()
        {
            *self = verdict.solved().map_or(Self::Unknown, Self::Found);
        }
    }

    pub fn found(&self) -> Option<&T> {
        if let Self::Found(found) = self { Some(found) } else { None }
    }
}
