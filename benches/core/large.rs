//! How soon the solver wins on boards that are far too large to prove, and in how many moves.
//!
//! Set `LODESTONE_SEED` to draw other boards. The solver was tuned on seeds below 1,000.

use std::{
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering},
    },
    time::{Duration, Instant},
};

use fastrand::Rng;
use lodestone::{
    search::{Advice, Findings, Guide, Limits, investigate},
    sim::{
        Board, History, Puzzle, Status,
        cave::{Cave, Goal, Grid, Height},
    },
};

use crate::{
    measure::{heading, row, shown},
    mirror,
    random_boards::{branching, cave, grown, scrambled, train},
    random_machines::{Asked, THROWS, machine},
    scale::SEARCH_BYTES,
};

/// Random boards of one kind, and what is asked of the solver on each.
struct Batch {
    name: &'static str,
    count: u64,
    millis: u64,
    /// The search ends at a win of so many moves or fewer.
    most: usize,
    draw: fn(&mut Rng) -> Board,
}

const ANY: usize = usize::MAX;

const CAVES: [Batch; 4] = [
    Batch {
        name: "30 × 30, branching, Shatter 12, in 60",
        count: 50,
        millis: 1_000,
        most: 60,
        draw: |rng| cave(branching(rng, 30, 330, 12), Goal::Shatter),
    },
    Batch {
        name: "30 × 30, dense, Shatter 12, in 60",
        count: 50,
        millis: 1_000,
        most: 60,
        draw: |rng| cave(rubble(rng, 30, 12), Goal::Shatter),
    },
    Batch {
        name: "100 × 100, Shatter 130",
        count: 5,
        millis: 5_000,
        most: ANY,
        draw: |rng| cave(rubble(rng, 100, 130), Goal::Shatter),
    },
    Batch {
        name: "100 × 100, Flatten(3)",
        count: 5,
        millis: 5_000,
        most: ANY,
        draw: |rng| cave(rubble(rng, 100, 0), Goal::Flatten(Height::new(3))),
    },
];

const TRAINS: [Batch; 3] = [
    Batch {
        name: "30 wheels",
        count: 50,
        millis: 200,
        most: ANY,
        draw: |rng| train(rng, 30, |_| true),
    },
    Batch {
        name: "100 wheels, 75 cranks, in 120",
        count: 50,
        millis: 1_000,
        most: 120,
        draw: |rng| train(rng, 100, |number| number % 4 != 0),
    },
    Batch {
        name: "1,000 wheels",
        count: 10,
        millis: 5_000,
        most: ANY,
        draw: |rng| train(rng, 1_000, |_| true),
    },
];

const MACHINES: [Batch; 6] = [
    machines_of("12 × 12, Top", |rng| machine(rng, Asked::Top, false)),
    machines_of("12 × 12, Shape", |rng| machine(rng, Asked::Shape, false)),
    machines_of("12 × 12, Place", |rng| machine(rng, Asked::Place, false)),
    machines_of("12 × 12, magnets, Top", |rng| machine(rng, Asked::Top, true)),
    machines_of("12 × 12, magnets, Shape", |rng| machine(rng, Asked::Shape, true)),
    machines_of("12 × 12, magnets, Place", |rng| machine(rng, Asked::Place, true)),
];

const fn machines_of(name: &'static str, draw: fn(&mut Rng) -> Board) -> Batch {
    Batch { name, count: 50, millis: 1_000, most: THROWS, draw }
}

/// The last two are met by random throws, and so can be won. Some of the first cannot.
const OTHER_GOALS: [Batch; 3] = [
    Batch {
        name: "30 × 30, Deliver 3",
        count: 20,
        millis: 1_000,
        most: ANY,
        draw: |rng| cave(rubble(rng, 30, 3), Goal::Deliver),
    },
    Batch {
        name: "30 × 30, Shape of 24 throws", count: 20, millis: 1_000, most: ANY, draw: shape
    },
    Batch {
        name: "30 × 30, Place of 60 throws", count: 20, millis: 1_000, most: ANY, draw: place
    },
];

/// A little over a third of the cells hold a tile, and none is iron.
fn rubble(rng: &mut Rng, side: usize, gems: usize) -> Grid {
    grown(rng, side, side * side * 11 / 30, gems, 0)
}

fn shape(rng: &mut Rng) -> Board {
    let start = Cave::new(rubble(rng, 30, 0));
    cave(start.grid().clone(), Goal::outline_of(scrambled(rng, &start, 24).grid()))
}

fn place(rng: &mut Rng) -> Board {
    let draw = || {
        let start = Cave::new(rubble(rng, 30, 6));
        let goal = Goal::place(start.grid(), scrambled(rng, &start, 60).grid().gems());
        cave(start.grid().clone(), goal)
    };
    std::iter::repeat_with(draw).find(|board| board.status() == Status::Open).unwrap()
}

impl Batch {
    fn boards(&self) -> impl Iterator<Item = Board> {
        let first = std::env::var("LODESTONE_SEED").map_or(5_000, |seed| seed.parse().unwrap());
        (first..first + self.count).map(|seed| (self.draw)(&mut Rng::with_seed(seed)))
    }
}

pub fn caves() {
    wins("large caves", &CAVES);
}

pub fn trains() {
    wins("long trains", &TRAINS);
}

pub fn machines() {
    wins("machines whose goal 24 random throws meet, in 24", &MACHINES);
}

pub fn other_goals() {
    wins("other goals in large caves", &OTHER_GOALS);
}

fn wins(title: &str, batches: &[Batch]) {
    heading(
        title,
        &["within", "won", "short", "refuted", "first win", "at worst", "moves", "at worst"],
    );
    for batch in batches {
        let time = Duration::from_millis(batch.millis);
        let (mut times, mut lengths, mut refuted) = (Vec::new(), Vec::new(), 0);
        for board in batch.boards() {
            let (findings, first_win) = search(&board, time, batch.most);
            match findings {
                Findings::Solved(win) | Findings::GaveUp { best: Some(win), .. } => {
                    assert_eq!(mirror::end_of(&board, &win), Status::Won);
                    times.push(first_win);
                    lengths.push(win.len());
                }
                Findings::Unsolvable => refuted += 1,
                Findings::GaveUp { .. } => {}
            }
        }
        let short = lengths.iter().filter(|&&moves| moves <= batch.most).count();
        let counts =
            [times.len(), short, refuted].map(|count| format!("{count} of {}", batch.count));
        let (times, lengths) = (spread(times, shown), spread(lengths, |moves| moves.to_string()));
        row(batch.name, &[&[shown(time)][..], &counts, &times, &lengths].concat());
    }
}

/// Searches until there is a win of at most so many moves, and says when the first win came.
fn search(board: &Board, time: Duration, most: usize) -> (Findings, Duration) {
    let (began, enough) = (Instant::now(), Arc::<AtomicBool>::default());
    let first_win = Arc::new(OnceLock::new());
    let (limits, noted) =
        (Limits::default().with_time(time).with_cancel(enough.clone()), first_win.clone());
    let limits = limits.with_watcher(move |effort| {
        if let Some(moves) = effort.best {
            noted.get_or_init(|| began.elapsed());
            enough.store(moves <= most, Ordering::Relaxed);
        }
    });
    (investigate(board, &limits), *first_win.get_or_init(|| began.elapsed()))
}

/// The median and the worst.
fn spread<T: Copy + Ord>(mut all: Vec<T>, show: impl Fn(T) -> String) -> [String; 2] {
    all.sort();
    [all.get(all.len() / 2), all.last()].map(|one| one.map_or(String::new(), |&one| show(one)))
}

/// As in the window, a core is left free and the memory is small.
pub fn hints() {
    heading("the first hint on a large board", &["given", "median", "worst", "moves", "at worst"]);
    let limits = Limits::default().with_spare_core().with_memory(SEARCH_BYTES);
    for batch in CAVES.iter().chain(&TRAINS).chain(&MACHINES) {
        let (mut times, mut lengths) = (Vec::new(), Vec::new());
        for board in batch.boards() {
            let (history, began) = (History::new(board.clone()), Instant::now());
            let advice = Guide::default().advise(&history, None, &limits);
            times.push(began.elapsed());
            if let Advice::Play { moves, .. } = advice {
                assert_eq!(mirror::end_of(&board, &moves), Status::Won);
                lengths.push(moves.len());
            }
        }
        let given = [format!("{} of {}", lengths.len(), batch.count)];
        let (times, lengths) = (spread(times, shown), spread(lengths, |moves| moves.to_string()));
        row(batch.name, &[&given[..], &times, &lengths].concat());
    }
}
