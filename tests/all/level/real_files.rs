//! Files as people really have them give the clean file's level.

use lodestone::level::{self, Severity};

use super::{assert_unreadable, clean};

const CAVE: &str = "3 3\nxx.\n.x.\n.xx\n3\n2 1 3\n";
const TRAIN: &str = "2\n00100000\n00000001\n2\n1 1\n2 -1\n";
const FOUR: &str = "00100000\n00000001\n11110000\n10101010\n1\n3 -1\n";
const RON: &str = r#"// 동굴
Level(
    format: 1,
    title: "쐐기돌", // a comment
    puzzle: Cave(
        rows: [
            "x*",
            "x.",
        ],
    ),
)
"#;

/// Holds that each form reads the same after `change`.
#[track_caller]
fn assert_harmless<T: AsRef<[u8]>>(change: impl Fn(&str) -> T) {
    let code = level::to_code(&clean(RON)) + "\n";
    for text in [CAVE, TRAIN, FOUR, RON, &code] {
        assert_eq!(clean(change(text)), clean(text));
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn lines_may_end_in_any_way_or_not_at_all() {
    assert_harmless(|text| text.replace('\n', "\r\n"));
    assert_harmless(|text| text.replace('\n', "\r"));
    assert_harmless(|text| text.trim_end().to_owned());
    assert_harmless(|text| format!("\n\n{}", text.replace('\n', "\n \n")));
}

#[test]
fn a_byte_order_mark_gives_the_encoding() {
    assert_harmless(|text| format!("\u{feff}{text}"));
    assert_harmless(|text| utf16(&format!("\u{feff}{text}"), u16::to_le_bytes));
    assert_harmless(|text| utf16(&format!("\u{feff}{text}"), u16::to_be_bytes));
}

#[test]
fn any_space_is_a_space() {
    for space in ["\t", "  ", "\u{a0}", "\u{3000}", " \u{200b}"] {
        assert_harmless(|text| text.replace(' ', space));
        assert_harmless(|text| format!("\n{text}").replace('\n', &format!("{space}\n{space}")));
    }
}

#[test]
fn a_markdown_fence_is_passed_over() {
    for (open, close) in [("```", "```"), ("```ron", "```"), ("``` c++", "```"), ("~~~", "~~~")] {
        assert_harmless(|text| format!("{open}\n{text}{close}\n"));
    }
}

#[test]
fn a_heading_copied_with_judge_text_is_passed_over() {
    for heading in ["예제 입력 1", "예제 입력 1 복사", "Input:", "### Sample Input 2", "Input (1)"]
    {
        for text in [CAVE, TRAIN, FOUR] {
            assert_eq!(clean(format!("{heading}\n```\n{text}```")), clean(text));
        }
    }
}

#[test]
fn tiles_and_poles_may_be_in_either_case_and_poles_may_be_letters() {
    assert_eq!(clean(CAVE.replace('x', "X")), clean(CAVE));
    assert_eq!(clean(RON.replace('x', "X")), clean(RON));
    assert_eq!(clean(TRAIN.replace("00100000", "NNSNNNNN")), clean(TRAIN));
    assert_eq!(clean(FOUR.replace("00100000", "nnsnnnnn")), clean(FOUR));
}

#[test]
fn cells_and_teeth_may_be_spaced_and_heights_spread_over_lines() {
    assert_eq!(clean("3 3\nx x .\n. x .\n. x x\n3\n2\n1 3"), clean(CAVE));
    assert_eq!(clean(TRAIN.replace("00100000", "0 0 1 0 0 0 0 0")), clean(TRAIN));
    assert_eq!(clean(FOUR.replace("00100000", "0 0 1 0 0 0 0 0")), clean(FOUR));
    assert_eq!(clean(FOUR.replace("00100000", "0010 0000")), clean(FOUR));
}

#[test]
fn a_direction_may_have_a_plus_or_a_unicode_minus() {
    assert_eq!(clean(TRAIN.replace("1 1\n2 -1", "1 +1\n2 \u{2212}1")), clean(TRAIN));
}

#[test]
fn a_share_code_may_be_wrapped_over_lines() {
    let mut code = level::to_code(&clean(RON));
    code.insert_str(30, "\r\n  ");
    assert_eq!(clean(code), clean(RON));
}

#[test]
fn a_line_break_inside_text_is_the_same_however_the_file_was_saved() {
    let text = RON.replace("쐐기돌", "two\nlines");
    assert_eq!(clean(text.replace('\n', "\r\n")).title, "two\nlines");
}

#[test]
fn cp949_opens_with_a_warning_and_is_written_back_as_cp949() {
    let bytes = encoding_rs::EUC_KR.encode(RON).0;
    let reading = level::read_bytes("a", &bytes);
    assert_eq!((reading.level(), reading.worst()), (Some(&clean(RON)), Some(Severity::Warning)));
    assert!(reading.to_string().contains("CP949"));
    assert_eq!(reading.encode(RON), *bytes);
    assert_eq!(reading.encode("💎"), "💎".as_bytes());
}

#[test]
fn an_encoding_that_cannot_be_known_is_refused_with_the_cause() {
    let refusal = |bytes: &[u8]| {
        let reading = level::read_bytes("a", bytes);
        assert!(reading.draft().is_none());
        reading.to_string()
    };
    // Hangul in CP949 does not excuse the zero after it.
    assert!(refusal(b"// \xb0\xa1\0").contains("zero bytes"));
    assert!(refusal(&utf16(CAVE, u16::to_le_bytes)).contains("UTF-16 with no byte-order mark"));
    assert!(
        refusal(b"Level(title: \"caf\xe9\")").contains("a:1:18: error: this is not valid UTF-8")
    );
}

#[test]
fn a_damaged_or_newer_share_code_says_so() {
    let code = level::to_code(&clean(RON));
    assert_unreadable(&format!("▶{}", &code[..code.len() - 4]), "damaged or cut short");
    assert_unreadable(&code.replacen("lode3", "▶lode4", 1), "needs a newer Lodestone");
    for at in "lode1-".len()..code.len() {
        let other = if &code[at..=at] == "A" { "B" } else { "A" };
        assert_unreadable(&format!("▶{}{other}{}", &code[..at], &code[at + 1..]), "damaged");
    }
}
