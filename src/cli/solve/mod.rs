//! `lodestone solve`.

mod design;
mod pack;
mod report;

use std::{
    io::Write,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

pub use report::SolveReport;
use report::watched;

use super::{
    input,
    outcome::{self, Exit, Failure, tell},
};
use crate::{
    level::{Pack, Reading},
    search::{self, Findings, GaveUp, Grade, Limits},
    sim::Board,
};

#[derive(clap::Args)]
pub struct Args {
    /// A RON level, a share code, or a folder or zip of levels; `-` is standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Put the solution into the file, leaving the rest of its text alone
    #[arg(long)]
    write: bool,
    /// Also count the shortest solutions, and say how often random and greedy play win
    #[arg(long)]
    grade: bool,
    #[command(flatten)]
    design: design::Options,
    /// Seconds to search each level before giving up
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = outcome::seconds)]
    timeout: Duration,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<Exit, Failure> {
        if Pack::is_at(&self.file) {
            return self.run_on_pack(out);
        }
        let SolveReport { exit, lines, object } =
            self.solve(&self.file, &input::read(&self.file)?)?;
        writeln!(out, "{}", if self.json { object.to_string() } else { lines.join("\n") })?;
        Ok(exit)
    }

    fn solve(&self, file: &Path, reading: &Reading) -> Result<SolveReport, Failure> {
        let level = if self.write {
            input::playable(reading)
        } else {
            input::playable_with_warnings(reading)
        }?;
        input::require_goal(reading, level)?;
        if self.write {
            input::require_ron_file(file, reading)?;
        }

        let (began, limits) = (Instant::now(), watched(self.timeout));
        let (findings, grade) = if self.grade {
            graded(&level.board, &limits)
        } else {
            (search::investigate(&level.board, &limits), None)
        };
        drop(limits);
        // A solution already in the file stays if it is a shortest one.
        if let Findings::Solved(moves) = &findings
            && self.write
            && level.solution().is_none_or(|own| own.len() != moves.len())
        {
            input::write_back(file, reading, &level.clone().with_moves(moves.clone()))?;
        }
        let mut report = SolveReport::of(&findings);
        match grade {
            Some(Ok(grade)) => report.add_grade(&grade),
            Some(Err(why)) => tell(format!("warning: the count of solutions was given up: {why}")),
            None => {}
        }
        if report.exit == Exit::Done {
            let left = self.timeout.saturating_sub(began.elapsed());
            self.design.add_to(&mut report, &level.board, left);
        }
        Ok(report)
    }
}

/// The solution, and if there is one its grade or why that was given up.
fn graded(board: &Board, limits: &Limits) -> (Findings, Option<Result<Grade, GaveUp>>) {
    match search::investigate_grade(board, limits) {
        Findings::Solved(grade) => (Findings::Solved(grade.solution.clone()), Some(Ok(grade))),
        Findings::Unsolvable => (Findings::Unsolvable, None),
        Findings::GaveUp { why, best: Some(best), at_least } if best.len() == at_least => {
            (Findings::Solved(best), Some(Err(why)))
        }
        Findings::GaveUp { why, best, at_least } => {
            (Findings::GaveUp { why, best, at_least }, None)
        }
    }
}

pub fn investigate_with_progress(board: &Board, timeout: Duration) -> Findings {
    search::investigate(board, &watched(timeout))
}
