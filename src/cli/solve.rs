//! `lodestone solve`.

use std::{fs, io::Write, path::PathBuf, time::Duration};

use serde_json::json;

use super::{
    input,
    outcome::{self, Exit, Failure, tell},
};
use crate::{
    disk,
    level::{self, Form, Level, Reading},
    search::{self, Limits, Verdict},
    sim::{Board, Move, Puzzle},
};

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
                reading.name()
            )));
        }
        if self.write && !(reading.form() == Form::Ron && self.file.is_file()) {
            return Err(Failure::new(
                "--write needs a RON file; `lodestone convert --to ron` makes one",
            ));
        }

        let (exit, mut text, mut object) = match solve_with_progress(&level.board, self.timeout) {
            Verdict::Solved(moves) => {
                if self.write {
                    self.write_solution(&reading, level, &moves)?;
                }
                let list: Vec<_> = moves.iter().map(input::move_json).collect();
                (Exit::Done, level::write_moves(&moves), json!({"status": "solved", "moves": list}))
            }
            Verdict::Unsolvable => (Exit::No, "unsolvable".into(), json!({"status": "unsolvable"})),
            Verdict::GaveUp(why) => {
                (Exit::GaveUp, format!("gave up: {why}"), json!({"status": "gave-up"}))
            }
        };
        let limits = Limits::default().with_time(self.timeout);
        let graded =
            (self.grade && exit == Exit::Done).then(|| search::grade(&level.board, &limits));
        if let Some(Verdict::GaveUp(why)) = graded {
            tell(format!("warning: the count of solutions was given up: {why}"));
        } else if let Some(Verdict::Solved(grade)) = graded {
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
        let failure =
            |why: String| Failure::new(format!("cannot write {}: {why}", self.file.display()));
        if fs::read(&self.file)
            .is_ok_and(|now| level::read_bytes("", &now).text() != reading.text())
        {
            return Err(failure("it changed during the search; run this again".into()));
        }
        let text = reading.rewrite(&level.clone().with_moves(moves.to_vec()));
        disk::write(&self.file, &reading.encode(&text)).map_err(|error| failure(error.to_string()))
    }
}

pub fn solve_with_progress(board: &Board, timeout: Duration) -> Verdict {
    let bar = outcome::progress_bar(None);
    let limits = Limits::default().with_time(timeout).with_watcher(move |effort| {
        // The first report comes before any work, and most searches end before a second.
        if effort.positions > 1 {
            bar.set_message(format!(
                "{} positions; par is at least {}",
                effort.positions, effort.at_least
            ));
            bar.tick();
        }
    });
    search::solve(board, &limits)
}
