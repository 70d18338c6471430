//! `lodestone solve`.

mod design;
mod pack;

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use super::{
    input,
    outcome::{self, Exit, Failure, tell},
};
use crate::{
    disk,
    level::{self, Form, Level, Pack, Reading},
    search::{self, Findings, GaveUp, Grade, Limits},
    sim::{Board, Move},
};

/// Most searches end within so many positions, too soon for their progress to be worth showing.
const QUIET_POSITIONS: usize = 20_000;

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
        let Report { exit, lines, object } = self.solve(&self.file, &input::read(&self.file)?)?;
        writeln!(out, "{}", if self.json { object.to_string() } else { lines.join("\n") })?;
        Ok(exit)
    }

    fn solve(&self, file: &Path, reading: &Reading) -> Result<Report, Failure> {
        let level = if self.write {
            input::playable(reading)
        } else {
            input::playable_with_warnings(reading)
        }?;
        input::require_goal(reading, level)?;
        if self.write && !(reading.form() == Form::Ron && file.is_file()) {
            return Err(Failure::new(
                "--write needs a RON file; `lodestone convert --to ron` makes one",
            ));
        }

        let (began, limits) = (Instant::now(), watched(self.timeout));
        let (findings, grade) = if self.grade {
            graded(&level.board, &limits)
        } else {
            (search::investigate(&level.board, &limits), None)
        };
        drop(limits);
        if let Findings::Solved(moves) = &findings
            && self.write
        {
            write_solution(file, reading, level, moves)?;
        }
        let mut report = Report::of(&findings);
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

/// A solution already in the file stays if it is a shortest one.
fn write_solution(
    file: &Path,
    reading: &Reading,
    level: &Level,
    moves: &[Move],
) -> Result<(), Failure> {
    if level.solution().is_some_and(|own| own.len() == moves.len()) {
        return Ok(());
    }
    let failure =
        |why: String| Failure::new(format!("cannot write {}: {why}", outcome::shown(file)));
    if fs::read(file).is_ok_and(|now| level::read_bytes("", &now).text() != reading.text()) {
        return Err(failure("it changed during the search; run this again".into()));
    }
    let text = reading.rewrite(&level.clone().with_moves(moves.to_vec()));
    disk::write(file, &reading.encode(&text)).map_err(|error| failure(error.to_string()))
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

/// What was found of one level.
struct Report {
    exit: Exit,
    lines: Vec<String>,
    object: Value,
}

impl Report {
    fn bare(exit: Exit, status: &str) -> Self {
        Self { exit, lines: vec![status.into()], object: json!({"status": status}) }
    }

    fn of(findings: &Findings) -> Self {
        match findings {
            Findings::Solved(moves) => {
                let object = json!({"status": "solved", "moves": moves_json(moves)});
                Self { exit: Exit::Done, lines: vec![level::write_moves(moves)], object }
            }
            Findings::Unsolvable => Self::bare(Exit::No, "unsolvable"),
            Findings::GaveUp { why, best, at_least } => {
                let best = best.as_deref();
                let mut lines =
                    vec![format!("gave up: {why}"), bounds(best.map(<[_]>::len), *at_least)];
                lines.extend(best.map(|best| format!("best win: {}", level::write_moves(best))));
                let object = json!({"status": "gave-up", "best": best.map(moves_json), "at_least": at_least});
                Self { exit: Exit::GaveUp, lines, object }
            }
        }
    }

    fn add_grade(&mut self, grade: &Grade) {
        let (solutions, random, greedy) = (grade.solutions, grade.random_wins, grade.greedy_wins);
        self.object["grade"] =
            json!({"solutions": solutions, "random_wins": random, "greedy_wins": greedy});
        self.lines.push(format!("shortest solutions: {solutions}"));
        self.lines.push(format!(
            "wins within par: random play {:.3}%, greedy play {:.0}%",
            random * 100.0,
            greedy * 100.0
        ));
    }
}

fn moves_json(moves: &[Move]) -> Value {
    moves.iter().map(input::move_json).collect()
}

/// What is known of par, in words.
fn bounds(best: Option<usize>, at_least: usize) -> String {
    let best = best.map_or("no win found".into(), |moves| format!("can be won in {moves}"));
    format!("{best}; par is at least {at_least}")
}

/// Limits whose search shows its progress until they are dropped.
fn watched(timeout: Duration) -> Limits {
    let bar = outcome::progress_bar(None);
    Limits::default().with_time(timeout).with_watcher(move |effort| {
        if effort.positions > QUIET_POSITIONS {
            let known = bounds(effort.best, effort.at_least);
            bar.set_message(format!("{} positions; {known}", effort.positions));
            bar.tick();
        }
    })
}

pub fn investigate_with_progress(board: &Board, timeout: Duration) -> Findings {
    search::investigate(board, &watched(timeout))
}
