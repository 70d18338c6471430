//! The `ron` crate and our reader make the same of a file.

use std::error::Error;

use lodestone::{
    level::{self, Form, Level, Pack},
    search::{Difficulty, Kind, generate},
};

use super::{assert_unreadable, clean, file};

const CAVE: &str = r#"Cave(rows: ["x"], moves: [1])"#;

#[track_caller]
fn assert_read_alike(text: &str) -> Level {
    let level = clean(text);
    assert_eq!(ron::from_str(text).as_ref(), Ok(&level), "{text}");
    level
}

#[test]
fn every_shipped_level_is_read_alike() {
    let pack = Pack::built_in();
    let files: Vec<_> =
        pack.all_entries().filter(|entry| entry.reading.form() == Form::Ron).collect();
    assert!(files.len() > 40);
    files.iter().for_each(|entry| _ = assert_read_alike(entry.reading.text()));
}

#[test]
fn generated_levels_are_read_alike() {
    for &kind in Kind::ALL {
        for seed in 0..10 {
            let level = generate(kind, Difficulty::ALL[1], seed);
            assert_eq!(assert_read_alike(&level::to_ron(&level)), level);
        }
    }
}

#[test]
fn every_way_that_ron_has_to_spell_a_number_or_a_name_is_the_plain_one() {
    let plain = file(CAVE);
    let numbers = ["0x1", "0b1", "0o1", "1u32", "+1", "001", "1_", "0x0_1u32"];
    let mut texts: Vec<_> =
        numbers.iter().map(|number| plain.replace(['1', '3'], number)).collect();
    for name in ["Level", "format", "title", "Cave", "rows"] {
        texts.push(plain.replace(name, &format!("r#{name}")));
    }
    texts.push(plain.replace(' ', "\u{200e}\u{2028}\u{b}"));
    texts.push(format!("# ! [ enable(implicit_some, ) ]{plain}"));
    for text in texts {
        assert_eq!(assert_read_alike(&text), clean(&plain), "{text}");
    }
}

#[test]
fn every_escape_means_what_it_does_to_ron() {
    for (written, meant) in [
        (r#""caf\xc3\xa9""#, "café"),
        (r#""\x41\u{e9}\u{1F48E}\0\'\t""#, "Aé💎\0'\t"),
        ("\"one \\\n        line\"", "one line"),
        (r###"r##"a "# \n"##"###, "a \"# \\n"),
    ] {
        assert_eq!(assert_read_alike(&file(CAVE).replace("\"A\"", written)).title, meant);
    }
}

#[test]
fn what_ron_refuses_of_numbers_and_escapes_is_refused_at_its_place() {
    let title =
        |written: &str| (file(CAVE).replace("\"A\"", &format!("▶{written}")), "cannot be read");
    let height =
        |written: &str| (file(CAVE).replace("[1]", &format!("[▶{written}]")), "whole number");
    let titles = [r#""caf\xe9""#, r#""\u{d800}""#, r#""\x4""#].map(title);
    for (marked, words) in titles.into_iter().chain(["1u8", "1.0", "_1", "0x", "1e0"].map(height)) {
        assert!(ron::from_str::<Level>(&marked.replace('▶', "")).is_err(), "{marked}");
        assert_unreadable(&marked, words);
    }
}

#[test]
fn serde_refuses_a_newer_format_an_unknown_field_and_a_board_that_does_not_fit() {
    for (text, words) in [
        (file(CAVE).replace("format: 3", "format: 4"), "newer Lodestone"),
        (file(r#"Cave(rows: ["x"], cranks: [1])"#), "cranks"),
        (file(r#"Cave(rows: ["x", "xx"])"#), "the others have"),
    ] {
        let refusal = ron::from_str::<Level>(&text).unwrap_err().to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}

#[test]
fn a_fault_is_an_error_that_says_what_to_do() {
    let error: Box<dyn Error> =
        level::read_moves(&clean(file(CAVE)).board, "up").unwrap_err().into();
    assert_eq!(error.to_string(), "`up` is not a move; write heights, as in `3 1 2`");
}
