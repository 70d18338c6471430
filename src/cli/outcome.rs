//! How a command ends, and how it speaks. Users' text reaches the terminal only through here.

use std::{
    fmt::Display,
    io::{self, Write},
    path::Path,
    process::ExitCode,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::text::{printable, printable_lines};

/// The exit statuses, each outranking those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done,
    GaveUp,
    No,
    Unusable,
}

/// What stops a command.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("error: {0}")]
    Message(String),
    /// Faults, which are already worded in full.
    #[error("{0}")]
    Faults(String),
    #[error("error: cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub fn new(message: impl Display) -> Self {
        Self::Message(message.to_string())
    }
}

/// Prints to standard error, which may be closed.
pub fn tell(message: impl Display) {
    writeln!(io::stderr(), "{}", printable_lines(&message.to_string())).ok();
}

/// A stream of text in which control characters are spelt out. Each write must be whole characters.
pub struct Printable<W>(pub W);

impl<W: Write> Write for Printable<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_all(printable_lines(&String::from_utf8_lossy(bytes)).as_bytes())?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

/// A path as it is shown, on one line.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy()).into_owned()
}

/// A bar that draws only on a terminal. With no `length` it is a spinner.
pub fn progress_bar(length: Option<usize>) -> ProgressBar {
    let (bar, template) = match length {
        Some(length) => (ProgressBar::new(length as u64), "{bar:30} {pos}/{len} {msg}"),
        None => (ProgressBar::new_spinner(), "{spinner} {elapsed} {msg}"),
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    bar.with_style(style).with_finish(indicatif::ProgressFinish::AndClear)
}

/// Parses an option given in seconds.
pub fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    seconds.filter(|time| !time.is_zero()).ok_or_else(|| "give a number of seconds above 0".into())
}

pub fn conclude(result: Result<Exit, Failure>, mut out: impl Write) -> ExitCode {
    let (reached, flushed) = (result.as_ref().ok().copied(), out.flush());
    let exit = match result.and_then(|exit| Ok(flushed.map(|()| exit)?)) {
        Ok(exit) => exit,
        // Whoever was reading has seen enough, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            reached.unwrap_or(Exit::Done)
        }
        Err(failure) => {
            tell(failure);
            Exit::Unusable
        }
    };
    ExitCode::from(match exit {
        Exit::Done => 0,
        Exit::No => 1,
        Exit::Unusable => 2,
        Exit::GaveUp => 3,
    })
}
