//! The solver on the shipped levels and on harder ones, its memory limit, and the generator.

use std::{
    cmp::Reverse,
    fs,
    path::Path,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use lodestone::{
    level::{Level, Pack, to_ron},
    search::{
        Advice, Brief, Demand, Difficulty, Guide, Kind, Limits, generate, improve, solve, suggest,
    },
    sim::{Board, History, Puzzle, cave::Goal},
};

use crate::{
    measure::{RACE, heading, least, once, race, row, shown},
    mirror, random_boards, scale,
};

/// The name and the board of each file in a folder of the repository.
pub fn levels_in(folder: &str) -> Vec<(String, Board)> {
    let pack = Pack::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let levels = pack.all_entries().map(|entry| entry.reading.level().unwrap());
    levels.map(|level| (level.title.clone(), level.board.clone())).collect()
}

/// The hardest levels are taken to be those that plain search needs longest for.
pub fn solver() {
    let (pack, limits) = (Pack::built_in(), Limits::default());
    let levels = pack.all_entries().filter_map(|entry| entry.reading.level());
    let mut levels: Vec<_> = levels.filter(|level| !level.board.is_sandbox()).collect();
    let slowest = levels.iter().map(|level| once(|| solve(&level.board, &limits))).max();
    levels.sort_by_cached_key(|level| Reverse(once(|| mirror::par(&level.board))));

    heading("the solver, on the ten hardest levels", &RACE);
    let (mut all_ours, mut all_plain) = (Duration::ZERO, Duration::ZERO);
    for level in &levels[..10] {
        let ours = least(|| solve(&level.board, &limits));
        let plain = least(|| assert_eq!(mirror::par(&level.board), Some(level.moves.len())));
        race(&format!("{}, par {}", level.title, level.moves.len()), ours, plain);
        (all_ours, all_plain) = (all_ours + ours, all_plain + plain);
    }
    race("all ten", all_ours, all_plain);
    row("the slowest of all shipped levels", &[shown(slowest.unwrap())]);

    // The guide is not told the level's own solution, and leaves a core for the window.
    let limits = limits.with_spare_core();
    let hint = |board: &Board| Guide::default().advise(&History::new(board.clone()), None, &limits);
    let slowest = levels.iter().map(|level| once(|| hint(&level.board))).max();
    row("the slowest first hint", &[shown(slowest.unwrap())]);
    let proved = |advice| matches!(advice, Advice::Play { shortest: true, .. });
    let proved = levels.iter().filter(|level| proved(hint(&level.board))).count();
    row("first hints that are proved shortest", &[format!("{proved} of {}", levels.len())]);
}

/// As in the editor, a core is left for the window.
pub fn suggestions() {
    let first = |board: &Board| {
        let (began, cancel, mut first) = (Instant::now(), Arc::<AtomicBool>::default(), None);
        let limits = Limits::default().with_spare_core().with_cancel(cancel.clone());
        suggest(board, 1, &limits, |_| {
            first.get_or_insert(began.elapsed());
            cancel.store(true, Ordering::Relaxed);
        });
        first.unwrap_or(began.elapsed())
    };
    let levels = levels_in("levels").into_iter().filter(|(_, board)| !board.is_sandbox());
    let mut times: Vec<_> = levels.map(|(title, board)| (Reverse(first(&board)), title)).collect();
    times.sort();
    heading("the first suggestion, on the three slowest levels", &["time"]);
    times[..3].iter().for_each(|(time, title)| row(title, &[shown(time.0)]));
}

/// As the editor asks at first: a harder machine, with no more idle throws.
pub fn improvements() {
    let mut brief = Brief::default();
    brief.demands.push(Demand::NoMoreIdle);
    let first = |board: &Board| {
        let (began, cancel, mut first) = (Instant::now(), Arc::<AtomicBool>::default(), None);
        let limits = Limits::default().with_spare_core().with_cancel(cancel.clone());
        improve(board, &brief, 1, &limits, |_| {
            first.get_or_insert(began.elapsed());
            cancel.store(true, Ordering::Relaxed);
        });
        first
    };
    let mut levels = levels_in("levels");
    levels.retain(|(_, board)| matches!(board, Board::Machine(_)) && !board.is_sandbox());
    let mut times: Vec<_> =
        levels.iter().map(|(title, board)| (Reverse(first(board)), title)).collect();
    times.sort();
    let found: Vec<_> = times.iter().filter_map(|(time, title)| Some((time.0?, title))).collect();
    let title = format!("Improve's first offer, on {} of {} machines", found.len(), times.len());
    heading(&title, &["time"]);
    found[..5].iter().for_each(|(time, title)| row(title, &[shown(*time)]));
    row("the median", &[shown(found[found.len() / 2].0)]);
    times[found.len()..].iter().for_each(|(_, title)| row(title, &["none"]));
}

/// Random levels for which A* with only the simplest bounds needs more than half a second.
pub fn proofs() {
    heading("the time to prove par", &["par", "one core", "all cores"]);
    for (title, board) in levels_in("benches/proofs") {
        let (alone, all) = (Limits::default().with_threads(1), Limits::default());
        let par = solve(&board, &all).solved().unwrap().len();
        let [alone, all] = [alone, all].map(|limits| shown(least(|| solve(&board, &limits))));
        row(&title, &[par.to_string(), alone, all]);
    }
}

pub fn memory() {
    heading("a search that gives up at 96 MiB or 30 s", &["time", "peak memory"]);
    let cave = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/reach/cave-14.ron");
    scale::apart("a 12 × 12 cave", &fs::read_to_string(cave).unwrap());
    let rubble = random_boards::grown(&mut fastrand::Rng::with_seed(1), 100, 3_666, 130, 0);
    let large = Level::new("A", random_boards::cave(rubble, Goal::Shatter));
    scale::apart("a 100 × 100 cave", &to_ron(&large));
    for count in [100, 1_000] {
        scale::apart(
            &format!("{count} wheels"),
            &to_ron(&Level::new("A", random_boards::vast(count))),
        );
    }
}

pub fn generator() {
    heading("the generator, over 200 seeds", &["median", "worst"]);
    for &kind in Kind::ALL {
        for difficulty in Difficulty::ALL {
            let mut times: Vec<_> =
                (0..200).map(|seed| once(|| generate(kind, difficulty, seed))).collect();
            times.sort();
            let name = format!("{kind:?}, difficulty {}", difficulty.number());
            row(&name, &[shown(times[times.len() / 2]), shown(times[times.len() - 1])]);
        }
    }
}
