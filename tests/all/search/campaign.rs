//! The levels that ship.

use std::{collections::HashSet, path::Path, sync::LazyLock};

use lodestone::{
    level::{Level, Pack},
    search::{Grade, grade},
    sim::{Board, Puzzle, Status},
};

use super::{is_lively, untimed};
use crate::common::project;

static BUILT_IN: LazyLock<Pack> = LazyLock::new(Pack::built_in);

/// The grades of the caves, and of the gears.
static GRADES: LazyLock<[Vec<Grade>; 2]> = LazyLock::new(|| {
    let graded = |level: &Level| grade(&level.board, &untimed()).solved().expect(&level.title);
    campaigns().map(|pack| levels(pack).map(graded).collect())
});

fn part(name: &str) -> &'static Pack {
    BUILT_IN.chapters.iter().find(|pack| pack.path == Path::new(name)).expect(name)
}

fn campaigns() -> [&'static Pack; 2] {
    ["1-caves", "2-gears"].map(part)
}

fn levels(pack: &Pack) -> impl Iterator<Item = &Level> {
    pack.all_entries()
        .map(|entry| entry.reading.level().unwrap_or_else(|| panic!("{}", entry.reading)))
}

/// Whether some list of at most `moves` moves wins with nothing falling and nothing carried.
fn has_a_dull_win(start: &Board, moves: usize) -> bool {
    let mut front = vec![start.clone()];
    for _ in 0..moves {
        let mut seen = HashSet::new();
        for board in std::mem::take(&mut front) {
            for mv in board.moves() {
                let mut next = board.clone();
                match (is_lively(&mut next, mv), next.status()) {
                    (false, Status::Won) => return true,
                    (false, Status::Open) if seen.insert(next.to_string()) => front.push(next),
                    _ => {}
                }
            }
        }
    }
    false
}

#[test]
fn the_embedded_files_are_those_on_disk() {
    let describe = |pack: &Pack, root: &Path| -> Vec<_> {
        let short = |path: &Path| path.strip_prefix(root).unwrap().to_owned();
        let titles = pack
            .folders()
            .into_iter()
            .map(|p| (short(&p.path), format!("{} {:?}", p.title, p.translations)));
        titles
            .chain(pack.all_entries().map(|e| (short(&e.path), e.reading.text().into())))
            .collect()
    };
    let on_disk = describe(&Pack::open(&project("levels")).unwrap(), &project("levels"));
    let is_current = describe(&BUILT_IN, Path::new("")) == on_disk;
    assert!(is_current, "`levels/` has changed: touch src/level/pack.rs to embed it again");
}

#[test]
fn no_shipped_file_has_even_a_warning() {
    let problems = BUILT_IN.folders().into_iter().flat_map(|pack| &pack.problems);
    for reading in problems.chain(BUILT_IN.all_entries().map(|entry| &entry.reading)) {
        assert!(reading.faults().is_empty(), "{reading}");
    }
}

#[test]
fn there_are_thirty_caves_and_thirty_trains_each_with_a_title_of_its_own() {
    let [caves, gears] = campaigns();
    assert_eq!([caves, gears].map(|pack| levels(pack).count()), [30, 30]);
    assert!(levels(caves).all(|level| matches!(level.board, Board::Cave(_))));
    assert!(levels(gears).all(|level| matches!(level.board, Board::Gears(_))));
    for pack in [caves, gears] {
        let mut titles = HashSet::new();
        levels(pack).for_each(|level| assert!(titles.insert(&level.title), "{}", level.title));
    }
}

#[test]
fn every_par_is_proved() {
    for (level, grade) in campaigns().into_iter().flat_map(levels).zip(GRADES.iter().flatten()) {
        assert_eq!(level.solution().map(<[_]>::len), Some(grade.solution.len()), "{}", level.title);
    }
}

#[test]
fn par_climbs_from_one_to_at_least_four_levels_of_nine_or_more() {
    for pack in campaigns() {
        let pars: Vec<_> = levels(pack).map(|level| level.moves.len()).collect();
        assert!(pars[0] == 1 && pars.iter().filter(|&&par| par >= 9).count() >= 4, "{pars:?}");
    }
}

#[test]
fn in_24_levels_of_each_puzzle_random_play_wins_less_than_one_time_in_fifty() {
    for grades in GRADES.iter() {
        let chances: Vec<_> = grades.iter().map(|grade| grade.random_wins).collect();
        assert!(chances.iter().filter(|&&chance| chance < 0.02).count() >= 24, "{chances:?}");
    }
}

#[test]
fn after_the_first_chapter_par_needs_a_fall_or_a_carried_wheel() {
    for level in campaigns().into_iter().flat_map(|pack| &pack.chapters[1..]).flat_map(levels) {
        assert!(!has_a_dull_win(&level.board, level.moves.len()), "{}", level.title);
    }
}

#[test]
fn the_gallery_has_eight_scripts_with_captions() {
    let is_shown = |level: &&Level| !level.script().is_empty() && !level.captions.is_empty();
    assert!(levels(part("3-gallery")).filter(is_shown).count() >= 8);
}

#[test]
fn every_level_and_chapter_is_wholly_translated_into_korean() {
    let is_korean = |text: &str| text.contains(|c| ('가'..='힣').contains(&c));
    for pack in &BUILT_IN.folders()[1..] {
        assert!(is_korean(pack.title_in("ko")), "{:?}", pack.path);
    }
    for level in levels(&BUILT_IN) {
        let words = level.translations.get("ko").expect(&level.title);
        assert!(is_korean(&words.title), "{}", level.title);
        assert_eq!(is_korean(&words.note), !level.note.is_empty(), "{}", level.title);
        assert!(words.captions.keys().eq(level.captions.keys()), "{}", level.title);
        assert!(words.captions.values().all(|text| is_korean(text)), "{}", level.title);
    }
}
