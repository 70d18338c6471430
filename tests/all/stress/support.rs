//! What the stress tests share.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::{Command, Output},
    sync::LazyLock,
};

use lodestone::{
    lab::{Mistake, Problem},
    level::{self, Level},
};

pub const LODESTONE: &str = env!("CARGO_BIN_EXE_lodestone");
pub const CAVES: &[Problem] = &[Problem::PlainCaves, Problem::HookedCaves];
pub const GEARS: &[Problem] = &[Problem::ManyWheels, Problem::FourWheels, Problem::NumberedCases];
pub const SCORED: &[Problem] = &[Problem::FourWheels, Problem::NumberedCases];

/// `contestant` as a program. The test binary cannot play that part, since its harness prints
/// to standard output.
pub static CONTESTANT: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/all/stress/contestant");
    let files = ["mod.rs", "cave.rs", "gears.rs"].map(|name| fs::read(source.join(name)).unwrap());
    let name = format!("contestant-{:08x}", crc32fast::hash(&files.concat()));
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let program = folder.join(name).with_extension(env::consts::EXE_EXTENSION);
    if !program.exists() {
        let workshop = tempfile::tempdir_in(folder).unwrap();
        let (source, built) = (source.join("mod.rs"), workshop.path().join("main.exe"));
        let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
        rustc
            .args(["--edition=2024", "--crate-name=contestant", "-Copt-level=1", "-o"])
            .args([&built, &source]);
        assert!(rustc.status().unwrap().success());
        // Another test process may have got there first, with the same program.
        fs::rename(built, &program).ok();
    }
    program
});

/// `lodestone stress` with a fixed seed, on the contestant with `fault`.
pub fn command(problem: Problem, options: &[&str], fault: &str) -> Command {
    let mut command = Command::new(LODESTONE);
    command.args(["stress", problem.number(), "--seed", "1"]).args(options);
    command.arg("--").arg(&*CONTESTANT).arg(fault);
    command
}

/// What a command printed, and how it ended.
#[derive(Debug, PartialEq)]
pub struct Said {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Said {
    pub fn by(command: &mut Command) -> Self {
        command.output().unwrap().into()
    }

    /// Asserts the exit status, and some words in either stream, however they were wrapped.
    #[track_caller]
    pub fn assert(&self, status: i32, words: &str) {
        let all = format!("{}{}", self.out, self.err);
        assert!(self.status == Some(status), "{:?}\n{all}", self.status);
        assert!(all.replace('\n', " ").contains(words), "no `{words}` in:\n{all}");
    }

    /// The argument of the printed `lodestone play`.
    pub fn playable(&self) -> &str {
        self.out.lines().find_map(|line| line.strip_prefix("lodestone play ")).unwrap()
    }

    /// The counterexample, from its share code.
    pub fn input(&self) -> Level {
        read(self.playable())
    }

    /// The id of the mistake that was named.
    pub fn named(&self) -> Option<&str> {
        self.out.lines().find_map(|line| line.strip_prefix("Likely mistake: "))
    }
}

impl From<Output> for Said {
    fn from(output: Output) -> Self {
        let [out, err] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        Self { status: output.status.code(), out, err }
    }
}

pub fn stress(problem: Problem, fault: &str) -> Said {
    Said::by(&mut command(problem, &[], fault))
}

#[track_caller]
pub fn read(text: &str) -> Level {
    let reading = level::read("input", text);
    reading.level().unwrap_or_else(|| panic!("{reading}")).clone()
}

/// Judge text for a cave, from its rows and its heights, each between spaces.
pub fn cave(rows: &str, heights: &str) -> Level {
    let rows: Vec<_> = rows.split_whitespace().collect();
    let (size, count) = (format!("{} {}", rows.len(), rows[0].len()), heights.split(' ').count());
    read(&format!("{size}\n{}\n{count}\n{heights}\n", rows.join("\n")))
}

/// The problems to which a program with `mistake` is a wrong solution.
pub fn problems(mistake: Mistake) -> Vec<Problem> {
    match mistake {
        Mistake::ColumnBottomsOnly => vec![Problem::HookedCaves],
        _ if mistake.fits(&cave("x", "1").board) => CAVES.into(),
        _ => GEARS.into(),
    }
}
