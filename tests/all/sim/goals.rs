//! Each goal, and what a win is worth.

use lodestone::sim::{
    Aid, Loss, Misfit, Progress, Puzzle,
    Status::{self, Lost, Open, Won},
    cave::{Goal, Height},
    gears::{self, Direction, Pole, Turn, WheelNumber},
};

use crate::common::{self, cave, grid};

/// The status and the tally, as `(status, have, want)`, at the start and after each move.
fn story<P: Puzzle>(mut position: P, moves: &[P::Move]) -> Vec<(Status, usize, usize)> {
    let tell = |position: &P| {
        let progress = position.progress().unwrap();
        (position.status(), progress.have, progress.want)
    };
    let mut story = vec![tell(&position)];
    for &mv in moves {
        position.apply(mv).unwrap();
        story.push(tell(&position));
    }
    story
}

fn cave_story(picture: &str, goal: Goal, heights: &[usize]) -> Vec<(Status, usize, usize)> {
    let heights: Vec<_> = heights.iter().copied().map(Height::new).collect();
    story(cave(picture).with_goal(Some(goal)).unwrap(), &heights)
}

/// Turns wheel 1 clockwise, twice.
fn gears_story(wheels: &str, goal: gears::Goal) -> Vec<(Status, usize, usize)> {
    let turn = Turn::new(WheelNumber::new(1), Direction::Cw);
    story(common::gears(wheels).with_goal(Some(goal)).unwrap(), &[turn; 2])
}

const STALK: &str = "x*
                     x.
                     x.";

#[test]
fn shatter_is_won_when_no_gem_is_left() {
    let story = cave_story("*x*", Goal::Shatter, &[1, 1]);
    assert_eq!(story, [(Open, 0, 2), (Open, 1, 2), (Won, 2, 2)]);
}

#[test]
fn deliver_is_won_when_every_gem_is_on_the_floor() {
    assert_eq!(cave_story(STALK, Goal::Deliver, &[3]), [(Open, 0, 1), (Won, 1, 1)]);
}

#[test]
fn deliver_is_lost_for_good_when_a_gem_breaks() {
    let story = cave_story("*x* .x.", Goal::Deliver, &[2, 1, 1]);
    assert_eq!(story, [(Open, 0, 2), (Lost, 0, 2), (Lost, 1, 2), (Lost, 1, 2)]);
}

#[test]
fn flatten_is_won_when_no_tile_is_above_the_line() {
    let story = cave_story(STALK, Goal::Flatten(Height::new(2)), &[1]);
    assert_eq!(story, [(Open, 2, 0), (Won, 0, 0)]);
}

#[test]
fn shape_is_won_by_tiles_of_any_kind_in_exactly_the_pictured_cells() {
    let story = cave_story(STALK, Goal::Shape(grid(".. x. #x")), &[3]);
    assert_eq!(story, [(Open, 3, 0), (Won, 0, 0)]);
}

#[test]
fn top_is_won_when_the_poles_read_so_and_a_question_mark_is_either() {
    let goal = gears::Goal::Top(vec![Some(Pole::S), None, Some(Pole::N)]);
    let story = gears_story("NNNNNNSN SNNNNNNN NNNNNNNN", goal);
    assert_eq!(story, [(Open, 1, 2), (Open, 1, 2), (Won, 2, 2)]);
}

#[test]
fn top_counts_every_wheel_of_a_long_train() {
    let wheels = format!("NNNNNNSN {}", "SNNNNNNN ".repeat(129));
    let story = gears_story(&wheels, gears::Goal::Top(vec![Some(Pole::S); 130]));
    assert_eq!(story, [(Open, 129, 130), (Open, 129, 130), (Won, 130, 130)]);
}

#[test]
fn south_is_won_by_exactly_that_many() {
    let story = gears_story("SNNNNNNS SNNNNNNN", gears::Goal::South(1));
    assert_eq!(story, [(Open, 2, 1), (Open, 2, 1), (Won, 1, 1)]);
}

#[test]
fn a_goal_must_be_the_size_of_its_board() {
    assert_eq!(cave("xx").with_goal(Some(Goal::Shape(grid("x")))), Err(Misfit::GoalSize));
    let two = gears::Goal::Top(vec![None; 2]);
    assert_eq!(common::gears("NNNNNNNN").with_goal(Some(two)), Err(Misfit::GoalSize));
}

#[test]
fn a_sandbox_is_never_won() {
    assert_eq!((cave(".").status(), cave(".").progress()), (Open, None));
}

#[test]
fn a_solution_must_win_with_its_last_move_and_not_before() {
    let cave = cave("*x*").with_goal(Some(Goal::Shatter)).unwrap();
    let solved_by = |throws| cave.is_solved_by(&vec![Height::new(1); throws]);
    assert_eq!([0, 1, 2, 3].map(solved_by), [false, false, true, false]);
}

#[test]
fn par_earns_three_stars_two_more_moves_earn_two_and_any_win_earns_one() {
    assert_eq!([5, 6, 7, 8].map(|moves| Aid::Unaided.stars(moves, Some(5))), [3, 2, 2, 1]);
    assert_eq!(Aid::Unaided.stars(1, None), 1);
}

#[test]
fn a_hint_caps_the_stars_at_two_and_a_shown_solution_at_none() {
    assert_eq!([5, 8].map(|moves| Aid::Hint.stars(moves, Some(5))), [2, 1]);
    assert_eq!(Aid::Solution.stars(5, Some(5)), 0);
}

#[test]
fn place_counts_filled_sockets_and_is_lost_with_fewer_gems_than_sockets() {
    let start = cave("*.* x.x").with_goal(Some(Goal::Place(grid("... *..")))).unwrap();
    let after = |heights: &[usize]| {
        let mut cave = start.clone();
        heights.iter().for_each(|&height| _ = cave.apply(Height::new(height)).unwrap());
        (cave.status(), cave.loss(), cave.progress().unwrap())
    };
    let filled = |have| Progress { have, want: 1 };
    assert_eq!(after(&[1]), (Won, None, filled(1)));
    assert_eq!(after(&[2]), (Open, None, filled(0)));
    assert_eq!(after(&[2, 2]), (Lost, Some(Loss::TooFewGems), filled(0)));
}

#[test]
fn all_needs_its_parts_at_once_and_is_lost_with_any() {
    use lodestone::sim::{machine::Goal, tiles, wheel};

    let (south, deliver) = (Goal::Wheels(wheel::Goal::South(1)), Goal::Tiles(tiles::Goal::Deliver));
    let with = |parts: Vec<Goal>| {
        common::machine("1.. #.* #.x", "NNNNNNNS").with_goal(Some(Goal::All(parts)))
    };
    let start = with(vec![south.clone(), deliver.clone()]).unwrap();
    let after = |heights: &[usize]| {
        let mut machine = start.clone();
        heights.iter().for_each(|&height| _ = machine.apply(Height::new(height)).unwrap());
        (machine.status(), machine.progress().unwrap().have)
    };
    assert_eq!(after(&[3]), (Open, 1));
    assert_eq!(after(&[3, 1]), (Won, 2));
    assert_eq!(after(&[3, 3, 1, 1]), (Open, 1));
    assert_eq!(after(&[3, 2]), (Lost, 1));
    let nested = vec![south.clone(), Goal::All(vec![south.clone(), deliver])];
    for parts in [vec![south.clone()], vec![south; 5], nested] {
        assert_eq!(with(parts), Err(Misfit::GoalParts));
    }
}
