//! The game: with no window, through its panels, off screen, and in a real window.

mod authoring;
#[cfg(target_os = "linux")]
mod browser;
mod conformance;
mod daily;
mod design;
mod desktop;
mod editor;
mod endless;
mod entities;
mod explain;
mod export;
mod figures;
mod films;
#[cfg(target_os = "linux")]
mod graphics;
mod hints;
mod input;
mod lessons;
mod looking_ahead;
mod looks;
mod machines;
mod magnets;
mod map;
mod packs;
#[cfg(target_os = "linux")]
mod page;
mod panels;
mod play_screen;
mod playback;
mod presenting;
mod rebuilt;
mod reload;
mod replays;
mod rig;
mod saves;
#[cfg(target_os = "linux")]
mod screen;
mod soak;
mod sound;
mod staging;
mod store;
#[cfg(target_os = "linux")]
mod window;
mod words;

/// A file of `tests/figures`.
fn figure(name: &str) -> String {
    std::fs::read_to_string(crate::common::project(&format!("tests/figures/{name}"))).unwrap()
}

/// Judge text for so many wheels that all grip, with one turn of wheel `crank`.
fn gripping_train(count: usize, crank: usize) -> String {
    format!("{count}\n{}1\n{crank} 1\n", "00100000\n".repeat(count))
}

/// `4` drops the gem to the floor, and `2 3` breaks it.
const ARCH: &str = r##"Level(format: 1, title: "Arch", puzzle: Cave(
    rows: [".xx*.", ".x...", ".x...", ".x..#"], goal: Deliver))"##;

/// Three gems on iron, so that a throw at 1 wastes a move and changes nothing.
const TOWER: &str = r##"Level(format: 1, title: "Tower", puzzle: Cave(
    rows: ["*", "*", "*", "#"], goal: Shatter, moves: [2, 2, 2]))"##;

/// The first wheel carries the second, which has no crank.
const CARRIED: &str = r#"Level(format: 1, title: "Carried", puzzle: Gears(
    wheels: ["NNSNNNNN", "NNNNNNNS"], cranks: [1], goal: Top("?S"), moves: [(1, Ccw)]))"#;

/// `3` turns wheel 2 and with it wheel 1, whose grip then lets it fall with the gem.
const LETTING_GO: &str = r####"Level(format: 2, title: "Let go", hint: "Turn the lower wheel.", puzzle: Machine(
    rows: ["###.", "#.1.", "#.2.", "#.*.", "#..."], wheels: ["NNNNSNNN", "NNNNNNNN"], first: Right, goal: Deliver))"####;

/// A sandbox whose one scripted throw drops three tiles by a row.
const SCRIPTED: &str = "3 3\nxxx\nx..\nx..\n1\n2\n";
