//! `Place` and `All` in a level file, and their faults.

use lodestone::level::{self, Severity::Unplayable};

use super::{assert_faults, assert_unreadable, clean, file};

fn cave(goal: &str) -> String {
    file(&format!(r#"Cave(rows: ["*x", "xx"], goal: {goal})"#))
}

fn train(goal: &str) -> String {
    file(&format!(r#"Gears(wheels: ["NSNNNNNN", "NNNNNNNS"], goal: {goal})"#))
}

fn machine(goal: &str) -> String {
    file(&format!(r#"Machine(rows: ["*+", "x1"], wheels: ["SNNNNNNN"], goal: {goal})"#))
}

#[test]
fn sockets_are_stars_in_a_grid_the_size_of_the_board() {
    for with in [cave, machine] {
        clean(with(r#"Place(["..", "*."])"#));
        assert_unreadable(&with(r#"▶Place(["*."])"#), "size…sockets…2 rows of 2 cells");
        assert_unreadable(&with(r#"Place(["..", "*▶x"])"#), "unknown tile `x`…`*` for a socket");
        assert_unreadable(&with(r#"Place(["..", ▶"*"])"#), "1 cell…same length");
        assert_faults(&with(r#"▶Place(["..", ".."])"#), &[(Unplayable, "no socket…mark with `*`")]);
        let short = [(Unplayable, "more sockets than gems: 2 and 1…add a gem")];
        assert_faults(&with(r#"▶Place(["..", "**"])"#), &short);
        assert_faults(&with(r#"▶Place(["*.", ".."])"#), &[(Unplayable, "already holds")]);
    }
}

#[test]
fn all_takes_two_to_four_goals_and_no_other_all() {
    let puzzles = [(cave as fn(&str) -> _, "Shatter"), (train, "South(2)"), (machine, "South(0)")];
    for (with, part) in puzzles {
        let all = |count: usize| format!("All([{}])", vec![part; count].join(", "));
        (2..=4).for_each(|count| _ = clean(with(&all(count))));
        assert_unreadable(&with(&format!("▶{}", all(0))), "2 to 4 goals, but has 0…at least two");
        assert_unreadable(&with(&format!("▶{}", all(1))), "has 1…without `All`");
        assert_unreadable(&with(&format!("▶{}", all(5))), "has 5…at most four");
        assert_unreadable(&with(&format!("All([{part}, ▶{}])", all(2))), "another…outer list");
    }
}

#[test]
fn a_fault_in_a_part_is_pointed_at() {
    assert_unreadable(&cave(r#"All([Deliver, ▶Shape(["x"])])"#), "2 rows of 2 cells");
    assert_unreadable(&machine(r#"All([Deliver, Top("▶Q")])"#), "unknown pole `Q`");
    assert_unreadable(&cave("All([Deliver, ▶South(1)])"), "unknown goal `South`…`Place`, `All`");
    assert_unreadable(&train("All([South(1), ▶Deliver])"), "unknown goal `Deliver`…`Top`");
    assert_unreadable(&train(r#"▶Place(["*."])"#), "unknown goal `Place`");
}

#[test]
fn all_without_its_list_is_shown_an_example() {
    assert_unreadable(&cave("All(▶Deliver, Shatter)"), "square brackets…`[Deliver, Flatten(2)]`");
}

#[test]
fn a_move_that_leaves_too_few_gems_is_named() {
    let reading = level::read("a", &cave(r#"Place(["..", "*."]), moves: [2, 1]"#));
    assert!(reading.to_string().contains("leaves fewer gems than sockets"), "{reading}");
}

#[test]
fn each_part_with_a_value_is_written_on_lines_of_its_own() {
    let written = level::to_ron(&clean(machine(r#"All([Top("N"), Place(["..", "*."])])"#)));
    let goal = [
        "goal: All([",
        "    Top(\"N\"),",
        "    Place([",
        "        \"..\",",
        "        \"*.\",",
        "    ]),",
        "]),",
    ];
    assert!(written.contains(&goal.join("\n        ")), "{written}");
}
