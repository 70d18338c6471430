//! The options of `solve` that tell a designer more about a level that it has solved.

use std::{
    num::NonZero,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use super::report::{SolveReport, moves_json, watched};
use crate::{
    cli::outcome::tell,
    level,
    search::{self, Idea, Verdict},
    sim::{Board, Piece, tiles::Height},
};

#[derive(clap::Args)]
pub struct Options {
    /// List the shortest solutions, up to MOST
    #[arg(long, value_name = "MOST", num_args = 0..=1, require_equals = true)]
    #[arg(default_missing_value = "100")]
    all: Option<NonZero<usize>>,
    /// Also list one of each shortest solution that really differs, with its idle moves in brackets
    #[arg(long)]
    ideas: bool,
    /// Also list the first moves that can still win at par
    #[arg(long)]
    first_moves: bool,
    /// Also list the tiles and wheels that make no difference
    #[arg(long)]
    idle: bool,
}

impl Options {
    /// Adds what was asked for, as far as it can be had within `time`.
    pub(super) fn add_to(&self, report: &mut SolveReport, board: &Board, time: Duration) {
        let began = Instant::now();
        let limits = || watched(time.saturating_sub(began.elapsed()));
        if let Some(most) = self.all.map(NonZero::get)
            && let Some(mut all) = found(
                "solutions",
                search::shortest_solutions(board, most.saturating_add(1), &limits()),
            )
        {
            report.object["more"] = json!(all.len() > most);
            if all.len() > most {
                all.truncate(most);
                tell(format!("note: there are more than these {most}; `--all=MOST` lists more"));
            }
            report.object["all"] = all.iter().map(|moves| moves_json(moves)).collect();
            report.lines.splice(..1, all.iter().map(|moves| level::write_moves(moves)));
        }
        if self.ideas
            && let Some(ideas) = found("ideas", search::ideas(board, &limits()))
        {
            report.object["ideas"] = ideas.each.iter().map(idea_json).collect();
            report.object["more_ideas"] = json!(!ideas.is_whole);
            report.lines.extend(ideas.each.iter().map(|idea| format!("idea: {idea}")));
            if !ideas.is_whole {
                tell(
                    "note: there are too many solutions to go through, so there may be more ideas",
                );
            }
        }
        if self.first_moves
            && let Some(moves) = found("first moves", search::first_moves(board, &limits()))
        {
            report.object["first_moves"] = moves_json(&moves);
            report.lines.push(format!("first moves at par: {}", level::write_moves(&moves)));
        }
        if self.idle
            && let Some(idle) = found("idle pieces", search::idle_pieces(board, &limits()))
        {
            report.object["idle"] = idle.iter().map(piece_json).collect();
            report.lines.extend(idle.iter().map(|piece| format!("makes no difference: {piece}")));
            report.lines.extend(idle.is_empty().then(|| "everything makes a difference".into()));
        }
    }
}

fn found<T>(what: &str, verdict: Verdict<T>) -> Option<T> {
    if let Verdict::GaveUp(why) = verdict {
        tell(format!("warning: the list of {what} was given up: {why}"));
    }
    verdict.solved()
}

/// Moves are counted from 1.
fn idea_json(Idea { moves, idle, .. }: &Idea) -> Value {
    json!({"moves": moves_json(moves), "idle": Vec::from_iter(idle.iter().map(|place| place + 1))})
}

fn piece_json(piece: &Piece) -> Value {
    match *piece {
        Piece::Tile(cell) => {
            json!({"column": cell.x + 1, "height": Height::from_y(cell.y).number()})
        }
        Piece::Wheel(wheel) => json!({"wheel": wheel.number()}),
    }
}
