//! The rules of machines, one at a time.

use std::fs;

use lodestone::{
    level,
    sim::{
        Loss, Misfit, Puzzle, Status,
        machine::{Direction, Goal, Height, Machine, Outcome, Pole, Side, WheelNumber},
        tiles, wheel,
    },
};

use crate::common::{machine, machine_cases};

const GRIPPING: &str = "SSSSSSSS NNNNNNNN";
const SLIPPING: &str = "NNNNNNNN NNNNNNNN";

/// Throws at `height`, and holds that the rows become `after`.
#[track_caller]
fn assert_throw(machine: &mut Machine, height: usize, after: &str) -> Outcome {
    let outcome = machine.apply(Height::new(height)).unwrap();
    assert_eq!(machine.rows().join(" "), after);
    outcome
}

fn teeth(machine: &Machine) -> String {
    machine.wheels().iter().map(|placed| placed.wheel.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_case_ends_as_the_independent_model_has_it() {
    for case in machine_cases() {
        let reading = level::open(&case).unwrap();
        assert!(reading.faults().is_empty(), "{reading}");
        let expected = fs::read_to_string(case.with_extension("out")).unwrap();
        assert_eq!(reading.level().unwrap().end().answer(), expected.trim_end(), "{case:?}");
    }
}

#[test]
fn the_left_turns_a_wheel_clockwise_and_the_right_turns_it_back() {
    let mut machine = machine("1", "SNNNNNNN");
    let struck = assert_throw(&mut machine, 1, "1").struck;
    assert_eq!(
        (struck, &*teeth(&machine)),
        (Some((WheelNumber::new(1), Direction::Cw)), "NSNNNNNN")
    );
    assert_throw(&mut machine, 1, "1");
    assert_eq!(teeth(&machine), "SNNNNNNN");
}

#[test]
fn a_grip_carries_up_and_sideways_but_not_through_a_tile_or_a_corner() {
    let mut machine = machine("2#4 13#", "SNSNNNNN NSNNNNNN NSNNNNNN SSSSSSSN");
    assert_eq!(assert_throw(&mut machine, 1, "2#4 13#").carried, 2);
    assert_eq!(teeth(&machine), "NSNSNNNN SNNNNNNN SNNNNNNN SSSSSSSN");
}

#[test]
fn a_wheel_hangs_by_a_grip_or_by_any_tile_but_not_by_a_slip() {
    assert!(machine("12 #.", GRIPPING).unsupported().is_empty());
    assert!(machine("1x2 #..", SLIPPING).unsupported().is_empty());
    let mut slipping = machine("12 #.", SLIPPING);
    let loads = slipping.unsupported();
    assert_eq!((loads.len(), &*loads[0].wheels, loads[0].rows), (1, &[WheelNumber::new(2)][..], 1));
    slipping.settle();
    assert_eq!(slipping.rows(), ["1.", "#2"]);
}

#[test]
fn a_slip_lets_go_of_its_load() {
    let mut machine = machine("12x #.* #.. #..", "NNSNNNNN NNNNNNNN");
    let outcome = assert_throw(&mut machine, 4, "1.. #.. #2x #.*");
    assert!(outcome.let_go());
    assert_eq!((outcome.slipped, outcome.wheels_fell, outcome.throw.tiles_fell), (1, 1, 3));
}

#[test]
fn wheels_that_rest_on_slips_stay_and_then_fall_with_what_they_rest_on() {
    let mut machine = machine("1 2 3 x", "NNNNNNNN NNNNNNNN NNNNNNNN");
    assert_eq!(assert_throw(&mut machine, 4, "1 2 3 x").throw.clusters_fell, 0);
    assert_eq!(assert_throw(&mut machine, 1, ". 1 2 3").throw.clusters_fell, 3);
}

#[test]
fn a_slip_across_the_seam_between_two_words_holds_nothing() {
    let air = ".".repeat(63);
    let mut machine = machine(&format!("{air}12 {air}#."), "NNSNNNNN NNNNNNNN");
    assert_throw(&mut machine, 2, &format!("{air}1. {air}#2"));
}

#[test]
fn goals_of_wheels_read_them_by_number_wherever_they_lie() {
    let goal = Goal::Wheels(wheel::Goal::Top(vec![None, Some(Pole::S)]));
    let mut machine = machine("21 ##", "NNNNNNNN NNNNNNNS").with_goal(Some(goal)).unwrap();
    let lamps =
        |machine: &Machine| [1, 2].map(|n| machine.lamp(WheelNumber::new(n)).map(|l| l.lit));
    assert_eq!((lamps(&machine), machine.status()), ([None, Some(false)], Status::Open));
    assert_throw(&mut machine, 2, "21 ##");
    assert_eq!((lamps(&machine), machine.status()), ([None, Some(true)], Status::Won));
}

#[test]
fn to_a_goal_of_tiles_a_wheel_is_a_tile() {
    let goal = Goal::Tiles(tiles::Goal::Flatten(Height::new(1)));
    let mut machine = machine("1 x", "NNNNNNNN").with_goal(Some(goal)).unwrap();
    assert_eq!(machine.status(), Status::Open);
    assert_throw(&mut machine, 1, ". 1");
    assert_eq!(machine.status(), Status::Won);
}

#[test]
fn breaking_a_gem_that_was_to_be_delivered_loses_and_says_why() {
    let goal = Some(Goal::Tiles(tiles::Goal::Deliver));
    let mut machine = machine("1* #.", "NNNNNNNN").with_side(Side::Right).with_goal(goal).unwrap();
    assert_throw(&mut machine, 2, "1. #.");
    assert_eq!((machine.status(), machine.loss()), (Status::Lost, Some(Loss::GemBroken)));
}

#[test]
fn each_wheel_must_be_listed_and_drawn_once() {
    let wheels = ["NNNNNNNN".parse().unwrap(); 2];
    for (row, wheel) in [("121", 1), ("1x.", 2), ("123", 3)] {
        let misfit = Misfit::WheelPlace(WheelNumber::new(wheel));
        assert_eq!(Machine::from_rows(&[row], &wheels), Err(misfit));
    }
    assert_eq!(Machine::from_rows(&["x"], &[]), Err(Misfit::Empty));
    assert_eq!(
        Machine::from_rows(&[format!("12{}", ".".repeat(99))], &wheels),
        Err(Misfit::TooLarge)
    );
}
