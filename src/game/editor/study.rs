//! What the solver can tell a designer of the level, worked out in the background while it is wanted.

use super::{Analysis, Answer, solver};
use crate::{
    game::{prelude::*, view::Workbench},
    search,
    sim::{Board, Move, Piece},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Study>();
    app.add_systems(
        Update,
        look_into.run_if(in_state(Screen::Editor)).after(solver::analyse).in_set(Phase::React),
    );
    app.add_systems(OnExit(Screen::Editor), |mut study: ResMut<Study>| study.turn_to(None));
}

const MOST_SOLUTIONS: usize = 24;

#[derive(Resource, Default)]
pub struct Study {
    pub shown: bool,
    pub tab: Tab,
    board: Option<Board>,
    pub solutions: Answer<Vec<Vec<Move>>>,
    pub first_moves: Answer<Vec<Move>>,
    pub idle: Answer<Vec<Piece>>,
}

/// The halves of the design panel.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tab {
    #[default]
    Solutions,
    Changes,
}

impl Study {
    /// The panel stays as it is. Dropping the last board's jobs cancels them.
    fn turn_to(&mut self, board: Option<Board>) {
        *self = Self { shown: self.shown, tab: self.tab, board, ..default() };
    }

    pub fn shows(&self, tab: Tab) -> bool {
        self.shown && self.tab == tab
    }
}

fn look_into(
    bench: Res<Workbench>,
    analysis: Res<Analysis>,
    jobs: Res<Jobs>,
    mut study: ResMut<Study>,
    mut asked: Local<bool>,
) {
    let board = bench.level().map(|level| &level.board).filter(|_| study.shows(Tab::Solutions));
    if board != study.board.as_ref() {
        study.turn_to(board.cloned());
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
}
