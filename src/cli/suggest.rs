//! `lodestone suggest`.

use std::{io::Write, num::NonZero, path::PathBuf, time::Duration};

use serde_json::json;

use super::{
    input,
    outcome::{self, Exit, Failure, tell},
};
use crate::{
    level::{self, Level},
    search::{self, Limits, Suggestion},
};

#[derive(clap::Args)]
pub struct Args {
    /// A RON level or share code; `-` is standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// How many changes to list
    #[arg(long, default_value = "10")]
    count: NonZero<usize>,
    /// Seconds to spend on all the changes
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = outcome::seconds)]
    timeout: Duration,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<Exit, Failure> {
        let reading = input::read(&self.file)?;
        let level = input::playable_with_warnings(&reading)?;
        input::require_goal(&reading, level)?;

        let (bar, limits) =
            (outcome::progress_bar(None), Limits::default().with_time(self.timeout));
        bar.enable_steady_tick(Duration::from_millis(200));
        let found = search::suggest(&level.board, self.count.get(), &limits, |best| {
            bar.set_message(format!("best so far: {}", line(&best[0])));
        });
        bar.finish_and_clear();

        if let Some(why) = found.gave_up {
            let (undecided, all) = (found.undecided, found.changes);
            tell(format!("warning: the search gave up on {undecided} of {all} changes: {why}"));
        }
        if self.json {
            let object = |found: &Suggestion| {
                let (board, moves) = (found.board.clone(), found.solution.clone());
                json!({
                    "change": found.change.to_string(),
                    "par": moves.len(),
                    "solutions": count_json(found.solutions),
                    "level": reading.rewrite(&Level { board, moves, ..level.clone() }),
                })
            };
            let list: Vec<_> = found.best.iter().map(object).collect();
            writeln!(out, "{}", json!({"suggestions": list, "undecided": found.undecided}))?;
        } else {
            found.best.iter().try_for_each(|found| writeln!(out, "{}", line(found)))?;
        }
        Ok(match (found.best.is_empty(), found.gave_up) {
            (false, _) => Exit::Done,
            (true, Some(_)) => Exit::GaveUp,
            (true, None) => {
                tell("no single change leaves this level playable and solvable");
                Exit::No
            }
        })
    }
}

/// A whole number, as long as the count is exact.
fn count_json(count: f64) -> serde_json::Value {
    if count <= (1_u64 << f64::MANTISSA_DIGITS) as f64 { json!(count as u64) } else { json!(count) }
}

fn line(Suggestion { change, solution, solutions, .. }: &Suggestion) -> String {
    let noun = if *solutions == 1.0 { "solution" } else { "solutions" };
    format!(
        "par {}, {solutions} {noun}: {change} ({})",
        solution.len(),
        level::write_moves(solution)
    )
}
