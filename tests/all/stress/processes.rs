//! Programs that crash, hang, flood, fork or are not there at all.

use std::{
    fs::{self, File},
    path::PathBuf,
    process::Command,
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::Duration,
};

use lodestone::lab::{Problem, Program, RunError, Runnable};
use tempfile::TempDir;

use super::support::{CONTESTANT, LODESTONE, Said, cave, command, read, stress};

#[test]
fn a_crash_is_shrunk_and_shown_with_its_message() {
    let said = stress(Problem::PlainCaves, "panics-on-a-miss");
    said.assert(1, "crashed");
    said.assert(1, "nothing to hit");
    assert_eq!(said.input(), cave(". .", "2"));
}

#[test]
fn a_crash_at_full_size_alone_is_found() {
    let folder = tempfile::tempdir().unwrap();
    let options = ["--runs", "20", "-o", "in.txt"];
    let said =
        Said::by(command(Problem::ManyWheels, &options, "holds-999-wheels").current_dir(&folder));
    said.assert(1, "too many wheels");
    said.assert(1, "passed all the smaller inputs");
    let saved = fs::read_to_string(folder.path().join("in.txt")).unwrap();
    assert!(saved.starts_with("1000\n") && Problem::ManyWheels.admits(&read(&saved)));
}

#[test]
fn endless_output_is_cut_off() {
    let said = stress(Problem::FourWheels, "floods");
    said.assert(1, "endless output");
    assert!(said.out.lines().count() < 40);
}

#[test]
fn arguments_reach_the_program_untouched_by_any_shell() {
    let mut stress = command(Problem::ManyWheels, &[], "echoes-its-arguments");
    Said::by(stress.args(["$HOME", "a b", "*;", "-o"])).assert(1, "$HOME|a b|*;|-o");
}

#[test]
fn unusable_arguments_are_refused() {
    for (args, words) in [
        (&["2933", "--", "no-such-program"][..], "cannot find the program `no-such-program`"),
        (&["2933", "--", "python3 main.py"], "leave out the quotes"),
        (&["2933"], "<COMMAND>"),
        (&["1000", "--", LODESTONE], "2933, 18500, 15662, 14891"),
        (&["2933", "--runs", "0", "--", LODESTONE], "--runs"),
        (&["2933", "--timeout", "0", "--", LODESTONE], "above 0"),
    ] {
        Said::by(Command::new(LODESTONE).arg("stress").args(args)).assert(2, words);
    }
}

/// The file that the contestant's child keeps locked, and writes to if nobody kills it.
struct Lock(TempDir);

impl Lock {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self) -> PathBuf {
        self.0.path().join("lock")
    }

    fn was_held(&self) -> bool {
        self.path().with_extension("ready").exists()
    }

    fn wait_until_held(&self) {
        while !self.was_held() {
            thread::sleep(Duration::from_millis(5));
        }
    }

    #[track_caller]
    fn assert_holder_was_killed(&self) {
        assert!(self.was_held(), "no child ever held the lock");
        File::open(self.path()).unwrap().lock().unwrap();
        assert_eq!(fs::read_to_string(self.path()).unwrap(), "");
    }
}

#[test]
fn nothing_outlives_a_normal_end() {
    let lock = Lock::new();
    let mut stress = command(Problem::PlainCaves, &["--runs", "3"], "forks-and-ends");
    Said::by(stress.arg(lock.path())).assert(0, "Passed");
    lock.assert_holder_was_killed();
}

#[test]
fn nothing_outlives_a_time_out() {
    // On a busy machine the time may be up before there is a child to kill, which proves nothing.
    let mut tries = ["0.5", "4", "30"].into_iter().map(|seconds| {
        let lock = Lock::new();
        let mut stress = command(Problem::PlainCaves, &["--timeout", seconds], "forks-and-hangs");
        Said::by(stress.arg(lock.path())).assert(1, &format!("timed out after {seconds} s"));
        lock
    });
    tries.find(Lock::was_held).unwrap().assert_holder_was_killed();
}

#[test]
fn nothing_outlives_an_interruption() {
    let (lock, interrupted) = (Lock::new(), AtomicBool::new(false));
    let args = ["forks-and-hangs".into(), lock.path().into()];
    let mut program =
        Program { name: CONTESTANT.as_os_str(), args: &args, interrupted: &interrupted };
    thread::scope(|scope| {
        let run = scope.spawn(move || program.run("", Duration::MAX));
        lock.wait_until_held();
        interrupted.store(true, Ordering::Relaxed);
        assert!(matches!(run.join().unwrap(), Err(RunError::Interrupted)));
    });
    lock.assert_holder_was_killed();
}

/// Windows can send Ctrl+C only to a whole console, so there the test above stands alone.
#[cfg(unix)]
#[test]
fn ctrl_c_is_an_interruption() {
    use process_wrap::std::ChildWrapper;
    const SIGINT: i32 = 2;

    let lock = Lock::new();
    let mut stress = command(Problem::PlainCaves, &["--timeout", "600"], "forks-and-hangs");
    let child = stress.arg(lock.path()).stderr(std::process::Stdio::piped()).spawn().unwrap();
    lock.wait_until_held();
    child.signal(SIGINT).unwrap();
    Said::from(child.wait_with_output().unwrap()).assert(3, "interrupted");
    lock.assert_holder_was_killed();
}
