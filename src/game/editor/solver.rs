//! Grades the level in the background after each change to its board.

use std::time::Duration;

use crate::{
    game::{
        prelude::*,
        view::{Drawable, Workbench},
    },
    search::{self, Effort, Findings, Grade, Limits},
    sim::{Board, Move, Puzzle},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Analysis>();
    app.add_systems(Update, analyse.run_if(in_state(Screen::Editor)).in_set(Phase::React));
    app.add_systems(OnExit(Screen::Editor), reset::<Analysis>);
}

/// A search follows every stroke, so each gets less time than `lodestone solve` has.
const SEARCH_TIME: Duration = Duration::from_secs(8);

pub fn editor_limits(board: &Board) -> Limits {
    board.search_limits().with_time(SEARCH_TIME)
}

#[derive(Resource, Default)]
pub struct Analysis {
    /// What is being graded: nothing while the level is a sandbox or cannot be played.
    board: Option<Board>,
    job: Option<Job<Findings<Grade>>>,
    reports: Mailbox<Bounds>,
    pub findings: Option<Findings<Grade>>,
    /// What is known of par while the search goes on, or after it has given up.
    pub bounds: Bounds,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Bounds {
    /// The length of the shortest win found.
    pub best: Option<usize>,
    pub at_least: usize,
}

impl Analysis {
    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }

    /// The shortest win that is known on this very board, even if par is not proved.
    pub fn win_on(&self, board: &Board) -> Option<&[Move]> {
        match self.findings.as_ref().filter(|_| self.board.as_ref() == Some(board))? {
            Findings::Solved(grade) => Some(&grade.solution),
            Findings::GaveUp { best, .. } => best.as_deref(),
            Findings::Unsolvable => None,
        }
    }

    /// The grade, if it is of this very board.
    pub fn grade_of(&self, board: &Board) -> Option<&Grade> {
        match &self.findings {
            Some(Findings::Solved(grade)) if self.board.as_ref() == Some(board) => Some(grade),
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
        let reports = Mailbox::default();
        let job = board.cloned().map(|board| grade(board, &jobs, reports.clone()));
        *analysis = Analysis { board: board.cloned(), job, reports, ..default() };
    }
    analysis.bounds = analysis.reports.take().unwrap_or(analysis.bounds);
    if let Some(findings) = finished(&mut analysis.job) {
        if let Findings::GaveUp { best, at_least, .. } = &findings {
            analysis.bounds = Bounds { best: best.as_ref().map(Vec::len), at_least: *at_least };
        }
        analysis.findings = Some(findings);
        awake.write_default();
    }
}

fn grade(board: Board, jobs: &Jobs, reports: Mailbox<Bounds>) -> Job<Findings<Grade>> {
    let (wake, last) = (jobs.waker(), Mailbox::default());
    let report = move |effort: Effort| {
        let bounds = Bounds { best: effort.best, at_least: effort.at_least };
        if last.take() != Some(bounds) {
            reports.put(bounds);
            wake();
        }
        last.put(bounds);
    };
    let limits = editor_limits(&board).with_watcher(report);
    jobs.search(limits, move |limits| search::investigate_grade(&board, limits))
}
