//! Whatever looks like a case is answered or reported.

use lodestone::level::{self, Level};

use super::{assert_unreadable, clean};

const FIRST: &str = "2 1\nx\nx\n1\n1\n";
const INPUTS: [&str; 10] = [
    "2\n00100000\n00000001\n0",
    "00100000\n00000001\n11110000\n10101010\n0",
    "1\n0 0 1 0 0 0 0 1\n1\n1 -1",
    "1\n0\n0 0 1 0 0 0 0 1\n0 1 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n1 0 0 0 0 0 0 0",
    "2 2\nxx\nxx\n1\n1",
    "1 1\nx\n1\n1",
    "2\n00100000\n00000001\n2\n1 1\n2 -1",
    "4\n00100000\n00000001\n11110000\n10101010\n1\n3 -1",
    "00100000\n00000001\n11110000\n10101010\n1\n3 -1",
    "1\n1\n0 0 1 0 0 0 0 1\n0 1 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n1 0 0 0 0 0 0 0\n1 1",
];
/// What comes before a case, between its lines and after it.
const WRAPPINGS: [[&str; 3]; 9] = [
    ["", "\n", ""],
    ["/*\n", "\n", "\n*/"],
    ["// ", "\n// ", ""],
    ["# ", "\n# ", ""],
    ["s = \"", "\\n", "\""],
    ["s = \"", "\\n\" + \"", "\";"],
    ["lines = [\"", "\", \"", "\"]"],
    ["s.add(\"", "\");\ns.add(\"", "\");"],
    ["s = \"", " ", "\".split()"],
];

/// `input` as it is, and with a remark on or above each line in turn.
fn remarked(input: &str) -> Vec<Vec<String>> {
    let lines = Vec::from_iter(input.lines().map(String::from));
    let mut all = vec![lines.clone()];
    for at in 0..lines.len() {
        for form in ["% (one throw)", "% of them", "% // so many", "% 개", "next: %", "next\n%"] {
            let mut lines = lines.clone();
            lines[at] = form.replace('%', &lines[at]);
            all.push(lines.join("\n").lines().map(String::from).collect());
        }
    }
    all
}

#[test]
fn a_case_with_a_remark_or_in_code_is_never_dropped_or_misread() {
    let mut lost = Vec::new();
    for before in [FIRST.into(), format!("/*\n{FIRST}*/\nint main() {{}}\n")] {
        for (input, [open, join, close]) in INPUTS.iter().flat_map(|i| WRAPPINGS.map(|w| (i, w))) {
            // A case on one line is known only if it is plain.
            let forms = if join == " " { 1 } else { usize::MAX };
            for lines in remarked(input).into_iter().take(forms) {
                let text = format!("{before}{open}{}{close}\n", lines.join(join));
                let reading = level::read("a", &text);
                let read: Vec<Level> = reading.cases().iter().map(|it| it.level.clone()).collect();
                let is_refused = read.is_empty() && reading.level().is_none();
                let is_doubted = read.len() == 2 && reading.faults_of_cases().next().is_some();
                if !is_refused && !is_doubted && read != [clean(FIRST), clean(input)] {
                    lost.push(text);
                }
            }
        }
    }
    assert!(lost.is_empty(), "{} lost: {:#?}", lost.len(), &lost[..lost.len().min(40)]);
}

#[test]
fn a_remark_that_hides_a_case_is_pointed_at() {
    for marked in [
        "/*\n2 1\nx\nx\n1\n1\n*/\nint main() {}\n// 2 2\n// xx\n// xx\n// 1 ▶(one throw)\n// 1\n",
        "/*\n2 1 ▶rows and columns\nx\nx\n1 throw\n1\n*/\nint main() {}\n",
        "2 1 ▶rows and columns\nx\nx\n1\n1\n",
        "2 1\nx\nx\n1\n1 ▶(the floor)\n",
        "/*\n4 ▶wheels\n00100000\n00000001\n11110000\n10101010\n1\n3 -1\n*/",
        "# 1\n# 00100000 ▶left\n# 1\n# 1 1",
    ] {
        assert_unreadable(marked, "this remark");
    }
}

#[test]
fn a_case_that_is_tangled_in_code_is_called_that() {
    for marked in [
        r#"lines = ["▶2 1", "x", "x", "1", "1"]"#,
        r#"class Main { String s = "▶2 1" + NL + "x" + NL + "x" + NL + "1" + NL + "1"; }"#,
        "2 1\nx\nx\n1\n1\n// ▶1 2\n// xx\n// 1\n// 1",
    ] {
        assert_unreadable(marked, "tangled in code…out of its strings");
    }
    assert_unreadable(r#"words = "▶2 1 x x 1 1".split()"#, "lost its line breaks");
}

#[test]
fn a_case_that_is_written_as_lists_is_called_tangled() {
    for literal in [
        r#"solve(["▶x.", "xx"], [2, 1])"#,
        r#"solve(["▶x.x"], [1])"#,
        "rows = [\n    '▶..',\n    'xx',\n]\nheights = [1]",
        "char[][] cave = {{'▶x', '.'}, {'x', 'x'}};\nint[] heights = {2};",
        r#"case = [▶2, 1, "x", "x", 1, 1]"#,
        r#"wheels = ["▶00100000", "00000001"]; turns = [(1, 1), (2, -1)]"#,
        "int wheels[] = {0b▶00100000, 0b00000001};\nint turns[][2] = {{1, -1}};",
        "int[][] w = {\n{▶0,0,1,0,0,0,0,1},\n{0,1,0,0,0,0,0,0}};\nint[][] t = {{1, 1}};",
        "data = [▶1, 0, 0, 1, 0, 0, 0, 0, 1, 1, 1, -1]",
    ] {
        assert_unreadable(&format!("/*\n{FIRST}*/\n{literal}\n"), "tangled in code");
    }
}

#[test]
fn the_lists_of_an_ordinary_solution_are_no_case() {
    let code = "int dx[8] = {0, 1, 1, 1, 0, -1, -1, -1}, dy[] = {1, 0, 1, 0, 0, 1, 0, 1};\n\
                int ways[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};\nchar tiles[] = {'.', 'x'};\n\
                print(\"x\", 1); put('.', 0); f(x, x, 1, 1); int score[] = {1, 2, 4, 8, 0};\n\
                puts(\"...\", \"...\");\n";
    assert_eq!(clean(format!("{code}/*\n{FIRST}*/\n{code}")), clean(FIRST));
}

#[test]
fn code_and_comments_that_only_have_numbers_and_tiles_in_them_are_no_case() {
    let code = "# 0 1\nx = 0\n# 1 1\nif c == 'x' or c == '.':\n    x = 1\n# 0 1 2 ... 6 7\n\
                # 10101111 becomes\n# 11010111 after\n# 0 1 2 3 4 5 6 7\n# 1 clockwise\n# 1 -1\n";
    assert_eq!(clean(format!("{code}/*\n{FIRST}*/\n{code}")), clean(FIRST));
}
