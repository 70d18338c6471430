//! `lodestone check`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use serde_json::json;

use super::{
    input,
    outcome::{self, Exit, Failure, shown, tell},
    solve::investigate_with_progress,
};
use crate::{
    level::{self, Fault, Level, Listing, Pack, Reading, Severity},
    search::{self, Findings, Idea, Limits},
    sim::{Move, Puzzle},
    text::printable,
};

#[derive(clap::Args)]
pub struct Args {
    /// Levels, judge text, share codes, or folders or zips of `.ron` and `.txt` files
    #[arg(required = true)]
    paths: Vec<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Seconds to spend on each proof
    #[arg(long, value_name = "SECONDS", default_value = "30", value_parser = outcome::seconds)]
    timeout: Duration,
}

/// What checking one file found.
struct Finding {
    exit: Exit,
    par: Option<usize>,
    faults: Vec<Fault>,
}

impl Args {
    pub fn run(self, out: &mut impl Write) -> Result<Exit, Failure> {
        let mut worst = Exit::Done;
        match self.report(&mut worst, out) {
            // A reader that has left, as `| head` does, must not turn a failure into a success.
            Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
            _ => Ok(worst),
        }
    }

    fn report(&self, worst: &mut Exit, out: &mut impl Write) -> io::Result<()> {
        let mut files = Vec::new();
        let mut record = |name: &str, text: &str, Finding { exit, par, faults }| {
            *worst = exit.max(*worst);
            if self.json {
                let faults: Vec<_> =
                    faults.iter().map(|fault| input::fault_json(fault, text)).collect();
                files.push(
                    json!({"path": name, "status": status(exit), "par": par, "faults": faults}),
                );
                return Ok(());
            }
            faults.iter().for_each(|fault| tell(fault.render(name, text) + "\n"));
            let par = par.map(|par| format!(", par {par}")).unwrap_or_default();
            writeln!(out, "{}: {}{par}", printable(name), status(exit))?;
            out.flush()
        };
        for path in &self.paths {
            let mut found = false;
            let read = for_each_reading(path, |reading| {
                found = true;
                record(reading.name(), reading.text(), examine(&reading, self.timeout))
            });
            let exit = match read {
                Ok(()) if found => continue,
                // A sound `pack.ron` has no level to examine.
                Ok(()) if !Pack::is_at(path) => Exit::Done,
                Ok(()) => {
                    let path = shown(path);
                    tell(Failure::new(format!("{path} holds no levels in .ron or .txt files")));
                    Exit::Unusable
                }
                Err(Failure::Output(error)) => return Err(error),
                Err(failure) => {
                    tell(failure);
                    Exit::Unusable
                }
            };
            record(&path.to_string_lossy(), "", Finding { exit, par: None, faults: Vec::new() })?;
        }
        if self.json {
            writeln!(out, "{}", json!({"status": status(*worst), "files": files}))?;
        }
        Ok(())
    }
}

fn status(exit: Exit) -> &'static str {
    match exit {
        Exit::Done => "ok",
        Exit::GaveUp => "gave-up",
        Exit::No => "failed",
        Exit::Unusable => "bad-path",
    }
}

/// Reads one file at a time, so that a folder takes no more memory than its largest.
fn for_each_reading(
    path: &Path,
    mut visit: impl FnMut(Reading) -> io::Result<()>,
) -> Result<(), Failure> {
    let is_file = path.is_file() || level::enclosing_zip(path).is_some();
    if Pack::is_at(path) {
        input::list(path)?.readings().try_for_each(visit)?;
    } else if let Some(heading) = Listing::of_heading(path).filter(|_| is_file) {
        heading.problems().try_for_each(visit)?;
    } else {
        visit(input::read(path)?)?;
    }
    Ok(())
}

fn examine(reading: &Reading, timeout: Duration) -> Finding {
    let faults = reading.faults_of_cases().cloned().collect();
    let mut finding = Finding { exit: Exit::Done, par: None, faults };
    if let Some(level) = reading.level().filter(|level| !level.board.is_sandbox()) {
        let findings = investigate_with_progress(&level.board, timeout);
        finding.add_search(reading, level, findings);
        if level.intended && level.solution().is_some_and(|own| Some(own.len()) == finding.par) {
            finding.faults.extend(rival(reading, level, timeout));
        }
    }
    finding.faults.extend_from_slice(reading.dead_text());
    if finding.faults.iter().any(|fault| fault.severity >= Severity::Stale) {
        finding.exit = Exit::No;
    }
    finding
}

/// A warning if the intended moves, which are a shortest solution, are not the only idea.
fn rival(reading: &Reading, level: &Level, timeout: Duration) -> Option<Fault> {
    let ideas = search::ideas(&level.board, &Limits::default().with_time(timeout)).solved()?;
    let rival = ideas.rival_of(&Idea::of(&level.board, &level.moves))?;
    let message = format!(
        "another idea wins as fast as these intended moves: `{}`",
        level::write_moves(&rival.moves)
    );
    let help = "`lodestone suggest --for tighter --require moves` looks for a change that stops it";
    Some(Fault::new(Severity::Warning, reading.moves_span(), message, help))
}

impl Finding {
    /// Holds the level's moves against what a search found.
    fn add_search(&mut self, reading: &Reading, level: &Level, findings: Findings) {
        let given = level.solution().map(<[_]>::len);
        let is_beaten = |win: &[Move]| given.filter(|&given| given > win.len());
        let at_moves =
            |severity, message, help| Fault::new(severity, reading.moves_span(), message, help);
        match findings {
            Findings::Solved(best) => {
                let (par, moves) = (best.len(), level::write_moves(&best));
                let help = format!("`{moves}` wins; `lodestone solve --write` puts it in");
                self.par = Some(par);
                self.help_stale_moves(&help);
                self.faults.extend(is_beaten(&best).map(|given| {
                    let message = format!("these {given} moves are not shortest: par is {par}");
                    at_moves(Severity::Stale, message, help)
                }));
            }
            Findings::Unsolvable => {
                let (message, help) =
                    ("no moves can reach this goal", "change the board or the goal");
                self.faults.push(Fault::new(
                    Severity::Unplayable,
                    reading.goal_span(),
                    message,
                    help,
                ));
            }
            Findings::GaveUp { why, best, .. } => {
                self.exit = Exit::GaveUp;
                let mut help = "allow more time with `--timeout`, or make the level smaller".into();
                let beaten = best.as_deref().and_then(is_beaten);
                let message = match (&best, given, beaten) {
                    (_, _, Some(given)) => {
                        format!(
                            "these {given} moves are not shortest, but par is not proved: {why}"
                        )
                    }
                    (_, Some(_), _) => {
                        format!("the search could not prove that these moves are shortest: {why}")
                    }
                    (Some(_), ..) => format!("the search could not prove what par is: {why}"),
                    (None, ..) => {
                        format!("the search could not prove that the goal can be reached: {why}")
                    }
                };
                if let Some(best) = best.filter(|_| given.is_none() || beaten.is_some()) {
                    help = format!("`{}` wins; {help}", level::write_moves(&best));
                }
                self.faults.push(at_moves(Severity::Warning, message, help));
            }
        }
    }

    /// The reader knows that moves do not win, but not what does.
    fn help_stale_moves(&mut self, help: &str) {
        let stale = self.faults.iter_mut().filter(|fault| fault.severity == Severity::Stale);
        stale.for_each(|fault| fault.help = help.into());
    }
}
