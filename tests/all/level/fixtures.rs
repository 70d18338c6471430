//! Files of every format, which must open for ever.

use std::fs;

use lodestone::{
    level::{Level, Pack, PackFolder},
    sim::{
        Board, Puzzle,
        cave::{Goal, Gravity, Height, Side},
    },
};

use super::clean;
use crate::common::{cave, project};

fn fixture(name: &str) -> Level {
    clean(fs::read(project("tests/fixtures/format-1").join(name)).unwrap())
}

#[test]
fn a_cave_of_format_1_opens_with_every_field() {
    let level = fixture("pack/1-cave.ron");
    let start = cave(".x*x. .x... .x..#").with_side(Side::Right).with_gravity(Gravity::OnePerThrow);
    let start = start.with_goal(Some(Goal::Flatten(Height::new(2)))).unwrap();
    assert_eq!((&level.board, level.solution().unwrap().len()), (&Board::Cave(start), 1));
    assert_eq!((level.title.as_str(), level.author.as_str()), ("Keystone", "Lodestone"));
    assert_eq!((level.title_in("ko"), level.note_in("ko")), ("쐐기돌", "한 번에 무너집니다."));
    assert_eq!(level.note_in("fr"), "One throw can bring down a whole arch.");
    let captions = [0, 1, 2].map(|made| level.caption_in("ko", made));
    assert_eq!(captions, [Some("낮게 겨누세요."), Some("Down it comes."), None]);
}

#[test]
fn gears_of_format_1_open_with_every_field() {
    let level = fixture("pack/2-gears/gears.ron");
    assert_eq!(level.board.to_string(), "00100000\n00000001\n10000000\n00000000");
    assert_eq!((level.board.moves().len(), level.solution().unwrap().len()), (4, 1));
    assert_eq!(level.end().answer(), "6");
}

#[test]
fn share_codes_of_version_1_open() {
    assert_eq!(fixture("cave.code"), fixture("pack/1-cave.ron"));
    assert_eq!(fixture("gears.code"), fixture("pack/2-gears/gears.ron"));
}

#[test]
fn a_pack_of_format_1_opens() {
    let pack = Pack::open(&project("tests/fixtures/format-1/pack")).unwrap();
    assert_eq!((pack.title_in("en"), pack.title_in("ko")), ("First pack", "첫 묶음"));
    assert_eq!((pack.all_entries().count(), pack.chapters[0].title.as_str()), (2, "2-gears"));
    assert!(pack.problems.is_empty());
}

#[test]
fn a_hint_of_format_2_opens_in_both_languages() {
    let level = fixture("../format-2/pack/1-hint.ron");
    assert_eq!(level.hint_in("fr"), "The gem cannot fall while its post stands.");
    assert_eq!(level.hint_in("ko"), "기둥이 서 있으면 보석은 떨어지지 않습니다.");
}

#[test]
fn a_pack_of_format_2_hands_its_author_and_look_down_but_not_its_note() {
    let pack = Pack::open(&project("tests/fixtures/format-2/pack")).unwrap();
    assert_eq!(
        (pack.note_in("en"), pack.note_in("ko")),
        ("Wheels among the tiles.", "타일 사이의 바퀴.")
    );
    let chapters = pack.chapters.iter().map(|c| (&*c.note, &*c.author, &*c.look));
    assert!(chapters.eq([("", "Lodestone", "copper"), ("", "Lodestone", "ice")]));
    assert!(pack.all_entries().map(|entry| &entry.look).eq(["copper", "copper", "ice"]));
    assert!(pack.folders().iter().all(|folder| folder.problems.is_empty()));
}

#[test]
fn a_pack_of_format_3_opens_with_its_order_and_a_share_code_holds_its_machine() {
    let folder = project("tests/fixtures/format-3/pack");
    let pack = Pack::open(&folder).unwrap();
    assert_eq!((pack.all_entries().count(), pack.problems.len()), (3, 0));
    let order = PackFolder::open(&folder).unwrap().heading(&folder).unwrap().order;
    assert_eq!(order, ["machine.ron", "deep"]);
    assert_eq!(fixture("../format-3/machine.code"), fixture("../format-3/pack/machine.ron"));
    for (new, old) in [
        ("cave.ron", "format-1/pack/1-cave.ron"),
        ("deep/gears.ron", "format-1/pack/2-gears/gears.ron"),
        ("machine.ron", "format-2/pack/2-machines/machine.ron"),
    ] {
        assert_eq!(fixture(&format!("../format-3/pack/{new}")), fixture(&format!("../{old}")));
    }
}
