//! The levels that ship.

use std::{collections::HashSet, fmt::Display, path::Path, sync::LazyLock};

use lodestone::{
    level::{Level, Pack},
    search::{Grade, grade},
    sim::{Kind, Puzzle, Status},
};

use super::{is_lively, untimed};
use crate::common::project;

static BUILT_IN: LazyLock<Pack> = LazyLock::new(Pack::built_in);

/// The grades of the caves, of the gears, of the machines and of those with magnets.
pub static GRADES: LazyLock<[Vec<Grade>; 4]> = LazyLock::new(|| {
    let graded = |level: &Level| grade(&level.board, &untimed()).solved().expect(&level.title);
    campaigns().map(|pack| levels(pack).map(graded).collect())
});

pub fn part(name: &str) -> &'static Pack {
    BUILT_IN.chapters.iter().find(|pack| pack.path == Path::new(name)).expect(name)
}

fn campaigns() -> [&'static Pack; 4] {
    ["1-caves", "2-gears", "4-machines", "5-magnets"].map(part)
}

pub fn levels(pack: &Pack) -> impl Iterator<Item = &Level> {
    pack.all_entries()
        .map(|entry| entry.reading.level().unwrap_or_else(|| panic!("{}", entry.reading)))
}

fn is_korean(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

/// Whether some list of at most `moves` moves wins, none of which `does` something. It is `does`
/// that makes each move.
pub fn wins_without<P: Puzzle + Display>(
    start: &P,
    moves: usize,
    does: impl Fn(&mut P, P::Move) -> bool,
) -> bool {
    let mut front = vec![start.clone()];
    for _ in 0..moves {
        let mut seen = HashSet::new();
        for board in std::mem::take(&mut front) {
            for mv in board.moves() {
                let mut next = board.clone();
                match (does(&mut next, mv), next.status()) {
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
fn there_are_30_caves_30_trains_and_49_machines_each_with_a_title_of_its_own() {
    assert_eq!(campaigns().map(|pack| levels(pack).count()), [30, 30, 25, 24]);
    for (pack, kind) in
        campaigns().into_iter().zip([Kind::Cave, Kind::Gears, Kind::Machine, Kind::Machine])
    {
        assert!(levels(pack).all(|level| level.board.kind() == kind));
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
fn in_caves_and_gears_par_climbs_from_one_to_at_least_four_levels_of_nine_or_more() {
    for pack in ["1-caves", "2-gears"].map(part) {
        let pars: Vec<_> = levels(pack).map(|level| level.moves.len()).collect();
        assert!(pars[0] == 1 && pars.iter().filter(|&&par| par >= 9).count() >= 4, "{pars:?}");
    }
}

#[test]
fn in_four_fifths_of_each_campaign_random_play_wins_less_than_one_time_in_fifty() {
    for grades in GRADES.iter() {
        let chances: Vec<_> = grades.iter().map(|grade| grade.random_wins).collect();
        let hard = chances.iter().filter(|&&chance| chance < 0.02).count();
        assert!(hard * 5 >= chances.len() * 4, "{chances:?}");
    }
}

#[test]
fn after_the_first_chapter_of_caves_and_gears_par_needs_a_fall_or_a_carried_wheel() {
    let packs = ["1-caves", "2-gears"].map(part);
    for level in packs.into_iter().flat_map(|pack| &pack.chapters[1..]).flat_map(levels) {
        assert!(!wins_without(&level.board, level.moves.len(), is_lively), "{}", level.title);
    }
}

#[test]
fn the_gallery_has_eight_scripts_with_captions() {
    let is_shown = |level: &&Level| !level.script().is_empty() && !level.captions.is_empty();
    assert!(levels(part("3-gallery")).filter(is_shown).count() >= 8);
}

#[test]
fn every_level_and_chapter_is_wholly_translated_into_korean() {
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

#[test]
fn every_campaign_level_has_a_hint_of_one_sentence_in_both_languages() {
    let is_one_sentence = |text: &str| text.ends_with('.') && !text.contains(". ");
    for level in campaigns().into_iter().flat_map(levels) {
        let [english, korean] = ["en", "ko"].map(|language| level.hint_in(language));
        assert!(is_one_sentence(english) && is_one_sentence(korean), "{}", level.title);
        assert!(!is_korean(english) && is_korean(korean), "{}", level.title);
        assert_ne!(english, level.note, "{}", level.title);
    }
}

#[test]
fn no_note_hint_or_caption_describes_a_colour_or_a_brightness() {
    const ENGLISH: &str = "dark bright glow shin pale black white grey red orange yellow green blue \
                           purple gold silver brass steel";
    const KOREAN: &str = "어두 어둡 밝 빛 색 검은 하얀 빨간 파란 노란 황동 강철";
    for level in levels(&BUILT_IN) {
        let korean = &level.translations["ko"];
        let captions = level.captions.values().chain(korean.captions.values());
        for text in captions.chain([&level.note, &level.hint, &korean.note, &korean.hint]) {
            let lower = text.to_lowercase();
            let starts_a_word = |stem| lower.split(' ').any(|word| word.starts_with(stem));
            assert!(!ENGLISH.split(' ').any(starts_a_word), "{text}");
            // The word for a search ends in the one for a colour.
            let text = text.replace("탐색", "");
            assert!(!KOREAN.split(' ').any(|stem| text.contains(stem)), "{text}");
        }
    }
}

#[test]
fn every_chapter_has_a_look_of_its_own() {
    let mut looks = HashSet::new();
    for chapter in campaigns().into_iter().flat_map(|pack| &pack.chapters) {
        assert!(!chapter.look.is_empty() && looks.insert(&chapter.look), "{}", chapter.title);
    }
}
