//! New files are format 3. The number only guards against a file from a newer Lodestone.

use std::fs;

use lodestone::level::{self, PackFolder};
use tempfile::TempDir;

use super::{assert_unreadable, clean, file};

const CAVE: &str = r#"Cave(rows: ["x"])"#;
const HINTED_MACHINE: &str = r#"Machine(rows: ["1"], wheels: ["NNNNNNNN"]), hint: "Low.""#;

fn in_format(format: usize, puzzle: &str) -> String {
    file(puzzle).replace("format: 3", &format!("format: {format}"))
}

#[test]
fn a_new_file_or_share_code_is_format_3_whatever_it_was_read_from() {
    let level = clean(in_format(1, CAVE));
    assert!(level::to_ron(&level).starts_with("Level(\n    format: 3,"));
    assert!(level::to_code(&level).starts_with("lode3-"));
}

#[test]
fn any_field_may_stand_in_any_format() {
    for format in [1, 2] {
        assert_eq!(clean(in_format(format, HINTED_MACHINE)), clean(file(HINTED_MACHINE)));
    }
}

#[test]
fn an_edited_file_keeps_its_number() {
    for format in 1..=3 {
        for [old, new] in [[CAVE, HINTED_MACHINE], [HINTED_MACHINE, CAVE]] {
            let edited = level::read("a", &in_format(format, old)).rewrite(&clean(file(new)));
            assert!(edited.contains(&format!("format: {format},")), "{edited}");
            assert_eq!(clean(edited), clean(file(new)));
        }
    }
}

#[test]
fn there_is_no_format_0_and_a_later_one_needs_a_newer_lodestone() {
    assert_unreadable(&file(CAVE).replace('3', "▶0"), "no format 0");
    assert_unreadable(&file(CAVE).replace('3', "▶0x4"), "newer Lodestone");
    let code = level::to_code(&clean(file(CAVE)));
    assert_unreadable(&code.replace("lode3-", "▶lode4-"), "newer Lodestone");
}

#[test]
fn a_new_pack_file_is_format_3_and_an_edited_one_keeps_its_number() {
    for (before, format) in [(None, 3), (Some(r#"Pack(format: 1, title: "A", note: "a")"#), 1)] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("pack.ron");
        before.inspect(|text| fs::write(&path, text).unwrap());
        let mut pack = PackFolder::open(folder.path()).unwrap();
        let mut heading = pack.heading(folder.path()).unwrap();
        heading.look = "copper".into();
        pack.set_heading(folder.path(), &heading).unwrap();
        assert_eq!(pack.heading(folder.path()).unwrap(), heading);
        assert!(fs::read_to_string(path).unwrap().contains(&format!("format: {format},")));
    }
}
