//! Running the user's program once, and leaving nothing of it behind.

use std::{
    ffi::{OsStr, OsString},
    fs::File,
    io::{self, Read, Seek, Write},
    path::Path,
    process::{Command, ExitStatus},
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::launch;

/// Bytes of standard output past which it counts as endless: a hundred times the longest answer.
const MOST_OUTPUT: u64 = 1 << 20;
/// The same for standard error, where a sound program may well print a lot.
const MOST_ERRORS: u64 = 64 << 20;
/// How often a running program is looked at.
const POLL: Duration = Duration::from_millis(1);

/// What a stress test examines: a [`Program`], or a stand-in for one.
pub trait Runnable {
    /// Runs it on `input` for at most `limit`.
    fn run(&mut self, input: &str, limit: Duration) -> Result<ProgramRun, RunError>;
}

/// What came of one run.
#[derive(Clone, Debug)]
pub struct ProgramRun {
    /// How it ended.
    pub ending: RunEnd,
    /// What it wrote to standard output.
    pub output: String,
    /// It took at least a byte of its input.
    pub read_input: bool,
    /// How long it ran.
    pub time: Duration,
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunEnd {
    /// With exit status 0.
    Finished,
    /// With another status or a signal, having written this to standard error.
    Crashed(ExitStatus, String),
    /// It was stopped at this time limit.
    TimedOut(Duration),
    /// It wrote far more than any answer takes.
    Flooded,
}

/// Why there is no [`ProgramRun`] to speak of.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// The user asked for an end.
    #[error("interrupted")]
    Interrupted,
    /// The command does not start a solution. This says why, and what to do.
    #[error("{0}")]
    Start(String),
    /// Its input or output could not be handled.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// A command, which is run as it is and not through a shell.
#[derive(Clone, Copy, Debug)]
pub struct Program<'a> {
    /// The name or path of the executable.
    pub name: &'a OsStr,
    /// Its arguments.
    pub args: &'a [OsString],
    /// Setting this ends the run under way, and any later one, with [`RunError::Interrupted`].
    pub interrupted: &'a AtomicBool,
}

impl Runnable for Program<'_> {
    fn run(&mut self, input: &str, limit: Duration) -> Result<ProgramRun, RunError> {
        if let Some(why) = launch::only_compiles(self.name, self.args) {
            return Err(RunError::Start(why));
        }
        // Unlike pipes, files need no thread to empty them, nor every writer to close them.
        let (output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
        // The input is a pipe, since what is left in it shows whether the program read any.
        let (mut unread, mut feed) = io::pipe()?;
        let mut command = Command::new(self.name);
        command.args(self.args).stdin(unread.try_clone()?);
        command.stdout(output.try_clone()?).stderr(errors.try_clone()?);

        let mut processes = ProcessTree::start(command)
            .map_err(|error| RunError::Start(launch::cannot_start(Path::new(self.name), &error)))?;
        let started = Instant::now();
        let (ending, time, left) = thread::scope(|scope| {
            scope.spawn(move || feed.write_all(input.as_bytes()));
            let ending = self.watch(&mut processes, limit, &output, &errors);
            let time = started.elapsed();
            drop(processes);
            (ending, time, io::copy(&mut unread, &mut io::sink()))
        });
        let (ending, read_input) = (ending?, left? < input.len() as u64);
        if let (RunEnd::Crashed(_, errors), false) = (&ending, read_input)
            && let Some(why) = launch::nothing_to_run(self.name, self.args, errors)
        {
            return Err(RunError::Start(why));
        }
        Ok(ProgramRun { ending, output: contents(&output, MOST_OUTPUT)?, read_input, time })
    }
}

impl Program<'_> {
    fn watch(
        &self,
        processes: &mut ProcessTree,
        limit: Duration,
        output: &File,
        errors: &File,
    ) -> Result<RunEnd, RunError> {
        let started = Instant::now();
        loop {
            let status = processes.0.try_wait()?;
            // On Windows Ctrl+C reaches the program too, which must not pass for a crash.
            if self.interrupted.load(Ordering::Relaxed) {
                return Err(RunError::Interrupted);
            }
            if output.metadata()?.len() > MOST_OUTPUT || errors.metadata()?.len() > MOST_ERRORS {
                return Ok(RunEnd::Flooded);
            }
            match status {
                Some(status) if status.success() => return Ok(RunEnd::Finished),
                Some(status) => return Ok(RunEnd::Crashed(status, contents(errors, MOST_ERRORS)?)),
                None if started.elapsed() >= limit => return Ok(RunEnd::TimedOut(limit)),
                None => thread::sleep(POLL),
            }
        }
    }
}

fn contents(mut file: &File, most_bytes: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(most_bytes).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A process and all that it starts. Dropping it kills them.
struct ProcessTree(Box<dyn ChildWrapper>);

impl ProcessTree {
    fn start(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // The kill fails if all are gone already. A job object's `wait` could block for ever, on a
        // message that `try_wait` has taken.
        if self.0.start_kill().is_ok() {
            while let Ok(None) = self.0.try_wait() {
                thread::sleep(POLL);
            }
        }
    }
}
