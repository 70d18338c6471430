//! The commands that need no display, through the real binary.

mod check;
mod convert;
mod design;
mod machine;
mod outputs;
mod run;
mod solve;
#[cfg(unix)]
mod terminal;

/// A cave that `2` wins, with `rest` after its goal.
fn stalk(rest: &str) -> String {
    let cave = r#"rows: ["x*", "x.", "x."], goal: Flatten(2)"#;
    format!("Level(format: 1, title: \"동굴\", puzzle: Cave({cave}{rest}))\n")
}

const CARRIED: &str = r#"Level(format: 1, title: "A", puzzle: Gears(
    wheels: ["NNSNNNNN", "NNNNNNNS"], cranks: [1], goal: Top("?S")))"#;

const HOPELESS: &str =
    r##"Level(format: 1, title: "A", puzzle: Cave(rows: ["#*#"], goal: Shatter))"##;

/// A level that no search finishes.
fn vast() -> String {
    lodestone::level::to_ron(&lodestone::level::Level::new("A", crate::random_boards::vast(100)))
}

#[cfg(not(feature = "game"))]
#[test]
fn a_build_with_no_graphics_says_so() {
    for arguments in [&[][..], &["play", "a"], &["edit"], &["render", "a", "-o", "a.gif"]] {
        crate::common::command::piped("", arguments).assert_refused("this build has no graphics");
    }
}
