//! Programs that fail for something other than their logic, and commands that start none.

use std::{fs, process::Command};

use lodestone::lab::Problem::{self, FourWheels, ManyWheels, NumberedCases, PlainCaves};

use super::support::{CONTESTANT, LODESTONE, Said, command, read};

/// Holds that the report has `words`, and blames neither a move nor a known mistake.
#[track_caller]
fn assert_told(problem: Problem, fault: &str, words: &[&str]) -> Said {
    let folder = tempfile::tempdir().unwrap();
    let mut stress = command(problem, &["--runs", "40", "-o", "in.txt"], fault);
    let said = Said::by(stress.current_dir(&folder));
    words.iter().for_each(|words| said.assert(1, words));
    assert!(!said.out.contains("goes wrong at") && said.named().is_none(), "{}", said.out);
    said
}

#[test]
fn text_round_the_right_answer_is_called_that() {
    for problem in Problem::ALL {
        for fault in ["prints-debug-lines", "prompts"] {
            assert_told(problem, fault, &["printed more than the answer", "to standard error"]);
        }
    }
}

#[test]
fn no_output_is_called_that() {
    assert_told(PlainCaves, "prints-nothing", &["printed nothing", "R lines of C characters"]);
}

#[test]
fn an_answer_in_the_wrong_form_is_told_the_right_one() {
    assert_told(PlainCaves, "spaces-its-cells", &["Only the spaces or line breaks"]);
    assert_told(NumberedCases, "numbers-from-0", &["wrong form", "its number from 1"]);
}

#[test]
fn a_crash_in_reading_is_told_the_form_of_the_input() {
    assert_told(PlainCaves, "reads-a-height-a-line", &["while reading", "heights on one line"]);
}

#[test]
fn a_bad_status_after_the_right_answer_is_called_that() {
    assert_told(FourWheels, "exits-with-1", &["printed the right answer first"]);
}

#[test]
fn a_program_that_wants_a_file_is_told_about_standard_input() {
    for fault in ["reads-a-file", "opens-a-missing-file"] {
        let said = assert_told(PlainCaves, fault, &["never read", "comes on standard input"]);
        assert!(!said.out.contains("crashed"), "{}", said.out);
    }
}

#[test]
fn what_is_carried_from_case_to_case_is_shown_with_two_cases() {
    for fault in ["keeps-the-score", "answers-one-case"] {
        assert_told(NumberedCases, fault, &["this input:  2 1 ", "start each afresh"]);
    }
}

#[test]
fn deep_recursion_is_named_and_its_input_goes_to_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut stress = command(ManyWheels, &["--runs", "20"], "recurses");
    let said = Said::by(stress.env("TMPDIR", folder.path()).env("TMP", folder.path()));
    said.assert(1, "recursion that goes too deep");
    said.assert(1, "too large to show; wheels: ");
    assert!(said.out.lines().count() < 30, "{}", said.out);
    let saved = fs::read_dir(&folder).unwrap().next().unwrap().unwrap();
    assert!(said.playable().contains(saved.file_name().to_str().unwrap()));
    assert!(
        read(&fs::read_to_string(saved.path()).unwrap()).board.to_string().lines().count() >= 500
    );
}

#[test]
fn a_source_file_as_the_command_is_told_one_that_works() {
    let folder = tempfile::tempdir().unwrap();
    let python = if cfg!(windows) { "`-- py main.py`" } else { "`-- python3 main.py`" };
    for (command, advice) in [
        (&["main.py"][..], python),
        (&["main.cpp"], "`g++ -O2 -o solution main.cpp`"),
        (&["g++", "main.cpp"], "only compiles"),
        (&["Main.java"], "`-- java Main.java`"),
        (&["Main.class"], "`-- java -cp . Main`"),
    ] {
        fs::write(folder.path().join(command[command.len() - 1]), "").unwrap();
        let mut stress = Command::new(LODESTONE);
        stress.args(["stress", "2933", "--"]).args(command).current_dir(&folder);
        Said::by(&mut stress).assert(2, advice);
    }
}

#[test]
fn a_mistyped_script_or_class_is_a_bad_command() {
    for (name, error, advice) in [
        ("mian.js", "Error: Cannot find module '/home/mian.js'", "there is no `mian.js`"),
        ("mian", "python3: can't open file 'mian': No such file or directory", "check the name"),
        ("Mian", "Caused by: java.lang.ClassNotFoundException: Mian", "check the name"),
    ] {
        let mut stress = Command::new(LODESTONE);
        stress.args(["stress", "2933", "--"]).arg(&*CONTESTANT).args(["complains", error, name]);
        let said = Said::by(&mut stress);
        said.assert(2, advice);
        assert!(said.out.is_empty() && said.err.contains(error));
    }
}

#[test]
fn a_program_that_does_not_start_is_shown_its_error_and_no_more() {
    let said = Said::by(command(PlainCaves, &[], "complains").arg("SyntaxError: invalid syntax"));
    said.assert(1, "stopped before it read any input");
    let rest: Vec<_> = said.out.lines().skip(1).collect();
    assert_eq!(rest, ["", "Its standard error:", "    SyntaxError: invalid syntax"]);
}
