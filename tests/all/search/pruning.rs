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
        machine::{self, Machine, Placed},
    },
};
use proptest::{collection::vec, prelude::*};

use super::{solver::assert_agrees, untimed};
use crate::{
    common::{self, arbitrary, cave, grid, seeded},
    mirror,
};

/// The lower bound before any search, or `None` for a refutation. Plain search must agree.
#[track_caller]
fn first_bound(board: &Board) -> Option<usize> {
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
fn a_tile_that_iron_leaves_no_room_for_costs_its_shields_too() {
    assert_eq!(bound("xxx .#. .#.", flatten(2)), Some(2));
    assert_eq!(bound("#x# .#. .#.", flatten(2)), None);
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

#[track_caller]
fn machine_bound(picture: &str, wheels: &str, goal: machine::Goal) -> Option<usize> {
    first_bound(&Board::Machine(common::machine(picture, wheels).with_goal(Some(goal)).unwrap()))
}

fn all_south(count: usize) -> machine::Goal {
    machine::Goal::Wheels(gears::Goal::Top(vec![Some(Pole::S); count]))
}

#[test]
fn wheels_that_can_never_touch_are_paid_for_apart() {
    assert_eq!(machine_bound("1.2", "NSNNNNNS NSNNNNNS", all_south(2)), Some(2));
    assert_eq!(machine_bound("12", "NNSNNNNS NSNNNNNN", all_south(2)), Some(1));
}

#[test]
fn a_lone_wheel_waits_for_the_side_that_turns_it_the_right_way() {
    assert_eq!(machine_bound(". 1", "NNNNNSNN", all_south(1)), Some(5));
}

/// The left has nothing to hit but a wheel that is right already, unless there is a row to miss in.
#[test]
fn a_wheel_that_is_right_is_hit_again_if_there_is_no_other_way_to_wait() {
    for picture in ["1.2", "... 1.2"] {
        let machine = common::machine(picture, "SSSSSSSS NNSNNNNN");
        let board = Board::Machine(machine.with_goal(Some(all_south(2))).unwrap());
        assert_eq!(mirror::par(&board), Some(4));
        assert_agrees(&board);
    }
}

#[test]
fn a_count_of_south_poles_costs_the_furthest_of_the_nearest_wheels() {
    let south = |count| machine::Goal::Wheels(gears::Goal::South(count));
    let wheels = "NSNNNNNN NNNSNNNN NNNNNNNN";
    let bounds = [1, 2, 3].map(|count| machine_bound("1 2 3", wheels, south(count)));
    assert_eq!(bounds, [Some(1), Some(3), None]);
}

#[test]
fn wheels_that_touch_may_part_and_so_are_not_hopeless_as_iron_is() {
    let deliver = machine::Goal::Tiles(Goal::Deliver);
    assert_eq!(bound("*## ..#", Goal::Deliver), None);
    assert_eq!(machine_bound("... *12 ..#", "NNSNNNNN NNNNNNNN", deliver), Some(1));
}

fn place(picture: &str) -> machine::Goal {
    machine::Goal::Tiles(Goal::Place(grid(picture)))
}

#[test]
fn a_socket_costs_the_tiles_that_it_leaves_no_room_for_and_needs_a_gem_over_it() {
    assert_eq!(bound("* x x x", Goal::Place(grid(". . * ."))), Some(2));
    assert_eq!(bound(".. *x", Goal::Place(grid("*. .."))), None);
    assert_eq!(bound("*. xx", Goal::Place(grid(".. .*"))), None);
}

#[test]
fn a_gem_that_magnets_carry_costs_a_throw_for_each_cell_sideways_or_up() {
    let socket = place("..*.. ..... .....");
    assert_eq!(machine_bound("*.... +++.. ..1..", "SSSSSSSS", socket), Some(2));
}

#[test]
fn magnets_that_no_wheel_can_ever_grip_carry_nothing() {
    let socket = || place(".*... ..... .....");
    assert_eq!(machine_bound("*.... +++.. ..1..", "NNNNNNNN", socket()), None);
    assert_eq!(machine_bound("*.... ++... x..1.", "SSSSSSSS", socket()), None);
}

#[test]
fn a_position_is_known_to_be_lost_once_its_load_is_out_of_reach() {
    let start = common::machine("*..... +..... 1..... #.....", "SSSSSSSS");
    let mut machine = start.with_goal(Some(place("..*... ...... ...... ......"))).unwrap();
    machine.apply(Height::new(2)).unwrap();
    assert!(lodestone::search::is_hopeless(&Board::Machine(machine)));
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

/// The same tiles at the right of a wider grid.
fn widened(grid: &Grid, width: usize) -> Grid {
    let mut wide = Grid::empty(width, grid.height());
    for (cell, tile) in grid.tiles() {
        wide.set(Cell::new(cell.x + width - grid.width(), cell.y), Some(tile));
    }
    wide
}

fn widened_goal(goal: &Goal, width: usize) -> Goal {
    match goal {
        Goal::Shape(shape) => Goal::Shape(widened(shape, width)),
        Goal::Place(sockets) => Goal::Place(widened(sockets, width)),
        Goal::All(parts) => Goal::All(parts.iter().map(|part| widened_goal(part, width)).collect()),
        _ => goal.clone(),
    }
}

/// Boards too large for the model are raced with the solver's own general form, which makes ordinary
/// moves and has only the simplest bounds. `padded` gives a board that plays the same at any size:
/// the `compact` sizes are the largest of each compact form, and `general` is too large for any.
fn assert_alike_in_general_form(
    padded: impl Fn(usize) -> Board,
    compact: &[usize],
    general: usize,
) {
    let counted = |grade: Grade| (grade.solution.len(), grade.solutions);
    let expected = grade(&padded(general), &Limits::positions(15_000));
    if !matches!(expected, Verdict::GaveUp(_)) {
        let expected = expected.solved().map(counted);
        for &size in compact {
            assert_eq!(grade(&padded(size), &untimed()).solved().map(counted), expected);
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn shields_sides_and_iron_lose_no_solution(cave in guarded_cave()) {
        assert_agrees(&Board::Cave(cave));
    }

    #[test]
    fn columns_that_iron_fills_lose_no_solution(cave in guarded_cave(), line in 1..4usize) {
        assert_agrees(&Board::Cave(cave.with_goal(Some(flatten(line))).unwrap()));
    }

    /// The cave lies across the edge of a word, in a grid that is too wide for a compact form.
    #[test]
    fn shields_at_any_size_lose_no_solution(cave in guarded_cave()) {
        let wide = Cave::new(widened(cave.grid(), 66)).with_side(cave.side());
        let goal = cave.goal().map(|goal| widened_goal(goal, 66));
        let graded = grade(&Board::Cave(wide.with_goal(goal).unwrap()), &untimed()).solved();
        let narrow = Board::Cave(cave);
        let plain = mirror::par(&narrow).map(|par| (par, mirror::solutions(&narrow, par) as f64));
        assert_eq!(graded.map(|grade| (grade.solution.len(), grade.solutions)), plain);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_tall_cave_is_solved_alike_at_any_width(cave in arbitrary::cave(2..4usize, 5..19usize)) {
        let padded = |width| {
            let wide = Cave::new(widened(cave.grid(), width)).with_side(cave.side());
            let goal = cave.goal().map(|goal| widened_goal(goal, width));
            Board::Cave(wide.with_gravity(cave.gravity()).with_goal(goal).unwrap())
        };
        assert_alike_in_general_form(padded, &[15, 31], 32);
    }

    #[test]
    fn a_crowded_machine_is_solved_alike_at_any_width(
        machine in arbitrary::machine(2..6usize, 3..11usize, 10),
    ) {
        let padded = |width: usize| {
            let moved = |placed: &Placed| {
                let cell = Cell::new(placed.cell.x + width - machine.width(), placed.cell.y);
                Placed { cell, ..*placed }
            };
            let wheels = machine.wheels().iter().map(moved).collect();
            let wide = Machine::new(widened(&machine.tiles(), width), wheels).unwrap();
            let goal = machine.goal().map(|goal| match goal.of_tiles() {
                Some(goal) => machine::Goal::Tiles(widened_goal(goal, width)),
                None => goal.clone(),
            });
            Board::Machine(wide.with_side(machine.side()).with_goal(goal).unwrap())
        };
        assert_alike_in_general_form(padded, &[15, 31], 32);
    }

    #[test]
    fn columns_that_wheels_fill_lose_no_solution(
        machine in arbitrary::machine(3..5usize, 3..5usize, 3),
        line in 1..4usize,
    ) {
        let goal = machine::Goal::Tiles(flatten(line));
        assert_agrees(&Board::Machine(machine.with_goal(Some(goal)).unwrap()));
    }

    /// It begins with some of its lamps lit, and has room overhead for a miss.
    #[test]
    fn leaving_finished_wheels_alone_loses_no_win(
        machine in arbitrary::machine(3..6usize, 2..5usize, 4),
        asked in vec(prop::option::weighted(0.8, any::<bool>()), 4),
    ) {
        let tiles = machine.tiles();
        let mut taller = Grid::empty(tiles.width(), tiles.height() + 1);
        tiles.tiles().for_each(|(cell, tile)| taller.set(cell, Some(tile)));
        let poles = asked.into_iter().map(|south| south.map(|it| if it { Pole::S } else { Pole::N }));
        let goal = gears::Goal::Top(poles.take(machine.wheels().len()).collect());
        let taller = Machine::new(taller, machine.wheels().to_vec()).unwrap();
        assert_agrees(&Board::Machine(taller.with_goal(Some(machine::Goal::Wheels(goal))).unwrap()));
    }

    #[test]
    fn a_machine_with_magnets_is_solved_as_the_plain_model_has_it(
        machine in arbitrary::magnetic(4..18usize, 4..7usize, 3),
    ) {
        assert_agrees(&Board::Machine(machine));
    }

    /// No compact form is so wide.
    #[test]
    fn magnets_lose_no_solution_in_the_general_form(
        machine in arbitrary::magnetic(32..34usize, 3..5usize, 2),
    ) {
        assert_agrees(&Board::Machine(machine));
    }

    #[test]
    fn blank_wheels_at_the_end_of_a_train_change_nothing(train in arbitrary::gears(4..8usize)) {
        let padded = |count: usize| {
            let mut wheels: Vec<_> = train.wheels().collect();
            wheels.resize(count, Wheel::default());
            let mut goal = train.goal().cloned();
            let parts = match &mut goal {
                Some(gears::Goal::All(parts)) => parts.as_mut_slice(),
                goal => goal.as_mut_slice(),
            };
            for part in parts {
                if let gears::Goal::Top(poles) = part {
                    poles.resize(count, Some(Pole::N));
                }
            }
            let long = Gears::new(&wheels).unwrap().with_cranks(train.cranks()).unwrap();
            Board::Gears(long.with_goal(goal).unwrap())
        };
        assert_alike_in_general_form(padded, &[21, 22], train.wheel_count());
    }

    /// Blank wheels with no cranks, before a train, put it across the edge of a word of dials.
    #[test]
    fn a_train_of_several_words_loses_no_solution(
        train in arbitrary::gears(2..5usize),
        blanks in 18..22usize,
    ) {
        let wheels = std::iter::repeat_n(Wheel::default(), blanks).chain(train.wheels());
        let moved = |part: &gears::Goal| match part {
            gears::Goal::Top(poles) => gears::Goal::Top([&vec![None; blanks][..], poles].concat()),
            count => count.clone(),
        };
        let goal = train.goal().map(|goal| match goal {
            gears::Goal::All(parts) => gears::Goal::All(parts.iter().map(moved).collect()),
            goal => moved(goal),
        });
        let cranks = train.cranks().map(|crank| gears::WheelNumber::new(crank.number() + blanks));
        let long = Gears::new(&Vec::from_iter(wheels)).unwrap().with_cranks(cranks).unwrap();
        assert_agrees(&Board::Gears(long.with_goal(goal).unwrap()));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn tables_of_windows_lose_no_solution(train in arbitrary::gears(4..6usize)) {
        assert_agrees(&Board::Gears(train));
    }
}
