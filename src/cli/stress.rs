//! `lodestone stress`.

use std::{
    ffi::OsString,
    io::{self, Write},
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use clap::builder::{PossibleValue, RangedU64ValueParser};
use indicatif::ProgressBar;

use super::outcome::{self, Exit, Failure, tell};
use crate::{
    disk,
    lab::{Activity, Counterexample, Input, Problem, Program, RunError, Stress, Symptom},
    level,
};

/// Set by Ctrl+C, so that the program under test is killed before this one ends.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

#[derive(clap::Args)]
pub struct Args {
    /// The judge problem that the program is meant to solve
    problem: Problem,
    /// How many inputs to try
    #[arg(long, value_name = "N", default_value = "200")]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    runs: usize,
    /// The same seed gives the same inputs; by default it is random, and shown in the result
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Seconds that the program has for each input
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = outcome::seconds)]
    timeout: Duration,
    /// Save the input that it fails as judge text
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The program and its arguments, run with no shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

impl clap::ValueEnum for Problem {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.number()).help(match self {
            Self::PlainCaves => "caves, where a cluster lands on the lowest tile of a column",
            Self::HookedCaves => "caves, where it may also hook over a ledge",
            Self::ManyWheels => "gears: the count of S, for up to 1,000 wheels",
            Self::FourWheels => "gears: the score of four wheels",
            Self::NumberedCases => {
                "gears: that score for several cases, as SW Expert Academy has it"
            }
        }))
    }
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<Exit, Failure> {
        let (name, args) =
            self.command.split_first().ok_or_else(|| Failure::new("name a program after `--`"))?;
        if let Some(output) = &self.output {
            super::input::refuse_to_overwrite_program(&self.command, output)?;
        }
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(|error| Failure::new(format!("cannot watch for Ctrl+C: {error}")))?;
        let (problem, inputs) = (self.problem, self.runs);
        let seed = self.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
        let stress = Stress { problem, inputs, seed, timeout: self.timeout };
        let mut program = Program { name, args, interrupted: &INTERRUPTED };

        match stress.run(&mut program, progress(inputs)) {
            Ok(Some(found)) => self.report(&found, seed, out),
            Ok(None) => {
                writeln!(out, "Passed {inputs} of {inputs} inputs to {problem} (--seed {seed}).")?;
                Ok(Exit::Done)
            }
            Err(RunError::Interrupted) => {
                tell(format!("interrupted before any input failed (--seed {seed})"));
                Ok(Exit::GaveUp)
            }
            Err(RunError::Start(why)) => Err(Failure::new(why)),
            Err(RunError::Io(error)) => Err(Failure::new(format!("cannot run the test: {error}"))),
        }
    }

    /// The report is printed even if the input cannot be saved.
    fn report(
        &self,
        found: &Counterexample,
        seed: u64,
        out: &mut impl Write,
    ) -> Result<Exit, Failure> {
        let input = &found.trial.input;
        let code = input.only_case().map(level::to_code);
        let saved = match &self.output {
            Some(path) => disk::write(path, input.text().as_bytes())
                .map(|()| Some(path.clone()))
                .map_err(|error| format!("cannot write {}: {error}", outcome::shown(path))),
            None if input.is_large() || code.is_none() => {
                save_aside(input).map(Some).map_err(|error| format!("cannot save it: {error}"))
            }
            None => Ok(None),
        };
        if found.symptom == Some(Symptom::DoesNotStart) {
            write!(out, "{found}")?;
            return saved.map(|_| Exit::No).map_err(Failure::new);
        }
        let file = saved.as_ref().ok().and_then(|path| shell_word(path.as_ref()?));
        let (number, inputs) = (found.passed + 1, self.runs);
        write!(out, "{found}Found from input {number} of {inputs} (--seed {seed}).")?;
        match file.or(code) {
            Some(playable) => writeln!(out, " To watch it:\nlodestone play {playable}")?,
            None => writeln!(out)?,
        }
        saved.map(|_| Exit::No).map_err(Failure::new)
    }
}

/// Saves an input that a short share code cannot hold in a new temporary file, which stays.
fn save_aside(input: &Input) -> io::Result<PathBuf> {
    let prefix = format!("lodestone-{}-", input.problem);
    let mut file = tempfile::Builder::new().prefix(&prefix).suffix(".txt").tempfile()?;
    file.write_all(input.text().as_bytes())?;
    Ok(file.keep()?.1)
}

/// Shows a bar for the search, and then a spinner.
fn progress(inputs: usize) -> impl FnMut(Activity) {
    let bar = outcome::progress_bar(Some(inputs));
    let mut spinner: Option<ProgressBar> = None;
    move |activity| {
        let message = match activity {
            Activity::Searching(passed) => return bar.set_position(passed as u64),
            Activity::Shrinking(input, runs) => {
                format!("shrinking ({}, runs: {runs}); Ctrl+C shows it as it is", input.size())
            }
            Activity::Naming => "comparing with known mistakes".into(),
        };
        let spinner = spinner.get_or_insert_with(|| {
            bar.finish_and_clear();
            let spinner = outcome::progress_bar(None);
            spinner.enable_steady_tick(Duration::from_millis(100));
            spinner
        });
        spinner.set_message(message);
    }
}

/// `path` as one argument in this platform's shells, if they all have a way to write it.
fn shell_word(path: &Path) -> Option<String> {
    let text = path.to_str().filter(|text| !text.contains(char::is_control))?;
    let text = if text.starts_with('-') { format!("./{text}") } else { text.into() };
    let is_plain =
        |c: char| c.is_alphanumeric() || "/._-:".contains(c) || cfg!(windows) && c == '\\';
    if text.chars().all(is_plain) {
        Some(text)
    } else if cfg!(windows) {
        // Either cmd or PowerShell acts on these even between quotes.
        (!text.contains(['"', '%', '!', '$', '`'])).then(|| format!("\"{text}\""))
    } else {
        Some(format!("'{}'", text.replace('\'', r"'\''")))
    }
}
