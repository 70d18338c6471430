//! Judge text with several cases in it, and problem 4013.

use std::fs;

use lodestone::{
    level::{self, Pack, Reading, Severity, limits::CASES},
    sim::Puzzle,
};

use super::{assert_unreadable, clean};

const TALL: &str = "2 1\nx\nx\n1\n1\n";
const WIDE: &str = "1 2\nxx\n1\n1\n";
const TRAIN: &str = "2\n00100000\n01000000\n1\n1 1\n";
const FOUR: &str = "00000000\n00000000\n10000000\n00000000\n1\n1 1\n";
const SPACED: &str = "0 0 1 0 0 0 0 1\n0 1 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n";

/// Holds that `text` has just the cases that are `expected`, and gives its count of warnings.
#[track_caller]
fn assert_cases(text: &str, expected: &[&str]) -> usize {
    let reading = level::read("a", text);
    let found: Vec<_> = reading.cases().iter().map(|case| case.level.clone()).collect();
    assert_eq!(found, Vec::from_iter(expected.iter().map(clean)), "{text}\n{reading}");
    reading.faults_of_cases().count()
}

#[test]
fn any_case_may_follow_any_other_with_or_without_a_heading_and_an_answer() {
    let all = [TALL, WIDE, TRAIN, FOUR];
    for (first, second) in all.into_iter().flat_map(|first| all.map(|second| (first, second))) {
        let [one, two] = [first, second].map(|text| clean(text).end().answer());
        for (text, warnings) in [
            (format!("{first}{second}"), 0),
            (format!("{first}\n-----\n\n{second}"), 0),
            (format!("#1\n{first}#2\n{second}"), 0),
            (format!("Case 1:\n{first}Case 2:\n{second}"), 0),
            (format!("1)\n{first}답: {one}\n2)\n{second}"), 1),
            (format!("예제 입력 1\n{first}예제 출력 1\n{one}\n예제 입력 2\n{second}"), 1),
            (format!("in\n{first}in\n{second}out\n{one}\nout\n{two}"), 1),
            (format!("/*\n{first}\n{one}\n*/\n/*\n{second}\n{two}\n*/"), 0),
        ] {
            assert_eq!(assert_cases(&text, &[first, second]), warnings, "{text}");
        }
    }
}

#[test]
fn an_answer_needs_no_heading() {
    assert_cases(&format!("{TALL}.\nx\n{WIDE}.x\n{TRAIN}1\n{TRAIN}1"), &[TALL, WIDE, TRAIN, TRAIN]);
    assert_cases(&format!("{FOUR}4\n{FOUR}4\n4\n{FOUR}"), &[FOUR, FOUR, &format!("4\n{FOUR}")]);
}

#[test]
fn several_cases_are_not_one_level() {
    assert_unreadable(&format!("{TALL}\n▶{WIDE}"), "there are 2 cases here");
}

#[test]
fn a_fault_in_a_later_case_is_shown_where_it_is() {
    assert_unreadable(&format!("{TALL}\n2 2\nxx\n▶x\n1\n1"), "this row has 1 cell");
    assert_unreadable(&format!("{TALL}\n▶x\nx\n1\n1"), "size is missing");
    assert_unreadable(
        &format!("1\n00100000\n▶2\n1 1\n{TRAIN}"),
        "says 2 turns, but the text has 1",
    );
    assert!(level::read("a", &format!("{TALL}{WIDE}1 1\nx\n1\n2")).cases().is_empty());
}

#[test]
fn there_is_a_limit_on_cases() {
    assert_eq!(level::read("a", &WIDE.repeat(CASES)).cases().len(), CASES);
    assert_unreadable(&format!("{}▶{WIDE}", WIDE.repeat(CASES)), "too many cases…1,000");
    assert_unreadable(&format!("▶1001\n1\n{SPACED}1 1"), "too many cases…1,000");
}

fn numbers(reading: &Reading) -> Vec<Option<usize>> {
    reading.cases().iter().map(|case| case.number).collect()
}

#[test]
fn a_case_of_4013_is_one_of_14891_with_a_number() {
    let (case, same) = (format!("2\n{SPACED}1 1\n3 -1\n"), format!("{SPACED}2\n1 1\n3 -1\n"));
    let one = level::read("a", &format!("1\n{case}"));
    assert_eq!((one.level(), numbers(&one)), (Some(&clean(&same)), vec![Some(1)]));

    let two = format!("2\n{case}{case}");
    assert_eq!(numbers(&level::read("a", &two)), [Some(1), Some(2)]);
    assert_eq!(assert_cases(&two, &[&same, &same]), 0);
    assert_eq!(assert_cases(&format!("{two}#1 3\n#2 3\n"), &[&same, &same]), 1);
    let remarked = format!("2 // 테스트 케이스 수\n{}", case.replace("1 1\n", "1 1 // 회전\n"));
    assert_cases(&format!("{remarked}{case}"), &[&same, &same]);
}

#[test]
fn what_is_wrong_with_4013_is_named() {
    let case = format!("1\n{SPACED}1 1\n");
    assert_unreadable(&format!("▶3\n{case}{case}"), "says 3 cases, but the text has 2");
    assert_unreadable(&format!("1\n{case}▶{case}"), "says 1 case, but there are more");
    assert_unreadable(&format!("2\n▶2\n{SPACED}1 1\n{case}"), "says 2 turns, but the text has 1");
    assert_unreadable(&format!("▶{case}"), "4013, without the number of cases");
    assert_unreadable(&format!("2\n{}{TRAIN}", TRAIN.replacen('\n', "\n▶", 1)), "2 wheels, not 4");
}

#[test]
fn several_cases_make_a_pack_and_in_a_folder_a_chapter() {
    let loose = "2 2\n.x\nx.\n1\n1\n";
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("both.txt");
    fs::write(&file, format!("{loose}{TRAIN}")).unwrap();
    let alone = Pack::of_cases(&level::open(&file).unwrap()).unwrap();
    for pack in [alone, Pack::open(folder.path()).unwrap().chapters.remove(0)] {
        assert_eq!((pack.title.as_str(), pack.entries.len()), ("both.txt", 2));
        for ((entry, text), title) in
            pack.entries.iter().zip([loose, TRAIN]).zip(["Case 1", "Case 2"])
        {
            let (level, same) = (entry.reading.level().unwrap(), level::read("a", text));
            assert_eq!((level.title.as_str(), &entry.path), (title, &file.join(title)));
            assert_eq!(level.title_in("ko"), title.replace("Case", "케이스"));
            assert_eq!(level.end(), same.level().unwrap().end());
            assert!(entry.reading.worst() <= Some(Severity::Warning));
        }
    }
    assert!(Pack::of_cases(&level::read("a", TALL)).is_none());
}
