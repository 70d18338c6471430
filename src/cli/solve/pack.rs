//! `lodestone solve` on a folder or a zip.

use std::io::{self, Write};

use serde_json::json;

use super::{Args, SolveReport};
use crate::{
    cli::{
        input,
        outcome::{Exit, Failure, shown, tell},
    },
    level::{self, Form, Reading},
    sim::Puzzle,
    text::printable,
};

impl Args {
    pub(super) fn run_on_pack(&self, out: &mut impl Write) -> Result<Exit, Failure> {
        if self.write && level::enclosing_zip(&self.file).is_some() {
            return Err(Failure::new(
                "--write cannot change a zip; unpack it, and name the folder",
            ));
        }
        let listing = input::list(&self.file)?;
        let mut levels = listing.levels().peekable();
        if levels.peek().is_none() {
            let path = shown(&self.file);
            return Err(Failure::new(format!("{path} holds no levels in .ron or .txt files")));
        }
        let (mut worst, mut files) = (Exit::Done, Vec::new());
        for problem in listing.problems() {
            if problem.worst().is_some_and(level::Severity::is_error) {
                worst = Exit::Unusable;
                tell(problem);
            }
        }
        let mut printed = levels.try_for_each(|(path, reading)| {
            let SolveReport { exit, lines, mut object } =
                self.passed_over(&reading).unwrap_or_else(|| {
                    self.solve(path, &reading).unwrap_or_else(|failure| {
                        tell(failure);
                        SolveReport::bare(Exit::Unusable, "failed")
                    })
                });
            worst = worst.max(exit);
            if self.json {
                object["path"] = json!(reading.name());
                files.push(object);
                return Ok(());
            }
            writeln!(out, "{}: {}", printable(reading.name()), lines.join("; "))?;
            out.flush()
        });
        if self.json {
            printed = writeln!(out, "{}", json!({"files": files}));
        }
        match printed {
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(worst),
        }
    }

    /// A pack may well hold a sandbox, or a share code that has no place for `--write` to write to.
    fn passed_over(&self, reading: &Reading) -> Option<SolveReport> {
        let status = match reading.level()? {
            level if level.board.is_sandbox() => "sandbox",
            _ if self.write && reading.form() != Form::Ron => "not-ron",
            _ => return None,
        };
        Some(SolveReport::bare(Exit::Done, status))
    }
}
