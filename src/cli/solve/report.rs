//! What `solve` tells of a search, during it and after it.

use std::time::Duration;

use serde_json::{Value, json};

use crate::{
    cli::{
        input,
        outcome::{self, Exit},
    },
    level,
    search::{Findings, Grade, Limits},
    sim::Move,
};

/// Most searches end within so many positions, too soon for their progress to be worth showing.
const QUIET_POSITIONS: usize = 20_000;

/// What was found of one level.
pub struct SolveReport {
    pub exit: Exit,
    pub lines: Vec<String>,
    pub object: Value,
}

impl SolveReport {
    pub fn bare(exit: Exit, status: &str) -> Self {
        Self { exit, lines: vec![status.into()], object: json!({"status": status}) }
    }

    pub fn of(findings: &Findings) -> Self {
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

    pub fn add_grade(&mut self, grade: &Grade) {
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

pub fn moves_json(moves: &[Move]) -> Value {
    moves.iter().map(input::move_json).collect()
}

/// What is known of par, in words.
fn bounds(best: Option<usize>, at_least: usize) -> String {
    let best = best.map_or("no win found".into(), |moves| format!("can be won in {moves}"));
    format!("{best}; par is at least {at_least}")
}

/// Limits whose search shows its progress until they are dropped.
pub fn watched(timeout: Duration) -> Limits {
    let bar = outcome::progress_bar(None);
    Limits::default().with_time(timeout).with_watcher(move |effort| {
        if effort.positions > QUIET_POSITIONS {
            let known = bounds(effort.best, effort.at_least);
            bar.set_message(format!("{} positions; {known}", effort.positions));
            bar.tick();
        }
    })
}
