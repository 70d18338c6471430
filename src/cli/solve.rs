//! `lodestone solve`.

use std::{fs, io::Write, path::PathBuf, time::Duration};

use serde_json::{Value, json};

use super::{
    input,
    outcome::{self, Exit, Failure, tell},
};
use crate::{
    disk,
    level::{self, Form, Level, Reading},
    search::{self, Findings, GaveUp, Grade, Limits, Verdict},
    sim::{Board, Move, Puzzle},
    text::printable,
};

/// Most searches end within so many positions, too soon for their progress to be worth showing.
const QUIET_POSITIONS: usize = 20_000;

#[derive(clap::Args)]
pub struct Args {
    /// A RON level or share code; `-` is standard input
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
    /// Seconds to search before giving up
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = outcome::seconds)]
    timeout: Duration,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<Exit, Failure> {
        let reading = input::read(&self.file)?;
        let level = if self.write {
            input::playable(&reading)
        } else {
            input::playable_with_warnings(&reading)
        }?;
        if level.board.is_sandbox() {
            return Err(Failure::new(format!(
                "{} has no goal to solve; give it a `goal`",
                printable(reading.name())
            )));
        }
        if self.write && !(reading.form() == Form::Ron && self.file.is_file()) {
            return Err(Failure::new(
                "--write needs a RON file; `lodestone convert --to ron` makes one",
            ));
        }

        let limits = watched(self.timeout);
        let (findings, grade) = if self.grade {
            graded(&level.board, &limits)
        } else {
            (search::investigate(&level.board, &limits), None)
        };
        drop(limits);
        if let Findings::Solved(moves) = &findings
            && self.write
        {
            self.write_solution(&reading, level, moves)?;
        }
        let (exit, mut text, mut object) = report(&findings);
        if let Some(Err(why)) = grade {
            tell(format!("warning: the count of solutions was given up: {why}"));
        } else if let Some(Ok(grade)) = grade {
            let (solutions, random, greedy) =
                (grade.solutions, grade.random_wins, grade.greedy_wins);
            object["grade"] =
                json!({"solutions": solutions, "random_wins": random, "greedy_wins": greedy});
            text += &format!("\nshortest solutions: {solutions}");
            text += &format!(
                "\nwins within par: random play {:.3}%, greedy play {:.0}%",
                random * 100.0,
                greedy * 100.0
            );
        }
        writeln!(out, "{}", if self.json { object.to_string() } else { text })?;
        Ok(exit)
    }

    /// A solution already in the file stays if it is a shortest one.
    fn write_solution(
        &self,
        reading: &Reading,
        level: &Level,
        moves: &[Move],
    ) -> Result<(), Failure> {
        if level.solution().is_some_and(|own| own.len() == moves.len()) {
            return Ok(());
        }
        let failure = |why: String| {
            Failure::new(format!("cannot write {}: {why}", outcome::shown(&self.file)))
        };
        if fs::read(&self.file)
            .is_ok_and(|now| level::read_bytes("", &now).text() != reading.text())
        {
            return Err(failure("it changed during the search; run this again".into()));
        }
        let text = reading.rewrite(&level.clone().with_moves(moves.to_vec()));
        disk::write(&self.file, &reading.encode(&text)).map_err(|error| failure(error.to_string()))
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

/// The exit status, the text and the JSON.
fn report(findings: &Findings) -> (Exit, String, Value) {
    let list = |moves: &[Move]| moves.iter().map(input::move_json).collect::<Vec<_>>();
    match findings {
        Findings::Solved(moves) => {
            let object = json!({"status": "solved", "moves": list(moves)});
            (Exit::Done, level::write_moves(moves), object)
        }
        Findings::Unsolvable => (Exit::No, "unsolvable".into(), json!({"status": "unsolvable"})),
        Findings::GaveUp { why, best, at_least } => {
            let best = best.as_deref();
            let mut text = format!("gave up: {why}\n{}", bounds(best.map(<[_]>::len), *at_least));
            text.extend(best.map(|best| format!("\nbest win: {}", level::write_moves(best))));
            let object = json!({"status": "gave-up", "best": best.map(list), "at_least": at_least});
            (Exit::GaveUp, text, object)
        }
    }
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

pub fn solve_with_progress(board: &Board, timeout: Duration) -> Verdict {
    search::solve(board, &watched(timeout))
}
