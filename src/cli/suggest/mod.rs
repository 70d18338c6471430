//! `lodestone suggest`.

mod brief;

use std::{io::Write, num::NonZero, path::PathBuf, time::Duration};

use serde_json::{Value, json};

use super::{
    input,
    outcome::{self, Exit, Failure, shown, tell},
};
use crate::{
    level::{self, Level, Reading},
    search::{self, Aim, Brief, Limits, Suggestion, Suggestions},
    sim::{Board, Puzzle},
    text::counted,
};

#[derive(clap::Args)]
pub struct Args {
    /// A RON level or share code; `-` is standard input
    file: PathBuf,
    #[command(flatten)]
    wanted: brief::Options,
    /// Chain up to six changes, and list only what is better than the level as it is
    #[arg(long)]
    improve: bool,
    /// Make the Nth suggestion in the file, keeping its comments
    #[arg(long, value_name = "N")]
    write: Option<NonZero<usize>>,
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
        if self.write.is_some() {
            input::require_ron_file(&self.file, &reading)?;
        }
        let brief = self.wanted.brief(level)?;
        let found = self.search(&level.board, &brief);
        if let Some(number) = self.write.filter(|_| !found.best.is_empty()) {
            self.write_in(number.get(), &found.best, &reading, level)?;
        }

        if self.json {
            let list: Vec<_> =
                found.best.iter().map(|found| object(found, &reading, level)).collect();
            writeln!(out, "{}", json!({"suggestions": list, "undecided": found.undecided}))?;
        } else {
            found
                .best
                .iter()
                .try_for_each(|found| writeln!(out, "{}", self.line(found, brief.aim)))?;
        }
        Ok(match (found.best.is_empty(), found.gave_up) {
            (false, _) => Exit::Done,
            (true, Some(_)) => Exit::GaveUp,
            (true, None) => {
                tell(match self.improve {
                    true => "no chain of changes was found that betters this level",
                    false if brief == Brief::default() => {
                        "no single change leaves this level playable and solvable"
                    }
                    false => "no single change leaves this level solvable and as was asked",
                });
                Exit::No
            }
        })
    }

    fn search(&self, board: &Board, brief: &Brief) -> Suggestions {
        let (bar, limits) =
            (outcome::progress_bar(None), Limits::default().with_time(self.timeout));
        bar.enable_steady_tick(Duration::from_millis(200));
        let most = self.count.max(self.write.unwrap_or(self.count)).get();
        let show = |best: &[Suggestion]| {
            bar.set_message(format!("best so far: {}", self.line(&best[0], brief.aim)))
        };
        let found = if self.improve {
            search::improve(board, brief, most, &limits, show)
        } else {
            search::suggest_for(board, brief, most, &limits, show)
        };
        bar.finish_and_clear();
        match found.gave_up {
            Some(why) if self.improve => tell(format!(
                "note: the search tried {} chains, and left others: {why}",
                found.changes
            )),
            Some(why) => tell(format!(
                "warning: the search gave up on {} of {} changes: {why}",
                found.undecided, found.changes
            )),
            None => {}
        }
        found
    }

    fn write_in(
        &self,
        number: usize,
        best: &[Suggestion],
        reading: &Reading,
        level: &Level,
    ) -> Result<(), Failure> {
        let absent = || {
            Failure::new(format!(
                "there is no suggestion {number}: the last is number {}",
                best.len()
            ))
        };
        let chosen = best.get(number - 1).ok_or_else(absent)?;
        input::write_back(&self.file, reading, &changed(level, chosen))?;
        tell(format!("wrote suggestion {number} in {}: {}", shown(&self.file), changes(chosen)));
        Ok(())
    }

    /// The figures by which the list is ordered come first.
    fn line(&self, found: &Suggestion, aim: Aim) -> String {
        let Suggestion { solution, solutions, merit, .. } = found;
        let noun = if *solutions == 1.0 { "solution" } else { "solutions" };
        let mut figures = vec![format!("par {}", merit.par), format!("{solutions} {noun}")];
        figures.extend(
            self.improve.then(|| format!("{}, {} idle", counted(merit.ideas, "idea"), merit.idle)),
        );
        figures.extend(
            (aim == Aim::Easier).then(|| format!("random play {:.3}%", merit.random_wins * 100.0)),
        );
        format!("{}: {} ({})", figures.join(", "), changes(found), level::write_moves(solution))
    }
}

/// The level's own moves stay if they are still a shortest solution.
fn changed(level: &Level, Suggestion { board, solution, .. }: &Suggestion) -> Level {
    let level = Level { board: board.clone(), ..level.clone() };
    let keeps_its_own = level.moves.len() == solution.len() && board.is_solved_by(&level.moves);
    if keeps_its_own { level } else { level.with_moves(solution.clone()) }
}

fn changes(found: &Suggestion) -> String {
    Vec::from_iter(found.changes().map(|change| change.to_string())).join("; ")
}

fn object(found: &Suggestion, reading: &Reading, level: &Level) -> Value {
    json!({
        "change": changes(found),
        "par": found.merit.par,
        "solutions": count_json(found.solutions),
        "ideas": found.merit.ideas,
        "idle": found.merit.idle,
        "random_wins": found.merit.random_wins,
        "level": reading.rewrite(&changed(level, found)),
    })
}

/// A whole number, as long as the count is exact.
fn count_json(count: f64) -> Value {
    if count <= (1_u64 << f64::MANTISSA_DIGITS) as f64 { json!(count as u64) } else { json!(count) }
}
