//! No `-o` overwrites what its command reads or runs.

use std::fs;

use super::CARRIED;
use crate::common::command::{Desk, Ran};

#[test]
fn convert_refuses_its_input_by_any_name() {
    let desk = Desk::with(&[("p/a.ron", CARRIED), ("other.ron", "old")]);
    fs::hard_link(desk.path("p/a.ron"), desk.path("hard.zip")).unwrap();
    let mut names = vec!["p/a.ron", "./p/../p/a.ron", "hard.zip"];
    #[cfg(unix)]
    names.extend(std::os::unix::fs::symlink("p/a.ron", desk.path("soft")).map(|()| "soft"));
    for name in names.drain(..) {
        desk.run(&["convert", "p/a.ron", "--to", "code", "-o", name]).assert_refused("overwrite");
        let mut piped = desk.command(&["convert", "-", "--to", "code", "-o", name]);
        let piped = piped.stdin(fs::File::open(desk.path("p/a.ron")).unwrap()).output().unwrap();
        Ran::from(piped).assert_refused("overwrite");
    }
    desk.run(&["convert", "p", "--to", "zip", "-o", "hard.zip"]).assert_refused("overwrite");
    assert_eq!(fs::read_to_string(desk.path("p/a.ron")).unwrap(), CARRIED);
    assert_eq!(desk.run(&["convert", "p/a.ron", "--to", "code", "-o", "other.ron"]).status, 0);
}

#[test]
fn convert_refuses_the_zip_that_its_input_is_in() {
    let desk = Desk::with(&[("p/a.ron", CARRIED)]);
    assert_eq!(desk.run(&["convert", "p", "--to", "zip", "-o", "p.zip"]).status, 0);
    for (input, form) in [("p.zip/p/a.ron", "ron"), ("p.zip", "zip"), ("p.zip/p", "zip")] {
        desk.run(&["convert", input, "--to", form, "-o", "p.zip"]).assert_refused("overwrite");
    }
}

#[test]
fn stress_refuses_the_program_under_test_and_its_script_or_class() {
    let files = ["solution", "my sol.py", "sol.py", "out/Main.class", "bin/tool"];
    let desk = Desk::with(&files.map(|name| (name, "mine")));
    for (output, program) in [
        ("solution", &["./solution"][..]),
        ("./my sol.py", &["python3", "my sol.py"]),
        ("sol.py", &["sh", "-c", "python3 sol.py"]),
        ("out/Main.class", &["java", "-cp", "out", "Main"]),
        ("bin/tool", &["tool"]),
    ] {
        let mut command =
            desk.command(&[&["stress", "2933", "-o", output, "--"], program].concat());
        let ran = Ran::from(command.env("PATH", desk.path("bin")).output().unwrap());
        ran.assert_refused("would overwrite the program under test");
    }
}
