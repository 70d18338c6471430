//! What the solver can tell a designer of the level, worked out in the background while it is wanted.

use super::{Analysis, editor_limits, solver};
use crate::{
    game::{prelude::*, view::Workbench},
    search::{self, Limits, Suggestion, Verdict},
    sim::{Board, Move, Piece},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Study>();
    app.add_systems(
        Update,
        look_into.run_if(in_state(Screen::Editor)).after(solver::analyse).in_set(Phase::React),
    );
    app.add_systems(OnExit(Screen::Editor), reset::<Study>);
}

const MOST_SOLUTIONS: usize = 24;
const MOST_SUGGESTIONS: usize = 12;

#[derive(Resource, Default)]
pub struct Study {
    pub shown: bool,
    board: Option<Board>,
    pub solutions: Answer<Vec<Move>>,
    pub first_moves: Answer<Move>,
    pub idle: Answer<Piece>,
    /// Best first. It is `None` until they are asked for, and fills while they are being tried.
    pub suggestions: Option<Vec<Suggestion>>,
    suggested: Mailbox<Vec<Suggestion>>,
    suggesting: Option<Job<()>>,
}

/// A list that one search gives.
#[derive(Default)]
pub enum Answer<T> {
    Sought(Job<Verdict<Vec<T>>>),
    Found(Vec<T>),
    /// The level is not solved, or the search gave up.
    #[default]
    Unknown,
}

impl<T: Send + 'static> Answer<T> {
    fn seek(board: &Board, jobs: &Jobs, search: fn(&Board, &Limits) -> Verdict<Vec<T>>) -> Self {
        let board = board.clone();
        Self::Sought(jobs.search(editor_limits(&board), move |limits| search(&board, limits)))
    }

    fn poll(&mut self) {
        if let Self::Sought(job) = self
            && let Some(verdict) = job.take()
        {
            *self = if let Verdict::Solved(found) = verdict {
                Self::Found(found)
            } else {
                Self::Unknown
            };
        }
    }
}

impl Study {
    pub fn is_suggesting(&self) -> bool {
        self.suggesting.is_some()
    }

    pub fn suggest(&mut self, board: Board, jobs: &Jobs) {
        let (suggested, wake) = (self.suggested.clone(), jobs.waker());
        let show = move |best: &[Suggestion]| {
            suggested.put(best.into());
            wake();
        };
        self.suggestions = Some(Vec::new());
        self.suggesting = Some(jobs.search(editor_limits(&board), move |limits| {
            search::suggest(&board, MOST_SUGGESTIONS, limits, show);
        }));
    }
}

fn look_into(
    bench: Res<Workbench>,
    analysis: Res<Analysis>,
    jobs: Res<Jobs>,
    mut study: ResMut<Study>,
    mut asked: Local<bool>,
) {
    let board = bench.level().map(|level| &level.board).filter(|_| study.shown);
    if board != study.board.as_ref() {
        // Dropping the jobs cancels them.
        *study = Study { shown: study.shown, board: board.cloned(), ..default() };
        *asked = false;
    }
    if let Some(board) = board.filter(|board| !*asked && analysis.grade_of(board).is_some()) {
        study.solutions = Answer::seek(board, &jobs, |board, limits| {
            search::shortest_solutions(board, MOST_SOLUTIONS, limits)
        });
        study.first_moves = Answer::seek(board, &jobs, search::first_moves);
        study.idle = Answer::seek(board, &jobs, search::idle_pieces);
        *asked = true;
    }
    study.solutions.poll();
    study.first_moves.poll();
    study.idle.poll();
    finished(&mut study.suggesting);
    if let Some(best) = study.suggested.take() {
        study.suggestions = Some(best);
    }
}
