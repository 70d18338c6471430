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
