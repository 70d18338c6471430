//! A pack that lies among other files and links, none of which may be changed or handed over.

use std::{
    collections::BTreeMap,
    fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
};

use lodestone::level::{self, Pack, PackFolder};
use proptest::{collection::vec, prelude::*, sample::Index};

use super::{clean, file};
use crate::common::{command::Desk, seeded};

const LEVELS: [&str; 7] =
    ["2933.txt", "03-c.ron", "1-a.ron", "cases.txt", "deep/1.ron", "deep/in/2.ron", "wide/1.ron"];

const OTHERS: [(&str, &str); 9] = [
    ("2025 diary.txt", "Level with me (PRIVATE)\n...\n12\nA puzzle: where are my keys?\n"),
    ("01-level.ron", "(token: \"PRIVATE\")"),
    ("2024 taxes/1.txt", "PRIVATE\n10000000\n2500\nowed\nto\nthem\n"),
    ("2024 taxes/form.pdf", "PRIVATE"),
    ("deep/cover.png", "PRIVATE"),
    ("deep/notes.txt", "PRIVATE"),
    ("deep/art/sketch.txt", "PRIVATE"),
    (".secret/1.txt", "PRIVATE"),
    ("../elsewhere/diary.txt", "PRIVATE"),
];

const LINKS: [(&str, &str); 6] = [
    ("outside", "../elsewhere"),
    ("letter.txt", "../elsewhere/diary.txt"),
    ("gone.ron", "nowhere.ron"),
    ("deep/diary.txt", "../2025 diary.txt"),
    ("deep/up", ".."),
    ("taxes", "2024 taxes"),
];

/// Each level has a board of its own, by which it is known wherever it goes.
fn level_text(name: &str, width: usize) -> String {
    let row = "x".repeat(width);
    match name {
        "2933.txt" => format!("1 {width}\n{row}\n1\n1\n"),
        "cases.txt" => format!("1 {width}\n{row}\n1\n1\n\n1 1\nx\n1\n1\n"),
        _ => file(&format!("Cave(rows: [{row:?}])")),
    }
}

/// The pack is at `p`.
fn documents() -> Desk {
    let desk = Desk::with(&[("p/pack.ron", "Pack(format: 1, title: \"Mine\")")]);
    let levels = LEVELS.iter().zip(2..).map(|(&name, width)| (name, level_text(name, width)));
    for (name, text) in levels.chain(OTHERS.map(|(name, text)| (name, text.into()))) {
        fs::create_dir_all(desk.path("p").join(name).parent().unwrap()).unwrap();
        fs::write(desk.path("p").join(name), text).unwrap();
    }
    LINKS.iter().for_each(|(link, target)| symlink(target, desk.path("p").join(link)).unwrap());
    desk
}

/// Every file's bytes and every link's target. No link is followed.
fn snapshot(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let of = |path: PathBuf| match fs::read_link(&path) {
        Ok(target) => [(path, target.into_os_string().into_encoded_bytes())].into(),
        Err(_) if path.is_dir() => snapshot(&path),
        Err(_) => [(path.clone(), fs::read(path).unwrap())].into(),
    };
    fs::read_dir(folder).unwrap().flat_map(|item| of(item.unwrap().path())).collect()
}

fn boards(path: &Path) -> Vec<String> {
    let reading = level::open(path).unwrap();
    let levels = reading.level().into_iter().chain(reading.cases().iter().map(|case| &case.level));
    levels.map(|level| level.board.to_string()).collect()
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_changes_leave_every_other_file_and_link_as_it_was_and_lose_no_level(
        steps in vec((0..9, any::<Index>(), any::<Index>(), 0..4_usize), 1..25),
    ) {
        let desk = documents();
        let top = desk.path("p");
        let mut levels = LEVELS.map(|name| (top.join(name), boards(&top.join(name))));
        let mut others = snapshot(&desk.path(""));
        others.retain(|path, _| {
            !path.ends_with("pack.ron") && levels.iter().all(|(level, _)| level != path)
        });

        let mut folder = PackFolder::open(&top).unwrap();
        for (kind, item, chapter, place) in steps {
            // All that the pack lists, with the diary and the taxes, which must be refused.
            let pack = folder.read().unwrap();
            let chapters: Vec<_> = pack.folders().into_iter().map(|it| &it.path).collect();
            let items = pack.all_entries().map(|it| &it.path).chain(chapters.iter().copied());
            let (item, chapter) = (*item.get(&items.collect::<Vec<_>>()), chapter.get(&chapters));
            let _refusal = match kind {
                0 => folder.add_level(chapter, &clean(level_text("", 1))).err(),
                1 => folder.add_chapter(chapter, "New").err(),
                2 => folder.duplicate(item).err(),
                3 => folder.move_to(item, chapter, place).err(),
                4 => folder.shift(item, -1).err(),
                5 => folder.shift(item, 1).err(),
                6 => folder.remove(item).err(),
                7 => folder.retitle(item, "Other").err(),
                _ => folder.restore().map(drop).map_err(|why| panic!("{why}")).err(),
            };
            let renames = folder.take_renames();
            for (path, was) in &mut levels {
                *path = renames.follow(path);
                prop_assert_eq!(&boards(path), was);
            }
            let now = snapshot(&desk.path(""));
            for (path, was) in &others {
                prop_assert_eq!(now.get(path), Some(was), "{}", path.display());
            }
            prop_assert_eq!(fs::read_dir(desk.path("elsewhere")).unwrap().count(), 1);
        }

        while folder.restore().unwrap().is_some() {}
        let (renames, pack) = (folder.take_renames(), folder.read().unwrap());
        for (path, _) in &levels {
            let path = renames.follow(path);
            prop_assert!(pack.all_entries().any(|entry| entry.path.starts_with(&path)), "{path:?}");
        }
        Pack::write_zip(&top, &desk.path("out.zip")).unwrap();
        let mut zip = zip::ZipArchive::new(fs::File::open(desk.path("out.zip")).unwrap()).unwrap();
        for index in 0..zip.len() {
            let text = std::io::read_to_string(zip.by_index(index).unwrap()).unwrap();
            prop_assert!(!text.contains("PRIVATE") && !text.contains("diary"), "{text}");
        }
    }
}

#[test]
fn a_zip_takes_faulty_levels_but_no_other_file_or_link_out_and_says_which() {
    let desk = documents();
    for (name, text) in [
        ("p/open.ron", "// Mine.\nLevel (".into()),
        ("p/misspelt.ron", level_text("", 1).replace("Level", "Levle")),
        ("p/short.txt", "예제 입력 1\n2 2\nx.\nxx\n".into()),
        ("elsewhere/theirs.ron", level_text("", 1)),
    ] {
        fs::write(desk.path(name), text).unwrap();
    }
    symlink("../elsewhere/theirs.ron", desk.path("p/theirs.ron")).unwrap();
    symlink("1-a.ron", desk.path("p/again.ron")).unwrap();
    let ran = desk.run(&["convert", "p", "--to", "zip", "-o", "out.zip"]);
    assert!(ran.result() == (0, "") && !ran.err.contains("PRIVATE"), "{ran:#?}");
    let said = |verb| Vec::from_iter(ran.err.lines().filter_map(|line| line.strip_prefix(verb)));
    let taken = "pack.ron 1-a.ron 03-c.ron 2933.txt again.ron cases.txt misspelt.ron open.ron \
                 short.txt deep/1.ron deep/in/2.ron wide/1.ron";
    assert_eq!(said("took p/").join(" "), taken);
    let left = said("left p/");
    for line in ["2024 taxes (not a level)", "theirs.ron (a link out of the folder)"] {
        assert!(left.contains(&line), "{left:#?}");
    }
    assert_eq!(left.len(), 13, "{left:#?}");
    let zip = zip::ZipArchive::new(fs::File::open(desk.path("out.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), 12);
}

#[test]
fn a_chapters_copy_has_its_other_files_and_links() {
    let desk = documents();
    let copy = PackFolder::open(&desk.path("p")).unwrap().duplicate(&desk.path("p/deep")).unwrap();
    let contents = |folder: &Path| Vec::from_iter(snapshot(folder).into_values());
    assert_eq!(contents(&copy), contents(&desk.path("p/deep")));
}

#[test]
fn a_linked_level_is_not_moved_to_where_it_would_break_and_a_linked_folder_is_not_changed() {
    let desk = documents();
    fs::write(desk.path("elsewhere/theirs.ron"), level_text("", 1)).unwrap();
    symlink("../elsewhere/theirs.ron", desk.path("p/theirs.ron")).unwrap();
    let (before, mut folder) =
        (snapshot(&desk.path("")), PackFolder::open(&desk.path("p")).unwrap());
    let moved = folder.move_to(&desk.path("p/theirs.ron"), &desk.path("p/deep"), 0);
    assert!(moved.unwrap_err().to_string().contains("would break"));
    let removed = folder.remove(&desk.path("p/outside/theirs.ron"));
    assert!(removed.unwrap_err().to_string().contains("link out of this pack"));
    assert_eq!(snapshot(&desk.path("")), before);
}
