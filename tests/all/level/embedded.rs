//! Judge text as it is kept in source code and notes.

use lodestone::level::Severity::Warning;

use super::{assert_faults, assert_unreadable, clean, file};

const INPUTS: [&str; 4] = [
    "3 3\nxx.\n.x.\n.xx\n3\n2 1 3",
    "2 1\nx\nx\n1\n1",
    "2\n00100000\n00000001\n2\n1 1\n2 -1",
    "00100000\n00000001\n11110000\n10101010\n1\n3 -1",
];

/// Holds that each input reads the same between `open` and `close`, with `join` between its lines.
#[track_caller]
fn assert_harmless(open: &str, join: &str, close: &str) {
    for input in INPUTS {
        let text = format!("{open}{}{close}", input.replace('\n', join));
        assert_eq!(clean(&text), clean(input), "{text}");
    }
}

#[test]
fn it_may_be_in_a_comment() {
    assert_harmless("/*\n", "\n", "\n*/\n");
    assert_harmless("/* ", "\n * ", " */");
    assert_harmless("/**\n * 반례\n * ", "\n * ", "\n */");
    assert_harmless("<!--\n", "\n", "\n-->");
    for margin in ["// ", "//", "# ", "#", "> ", "-- ", "/// "] {
        assert_harmless(margin, &format!("\n{margin}"), "\n");
    }
}

#[test]
fn it_may_be_in_a_string() {
    assert_harmless("\"\"\"\n", "\n", "\n\"\"\"");
    assert_harmless("data = '''", "\n", "'''.split()");
    assert_harmless("data = \"\"\"\\\n", "\n", "\n\"\"\"");
    assert_harmless("String in = \"\"\"\n    ", "\n    ", "\n    \"\"\";");
    assert_harmless("auto text = R\"(", "\n", ")\";");
    assert_harmless("const input = `", "\n", "`.split('\\n');");
    assert_harmless("\"", "\\n", "\"");
    assert_harmless("sys.stdin = io.StringIO('", "\\r\\n", "\\n')");
    assert_harmless("static String src = \"", "\\n\" +\n    \"", "\";");
    assert_harmless("String src = \"", "\\n\"\n    + \"", "\\n\";");
    assert_harmless("class Main { static String s = \"", "\\n\" + \"", "\"; }");
    assert_harmless("lines = [\n    \"", "\",\n    \"", "\",\n]");
}

#[test]
fn it_may_be_in_a_whole_program() {
    let python = "#!/usr/bin/env python3\n# 2933\n# ..x\n# .xx\nimport sys\nif c == 'x':\n    \
                  c = '.'\nprint(n // 2, end='\\n')\n";
    assert_harmless(&format!("{python}'''\n"), "\n", "\n'''\n");
    assert_harmless("# ", "\n# ", &format!("\n\n{python}"));
    let cpp = "// A puzzle\n#include <cstdio>\nint main() {\n    printf(\"%d\\n\", 0);\n}\n";
    assert_harmless(&format!("{cpp}/*\n입력\n"), "\n", "\n\n출력\n0\n*/\n");
}

#[test]
fn it_may_be_among_notes() {
    assert_harmless("# Notes\n\nThis one fails:\n\n```\n", "\n", "\n```\nThanks.");
    assert_harmless("", "\n", "\n// Still wrong on Monday");
}

#[test]
fn it_may_be_under_a_heading_of_any_style() {
    for heading in [
        "[입력 예시 1]",
        "<예제 1>",
        "(반례)",
        "**Test case 3**",
        "== INPUT ==",
        "TC1",
        "#1",
        "2.",
        "1번",
    ] {
        assert_harmless(&format!("{heading}\n"), "\n", "");
    }
    assert_harmless("Input: ", "\n", "");
}

#[test]
fn a_line_that_may_not_be_a_label_is_passed_over_with_a_warning() {
    for label in ["The one that I got wrong", "T=4"] {
        let marked = format!("▶{label}\n{}", INPUTS[3]);
        let reading = assert_faults(&marked, &[(Warning, "taken for a label")]);
        assert_eq!(reading.level(), Some(&clean(INPUTS[3])));
    }
}

#[test]
fn prose_after_the_last_case_is_passed_over_with_a_warning() {
    for input in INPUTS {
        let marked = format!("{input}\n\n▶The top tile falls here.\nNext I tried a queue.\n");
        let reading = assert_faults(&marked, &[(Warning, "or a note")]);
        assert_eq!(reading.level(), Some(&clean(input)));
    }
}

#[test]
fn a_fault_in_it_is_shown_where_it_is() {
    assert_unreadable("// 가\n// 2 2\n// xx\n// ▶x\n// 1\n// 1", "this row has 1 cell");
    assert_unreadable("s = \"1 1\\nx\\n1\\n▶2\"", "height 2 is out of range");
    assert_unreadable("/*\n▶x.\nxx\n1\n1\n*/", "size is missing");
    assert_unreadable("▶2 1 x x 1 1", "lost its line breaks");
    assert_unreadable("▶1 00100000 1 1 1", "lost its line breaks");
    assert_unreadable("Input\n2 2\n▶#.\nxx\n1\n1", "gems and iron need a RON level");
}

#[test]
fn a_level_with_judge_text_in_a_comment_is_still_that_level() {
    let level = file("Cave(rows: [\"x*\"])");
    assert_eq!(clean(format!("/*\n{}\n*/\n{level}", INPUTS[0])), clean(level));
}

#[test]
fn a_case_is_not_looked_for_at_the_end_of_a_long_log() {
    let after = |lines| {
        let text = "12:00 compiling\n".repeat(lines) + "2 2\nx.\nxx\n1\n1\n";
        lodestone::level::read("log", &text).level().is_some()
    };
    assert_eq!([after(100), after(200_000)], [true, false]);
}
