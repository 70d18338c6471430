//! Undoing changes to a pack, the names of new files, and paths that follow a move.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use lodestone::level::{self, Pack, PackFolder};
use proptest::{collection::vec, prelude::*, sample::Index};

use super::{clean, file};
use crate::common::{command::Desk, seeded};

fn pack() -> (Desk, PackFolder) {
    let level = format!("// Mine.\n{}", file("Cave(rows: [\"x\"])"));
    let levels =
        ["p/1.ron", "p/2.ron", "p/a/1.ron", "p/a/2.ron", "p/b/1.ron"].map(|name| (name, &*level));
    let others =
        [("p/a/pack.ron", "Pack(format: 1, title: \"A\") // Short."), ("p/a/diary.md", "Dear")];
    let desk = Desk::with(&[&levels[..], &others].concat());
    let folder = PackFolder::open(&desk.path("p")).unwrap();
    (desk, folder)
}

/// Every file under `folder` that is not removed, with its bytes.
fn files(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|item| item.unwrap().path());
    let within = |path: PathBuf| {
        if path.is_dir() { files(&path) } else { [(path.clone(), fs::read(path).unwrap())].into() }
    };
    paths.filter(|path| !PackFolder::is_removed(path)).flat_map(within).collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_change_is_undone_and_redone_to_the_byte(
        steps in vec((0..8, any::<Index>(), any::<Index>(), any::<bool>()), 1..8),
    ) {
        let ((desk, mut folder), level) = (pack(), clean(file("Cave(rows: [\"x\"])")));
        let top = desk.path("p");
        let mut states = vec![files(&top)];
        for (number, (kind, item, other, after)) in steps.into_iter().enumerate() {
            let pack = folder.read().unwrap();
            let chapters = pack.folders().into_iter().skip(1).map(|chapter| chapter.path.clone());
            let items: Vec<_> = pack.all_entries().map(|entry| entry.path.clone()).chain(chapters).collect();
            prop_assume!(!items.is_empty());
            let (item, other) = (item.get(&items), other.get(&items));
            match kind {
                0 => _ = folder.add_level(item.parent().unwrap(), &level).unwrap(),
                1 => _ = folder.add_chapter(&top, "New").unwrap(),
                2 => _ = folder.duplicate(item).unwrap(),
                3 => folder.remove(item).unwrap(),
                4 => _ = folder.restore().unwrap(),
                5 => folder.retitle(item, &number.to_string()).unwrap(),
                _ if other.starts_with(item) => {}
                _ => _ = folder.move_beside(item, other, after).unwrap(),
            }
            folder.end_step();
            states.push(files(&top));
        }
        states.dedup();
        for state in states.iter().rev().skip(1) {
            folder.undo().unwrap();
            prop_assert_eq!(&files(&top), state);
        }
        prop_assert!(!folder.can_undo());
        for state in &states[1..] {
            folder.redo().unwrap();
            prop_assert_eq!(&files(&top), state);
        }
    }
}

#[test]
fn a_step_whose_file_has_changed_since_is_refused_whole_and_earlier_steps_remain() {
    let (desk, mut folder) = pack();
    folder.remove(&desk.path("p/2.ron")).unwrap();
    folder.end_step();
    folder.retitle(&desk.path("p/1.ron"), "B").unwrap();
    folder.move_beside(&desk.path("p/a/1.ron"), &desk.path("p/b/1.ron"), false).unwrap();
    fs::write(desk.path("p/1.ron"), file("Cave(rows: [\"xx\"])")).unwrap();

    let before = files(&desk.path("p"));
    assert!(folder.undo().unwrap_err().to_string().starts_with("1.ron has been changed"));
    assert_eq!(files(&desk.path("p")), before);
    assert_eq!(folder.undo().unwrap(), Some(desk.path("p/2.ron")));
}

#[test]
fn a_level_goes_beside_another_from_either_side() {
    let (desk, mut folder) = pack();
    for (item, neighbour, after, order) in [
        ("1.ron", "2.ron", true, "2.ron 1.ron a/1.ron a/2.ron b/1.ron"),
        ("1.ron", "2.ron", false, "1.ron 2.ron a/1.ron a/2.ron b/1.ron"),
        ("b", "a", false, "1.ron 2.ron b/1.ron a/1.ron a/2.ron"),
        ("2.ron", "a/1.ron", true, "1.ron b/1.ron a/1.ron a/2-2.ron a/2.ron"),
    ] {
        let top = desk.path("p");
        folder.move_beside(&top.join(item), &top.join(neighbour), after).unwrap();
        let pack = folder.read().unwrap();
        let paths = pack.all_entries().map(|entry| entry.path.clone());
        assert_eq!(
            Vec::from_iter(paths),
            Vec::from_iter(order.split(' ').map(|name| top.join(name)))
        );
    }
}

#[test]
fn a_title_gives_a_plain_name() {
    for (title, name) in [
        ("The Miner’s Lift!", "the-miners-lift.ron"),
        ("../../.ssh/x", "ssh-x.ron"),
        ("자석 승강기", "자석-승강기.ron"),
        (" ?* ", "level.ron"),
        ("Pack", "pack-level.ron"),
        (&"a ".repeat(99), &format!("a{}.ron", "-a".repeat(19))),
    ] {
        assert_eq!(level::file_name_for(title), name);
    }
}

#[cfg(unix)]
#[test]
fn a_path_follows_a_move_however_it_is_spelt() {
    let (desk, mut folder) = pack();
    for (target, link) in [("p", "link"), ("p/a", "chapter"), ("p/a/2.ron", "level.ron")] {
        std::os::unix::fs::symlink(target, desk.path(link)).unwrap();
    }
    folder.move_to(&desk.path("p/a"), &desk.path("p/b"), 0).unwrap();
    folder.move_to(&desk.path("p/b/a/2.ron"), &desk.path("p/b"), 0).unwrap();
    let renames = folder.take_renames();
    for spelling in ["p/a/2.ron", "p/b/../a/2.ron", "link/a/2.ron", "chapter/2.ron", "level.ron"] {
        assert_eq!(renames.trace(&desk.path(spelling)), desk.path("p/b/2.ron"), "{spelling}");
    }
    for unmoved in ["link/1.ron", "p/a/../1.ron"].map(|name| desk.path(name)) {
        assert_eq!(renames.trace(&unmoved), unmoved);
    }
}

#[test]
fn a_file_has_the_look_of_the_nearest_pack_that_names_one_in_a_folder_or_a_zip() {
    let (desk, _) = pack();
    fs::write(desk.path("p/pack.ron"), r#"Pack(format: 3, title: "P", look: "jade")"#).unwrap();
    fs::write(desk.path("p/b/pack.ron"), r#"Pack(format: 3, title: "B", look: "ice")"#).unwrap();
    Pack::write_zip(&desk.path("p"), &desk.path("p.zip")).unwrap();
    for (file, look) in [
        ("p/a/1.ron", "jade"),
        ("p/b/new.ron", "ice"),
        ("p/b/../1.ron", "jade"),
        ("p.zip/p/b/1.ron", "ice"),
        ("1.ron", ""),
    ] {
        assert_eq!(Pack::look_around(&desk.path(file)), look, "{file}");
    }
}
