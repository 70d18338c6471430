//! Inputs far beyond the usual, through the real program. Linux only: it reads `/proc` and sends signals.

use std::{
    fs,
    process::{self, Child, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use lodestone::sim::{machine::Machine, wheel::WheelNumber};
use tempfile::TempDir;

use crate::{
    inputs,
    measure::{heading, once, row, shown},
};

const SIDE: usize = 500;

/// The largest cave that can be drawn, with as many moves.
fn huge_cave(moves: usize) -> String {
    inputs::cave(inputs::CAVES[0].1, SIDE, moves)
}

/// The same as a level with a goal. Much of it is loose, and is marked so.
pub fn huge_level() -> String {
    let text = huge_cave(0);
    let rows: String = text.lines().skip(1).take(SIDE).map(|row| format!("\"{row}\",\n")).collect();
    format!("(format: 1, title: \"A\", puzzle: Cave(rows: [\n{rows}], goal: Flatten(1)))")
}

/// Nothing in it is loose, so the solver runs, and every cell is a tile and a gem to draw.
fn solid_level() -> String {
    let rows = format!("\"{}\",\n", "*".repeat(SIDE)).repeat(SIDE);
    format!("(format: 1, title: \"A\", puzzle: Cave(rows: [\n{rows}], goal: Shatter))")
}

pub fn huge_note() -> String {
    let note = "a few words ".repeat((1 << 20) / 12);
    format!(
        r#"(format: 1, title: "A", note: "{note}", puzzle: Cave(rows: ["..*..", "..x.."], goal: Shatter))"#
    )
}

/// The program, started on a file `input` that holds `text`.
fn start(text: &str, arguments: &str) -> (Child, TempDir) {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("input"), text).unwrap();
    let mut command = process::Command::new(env!("CARGO_BIN_EXE_lodestone"));
    command.args(arguments.split(' ')).current_dir(&folder).env("LODESTONE_HOME", folder.path());
    (command.stderr(Stdio::null()).spawn().unwrap(), folder)
}

/// How long the program takes to end once it is signalled, and its exit status.
fn signal(mut child: Child) -> (Duration, Option<i32>) {
    let began = Instant::now();
    process::Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status().unwrap();
    let status = child.wait().unwrap();
    (began.elapsed(), status.code())
}

pub fn refusals() {
    heading("from launch to a refusal", &["time"]);
    for (name, text, arguments) in [
        (
            "a strip of 100,000 throws at 500 × 500",
            huge_cave(100_000),
            "render input -o a.png --strip --explain",
        ),
        ("editing a 15 MB log", "12:00:00 compiling something\n".repeat(520_000), "edit input"),
    ] {
        let (mut child, _folder) = start(&text, arguments);
        row(name, &[shown(once(|| assert_eq!(child.wait().unwrap().code(), Some(2))))]);
    }
}

pub fn cancels() {
    const DELAYS: [f32; 5] = [0.3, 1.0, 2.0, 4.0, 8.0];
    heading(
        "from a signal to the end of an export, sent after",
        &DELAYS.map(|at| format!("{at} s")).each_ref().map(String::as_str),
    );
    for (name, text, options) in [
        ("500 × 500, 100,000 throws, explained", huge_cave(100_000), "a.gif --explain"),
        ("a 4,096 × 4,096 GIF", inputs::gears(8, 100), "a.gif --size 4096x4096"),
        ("a 4,096 × 4,096 WebM", inputs::gears(8, 100), "a.webm --size 4096x4096"),
    ] {
        let cancel = |delay| {
            let (child, folder) = start(&text, &format!("render input -o {options}"));
            sleep(Duration::from_secs_f32(delay));
            let (took, status) = signal(child);
            assert_eq!((status, fs::read_dir(&folder).unwrap().count()), (Some(2), 1));
            shown(took)
        };
        row(name, &DELAYS.map(cancel));
    }
}

/// A figure of `/proc/PID/status`.
pub fn megabytes(process: u32, figure: &str) -> usize {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let kibibytes = status.split_once(figure).unwrap().1.split_whitespace().nth(1).unwrap();
    kibibytes.parse::<usize>().unwrap() * 1024 / 1_000_000
}

/// The largest machine: mineral and gems, with every wheel in its bottom row.
fn huge_machine() -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut row =
        || (0..100).map(|_| if rng.u8(..10) == 0 { '*' } else { 'x' }).collect::<String>();
    let mut rows: Vec<_> = (0..99).map(|_| row()).collect();
    rows.push(format!(
        "{:x<100}",
        (0..32).map(WheelNumber::from_index).map(Machine::symbol).collect::<String>()
    ));
    let wheels = ["NNSNNSSN"; 32];
    format!(
        "(format: 2, title: \"A\", puzzle: Machine(rows: {rows:?}, wheels: {wheels:?}, goal: Shatter))"
    )
}

fn huge_train() -> String {
    let mut rng = fastrand::Rng::with_seed(1);
    let wheels: Vec<_> = (0..10_000).map(|_| format!("{:08b}", rng.u8(1..255))).collect();
    format!("(format: 1, title: \"A\", puzzle: Gears(wheels: {wheels:?}, goal: South(10000)))")
}

/// Each window is left until its solver has filled what memory it may. In play a hint is asked for,
/// so that two searches run, and in the editor the board is clicked ten times. It needs `xdotool`.
pub fn memory() {
    heading("the window's peak memory", &["play", "editor"]);
    for (name, text) in [
        ("a 1 MB note", huge_note()),
        ("a 100 × 100 machine", huge_machine()),
        ("10,000 wheels", huge_train()),
        ("a 500 × 500 cave", huge_level().replace("goal:", "gravity: OnePerThrow, goal:")),
        ("the same, solid with gems", solid_level()),
    ] {
        let peak = |(command, input): (&str, String)| {
            let (child, _folder) = start(&text, command);
            let input = format!("sleep 8 search --name Lodestone windowfocus {input} sleep 15");
            assert!(
                process::Command::new("xdotool").args(input.split(' ')).status().unwrap().success()
            );
            let peak = megabytes(child.id(), "VmHWM");
            signal(child);
            format!("{peak} MB")
        };
        let clicks =
            (0..10).map(|click| format!("mousemove {} 400 click 1 sleep 0.7", 540 + 8 * click));
        let clicks = clicks.collect::<Vec<_>>().join(" ");
        row(name, &[("play input", "key h".into()), ("edit input", clicks)].map(peak));
    }
}
