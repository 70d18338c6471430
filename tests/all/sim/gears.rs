//! Each rule of the gears, by example.

use lodestone::sim::{
    IllegalMove, Misfit, Puzzle,
    gears::{
        Answer,
        Direction::{self, Ccw, Cw},
        Turn, WheelNumber,
    },
};

use crate::common::gears;

fn turn(wheel: usize, direction: Direction) -> Turn {
    Turn::new(WheelNumber::new(wheel), direction)
}

#[track_caller]
fn assert_turn(turn: Turn, before: &str, after: &str) {
    let mut train = gears(before);
    train.apply(turn).unwrap();
    assert_eq!(train.to_string(), gears(after).to_string());
}

#[test]
fn a_wheel_turns_one_tooth_either_way() {
    assert_turn(turn(1, Cw), "SNNNNNNN", "NSNNNNNN");
    assert_turn(turn(1, Ccw), "SNNNNNNN", "NNNNNNNS");
}

#[test]
fn unlike_poles_grip_and_the_neighbour_turns_the_other_way() {
    assert_turn(turn(1, Cw), "NNSNNNNN NSNNNNNN", "NNNSNNNN SNNNNNNN");
}

#[test]
fn like_poles_slip() {
    assert_turn(turn(1, Cw), "NNSNNNNN NNNNNNSN", "NNNSNNNN NNNNNNSN");
}

#[test]
fn a_turn_carries_outward_both_ways_until_the_first_slip() {
    assert_turn(
        turn(2, Cw),
        "NNSNNNNN NNSNNNNN NNSNNNNN NNSNNNSN NNSNNNNN",
        "NSNNNNNN NNNSNNNN NSNNNNNN NNSNNNSN NNSNNNNN",
    );
}

#[test]
fn contacts_are_judged_before_any_wheel_moves() {
    // The turn brings an S to the contact, but only the next move finds it there.
    assert_turn(turn(1, Cw), "NSNNNNNN SNNNNNNN", "NNSNNNNN SNNNNNNN");
}

#[test]
fn a_chain_runs_the_whole_length_of_a_long_train() {
    assert_turn(turn(65, Cw), &"NNSNNNNN ".repeat(200), &"NNNSNNNN NSNNNNNN ".repeat(100));
}

#[test]
fn a_wheel_with_no_crank_can_only_be_carried() {
    let mut train = gears("NNSNNNNN NSNNNNNN").with_cranks([WheelNumber::new(1)]).unwrap();
    assert_eq!(train.moves(), [turn(1, Cw), turn(1, Ccw)]);
    assert_eq!(train.apply(turn(2, Cw)), Err(IllegalMove::NoCrank(WheelNumber::new(2))));
    assert_eq!(train.apply(turn(1, Cw)).unwrap().carried(), 1);
}

#[test]
fn a_wheel_outside_the_train_is_refused() {
    for wheel in [0, 2] {
        let refusal = IllegalMove::NoSuchWheel(WheelNumber::new(wheel), 1);
        assert_eq!(gears("NNNNNNNN").apply(turn(wheel, Cw)), Err(refusal));
    }
}

#[test]
fn the_answer_counts_or_scores_the_south_poles_on_top() {
    let train = gears("SNNNNNNN NSSSSSSS SNNNNNNN SNNNNNNN");
    assert_eq!(train.answer(), "3");
    assert_eq!(train.with_answer(Answer::Score).unwrap().answer(), "13");
    assert_eq!(gears("SNNNNNNN").with_answer(Answer::Score), Err(Misfit::Score));
}

#[test]
fn the_teeth_that_each_wheel_has_turned_are_summed_over_the_chains() {
    let start = gears("SSSSSSSS NNNNNNNN NNNNNNNN SSSSSSSS");
    let chains = [turn(1, Cw), turn(2, Ccw), turn(4, Ccw)].map(|turn| start.chain(turn).unwrap());
    assert_eq!(start.teeth_turned(chains), [2, -2, 1, -1]);
}
