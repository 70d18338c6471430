//! Changes to a pack's folder.

use std::{fs, path::PathBuf};

use lodestone::level::{Pack, PackFolder, Renames};
use proptest::{collection::vec, prelude::*, sample::Index};

use super::{clean, file};
use crate::common::{command::Desk, seeded};

fn titled(title: &str) -> String {
    format!("// Mine.\n{}", file("Cave(rows: [\"x\"])").replace("\"A\"", &format!("{title:?}")))
}

/// A pack at `p`, whose levels have their first paths for titles.
fn pack(names: &[&str]) -> (Desk, PackFolder) {
    let files: Vec<_> = names.iter().map(|name| (format!("p/{name}"), titled(name))).collect();
    let desk = Desk::with(&files.iter().map(|(a, b)| (&**a, &**b)).collect::<Vec<_>>());
    let folder = PackFolder::open(&desk.path("p")).unwrap();
    (desk, folder)
}

fn titles(pack: &Pack) -> Vec<String> {
    pack.all_entries().map(|entry| entry.reading.level().unwrap().title.clone()).collect()
}

#[track_caller]
fn assert_paths(folder: &PackFolder, expected: &[&str]) {
    let pack = folder.read().unwrap();
    let found = pack.all_entries().map(|entry| entry.path.strip_prefix(&pack.path).unwrap());
    assert_eq!(found.collect::<Vec<_>>(), expected.iter().map(PathBuf::from).collect::<Vec<_>>());
}

#[test]
fn a_new_pack_takes_chapters_and_levels_and_no_title_picks_a_path() {
    let desk = Desk::with(&[]);
    let mut folder = PackFolder::create(&desk.path("p"), "내 팩").unwrap();
    let chapter = folder.add_chapter(&desk.path("p"), "../Deep").unwrap();
    let pack = folder.read().unwrap();
    assert_eq!((&*pack.title, &*pack.chapters[0].title), ("내 팩", "../Deep"));
    for title in ["../one", "two"] {
        folder.add_level(&chapter, &clean(titled(title))).unwrap();
    }
    assert_paths(&folder, &["01-deep/01-one.ron", "01-deep/02-two.ron"]);
    assert!(PackFolder::create(&desk.path("p"), "Again").is_err());
}

#[test]
fn a_reorder_is_written_in_the_heading_and_renames_nothing() {
    let (desk, mut folder) = pack(&["01-a.ron", "02-a.ron", "7.txt"]);
    let heading =
        "Pack(\n    format: 2,\n    title: \"A\", // Short.\n    order: [\"later.ron\"],\n)\n";
    fs::write(desk.path("p/pack.ron"), heading).unwrap();
    folder.move_to(&desk.path("p/7.txt"), &desk.path("p"), 0).unwrap();
    assert_paths(&folder, &["7.txt", "01-a.ron", "02-a.ron"]);
    assert_eq!(folder.take_renames(), Renames::default());
    let order = folder.heading(&desk.path("p")).unwrap().order;
    assert_eq!(order, ["7.txt", "01-a.ron", "02-a.ron", "later.ron"]);
    assert!(fs::read_to_string(desk.path("p/pack.ron")).unwrap().contains("// Short."));
}

#[test]
fn a_heading_with_errors_stops_a_change_before_any_file_is_touched() {
    let (desk, mut folder) = pack(&["1.ron", "a/2.ron"]);
    fs::write(desk.path("p/a/pack.ron"), "Pack(").unwrap();
    assert!(folder.shift(&desk.path("p/1.ron"), 1).is_err());
    assert!(folder.remove(&desk.path("p/a/2.ron")).is_err());
    assert!(folder.duplicate(&desk.path("p/a/2.ron")).is_err());
    assert_paths(&folder, &["1.ron", "a/2.ron"]);
}

#[test]
fn a_level_is_shifted_through_the_chapters_and_past_a_file_of_cases_and_back() {
    let (desk, mut folder) = pack(&["a.ron", "b.ron", "c.ron", "deep/d.ron"]);
    fs::write(desk.path("p/two.txt"), "1 1\nx\n1\n1\n".repeat(2)).unwrap();
    let order = r#"["a.ron", "deep", "b.ron", "two.txt", "c.ron"]"#;
    fs::write(desk.path("p/pack.ron"), format!("Pack(format: 2, title: \"A\", order: {order})"))
        .unwrap();
    let mut level = desk.path("p/a.ron");
    for (by, place, name) in [
        (1, 0, "deep/a.ron"),
        (1, 1, "deep/a.ron"),
        (1, 1, "a.ron"),
        (1, 2, "a.ron"),
        (1, 4, "a.ron"),
        (1, 5, "a.ron"),
        (1, 5, "a.ron"),
        (-1, 4, "a.ron"),
        (-1, 2, "a.ron"),
        (-1, 1, "a.ron"),
        (-1, 1, "deep/a.ron"),
    ] {
        level = folder.shift(&level, by).unwrap();
        let pack = folder.read().unwrap();
        let found = pack.all_entries().position(|entry| entry.path == level);
        assert_eq!((found, &level), (Some(place), &desk.path("p").join(name)));
        assert!(pack.folders().iter().all(|it| it.problems_and_dead_text().next().is_none()));
    }
}

#[test]
fn a_removal_is_undone_into_its_chapter_wherever_that_has_gone() {
    let (desk, mut folder) = pack(&["a/1.ron", "a/2.ron", "b/1.ron"]);
    folder.remove(&desk.path("p/a/1.ron")).unwrap();
    let chapter = folder.move_to(&desk.path("p/a"), &desk.path("p/b"), 1).unwrap();
    folder.remove(&chapter).unwrap();
    assert_paths(&folder, &["b/1.ron"]);
    while folder.restore().unwrap().is_some() {}
    assert_paths(&folder, &["b/1.ron", "b/a/1.ron", "b/a/2.ron"]);
    assert!(!folder.can_restore() && !desk.path("p/.removed").exists());
}

#[test]
fn a_copy_comes_right_after_its_original() {
    let (desk, mut folder) = pack(&["a/1.ron", "a/2.ron", "a/in/3.ron", "b/4.ron"]);
    let copy = folder.duplicate(&desk.path("p/a/1.ron")).unwrap();
    folder.retitle(&copy, "copy").unwrap();
    assert_eq!(fs::read_to_string(copy).unwrap(), titled("copy"));
    folder.duplicate(&desk.path("p/a")).unwrap();
    let chapter = ["a/1.ron", "copy", "a/2.ron", "a/in/3.ron"];
    assert_eq!(titles(&folder.read().unwrap()), [&chapter[..], &chapter, &["b/4.ron"]].concat());
}

#[test]
fn a_heading_keeps_its_comments_and_gets_the_format_that_it_needs() {
    let (desk, mut folder) = pack(&["1.ron"]);
    let (top, path) = (desk.path("p"), desk.path("p/pack.ron"));
    assert_eq!(folder.heading(&top).unwrap().title, "p");
    fs::write(&path, "Pack(\n    format: 1,\n    title: \"A\", // Short.\n)\n").unwrap();
    let mut heading = folder.heading(&top).unwrap();
    (heading.note, heading.author, heading.look) = ("N".into(), "Me".into(), "ice".into());
    folder.set_heading(&top, &heading).unwrap();
    assert_eq!(folder.heading(&top).unwrap(), heading);
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains("format: 1,\n    title: \"A\", // Short.\n"), "{text}");

    fs::write(&path, "Pack(").unwrap();
    assert!(folder.set_heading(&top, &heading).is_err());
    assert_eq!(fs::read_to_string(path).unwrap(), "Pack(");
}

#[test]
fn nothing_leaves_the_pack_goes_into_itself_or_nests_too_deeply() {
    let (desk, mut folder) = pack(&["a/b/1.ron", "1/2/3/4/5/6/7/1.ron"]);
    for chapter in ["", "p/..", "p/a", "p/a/b", "p/absent", "p/1/2/3/4/5/6/7"] {
        assert!(folder.move_to(&desk.path("p/a"), &desk.path(chapter), 0).is_err(), "{chapter}");
    }
    assert!(folder.remove(&desk.path("p")).is_err());
    assert_paths(&folder, &["1/2/3/4/5/6/7/1.ron", "a/b/1.ron"]);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_changes_give_the_order_that_a_list_would_have(
        steps in vec((0..5, any::<Index>(), any::<Index>()), 1..12),
    ) {
        let names = ["1-a.ron", "01-a-2.ron", "02-a.ron", "10.ron", "a.ron"];
        let (desk, mut folder) = pack(&names);
        let (mut list, mut removed) = (titles(&folder.read().unwrap()), Vec::new());
        for (step, (kind, from, to)) in steps.into_iter().enumerate() {
            let (from, to) = (from.index(list.len()), to.index(list.len()));
            let item = folder.read().unwrap().entries[from].path.clone();
            match kind {
                0 => {
                    folder.add_level(&desk.path("p"), &clean(titled(&step.to_string()))).unwrap();
                    list.push(step.to_string());
                }
                1 => {
                    folder.duplicate(&item).unwrap();
                    list.insert(from, list[from].clone());
                }
                2 if list.len() > 1 => {
                    folder.remove(&item).unwrap();
                    removed.push((from, list.remove(from)));
                }
                3 => {
                    folder.restore().unwrap();
                    if let Some((place, title)) = removed.pop() {
                        list.insert(place.min(list.len()), title);
                    }
                }
                _ => {
                    folder.move_to(&item, &desk.path("p"), to).unwrap();
                    let title = list.remove(from);
                    list.insert(to, title);
                }
            }
            prop_assert_eq!(&titles(&folder.read().unwrap()), &list);
        }
    }
}
