//! The `FILE` and `--moves` arguments, and the JSON that commands share.

use std::{io, path::Path, sync::Arc};

use serde_json::{Value, json};

use super::outcome::{Failure, shown, tell};
use crate::{
    level::{self, Fault, Level, Listing, Pack, Reading, Severity},
    sim::{Board, Move, Puzzle},
    text::printable,
};

/// Reads a file, standard input for `-`, or the argument itself if it is a share code.
pub fn read(file: &Path) -> Result<Reading, Failure> {
    let result = match file.to_str() {
        Some("-") => level::read_from("<stdin>", io::stdin().lock()),
        Some(code) if level::is_code(code) && !file.exists() => Ok(level::read("<code>", code)),
        _ if file.is_dir() => Err(io::Error::other("it is a folder; name a level in it")),
        _ if Pack::is_at(file) => Err(io::Error::other(
            "it is a pack; name a level in it, as `lodestone check` lists them",
        )),
        _ => level::open(file),
    };
    result.map_err(|error| unreadable(file, &error))
}

/// Lists a folder or a zip.
pub fn list(pack: &Path) -> Result<Arc<Listing>, Failure> {
    Listing::of(pack).map(Arc::new).map_err(|error| unreadable(pack, &error))
}

fn unreadable(path: &Path, error: &io::Error) -> Failure {
    Failure::new(format!("cannot read {}: {error}", shown(path)))
}

/// The level, if it can be played.
pub fn playable(reading: &Reading) -> Result<&Level, Failure> {
    reading.level().ok_or_else(|| Failure::Faults(reading.to_string()))
}

/// The level, if it can be played, after printing any warnings.
pub fn playable_with_warnings(reading: &Reading) -> Result<&Level, Failure> {
    let level = playable(reading)?;
    if !reading.faults().is_empty() {
        tell(reading);
    }
    Ok(level)
}

pub fn require_goal(reading: &Reading, level: &Level) -> Result<(), Failure> {
    if level.board.is_sandbox() {
        let name = printable(reading.name());
        return Err(Failure::new(format!("{name} has no goal to solve; give it a `goal`")));
    }
    Ok(())
}

pub fn moves(board: &Board, text: &str) -> Result<Vec<Move>, Failure> {
    level::read_moves(board, text).map_err(|fault| Failure::Faults(fault.render("--moves", text)))
}

pub fn move_json(mv: &Move) -> Value {
    json!(mv.write())
}

pub fn fault_json(fault: &Fault, text: &str) -> Value {
    let severity = match fault.severity {
        Severity::Warning => "warning",
        Severity::Stale => "stale",
        Severity::Unplayable => "unplayable",
        Severity::Unreadable => "unreadable",
    };
    let place = fault.place(text);
    json!({
        "severity": severity,
        "line": place.line,
        "column": place.column,
        "message": fault.message,
        "help": fault.help,
    })
}
