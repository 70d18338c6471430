//! The real binary, run in a folder of its own.

use std::{
    fs,
    io::Write,
    path::PathBuf,
    process::{Command, Output, Stdio},
};

use tempfile::TempDir;

/// An empty folder for files and commands.
pub struct Desk(TempDir);

/// What a command did.
#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Desk {
    /// A folder with these files in it.
    pub fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self(TempDir::new().unwrap());
        for (name, text) in files {
            fs::create_dir_all(desk.path(name).parent().unwrap()).unwrap();
            fs::write(desk.path(name), text).unwrap();
        }
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The command, with all three streams piped.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_lodestone"));
        command.args(arguments).current_dir(&self.0).env("LODESTONE_HOME", self.path(".home"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Ran {
        self.command(arguments).output().unwrap().into()
    }
}

/// Runs a command that reads `input` from standard input.
pub fn piped(input: &str, arguments: &[&str]) -> Ran {
    let desk = Desk::with(&[]);
    let mut child = desk.command(arguments).spawn().unwrap();
    // A command that refuses its arguments may end before it reads.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    child.wait_with_output().unwrap().into()
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { status: output.status.code().unwrap(), out, err }
    }
}

impl Ran {
    /// The status and standard output.
    pub fn result(&self) -> (i32, &str) {
        (self.status, &self.out)
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap()
    }

    /// Holds that the input or arguments were refused, with `words` and with no result.
    #[track_caller]
    pub fn assert_refused(&self, words: &str) {
        assert!(self.result() == (2, "") && self.err.contains(words), "{self:#?}");
    }
}
