//! The command's verdicts on right and wrong programs.

use std::{fs, process::Command};

use lodestone::{
    lab::{Input, Mistake, Problem},
    sim::Puzzle,
};

use super::support::{LODESTONE, Said, cave, command, problems, read, stress};

#[test]
fn each_mistake_is_caught_on_a_small_fair_input_and_named() {
    for mistake in Mistake::ALL {
        for problem in problems(mistake) {
            let said = stress(problem, mistake.id());
            said.assert(1, mistake.advice());
            assert_eq!(said.named(), Some(mistake.id()), "{}", said.out);

            let (input, text) = (said.input(), Input::new(problem, said.input()).text());
            assert!(
                problem.admits(&input) && said.out.contains(&text) && text.len() < 90,
                "{text}"
            );
            assert_ne!(mistake.boards(&input).last().unwrap().answer(), input.end().answer());
        }
    }
}

#[test]
fn a_right_program_passes_whatever_white_space_it_trails() {
    for problem in Problem::ALL {
        stress(problem, "pads-its-lines").assert(0, "Passed 200 of 200");
    }
}

#[test]
fn testing_only_column_bottoms_is_right_for_2933() {
    stress(Problem::PlainCaves, "column-bottoms-only").assert(0, "Passed");
}

#[test]
fn lodestone_passes_its_own_test() {
    for problem in ["18500", "4013"] {
        let args = ["stress", problem, "--runs", "25", "--", LODESTONE, "run"];
        Said::by(Command::new(LODESTONE).args(args)).assert(0, "Passed 25 of 25");
    }
}

#[test]
fn the_report_marks_the_differences_and_the_first_wrong_move() {
    let said = stress(Problem::PlainCaves, "same-side");
    assert_eq!(said.input(), cave("xxx", "1 1"));
    said.assert(1, "expected   yours      differences .x.        ..x        .^^");
    said.assert(1, "first goes wrong at move 2: a throw from the right at height 1");
}

#[test]
fn the_example_in_the_manual_is_real() {
    let folder = tempfile::tempdir().unwrap();
    let mut stress = command(Problem::PlainCaves, &["-o", "wrong.txt"], "lowest-row-only");
    let said = Said::by(stress.current_dir(&folder));
    assert!(include_str!("../../../docs/stress.md").contains(&said.out), "{}", said.out);
}

#[test]
fn the_input_is_saved_and_the_command_that_plays_it_is_quoted() {
    let folder = tempfile::tempdir().unwrap();
    let spaced = if cfg!(windows) { r#""it's here.txt""# } else { r"'it'\''s here.txt'" };
    for (name, word) in [("in.txt", "in.txt"), ("-in", "./-in"), ("it's here.txt", spaced)] {
        let mut stress = command(Problem::FourWheels, &[&format!("-o={name}")], "wrong-teeth");
        let said = Said::by(stress.current_dir(&folder));
        assert_eq!(said.playable(), word);
        let saved = fs::read_to_string(folder.path().join(name)).unwrap();
        assert!(said.out.contains(&saved) && Problem::FourWheels.admits(&read(&saved)));
    }
}

#[cfg(unix)]
#[test]
fn a_pipe_named_as_the_file_is_written_to_and_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn({
        let pipe = pipe.clone();
        || fs::read_to_string(pipe).unwrap()
    });
    let mut stress = command(Problem::FourWheels, &["-o", "pipe"], "wrong-teeth");
    let said = Said::by(stress.current_dir(&folder));
    assert!(!pipe.is_file());
    assert!(said.out.contains(&reader.join().unwrap()));
}

#[test]
fn the_report_survives_a_file_that_cannot_be_written() {
    let folder = tempfile::tempdir().unwrap();
    let mut stress = command(Problem::PlainCaves, &["-o", "missing/in.txt"], "same-side");
    let said = Said::by(stress.current_dir(&folder));
    said.assert(2, "cannot write missing/in.txt");
    assert!(Problem::PlainCaves.admits(&said.input()));
}
