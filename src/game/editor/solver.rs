//! Grades the level in the background after each change to its board.

use bevy::prelude::*;

use super::Editor;
use crate::{
    game::{
        job::{Job, Waker},
        schedule::{Phase, Stir},
    },
    search::{self, Grade, Limits, Verdict},
    sim::{Board, Puzzle},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Analysis>();
    app.add_systems(Update, analyse.in_set(Phase::React));
}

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
    editor: Option<Res<Editor>>,
    waker: Res<Waker>,
    mut analysis: ResMut<Analysis>,
    mut stir: MessageWriter<Stir>,
) {
    let level = editor.as_ref().and_then(|editor| editor.document.reading().level());
    let board = level.map(|level| &level.board).filter(|board| !board.is_sandbox());
    if board != analysis.board.as_ref() {
        // Dropping the last job cancels it.
        let job = board.cloned().map(|board| {
            Job::spawn(&waker, move |cancel| {
                search::grade(&board, &Limits::default().with_cancel(cancel))
            })
        });
        *analysis = Analysis { board: board.cloned(), job, verdict: None };
    }
    if let Some(verdict) = analysis.job.as_ref().and_then(Job::take) {
        (analysis.verdict, analysis.job) = (Some(verdict), None);
        stir.write_default();
    }
}
