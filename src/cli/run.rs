//! `lodestone run`.

use std::{
    io::{self, IsTerminal, Write},
    ops::Range,
    path::PathBuf,
};

use serde_json::{Value, json};

use super::{
    input,
    outcome::{Exit, Failure, tell},
};
use crate::{
    level::{self, Fault, Form, Level, Reading},
    sim::{Board, Move, Puzzle, Status, cave::Gravity},
};

#[derive(clap::Args)]
pub struct Args {
    /// A RON level, judge text or share code; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Moves to play in place of the file's: "3 1 2" or "2cw 1ccw"
    #[arg(long)]
    moves: Option<String>,
    /// Which loose clusters fall, in place of the file's rule
    #[arg(long)]
    gravity: Option<GravityArg>,
    /// Also print the board after each move
    #[arg(long)]
    trace: bool,
    /// Print one JSON object, or for several cases one on each line
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum GravityArg {
    Together,
    OnePerThrow,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<Exit, Failure> {
        let reading = input::read(&self.file)?;
        let cases = reading.cases();
        if cases.len() < 2 || self.moves.is_some() {
            let mut level = input::playable(&reading)?.clone();
            if let Some(text) = &self.moves {
                level.moves = input::moves(&level.board, text)?;
            }
            let warnings = self.warn(&reading, &level, 0..usize::MAX);
            let number = cases.first().and_then(|case| case.number);
            let (board, end) = (self.start(&level)?, reading.known_end.as_ref());
            self.play(board, &level.moves, end, number, &warnings, out)?;
            return Ok(Exit::Done);
        }
        let boards = cases.iter().map(|case| self.start(&case.level));
        for (index, board) in boards.collect::<Result<Vec<_>, _>>()?.into_iter().enumerate() {
            // A case answers for the text up to the next one.
            let (case, next) = (&cases[index], cases.get(index + 1));
            let from = if index == 0 { 0 } else { case.span.start };
            let to = next.map_or(usize::MAX, |next| next.span.start);
            if index > 0 && case.number.is_none() && !self.json && io::stdout().is_terminal() {
                writeln!(out)?;
            }
            let warnings = self.warn(&reading, &case.level, from..to);
            self.play(
                board,
                &case.level.moves,
                case.known_end.as_ref(),
                case.number,
                &warnings,
                out,
            )?;
        }
        Ok(Exit::Done)
    }

    /// The level's board, under the gravity that was asked for.
    fn start(&self, level: &Level) -> Result<Board, Failure> {
        match (level.board.clone(), self.gravity) {
            (board, None) => Ok(board),
            (Board::Cave(cave), Some(rule)) => Ok(Board::Cave(cave.with_gravity(match rule {
                GravityArg::Together => Gravity::Together,
                GravityArg::OnePerThrow => Gravity::OnePerThrow,
            }))),
            _ => Err(Failure::new("--gravity is for caves; leave it out for this level")),
        }
    }

    /// Prints the answer to one case, after its `number` if it has one. `known_end` is where the
    /// file's own moves lead under its own gravity.
    fn play(
        &self,
        mut board: Board,
        moves: &[Move],
        known_end: Option<&Board>,
        number: Option<usize>,
        warnings: &[Value],
        out: &mut impl Write,
    ) -> io::Result<()> {
        // The trace is written as it goes, since it may be far larger than memory.
        if self.json {
            write!(out, "{{{}", if self.trace { "\"trace\":[" } else { "" })?;
        }
        let mut made = 0;
        let is_as_read = self.moves.is_none() && self.gravity.is_none();
        if let Some(end) = known_end.filter(|_| is_as_read && !self.trace) {
            (board, made) = (end.clone(), moves.len());
        }
        for mv in &moves[made..] {
            if board.apply(*mv).is_err() {
                break;
            }
            made += 1;
            if self.trace && self.json {
                let step = with_board(json!({"move": input::move_json(mv)}), &board);
                write!(out, "{}{step}", if made > 1 { "," } else { "" })?;
            } else if self.trace {
                writeln!(out, "move {made}: {mv}\n{board}\n")?;
            }
        }
        let answer =
            number.map(|number| format!("#{number} ")).unwrap_or_default() + &board.answer();
        if self.json {
            let fields = summary(&board, made, &answer, warnings).to_string();
            writeln!(out, "{}{}", if self.trace { "]," } else { "" }, &fields[1..])
        } else {
            writeln!(out, "{answer}")
        }
    }

    /// Prints the warnings about a `part` of the text and the moves that will really be played, and
    /// returns them as JSON.
    fn warn(&self, reading: &Reading, level: &Level, part: Range<usize>) -> Vec<Value> {
        let mut warnings = Vec::new();
        let mut warn = |fault: &Fault, name: &str, text: &str| {
            tell(fault.render(name, text));
            warnings.push(input::fault_json(fault, text));
        };
        let replaced = |fault: &Fault| {
            self.moves.is_some() && reading.moves_span().contains(&fault.span.start)
        };
        for fault in
            reading.faults_of_cases().filter(|f| part.contains(&f.span.start) && !replaced(f))
        {
            warn(fault, reading.name(), reading.text());
        }
        if let (Some(text), Form::Judge) = (&self.moves, reading.form()) {
            let broken = level::broken_promise(level, |_| 0..0, |_| 0..text.len());
            broken
                .iter()
                .filter(|fault| !fault.span.is_empty())
                .for_each(|fault| warn(fault, "--moves", text));
        }
        warnings
    }
}

fn with_board(mut object: Value, board: &Board) -> Value {
    board.parts().into_iter().for_each(|(name, lines)| object[name] = lines.into());
    object
}

fn summary(board: &Board, made: usize, answer: &str, warnings: &[Value]) -> Value {
    let status = match board.status() {
        _ if board.is_sandbox() => "sandbox",
        Status::Open => "open",
        Status::Won => "won",
        Status::Lost => "lost",
    };
    let object = json!({
        "puzzle": board.kind().name(),
        "moves": made,
        "answer": answer,
        "status": status,
        "warnings": warnings,
    });
    with_board(object, board)
}
