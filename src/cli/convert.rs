//! `lodestone convert`.

use std::{io::Write, path::PathBuf};

use super::{
    input,
    outcome::{Exit, Failure, tell},
};
use crate::level;

#[derive(clap::Args)]
pub struct Args {
    /// A RON level, judge text or share code; `-` is standard input
    file: PathBuf,
    /// The form to print
    #[arg(long)]
    to: FormArg,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormArg {
    Ron,
    Judge,
    Code,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<Exit, Failure> {
        let reading = input::read(&self.file)?;
        let level = input::playable_with_warnings(&reading)?;
        match self.to {
            FormArg::Ron => write!(out, "{}", level::to_ron(level))?,
            FormArg::Code => writeln!(out, "{}", level::to_code(level))?,
            FormArg::Judge => {
                let text = level::to_judge(level).map_err(|why| {
                    Failure::new(format!("{why}; `--to code` keeps the whole level"))
                })?;
                level::left_out(&level.board).for_each(|what| tell(format!("warning: {what}")));
                write!(out, "{text}")?;
            }
        }
        Ok(Exit::Done)
    }
}
