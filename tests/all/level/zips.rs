//! Packs as zips.

use std::{
    fs,
    io::{Cursor, Write},
    path::Path,
};

use lodestone::level::{self, Pack, limits};
use zip::{
    ZipWriter,
    write::{FullFileOptions, SimpleFileOptions},
};

use super::file;
use crate::common::command::Desk;

fn level() -> String {
    file("Cave(rows: [\"x*\"], goal: Shatter)")
}

/// A zip with a sound level under each name.
fn zip_of(names: &[&str]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for name in names {
        zip.start_file(name, options).unwrap();
        zip.write_all(level().as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Overwrites what stands `offset` bytes from the start of each `marker`.
fn patched(mut zip: Vec<u8>, marker: &[u8], offset: usize, bytes: &[u8]) -> Vec<u8> {
    let places: Vec<_> = (0..zip.len()).filter(|&at| zip[at..].starts_with(marker)).collect();
    assert!(!places.is_empty());
    places.iter().for_each(|at| zip[at + offset..][..bytes.len()].copy_from_slice(bytes));
    zip
}

/// What begins each entry in the table of contents.
const CONTENTS: &[u8] = b"PK\x01\x02";

fn desk(zip: &[u8]) -> Desk {
    let desk = Desk::with(&[]);
    fs::write(desk.path("sent.zip"), zip).unwrap();
    desk
}

/// Holds the pack's title, and that its levels are these and can each be opened by their path.
#[track_caller]
fn assert_pack(zip: &[u8], title: &str, levels: &[&str]) {
    let desk = desk(zip);
    let pack = Pack::open(&desk.path("sent.zip")).unwrap();
    let found = pack.all_entries().map(|entry| entry.path.strip_prefix(&pack.path).unwrap());
    assert_eq!(found.collect::<Vec<_>>(), levels.iter().map(Path::new).collect::<Vec<_>>());
    assert_eq!(pack.title, title);
    assert!(pack.all_entries().all(|entry| level::open(&entry.path).unwrap().text() == level()));
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 1);
}

#[test]
fn a_zip_with_no_top_folder_goes_by_its_own_name() {
    let zip = zip_of(&["more/1.ron", "./10.ron", "2.txt", "cover.png"]);
    assert_pack(&zip, "sent", &["2.txt", "10.ron", "more/1.ron"]);
}

#[test]
fn a_zip_from_macos_loses_its_forks_and_has_its_syllables_put_together() {
    let top = "\u{1103}\u{1169}\u{11bc}\u{1100}\u{116e}\u{11af}";
    let names = ["@/1.ron", "@/.DS_Store", "__MACOSX/@/._1.ron", "__MACOSX/@/2.ron", "@/@/1.ron"];
    let names = names.map(|name| name.replace('@', top));
    let zip = zip_of(&names.each_ref().map(String::as_str));
    assert_pack(&zip, "동굴", &["동굴/1.ron", "동굴/동굴/1.ron"]);
}

#[test]
fn a_zip_from_korean_windows_has_its_names() {
    let zip = patched(zip_of(&["@@@@\\@@@@.ron"]), b"@@@@", 0, b"\xb5\xbf\xb1\xbc");
    assert_pack(&zip, "동굴", &["동굴/동굴.ron"]);
}

#[test]
fn a_name_that_is_valid_in_two_encodings_is_read_as_the_other_names_are() {
    // In CP949, `철` has the bytes of `ö` in UTF-8. The last name is marked as UTF-8.
    let zip = zip_of(&["@@/1.ron", "@@/####.ron", "철/2.ron"]);
    let zip = patched(patched(zip, b"@@/", 0, b"\xc3\xb6"), b"####", 0, b"\xb5\xbf\xb1\xbc");
    assert_pack(&zip, "철", &["철/1.ron", "철/2.ron", "철/동굴.ron"]);
}

#[test]
fn a_unicode_path_field_is_used_unless_it_is_stale() {
    for (named_for, name) in [("a.ron", "동굴.ron"), ("was.ron", "a.ron")] {
        let sum = crc32fast::hash(named_for.as_bytes()).to_le_bytes();
        let mut options = FullFileOptions::default();
        // The writer refuses this field's own number, 0x7075, with a stale checksum.
        options
            .add_extra_field(0x4040, [&[1], &sum[..], "동굴.ron".as_bytes()].concat(), true)
            .unwrap();
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("a.ron", options).unwrap();
        zip.write_all(level().as_bytes()).unwrap();
        let zip = patched(zip.finish().unwrap().into_inner(), b"@@\x0f\0", 0, b"\x75\x70");
        assert_pack(&zip, "sent", &[name]);
    }
}

#[test]
fn no_name_leads_out_of_the_zip() {
    let zip = zip_of(&["../up.ron", "a/../../up.ron", "/root.ron", "C:\\drive.ron"]);
    assert_pack(&zip, "sent", &["root.ron", "C_/drive.ron"]);
}

#[test]
fn chapters_nested_too_deeply_in_a_zip_are_reported() {
    let desk = desk(&zip_of(&["top/1/2/3/4/5/6/7/8/a.ron", "top/1/2/3/4/5/6/7/8/9/a.ron"]));
    let ran = desk.run(&["check", "sent.zip"]);
    assert!(ran.out.contains("a.ron: ok") && ran.err.contains("only 8 deep"), "{ran:#?}");
}

#[test]
fn a_zip_that_cannot_be_used_is_refused_with_the_cause() {
    let sound = || zip_of(&["a.ron", "b.ron"]);
    let sized = |bytes: usize| patched(sound(), CONTENTS, 24, &(bytes as u32).to_le_bytes());
    let many: Vec<_> = (0..=limits::ZIP_ENTRIES).map(|number| number.to_string()).collect();
    for (zip, words) in [
        (level().into_bytes(), "no ordinary zip"),
        (sound()[..100].to_vec(), "damaged"),
        (patched(sound(), b"Shatter", 0, b"Deliver"), "damaged"),
        (patched(sound(), CONTENTS, 8, &[1]), "password"),
        (sized(limits::ZIP_BYTES / 2 + 1), "64 MiB"),
        (sized(10), "not of the size stated"),
        (zip_of(&many.iter().map(String::as_str).collect::<Vec<_>>()), "10,000"),
        (zip_of(&["a/b.ron", "a\\b.ron"]), "twice"),
        (zip_of(&["cover.png"]), "holds no levels"),
    ] {
        let ran = desk(&zip).run(&["check", "sent.zip"]);
        assert!(ran.status == 2 && ran.err.contains(words), "{words}: {ran:#?}");
    }
}

#[test]
fn a_refresh_follows_a_zip_that_is_replaced() {
    let desk = desk(&zip_of(&["1.ron"]));
    let pack = Pack::open(&desk.path("sent.zip")).unwrap();
    assert!(pack.refreshed().unwrap().is_none());
    fs::write(&pack.path, zip_of(&["1.ron", "2.ron"])).unwrap();
    assert_eq!(pack.refreshed().unwrap().unwrap().entries.len(), 2);
}

#[test]
fn a_converted_folder_is_the_same_pack() {
    let commented = format!("// 주석\r\n{}", level());
    let desk = Desk::with(&[
        ("동굴/only/pack.ron", "Pack(format: 1, title: \"Only\")"),
        ("동굴/only/1.ron", &commented),
        ("동굴/only/2.ron", "Level("),
    ]);
    let ran = desk.run(&["convert", "동굴", "--to", "zip", "-o", "out.zip"]);
    assert!(ran.result() == (0, "") && ran.err.contains("2.ron:1:"), "{ran:#?}");
    let pack = Pack::open(&desk.path("out.zip")).unwrap();
    assert_eq!((&*pack.title, &*pack.chapters[0].title), ("동굴", "Only"));
    assert_eq!(pack.chapters[0].entries[0].reading.text(), commented);

    let [folder, zip] = ["동굴", "out.zip"].map(|path| desk.run(&["check", path]));
    assert_eq!((zip.status, zip.out.replace("out.zip", "").len()), (1, folder.out.len() + 2));
    assert_eq!(desk.run(&["solve", "out.zip/동굴/only/1.ron"]).result(), (0, "1 1\n"));
    desk.run(&["run", "out.zip"]).assert_refused("it is a pack");
    desk.run(&["run", "out.zip/3.ron"]).assert_refused("no such level");
}

#[test]
fn convert_refuses_a_zip_that_would_not_open_and_leaves_the_old_file() {
    let desk = Desk::with(&[("a/1.ron", &level()), ("b/notes.md", ""), ("out.zip", "old")]);
    let convert = |from, to| desk.run(&["convert", from, "--to", "zip", "-o", to]);
    convert("b", "out.zip").assert_refused("holds no levels");
    convert("a/1.ron", "out.zip").assert_refused("takes a folder");
    convert("a", "a/1.ron").assert_refused("ends in .zip");
    desk.run(&["convert", "a", "--to", "zip"]).assert_refused("-o pack.zip");
    assert_eq!(fs::read_to_string(desk.path("out.zip")).unwrap(), "old");
}

#[test]
fn convert_writes_any_other_form_to_a_file_too() {
    let desk = Desk::with(&[("1.ron", &level())]);
    assert_eq!(desk.run(&["convert", "1.ron", "--to", "code", "-o", "code"]).result(), (0, ""));
    assert!(level::is_code(&fs::read_to_string(desk.path("code")).unwrap()));
}
