//! Folders of levels.

use std::{fs, path::Path, time::Duration};

use lodestone::level::Pack;
use tempfile::TempDir;

use super::file;
use crate::common::command::Desk;

/// A folder of sound levels with these names.
fn folder(names: &[&str]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for name in names {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, file("Cave(rows: [\"x\"])")).unwrap();
    }
    folder
}

#[track_caller]
fn assert_order(folder: &Path, expected: &[&str]) {
    let pack = Pack::open(folder).unwrap();
    let found: Vec<_> = pack.all_entries().map(|e| e.path.strip_prefix(folder).unwrap()).collect();
    assert_eq!(found, expected.iter().map(Path::new).collect::<Vec<_>>());
}

#[test]
fn levels_come_in_natural_order_and_then_the_chapters() {
    let names = [
        "0.ron",
        "1-a.ron",
        "2.ron",
        "03-c.ron",
        "10.RON",
        "arch.ron",
        "Arch-2.txt",
        "2-동굴/1.ron",
        "10-gears/1.ron",
    ];
    assert_order(folder(&names).path(), &names);
}

#[test]
fn an_order_puts_levels_and_chapters_first_and_a_name_that_is_not_there_is_dead_text() {
    let syllable_apart = "\u{1100}\u{1161}.ron";
    let names = ["hook.ron", "deep/1.ron", syllable_apart, "arch.ron", "1.ron", "a/1.ron"];
    let folder = folder(&names);
    let order = r#"["hook.ron", "deep", "lost.ron", "가.ron", "arch.ron", "hook.ron"]"#;
    let (top, heading) = (folder.path(), folder.path().join("pack.ron"));
    fs::write(&heading, format!("Pack(format: 2, title: \"A\", order: {order})")).unwrap();
    assert_order(top, &names);

    let desk = Desk::with(&[]);
    Pack::write_zip(top, &desk.path("p.zip")).unwrap();
    for (path, levels) in [(top, 6), (&desk.path("p.zip"), 6), (&heading, 0)] {
        let ran = desk.run(&["check", path.to_str().unwrap()]);
        assert_eq!((ran.status, ran.err.matches("warning:").count()), (0, 1), "{ran:#?}");
        assert!(ran.err.contains("pack.ron:1:57") && ran.err.contains("no level or chapter"));
        let mut places = ["hook", "deep", "arch"].iter().filter_map(|name| ran.out.find(name));
        assert!(places.clone().is_sorted() && places.next().is_some() == (levels > 0));
    }
}

#[test]
fn hidden_files_other_files_and_empty_folders_are_left_out() {
    let folder = folder(&["a.ron", ".#a.ron", "a.ron~", ".git/b.ron", "art/c.png"]);
    assert_order(folder.path(), &["a.ron"]);
    assert!(Pack::open(folder.path()).unwrap().chapters.is_empty());
}

#[test]
fn a_broken_level_does_not_stop_the_rest() {
    let folder = folder(&["1.ron", "3.ron"]);
    fs::write(folder.path().join("2.ron"), "Level(").unwrap();
    let pack = Pack::open(folder.path()).unwrap();
    assert!(pack.entries.iter().map(|e| e.reading.level().is_some()).eq([true, false, true]));
}

#[test]
fn a_faulty_pack_file_is_reported_and_the_folder_gives_the_name() {
    for (text, words) in [
        ("Pack(format: 4, title: \"A\")", "newer Lodestone"),
        ("Pack(format: 1)", "`title` is missing"),
        ("Pack(format: 1, title: 5)", "double quotes"),
        ("Pack(title: 1)", "`format` is missing"),
        (&file("Cave(rows: [\"x\"])"), "must start with `Pack(`"),
    ] {
        let folder = folder(&["동굴/1.ron"]);
        fs::write(folder.path().join("동굴/pack.ron"), text).unwrap();
        let pack = Pack::open(&folder.path().join("동굴")).unwrap();
        assert_eq!((pack.title.as_str(), pack.entries.len()), ("동굴", 1));
        assert!(pack.problems[0].to_string().contains(words), "{}", pack.problems[0]);
    }
}

#[test]
fn a_folder_reached_by_dots_has_its_real_name() {
    let folder = folder(&["mine/more/1.ron"]);
    assert_eq!(Pack::open(&folder.path().join("mine/more/..")).unwrap().title, "mine");
}

#[test]
fn chapters_nested_too_deeply_are_reported() {
    let pack = Pack::open(folder(&["1/2/3/4/5/6/7/8/9/a.ron"]).path()).unwrap();
    assert!(pack.folders().last().unwrap().problems[0].to_string().contains("only 8 deep"));
}

#[cfg(unix)]
#[test]
fn links_bring_in_no_level_twice() {
    let folder = folder(&["a.ron", "real/b.ron"]);
    for (link, target) in [("loop", "."), ("alias", "real"), ("real/up", "..")] {
        std::os::unix::fs::symlink(target, folder.path().join(link)).unwrap();
    }
    assert_order(folder.path(), &["a.ron", "real/b.ron"]);
}

#[test]
fn a_refresh_finds_nothing_until_a_level_or_a_chapter_changes() {
    let folder = folder(&["1.ron", "deep/2.ron"]);
    let pack = Pack::open(folder.path()).unwrap();
    for unrelated in [".progress.ron", "notes.md", "deep/.2.ron.swp"] {
        fs::write(folder.path().join(unrelated), "").unwrap();
    }
    fs::create_dir(folder.path().join("empty")).unwrap();
    assert!(pack.refreshed().unwrap().is_none());

    fs::write(folder.path().join("deep/pack.ron"), "Pack(format: 1, title: \"Deep\")").unwrap();
    fs::rename(folder.path().join("1.ron"), folder.path().join("deep/3.ron")).unwrap();
    let pack = pack.refreshed().unwrap().unwrap();
    let chapter = &pack.chapters[0];
    assert_eq!((pack.entries.len(), chapter.title.as_str(), chapter.entries.len()), (0, "Deep", 2));
    assert!(pack.refreshed().unwrap().is_none());
}

#[test]
fn a_refresh_reads_only_the_levels_whose_size_or_time_differs() {
    let folder = folder(&["1.ron", "2.ron"]);
    let pack = Pack::open(folder.path()).unwrap();
    for (name, later) in [("1.ron", Duration::ZERO), ("2.ron", Duration::from_secs(5))] {
        let path = folder.path().join(name);
        let was = fs::metadata(&path).unwrap().modified().unwrap();
        fs::write(&path, file("Cave(rows: [\"#\"])")).unwrap();
        fs::File::options().write(true).open(&path).unwrap().set_modified(was + later).unwrap();
    }
    let pack = pack.refreshed().unwrap().unwrap();
    let boards = pack.entries.iter().map(|entry| entry.reading.level().unwrap().board.to_string());
    assert!(boards.eq(["x", "#"]));
}

#[test]
fn a_pack_keeps_little_of_a_long_text_with_no_level_but_still_says_where_its_fault_is() {
    let folder = folder(&[]);
    let padding = "// ...\n".repeat(100_000);
    fs::write(folder.path().join("1.txt"), "GET /index.html 200\n".repeat(100_000)).unwrap();
    fs::write(folder.path().join("2.ron"), padding.clone() + &file("Cave(rows: [\"o\"])")).unwrap();
    fs::write(folder.path().join("3.ron"), padding + &file("Cave(rows: [\"x\"])")).unwrap();
    let pack = Pack::open(folder.path()).unwrap();
    let kept =
        pack.entries.iter().map(|e| (e.reading.text().len() <= 64 << 10, e.reading.is_whole()));
    assert!(kept.eq([(true, false), (true, false), (false, true)]));
    assert!(
        pack.entries[1].reading.to_string().contains("at line 100004, column 26: unknown tile")
    );
}
