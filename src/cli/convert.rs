//! `lodestone convert`.

use std::{
    collections::HashSet,
    io::Write,
    path::{Path, PathBuf},
};

use super::{
    input,
    outcome::{Exit, Failure, shown, tell},
};
use crate::{
    disk,
    level::{self, Level, Pack},
};

#[derive(clap::Args)]
pub struct Args {
    /// A RON level, judge text or share code, or for a zip a folder; `-` is standard input
    file: PathBuf,
    /// The form to give
    #[arg(long)]
    to: FormArg,
    /// The file to write, in place of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum FormArg {
    Ron,
    Judge,
    Code,
    Zip,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<Exit, Failure> {
        let convert: fn(&Level) -> Result<String, Failure> = match self.to {
            FormArg::Ron => |level| Ok(level::to_ron(level)),
            FormArg::Code => |level| Ok(level::to_code(level) + "\n"),
            FormArg::Judge => to_judge,
            FormArg::Zip => return write_zip(&self.file, self.output.as_deref()),
        };
        if let Some(output) = &self.output {
            input::refuse_to_overwrite(&self.file, output)?;
        }
        let text = convert(input::playable_with_warnings(&input::read(&self.file)?)?)?;
        match &self.output {
            Some(file) => disk::write(file, text.as_bytes())
                .map_err(|error| Failure::new(format!("cannot write {}: {error}", shown(file))))?,
            None => write!(out, "{text}")?,
        }
        Ok(Exit::Done)
    }
}

fn to_judge(level: &Level) -> Result<String, Failure> {
    let text = level::to_judge(level)
        .map_err(|why| Failure::new(format!("{why}; `--to code` keeps the whole level")))?;
    level::left_out(&level.board).for_each(|what| tell(format!("warning: {what}")));
    Ok(text)
}

fn write_zip(folder: &Path, file: Option<&Path>) -> Result<Exit, Failure> {
    let is_zip = |file: &&Path| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
    let file = file.filter(is_zip).ok_or_else(|| {
        Failure::new("`--to zip` needs a file whose name ends in .zip, as in `-o pack.zip`")
    })?;
    if folder.is_file() && !Pack::is_at(folder) {
        return Err(Failure::new("`--to zip` takes a folder; put the level in one"));
    }
    let listing = input::list(folder)?;
    let report = Pack::write_zip_with_report(folder, file).map_err(|error| {
        Failure::new(format!("cannot write {} as {}: {error}", shown(folder), shown(file)))
    })?;
    let taken: HashSet<_> = report.taken.iter().map(|path| path.to_string_lossy()).collect();
    let faulty = listing.readings().filter(|reading| !reading.faults().is_empty());
    faulty.filter(|reading| taken.contains(reading.name())).for_each(tell);
    report.taken.iter().for_each(|path| tell(format!("took {}", shown(path))));
    for path in &report.left {
        let is_outside = disk::leads_out_of(folder, path);
        let why = if is_outside { "a link out of the folder" } else { "not a level" };
        tell(format!("left {} ({why})", shown(path)));
    }
    Ok(Exit::Done)
}
