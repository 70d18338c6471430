//! Every fault that a reader can give is worded in Korean too.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs, io,
    path::Path,
};

use lodestone::level::{self, Fault, Reading, Severity};

use crate::common::project;

const KOREAN: &str = include_str!("../../../assets/locales/faults.ko.ftl");

fn messages() -> BTreeMap<&'static str, &'static str> {
    KOREAN.lines().filter_map(|line| line.split_once(" = ")).collect()
}

fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

fn leading_word(text: &str) -> &str {
    text.trim_start().split(|c: char| !c.is_ascii_alphanumeric() && c != '_').next().unwrap()
}

/// The arguments of a macro, given all that follows its opening bracket.
fn arguments(call: &str) -> Vec<&str> {
    let (mut found, mut start, mut depth) = (Vec::new(), 0, 0);
    let (mut in_text, mut escaped) = (false, false);
    for (at, c) in call.char_indices() {
        match c {
            '"' if !escaped => in_text = !in_text,
            _ if in_text => {}
            '(' | '[' => depth += 1,
            ')' | ']' if depth > 0 => depth -= 1,
            ',' | ')' if depth == 0 => {
                found.push(call[start..at].trim());
                start = at + 1;
                if c == ')' {
                    break;
                }
            }
            _ => {}
        }
        escaped = c == '\\' && !escaped;
    }
    found
}

#[test]
fn korean_has_just_the_messages_used_and_asks_for_no_argument_that_is_not_given() {
    let (source, korean) = (source(&project("src")), messages());
    let calls = source.split("wording!(").skip(1).map(arguments);
    let mut used = BTreeSet::new();
    // The macro's own definition and documentation are no uses.
    for call in calls.filter(|call| !["$id", "\"id\""].contains(&call[0])) {
        let id = call[0].trim_matches('"');
        let message = korean.get(id).unwrap_or_else(|| panic!("`{id}` has no Korean"));
        for wanted in message.split('$').skip(1).map(leading_word) {
            assert!(call[2..].iter().any(|given| leading_word(given) == wanted), "{id}: {wanted}");
        }
        used.insert(id);
    }
    assert_eq!(used, korean.keys().copied().collect());
    assert_eq!(korean.len(), KOREAN.matches(" = ").count(), "an id is repeated");
}

fn in_korean(fault: &Fault) -> String {
    let translator = |id: &str, arguments: &[(&str, String)]| {
        let fill = |text: String, (name, value): &(&str, String)| {
            text.replace(&format!("{{ ${name} }}"), value)
        };
        Some(arguments.iter().fold(messages().get(id)?.to_string(), fill))
    };
    fault.translated(&translator).message
}

#[test]
fn a_fault_is_put_together_in_korean_from_its_parts() {
    for (text, korean) in [
        ("2 2\nx.\nxx\n3\n1 1", "던지기 3개라고 적혀 있지만 실제로는 2개입니다"),
        ("1 1\nx\n1\n5", "높이 5 줄은 없습니다. 이 판의 높이는 1부터 1까지입니다"),
        ("lode1-AAAA", "공유 코드가 손상되었거나 잘렸습니다"),
        (r#"(format: 1, title: "", puzzle: Cove())"#, "알 수 없는 퍼즐입니다: `Cove`"),
    ] {
        assert_eq!(in_korean(&level::read("a", text).faults()[0]), korean);
    }
    let half = r#"(format: 1, title: "A", note: "a", captions: {0: "b"}, puzzle: Cave(rows: ["x"]),
        translations: {"ko": (title: "가")})"#;
    let lacks = in_korean(&level::read("a", half).dead_text()[0]);
    assert_eq!(lacks, "번역에 빠진 것이 있습니다: `note`, 0번 자막");
    let missing = Reading::failed("a", &io::ErrorKind::NotFound.into());
    assert_eq!(in_korean(&missing.faults()[0]), "읽을 수 없습니다: 파일이나 폴더가 없습니다");
}

#[test]
fn a_programs_own_fault_equals_a_readers_that_says_the_same_and_stays_as_worded() {
    let read = level::read("a", "lode1-AAAA").faults()[0].clone();
    let own = Fault::new(Severity::Unreadable, read.span.clone(), &read.message, &read.help);
    assert_eq!((&own, in_korean(&own)), (&read, read.message.clone()));
}
