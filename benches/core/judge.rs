//! The two cases of the judge's size.

use std::{
    env,
    fs::{self, File},
    path::{Path, PathBuf},
    process::Command,
};

use lodestone::{level, sim::Puzzle};

use crate::{
    measure::{RACE, heading, least, race, row, shown},
    model::judge::{self, Input, after},
};

const CASES: [&str; 2] = ["cave-judge-size", "gears-judge-size"];
const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn case(name: &str, ending: &str) -> PathBuf {
    Path::new(ROOT).join("tests/cases").join(name).with_extension(ending)
}

pub fn in_process() {
    heading("in process", &RACE);
    for name in CASES {
        let text = fs::read_to_string(case(name, "txt")).unwrap();
        let read = || level::read(name, &text);
        let level = read().level().unwrap().clone();
        let answer = || read().end().unwrap().answer();
        assert_eq!(answer(), judge::answer(&text));

        let plain = match judge::read(&text) {
            Input::Cave(cave, heights) => least(|| after(cave.clone(), &heights)),
            Input::Gears(gears, turns, _) => least(|| after(gears.clone(), &turns)),
        };
        race(&format!("{name}, the moves"), least(|| level.end()), plain);
        let ours = least(answer);
        race(&format!("{name}, from text to answer"), ours, least(|| judge::answer(&text)));
    }
}

pub fn whole_process() {
    let plain =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("plain{}", env::consts::EXE_SUFFIX));
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    rustc.args(["--edition=2024", "-O", "benches/core/plain.rs", "-o"]).arg(&plain);
    assert!(rustc.current_dir(ROOT).status().unwrap().success());

    let lodestone = || Command::new(env!("CARGO_BIN_EXE_lodestone"));
    heading("the whole process", &RACE);
    for name in CASES {
        let answer = fs::read(case(name, "out")).unwrap();
        let time = |command: &mut Command| {
            least(|| {
                let input = File::open(case(name, "txt")).unwrap();
                assert!(command.stdin(input).output().unwrap().stdout == answer);
            })
        };
        race(name, time(lodestone().arg("run")), time(&mut Command::new(&plain)));
    }
    row("lodestone --version", &[shown(least(|| lodestone().arg("--version").output()))]);
}
