//! Every way in which a piece can come loose, and every way in which it can be stopped.
//!
//! Falls are drawn from a fixed seed, and one is kept if it has a [`Situation`] that is new.

use std::{collections::HashSet, sync::LazyLock};

use fastrand::Rng;

use super::planned_fall::PlannedFall;
use crate::{
    lab::{Problem, assemble},
    level::Level,
    sim::{
        Move,
        cave::{Cell, Grid, Height, Side},
    },
};

/// How many falls are drawn. Twenty times as many bring no new situation.
const DRAWS: usize = 10_000;

/// One thing about a fall that a program may fail to allow for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Situation {
    /// The side of the throw, and what is above, beyond and below the hit.
    Round(Side, [Fill; 3]),
    /// The side of the throw, and whether the hit is at the near wall, the far wall, the floor and
    /// the ceiling.
    HitAt(Side, [bool; 4]),
    /// The run that alone stops the piece, what it lands on, and the nearest rock above it.
    StopOn(ColumnRun, Ground, Overhead),
    /// That run, where its column is, and whether there is any rock above it.
    StopIn(ColumnRun, ColumnPlace, bool),
    /// That run, and whether the piece falls more than a row.
    StopAfter(ColumnRun, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Fill {
    Air,
    Piece,
    Rock,
}

/// Which of a piece's runs of tiles in one column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ColumnRun {
    has_one_above: bool,
    has_one_below: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Ground {
    Floor,
    /// Rock that goes straight down to the floor.
    Pillar,
    /// Rock with air under it.
    Ledge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Overhead {
    Nothing,
    /// Rock that is above all of the piece in that column.
    Roof,
    /// Rock that a higher run falls towards, but does not get to.
    Ledge,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ColumnPlace {
    AtWall(Side),
    /// The piece's first or last.
    AtEdge(Side),
    Inside,
}

/// Small cases that between them have every situation that `problem` allows, smallest first.
pub fn cases(problem: Problem) -> Vec<Level> {
    static PLAIN: LazyLock<Vec<Level>> = LazyLock::new(|| choose(Problem::PlainCaves));
    static HOOKED: LazyLock<Vec<Level>> = LazyLock::new(|| choose(Problem::HookedCaves));
    if problem == Problem::PlainCaves { PLAIN.clone() } else { HOOKED.clone() }
}

/// Cases of one fall each, whatever their situations.
pub fn any_cases(problem: Problem, seed: u64) -> impl Iterator<Item = Level> {
    let cases = falls(seed).map(|(fall, side)| case(&fall, side));
    cases.filter(move |case| problem.admits(case))
}

fn choose(problem: Problem) -> Vec<Level> {
    let (mut seen, mut cases) = (HashSet::new(), Vec::new());
    for (fall, side) in falls(0) {
        let situations = situations(&fall, side);
        if situations.iter().any(|situation| !seen.contains(situation)) {
            let case = case(&fall, side);
            if problem.admits(&case) {
                seen.extend(situations);
                cases.push(case);
            }
        }
    }
    cases
}

/// Falls that start small and grow, from each side in turn.
fn falls(seed: u64) -> impl Iterator<Item = (PlannedFall, Side)> {
    let mut rng = Rng::with_seed(seed);
    let falls = (0..DRAWS).filter_map(move |draw| {
        let room = 20.min(4 + draw / 100);
        let (width, height) = (rng.usize(room / 3..=room.min(9)), rng.usize(room / 2..=room));
        PlannedFall::random(&mut rng, width, height)
    });
    falls.zip([Side::Left, Side::Right].into_iter().cycle())
}

/// From the right, a fall is mirrored, and a miss over the top of it comes first.
fn case(fall: &PlannedFall, side: Side) -> Level {
    let (grid, throw) = (fall.grid(), |y| Move::Cave(Height::from_y(y)));
    if side == Side::Left {
        return assemble::cave_input(grid, vec![throw(fall.hit.y)]);
    }
    let taller = assemble::rearranged(&grid, (grid.width(), grid.height() + 1), Some);
    assemble::cave_input(assemble::mirrored(&taller), vec![throw(grid.height()), throw(fall.hit.y)])
}

fn situations(fall: &PlannedFall, side: Side) -> Vec<Situation> {
    let PlannedFall { piece, rock, hit, drop, lands } = fall;
    let (last_x, last_y) = (piece.width() - 1, piece.height() - 1);
    let fill = |cell| match (piece.get(cell), rock.get(cell)) {
        (Some(_), _) => Fill::Piece,
        (_, Some(_)) => Fill::Rock,
        _ => Fill::Air,
    };
    let [above, beyond, below, _] = hit.neighbours().map(fill);
    let at_ceiling = hit.y == last_y && side == Side::Left;
    let mut situations = vec![
        Situation::Round(side, [above, beyond, below]),
        Situation::HitAt(side, [hit.x == 0, hit.x == last_x, hit.y == 0, at_ceiling]),
    ];

    let has = |grid: &Grid, y| grid.get(Cell::new(lands.x, y)).is_some();
    let ground = match lands.y - drop {
        0 => Ground::Floor,
        top if (0..top).all(|y| has(rock, y)) => Ground::Pillar,
        _ => Ground::Ledge,
    };
    let level_with_it = piece.tiles().filter(|(cell, _)| cell.y == lands.y).count();
    if ground == Ground::Floor && level_with_it > 1 {
        return situations;
    }
    let run = ColumnRun {
        has_one_above: (lands.y..=last_y).skip_while(|&y| has(piece, y)).any(|y| has(piece, y)),
        has_one_below: (0..lands.y).any(|y| has(piece, y)),
    };
    // As the program sees it, a fall from the right has its near wall on the right.
    let column = match lands.x {
        0 => ColumnPlace::AtWall(side),
        x if x == last_x => ColumnPlace::AtWall(side.opposite()),
        x if piece.tiles().all(|(cell, _)| cell.x >= x) => ColumnPlace::AtEdge(side),
        x if piece.tiles().all(|(cell, _)| cell.x <= x) => ColumnPlace::AtEdge(side.opposite()),
        _ => ColumnPlace::Inside,
    };
    let overhead = match (lands.y..=last_y).find(|&y| has(rock, y)) {
        None => Overhead::Nothing,
        Some(y) if (y..=last_y).any(|y| has(piece, y)) => Overhead::Ledge,
        Some(_) => Overhead::Roof,
    };
    situations.extend([
        Situation::StopOn(run, ground, overhead),
        Situation::StopIn(run, column, overhead != Overhead::Nothing),
        Situation::StopAfter(run, *drop > 1),
    ]);
    situations
}
