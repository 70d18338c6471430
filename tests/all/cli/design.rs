//! `lodestone suggest`, `solve` on a pack, and the options of `solve` that help a designer.

use std::fs;

use lodestone::level;
use serde_json::json;

use super::{CARRIED, HOPELESS, stalk, vast};
use crate::common::command::{Desk, piped};

const TWIG: &str = r#"// A comment.
Level(format: 1, title: "A", puzzle: Cave(rows: ["x*..", "x..x"], goal: Deliver))"#;

#[test]
fn all_lists_a_solution_a_line_and_says_when_there_are_more() {
    assert_eq!(piped(TWIG, &["solve", "--all", "-"]).result(), (0, "1\n2\n"));
    let ran = piped(TWIG, &["solve", "-", "--all=1", "--json"]);
    assert_eq!((&ran.json()["all"], &ran.json()["more"]), (&json!([[1]]), &json!(true)));
    assert!(ran.err.contains("more than these 1"), "{ran:#?}");
    assert_eq!(piped(HOPELESS, &["solve", "-", "--all"]).result(), (1, "unsolvable\n"));
}

#[test]
fn first_moves_and_idle_pieces_follow_the_solution() {
    let ran = piped(TWIG, &["solve", "-", "--first-moves", "--idle"]);
    let rest = "first moves at par: 1 2\nmakes no difference: the tile at column 4, height 1\n";
    assert!(ran.out.ends_with(rest), "{ran:#?}");
    let object = piped(TWIG, &["solve", "-", "--first-moves", "--idle", "--json"]).json();
    assert_eq!(object["first_moves"], json!([1, 2]));
    assert_eq!(object["idle"], json!([{"column": 4, "height": 1}]));
}

#[test]
fn each_suggestion_is_a_level_with_its_comments_and_its_new_solution() {
    let object = piped(TWIG, &["suggest", "-", "--json", "--count=3"]).json();
    let list = object["suggestions"].as_array().unwrap();
    assert_eq!((list.len(), &object["undecided"]), (3, &json!(0)));
    for suggestion in list {
        let reading = level::read("a", suggestion["level"].as_str().unwrap());
        assert!(reading.faults().is_empty() && reading.text().starts_with("// A comment."));
        assert_eq!(suggestion["par"], reading.level().unwrap().solution().unwrap().len());
    }
}

#[test]
fn suggest_says_in_words_what_rescues_a_level_or_that_nothing_does() {
    let ran = piped(HOPELESS, &["suggest", "-", "--count=1"]);
    assert_eq!(
        ran.result(),
        (0, "par 4, 1 solution: column 3, height 1 becomes mineral (1 1 1 1)\n")
    );
    assert_eq!(piped(&HOPELESS.replace("#*#", "##*##"), &["suggest", "-"]).result(), (1, ""));
    assert_eq!(piped(&vast(), &["suggest", "-", "--timeout=1e-9"]).result(), (3, ""));
    piped("1 1\nx\n0", &["suggest", "-"]).assert_refused("no goal");
}

#[test]
fn ideas_are_listed_with_their_idle_throws_in_brackets() {
    let shielded =
        r####"Level(format: 3, title: "A", puzzle: Cave(rows: ["##*x"], goal: Shatter))"####;
    assert_eq!(
        piped(shielded, &["solve", "-", "--ideas"]).result(),
        (0, "1 1 1 1\nidea: (1) 1 (1) 1\n")
    );
    let object = piped(shielded, &["solve", "-", "--ideas", "--json"]).json();
    assert_eq!(object["ideas"], json!([{"moves": [1, 1, 1, 1], "idle": [1, 3]}]));
}

#[test]
fn check_warns_when_another_idea_wins_as_fast_as_the_intended_one() {
    let level = r####"Level(format: 3, title: "A", intended: true,
        puzzle: Cave(rows: ["xxx", "#.*", "x.."], goal: Deliver, moves: [3]))"####;
    let ran = piped(level, &["check", "-"]);
    assert!(ran.status == 0 && ran.err.contains("as these intended moves: `1`"), "{ran:#?}");
    for sound in [level.replace("x..", "#.."), level.replace("true", "false")] {
        assert_eq!(piped(&sound, &["check", "-"]).err, "");
    }
}

#[test]
fn write_makes_the_suggestion_that_is_listed_at_that_place_and_keeps_the_comments() {
    for options in [
        &["--for=harder"][..],
        &["--for=tighter"],
        &["--for=easier"],
        &["--improve", "--for=tighter"],
    ] {
        let desk = Desk::with(&[("a.ron", TWIG)]);
        let run = |more: &[&str]| desk.run(&[&["suggest", "a.ron"], options, more].concat());
        let listed = run(&["--json"]).json()["suggestions"][1].clone();
        assert_eq!(run(&["--write=2", "--count=1"]).status, 0);
        let text = fs::read_to_string(desk.path("a.ron")).unwrap();
        assert!(text.starts_with("// A comment.") && text == listed["level"], "{text}");
        assert_eq!(
            desk.run(&["check", "a.ron"]).out,
            format!("a.ron: ok, par {}\n", listed["par"])
        );
    }
}

#[test]
fn suggest_refuses_what_cannot_be_done_and_leaves_the_file() {
    let desk = Desk::with(&[("a.ron", TWIG)]);
    for (option, words) in [
        ("--write=99", "there is no suggestion 99"),
        ("--lock=9,1", "column 9, height 1, which is not on this board"),
        ("--lock=w1", "wheel 1, which is not"),
        ("--lock=0,1", "all count from 1"),
        ("--require=lift", "no move of a `Cave`"),
        ("--require=moves", "has `moves`"),
    ] {
        desk.run(&["suggest", "a.ron", option]).assert_refused(words);
    }
    assert_eq!(fs::read_to_string(desk.path("a.ron")).unwrap(), TWIG);
    piped(TWIG, &["suggest", "-", "--write=1"]).assert_refused("needs a RON file");
}

#[test]
fn a_pack_is_solved_and_written_with_a_line_for_each_level() {
    let desk = Desk::with(&[
        ("p/pack.ron", "Pack(format: 1, title: \"A\")"),
        ("p/1.ron", &stalk("")),
        ("p/2.txt", "1 1\nx\n0"),
        ("p/3.ron", HOPELESS),
        ("p/4.ron", CARRIED),
    ]);
    let ran = desk.run(&["solve", "p", "--write"]);
    let ends: Vec<_> = ran.out.lines().map(|line| &line[2..]).collect();
    assert_eq!(
        (ran.status, &ends[1..]),
        (1, &["2.txt: sandbox", "3.ron: unsolvable", "4.ron: 1ccw"][..])
    );
    assert!(fs::read_to_string(desk.path("p/4.ron")).unwrap().contains("moves: [(1, Ccw)]"));

    fs::write(desk.path("p/3.ron"), "Level(").unwrap();
    desk.run(&["convert", "p", "--to=zip", "-o", "p.zip"]);
    let ran = desk.run(&["solve", "p.zip", "--json", "--grade"]);
    let files = ran.json()["files"].as_array().unwrap().clone();
    assert!(files.iter().map(|file| &file["status"]).eq(["solved", "sandbox", "failed", "solved"]));
    assert_eq!((ran.status, &files[3]["grade"]["solutions"]), (2, &json!(1.0)));
    desk.run(&["solve", "p.zip", "--write"]).assert_refused("cannot change a zip");
}
