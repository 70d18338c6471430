//! Grades the level in the background after each change to its board.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::{
        base::{Job, Jobs, KeepAwake, Phase, Screen},
        view::Workbench,
    },
    search::{self, Grade, Limits, Verdict},
    sim::{Board, Puzzle},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Analysis>();
    app.add_systems(Update, analyse.run_if(in_state(Screen::Editor)).in_set(Phase::React));
    app.add_systems(OnExit(Screen::Editor), |mut analysis: ResMut<Analysis>| *analysis = default());
}

/// A search follows every stroke, so each gets less than `lodestone solve` has.
const SEARCH_BYTES: usize = 128 << 20;
const SEARCH_TIME: Duration = Duration::from_secs(8);

#[derive(Resource, Default)]
pub struct Analysis {
    /// What is being graded: nothing while the level is a sandbox or cannot be played.
    board: Option<Board>,
    job: Option<Job<Verdict<Grade>>>,
    pub verdict: Option<Verdict<Grade>>,
}

impl Analysis {
    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }

    /// The grade, if it is of this very board.
    pub fn grade_of(&self, board: &Board) -> Option<&Grade> {
        match &self.verdict {
            Some(Verdict::Solved(grade)) if self.board.as_ref() == Some(board) => Some(grade),
            _ => None,
        }
    }
}

pub(super) fn analyse(
    bench: Res<Workbench>,
    jobs: Res<Jobs>,
    mut analysis: ResMut<Analysis>,
    mut awake: MessageWriter<KeepAwake>,
) {
    let level = bench.document.reading().level();
    let board = level.map(|level| &level.board).filter(|board| !board.is_sandbox());
    if board != analysis.board.as_ref() {
        // Dropping the last job cancels it.
        let job = board.cloned().map(|board| {
            jobs.spawn(move |cancel| {
                let limits = Limits::default().with_memory(SEARCH_BYTES).with_time(SEARCH_TIME);
                search::grade(&board, &limits.with_cancel(cancel))
            })
        });
        *analysis = Analysis { board: board.cloned(), job, verdict: None };
    }
    if let Some(verdict) = analysis.job.as_ref().and_then(Job::take) {
        (analysis.verdict, analysis.job) = (Some(verdict), None);
        awake.write_default();
    }
}
