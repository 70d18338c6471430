//! The `FILE` and `--moves` arguments, and the JSON that commands share.

use std::{env, ffi::OsString, fs, io, path::Path, sync::Arc};

use same_file::Handle;
use serde_json::{Value, json};

use super::outcome::{Failure, shown, tell};
use crate::{
    disk,
    level::{self, Fault, Form, Level, Listing, Pack, Reading, Severity},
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

/// Refuses an `-o` that is the file which [`read`] takes, or the zip that this lies in.
pub fn refuse_to_overwrite(file: &Path, output: &Path) -> Result<(), Failure> {
    let is_input = if file == "-" {
        let stdin = Handle::stdin().ok().filter(|_| output.is_file());
        stdin.is_some_and(|stdin| Handle::from_path(output).is_ok_and(|output| output == stdin))
    } else {
        disk::is_same_file(level::enclosing_zip(file).unwrap_or(file), output)
    };
    if is_input { Err(would_overwrite(output, "the input")) } else { Ok(()) }
}

/// Refuses an `-o` that is the program of `command`, or a script or class that it names.
pub fn refuse_to_overwrite_program(command: &[OsString], output: &Path) -> Result<(), Failure> {
    // A shell's argument holds several words, and a launcher adds an ending to a name.
    let texts = command.iter().filter_map(|word| word.to_str());
    let parts = texts.flat_map(|text| text.split([' ', '=', '"', '\'', ';'])).map(Path::new);
    let words: Vec<_> = command.iter().map(Path::new).chain(parts).collect();
    let mut folders: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    folders.extend(words.iter().filter(|word| word.is_dir()).map(|word| word.to_path_buf()));
    folders.push(".".into());
    let paths = folders.iter().flat_map(|folder| words.iter().map(|word| folder.join(word)));
    let endings = ["", "exe", "class", "py", "js"];
    let mut files = paths.flat_map(|path| endings.map(|ending| path.with_added_extension(ending)));
    if files.any(|file| disk::is_same_file(&file, output)) {
        return Err(would_overwrite(output, "the program under test, or a file that it is given"));
    }
    Ok(())
}

fn would_overwrite(output: &Path, what: &str) -> Failure {
    Failure::new(format!("-o {} would overwrite {what}; choose another name", shown(output)))
}

/// Lists a folder or a zip.
pub fn list(pack: &Path) -> Result<Arc<Listing>, Failure> {
    Listing::of(pack).map(Arc::new).map_err(|error| unreadable(pack, &error))
}

pub fn unreadable(path: &Path, error: &io::Error) -> Failure {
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

/// Holds that `--write` has a file to write in.
pub fn require_ron_file(file: &Path, reading: &Reading) -> Result<(), Failure> {
    if reading.form() != Form::Ron || !file.is_file() {
        return Err(Failure::new(
            "--write needs a RON file; `lodestone convert --to ron` makes one",
        ));
    }
    Ok(())
}

/// Makes `file` hold `changed` and keeps its comments, unless it is no longer what was read.
pub fn write_back(file: &Path, reading: &Reading, changed: &Level) -> Result<(), Failure> {
    let failure = |why: String| Failure::new(format!("cannot write {}: {why}", shown(file)));
    if fs::read(file).is_ok_and(|now| level::read_bytes("", &now).text() != reading.text()) {
        return Err(failure("it changed during the search; run this again".into()));
    }
    disk::write(file, &reading.encode(&reading.rewrite(changed)))
        .map_err(|error| failure(error.to_string()))
}

pub fn moves(board: &Board, text: &str) -> Result<Vec<Move>, Failure> {
    level::read_moves(board, text).map_err(|fault| Failure::Faults(fault.render("--moves", text)))
}

pub fn move_json(mv: &Move) -> Value {
    mv.json()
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
