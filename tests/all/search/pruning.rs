//! Each rule by which the solver passes over positions: an example, and a race with plain search.
//!
//! A bound that is ever too high loses a shortest solution, and so does a wrong merge. So the
//! random boards, which are made to call on the rules, must have plain search's count as well.

use lodestone::{
    search::{Findings, Grade, Limits, Verdict, grade, investigate},
    sim::{
        Board, Puzzle,
        cave::{Cave, Cell, Goal, Grid, Height, Side, Tile},
        gears::{self, Gears, Pole, Wheel},
    },
};
use proptest::{collection::vec, prelude::*};

use super::{solver::assert_agrees, untimed};
use crate::common::{self, arbitrary, cave, grid, seeded};

/// The lower bound before any search, or `None` for a refutation. Plain search must agree.
#[track_caller]
pub fn first_bound(board: &Board) -> Option<usize> {
    assert_agrees(board);
    match investigate(board, &Limits::positions(0)) {
        Findings::GaveUp { at_least, .. } => Some(at_least),
        Findings::Solved(moves) => Some(moves.len()),
        Findings::Unsolvable => None,
    }
}

#[track_caller]
fn bound(picture: &str, goal: Goal) -> Option<usize> {
    first_bound(&Board::Cave(cave(picture).with_goal(Some(goal)).unwrap()))
}

fn flatten(line: usize) -> Goal {
    Goal::Flatten(Height::new(line))
}

#[test]
fn a_gem_costs_the_thinner_of_its_shields() {
    assert_eq!(bound("xx*xxx ..x...", Goal::Shatter), Some(3));
    assert_eq!(bound("x.x.*.xxx", Goal::Shatter), Some(3));
}

#[test]
fn a_side_that_has_nothing_to_hit_still_takes_its_turns() {
    assert_eq!(bound("*# *# .#", Goal::Shatter), Some(3));
    assert_eq!(bound("#*xx", Goal::Shatter), Some(6));
    assert_eq!(bound("x.* x.x", Goal::Shatter), Some(2));
}

#[test]
fn a_gem_that_iron_shuts_in_is_hopeless() {
    assert_eq!(bound("#x*x# ..x..", Goal::Shatter), None);
    assert_eq!(bound("#.*.# #.x.#", Goal::Shatter), None);
}

#[test]
fn a_gem_that_can_slide_out_of_its_shelter_is_not_hopeless() {
    let hood = "######.
                #....#.
                #.*x.#.
                ##.x.#.
                ...x.#.
                ...x.#.
                ...x.#.";
    assert!(bound(hood, Goal::Shatter).is_some());
}

#[test]
fn what_is_stuck_beside_a_gem_must_break_or_come_down_with_it() {
    assert_eq!(bound("x*x x.x", Goal::Deliver), Some(2));
    assert_eq!(bound("*# .x .x", Goal::Deliver), Some(2));
    assert_eq!(bound("*# .x .#", Goal::Deliver), None);
}

#[test]
fn tiles_that_stay_must_fit_under_the_line() {
    assert_eq!(bound(".xx xx. x..", flatten(2)), Some(1));
    assert_eq!(bound("..x.. .xx.x xx..x x...x", flatten(2)), Some(2));
    assert_eq!(bound(".# ## #.", flatten(2)), None);
}

#[test]
fn a_picture_needs_tiles_that_are_high_enough_and_free_to_fall() {
    assert_eq!(bound(".. xx", Goal::Shape(grid("x. .x"))), None);
    assert_eq!(bound("xx x.", Goal::Shape(grid("x. xx"))), None);
}

#[test]
fn a_train_costs_more_than_its_furthest_wheel() {
    let train = common::gears(&"NNNNSNNN ".repeat(4));
    let bound = first_bound(&Board::Gears(train.with_goal(Some(gears::Goal::South(4))).unwrap()));
    assert!(bound > Some(4));
}

/// A settled cave with plenty of iron and gems.
fn guarded_cave() -> impl Strategy<Value = Cave> {
    let tile = prop_oneof![
        7 => Just(None),
        8 => Just(Some(Tile::Mineral)),
        2 => Just(Some(Tile::Gem)),
        2 => Just(Some(Tile::Iron)),
    ];
    let rows = (3..8usize).prop_flat_map(move |width| vec(vec(tile.clone(), width), 21 / width));
    (rows, any::<bool>(), 0..4, arbitrary::picks(6)).prop_map(|(rows, left, goal, throws)| {
        let row = |tiles: &Vec<_>| tiles.iter().copied().map(Tile::symbol).collect::<String>();
        let mut grid = Grid::from_rows(&rows.iter().map(row).collect::<Vec<_>>()).unwrap();
        grid.settle();
        let cave = Cave::new(grid).with_side(if left { Side::Left } else { Side::Right });
        let mut played = cave.clone();
        for height in arbitrary::moves(&cave, &throws) {
            played.apply(height).unwrap();
        }
        let shape = Goal::Shape(played.grid().clone());
        let goals = [Goal::Shatter, Goal::Deliver, flatten(1 + throws.len() / 2), shape];
        cave.with_goal(goals.into_iter().nth(goal as usize)).unwrap()
    })
}

/// The same tiles at the right of a larger grid.
pub fn widened(grid: &Grid, width: usize, height: usize) -> Grid {
    let mut wide = Grid::empty(width, height);
    for (cell, tile) in grid.tiles() {
        wide.set(Cell::new(cell.x + width - grid.width(), cell.y), Some(tile));
    }
    wide
}

pub fn par_and_count(board: Board) -> Option<(usize, f64)> {
    grade(&board, &untimed()).solved().map(|grade| (grade.solution.len(), grade.solutions))
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn shields_sides_and_iron_lose_no_solution(cave in guarded_cave()) {
        assert_agrees(&Board::Cave(cave));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Past 31 columns, the solver makes ordinary moves and has only the bound by columns.
    #[test]
    fn a_tall_cave_is_solved_alike_at_any_width(cave in arbitrary::cave(2..4usize, 5..19usize)) {
        let at = |width| {
            let wide = |grid: &Grid| widened(grid, width, grid.height());
            let goal = match cave.goal() {
                Some(Goal::Shape(shape)) => Some(Goal::Shape(wide(shape))),
                other => other.cloned(),
            };
            let wide = Cave::new(wide(cave.grid())).with_side(cave.side());
            let board = Board::Cave(wide.with_gravity(cave.gravity()).with_goal(goal).unwrap());
            grade(&board, &Limits::positions(5_000))
        };
        let plain = at(32);
        prop_assume!(!matches!(plain, Verdict::GaveUp(_)));
        let counted = |grade: Grade| (grade.solution.len(), grade.solutions);
        let plain = plain.solved().map(counted);
        for width in [15, 31] {
            prop_assert_eq!(at(width).solved().map(counted), plain);
        }
    }

    /// Past 21 wheels, the solver makes ordinary moves and has no tables. Blank wheels at the end
    /// of a train change nothing else.
    #[test]
    fn tables_of_windows_lose_no_solution(train in arbitrary::gears(4..7usize)) {
        let with_blanks = |count: usize| {
            let mut wheels: Vec<_> = train.wheels().collect();
            wheels.resize(count, Wheel::default());
            let mut goal = train.goal().cloned();
            if let Some(gears::Goal::Top(poles)) = &mut goal {
                poles.resize(count, Some(Pole::N));
            }
            let long = Gears::new(&wheels).unwrap().with_cranks(train.cranks()).unwrap();
            par_and_count(Board::Gears(long.with_goal(goal).unwrap()))
        };
        let plain = with_blanks(22);
        prop_assert_eq!((with_blanks(train.wheel_count()), with_blanks(21)), (plain, plain));
    }
}
