//! `lodestone solve` and `lodestone generate`.

use std::fs;

use lodestone::{
    cli::SolveReport,
    level,
    search::{Findings, Limits, investigate},
};
use serde_json::json;

use super::{CARRIED, HOPELESS, stalk, vast};
use crate::common::{
    command::{Desk, piped},
    project,
};

const UNSOLVED: &str = "// 동굴\r\nLevel(\r\n  format: 1, title: \"쐐기돌\",\r\n  puzzle: Cave(\r\n    \
                        rows: [\"*\"],  // one gem\r\n    goal: Shatter,\r\n  ),\r\n)";

#[test]
fn a_solution_is_printed_as_moves_are_typed_or_as_json() {
    assert_eq!(piped(CARRIED, &["solve", "-"]).result(), (0, "1ccw\n"));
    let solved = |level: &str| piped(level, &["solve", "-", "--json"]).json();
    assert_eq!(solved(CARRIED), json!({"status": "solved", "moves": [[1, "Ccw"]]}));
    assert_eq!(solved(UNSOLVED), json!({"status": "solved", "moves": [1]}));
}

#[test]
fn no_solution_exits_with_1_and_giving_up_with_3() {
    let ran = piped(HOPELESS, &["solve", "-", "--json"]);
    assert_eq!((ran.status, ran.json()), (1, json!({"status": "unsolvable"})));
    let ran = piped(&vast(), &["solve", "-", "--json", "--timeout", "1e-9"]);
    let board = crate::random_boards::vast(100);
    let Findings::GaveUp { at_least, .. } = investigate(&board, &Limits::positions(0)) else {
        panic!("no search was allowed")
    };
    let nothing_yet = json!({"status": "gave-up", "best": null, "at_least": at_least});
    assert_eq!((ran.status, ran.json()), (3, nothing_yet));
}

#[test]
fn on_giving_up_the_best_win_and_the_lower_bound_are_told() {
    let path = project("tests/reach/cave-14.ron");
    let board = level::open(&path).unwrap().level().unwrap().board.clone();
    let findings = investigate(&board, &Limits::positions(3_000));
    let Findings::GaveUp { best: Some(best), at_least, .. } = &findings else {
        panic!("the cave is soon won, and too large to prove: {findings:?}");
    };
    let SolveReport { lines, object, .. } = SolveReport::of(&findings);
    let heights: Vec<u32> = best.iter().map(|mv| mv.to_string().parse().unwrap()).collect();
    assert_eq!(object, json!({"status": "gave-up", "best": heights, "at_least": at_least}));
    let bounds = format!("can be won in {}; par is at least {at_least}", best.len());
    assert_eq!(lines[..2], ["gave up: it reached its limit of positions", &bounds]);

    let moves = lines[2].strip_prefix("best win: ").unwrap();
    let replayed = piped("", &["run", path.to_str().unwrap(), "--json", "--moves", moves]);
    assert_eq!(replayed.json()["status"], "won");
}

#[test]
fn on_giving_up_nothing_is_written() {
    let desk = Desk::with(&[("a.ron", &vast())]);
    assert_eq!(desk.run(&["solve", "a.ron", "--write", "--timeout", "1e-9"]).status, 3);
    assert_eq!(fs::read_to_string(desk.path("a.ron")).unwrap(), vast());
}

#[test]
fn a_grade_counts_the_solutions_and_the_wins_by_chance() {
    let grade = &piped(CARRIED, &["solve", "-", "--json", "--grade"]).json()["grade"];
    assert_eq!(grade, &json!({"solutions": 1.0, "random_wins": 0.5, "greedy_wins": 1.0}));
}

#[test]
fn what_cannot_be_solved_or_written_is_refused() {
    piped("1 1\nx\n0", &["solve", "-"]).assert_refused("no goal");
    piped(CARRIED, &["solve", "-", "--write"]).assert_refused("needs a RON file");
    piped(CARRIED, &["solve", "-", "--timeout", "0"]).assert_refused("above 0");
}

#[test]
fn writing_adds_the_solution_and_keeps_the_text_and_its_encoding() {
    let encodings: [fn(&str) -> Vec<u8>; 5] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |text| encoding_rs::EUC_KR.encode(text).0.into(),
    ];
    let solved = UNSOLVED.replace("Shatter,", "Shatter,\r\n    moves: [1],");
    let desk = Desk::with(&[]);
    for encode in encodings {
        fs::write(desk.path("a.ron"), encode(UNSOLVED)).unwrap();
        assert_eq!(desk.run(&["solve", "a.ron", "--write"]).result(), (0, "1\n"));
        assert_eq!(fs::read(desk.path("a.ron")).unwrap(), encode(&solved));
    }
}

#[test]
fn writing_replaces_a_stale_solution_and_leaves_a_shortest_one_or_a_hopeless_level() {
    let stale = UNSOLVED.replace("Shatter,", "Shatter, moves: [7, 7],");
    let mended = stale.replace("7, 7", "1");
    for (before, after) in [
        (&*stale, &*mended),
        (&stalk(", moves: [ 2 ]"), &stalk(", moves: [ 2 ]")),
        (HOPELESS, HOPELESS),
    ] {
        let desk = Desk::with(&[("a.ron", before)]);
        desk.run(&["solve", "a.ron", "--write"]);
        assert_eq!(fs::read_to_string(desk.path("a.ron")).unwrap(), after);
    }
}

#[test]
fn a_read_only_file_is_not_written() {
    let desk = Desk::with(&[("a.ron", UNSOLVED)]);
    let mut permissions = fs::metadata(desk.path("a.ron")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path("a.ron"), permissions).unwrap();
    desk.run(&["solve", "a.ron", "--write"]).assert_refused("read-only");
    assert_eq!(fs::read_to_string(desk.path("a.ron")).unwrap(), UNSOLVED);
}

#[cfg(unix)]
#[test]
fn writing_through_a_link_keeps_the_link() {
    let desk = Desk::with(&[("a.ron", UNSOLVED)]);
    std::os::unix::fs::symlink("a.ron", desk.path("link.ron")).unwrap();
    desk.run(&["solve", "link.ron", "--write"]);
    assert!(desk.path("link.ron").is_symlink());
    assert!(fs::read_to_string(desk.path("a.ron")).unwrap().contains("moves: [1]"));
}

#[test]
fn a_generated_level_passes_a_check_and_its_seed_gives_it_again() {
    for puzzle in ["cave", "gears"] {
        let generate = || piped("", &["generate", puzzle, "--difficulty", "1", "--seed", "7"]).out;
        assert_eq!(piped(&generate(), &["check", "-"]).result(), (0, "<stdin>: ok, par 2\n"));
        assert_eq!(generate(), generate());
    }
    piped("", &["generate", "cave", "--difficulty", "6"]).assert_refused("1 to 5");
}
