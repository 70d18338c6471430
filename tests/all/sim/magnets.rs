//! The rules of magnets, one at a time.

use lodestone::sim::{
    Puzzle,
    machine::{Cell, Event, Heading, Height, JamCause, Machine, Outcome, Side, Step, WheelNumber},
};

use crate::common::{machine, magnets};

const SOUTH: &str = "SSSSSSSS";
const GRIPPING: &str = "SSSSSSSS NNNNNNNN";

/// Throws at `height`, and holds that the rows become `after`.
#[track_caller]
fn assert_throw(mut machine: Machine, height: usize, after: &str) -> Outcome {
    assert!(machine.unsupported().is_empty());
    let outcome = machine.apply(Height::new(height)).unwrap();
    assert_eq!(machine.rows().join(" "), after);
    outcome
}

/// Holds that a throw at `height` jams at these cells, and changes nothing but the side.
#[track_caller]
fn assert_jams(machine: Machine, height: usize, cause: JamCause, cells: &[(usize, usize)]) {
    let preview = machine.preview(Height::new(height)).unwrap();
    let jam = preview.jam.unwrap();
    let at: Vec<_> = jam.cells.iter().map(|cell| (cell.x, cell.y)).collect();
    assert_eq!((jam.cause, &*at, preview.outcome.jam), (cause, cells, Some(cause)));
    assert!(!jam.turning.is_empty() && !jam.pulls.is_empty() && preview.turning.is_empty());
    assert_eq!(preview.after, machine.clone().with_side(machine.side().opposite()));
}

#[test]
fn a_stick_bounces_off_a_magnet_which_is_fixed_to_any_tile() {
    assert_throw(machine("+-x. ..#1", SOUTH), 2, "+-x. ..#1");
    assert_throw(machine("+-x. ..#1", SOUTH).with_side(Side::Right), 2, ".... +-#1");
}

#[test]
fn a_grip_holds_a_magnet_and_a_slip_does_not() {
    let hangs = |row| machine(&format!("{row} #."), SOUTH).unsupported().is_empty();
    assert_eq!((hangs("1+"), hangs("1-")), (true, false));
}

#[test]
fn a_magnet_passes_no_turn_on() {
    let start = machine(".1+2. ##.## #...# #...#", "SSSSSSSS SSSSSSSS");
    let preview = start.preview(Height::new(4)).unwrap();
    assert_eq!((preview.turning.len(), preview.pulls[0].heading), (1, Heading::Down));
}

#[test]
fn a_wheel_pulls_a_magnet_the_way_that_its_rim_moves() {
    let right = |picture, wheels| machine(picture, wheels).with_side(Side::Right);
    assert_throw(machine("++. .1. .#.", SOUTH), 2, ".++ .1. .#.");
    assert_throw(right(".++ .1. .#.", SOUTH), 2, "++. .1. .#.");
    assert_throw(machine(".#### .1..# .++.#", SOUTH), 2, ".#### .1..# ++..#");
    assert_throw(machine("..+ .1+ .2. .#.", GRIPPING), 3, "... .1+ .2+ .#.");
    let lift = assert_throw(right("... .2. +1# +.# ..#", GRIPPING), 4, "... +2. +1# ..# ..#");
    assert_eq!((lift.pulled, lift.lifted), (1, 1));
}

#[test]
fn a_load_is_lifted_from_the_floor_with_its_gem_and_its_wheels() {
    let start = machine("..... ...2. ..+1# 3*+.#", "SSSSSSSS NNNNNNNN NNNNNNNN");
    assert_throw(start.with_side(Side::Right), 3, "..... ..+2. 3*+1# ....#");
}

#[test]
fn a_load_falls_once_it_is_pulled_off_its_wheel_or_the_next_tooth_slips() {
    assert_throw(machine(".+. .1. .#.", SOUTH), 2, "... .1. .#+");
    let hung = machine(".#### .1..# .++.# ....#", "NNNNSNNN");
    let outcome = assert_throw(hung, 3, ".#### .1..# ....# ++..#");
    assert!(outcome.let_go());
}

#[test]
fn a_load_that_ends_beside_mineral_is_fixed_to_it() {
    assert_throw(machine(".+.x .1.x .#.x", "SNNNNNNN"), 2, "..+x .1.x .#.x");
}

#[test]
fn two_wheels_that_pull_one_way_move_a_load_one_cell() {
    let start = machine("+++.. 123.. ###..", "SSSSSSSS NNNNNNNN SSSSSSSS");
    let pulls = start.preview(Height::new(2)).unwrap().pulls;
    assert_eq!((pulls.len(), pulls[0].grips.len()), (1, 2));
    assert_throw(start, 2, ".+++. 123.. ###..");
}

#[test]
fn each_jam_says_why_and_where() {
    use JamCause::*;
    assert_jams(machine("+#. 1#.", SOUTH), 1, HoldsTurningWheel, &[(0, 0)]);
    assert_jams(machine(".+-. .12. .##.", GRIPPING), 2, PulledTwoWays, &[(1, 2), (2, 2)]);
    assert_jams(machine("++ 1.", SOUTH), 1, OffTheBoard, &[(1, 1)]);
    assert_jams(machine("+2 1#", GRIPPING), 1, Blocked, &[(1, 1)]);
    let train = "SSSSSSSS NNNNNNNN SSSSSSSS NNNNNNNN";
    let facing = machine("++.- 1234", train);
    assert_jams(facing, 1, LoadsMeet, &[(2, 1)]);
}

#[test]
fn a_load_may_not_enter_a_cell_that_another_is_leaving() {
    let wheels = "SSSSSSSS NNNNNNNN SSSSSSSS NNNNNNNN";
    let start = machine(".xx.. +4+.. 123..", wheels);
    assert_jams(start, 1, JamCause::Blocked, &[(1, 1)]);
}

#[test]
fn a_contact_names_its_wheel_its_side_and_whether_it_grips() {
    let contacts = machine("+. 1-", SOUTH).magnet_contacts();
    let told = contacts.iter().map(|it| (it.wheel, it.tooth(), it.magnet, it.grips));
    let wheel = WheelNumber::new(1);
    assert!(told.eq([(wheel, 0, Cell::new(0, 1), true), (wheel, 2, Cell::new(1, 0), false)]));
}

/// The name of a variant, or of the one that it wraps.
fn name(value: &impl std::fmt::Debug) -> String {
    let text = format!("{value:?}");
    text.trim_start_matches("Tiles(").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// The ticks of a throw, and each step of its explanation with the ticks that are done by then.
fn told(machine: &Machine, height: usize) -> [String; 2] {
    let ticks = machine.ticks(Height::new(height));
    let tick = |events: &Vec<Event>| events.iter().map(name).collect::<Vec<_>>().join(" ");
    let step = |step: &Step| {
        let done = ticks.iter().take_while(|tick| !tick.iter().any(|event| step.precedes(event)));
        format!("{} {}", name(step), done.count())
    };
    let steps = machine.explain(Height::new(height)).unwrap();
    [ticks.iter().map(tick).collect::<Vec<_>>(), steps.iter().map(step).collect()]
        .map(|list| list.join(", "))
}

#[test]
fn a_pull_shares_its_tick_with_the_turn_and_comes_before_the_fall() {
    let ticks = "Thrown, Flew, Bounced Struck, Gripped, Turned Pulled, Halted Released, Loosened, Dropped, \
                 Landed Fused";
    let steps = "Scan 2, Strike 3, Directions 4, Magnets 4, Loads 4, Turn 5, LetGo 6, Release 6, \
                 Support 7, Clusters 7, Loose 7, Gaps 7, Fall 8, Fuse 9";
    assert_eq!(told(&machine(".#### .1..# .++.# ....#", "NNNNSNNN"), 3), [ticks, steps]);
}

#[test]
fn a_jam_stands_in_place_of_the_turn() {
    let ticks = "Thrown, Bounced Struck, Gripped, Jammed, Halted";
    let steps = "Scan 1, Strike 2, Directions 3, Magnets 3, Loads 3, Jam 5";
    assert_eq!(told(&machine("++ 1.", SOUTH), 1), [ticks, steps]);
}

/// The property tests are worth only as much as their boards show.
#[test]
fn the_random_machines_of_the_tests_pull_lift_and_jam_in_every_way() {
    let (rng, mut outcomes) = (&mut fastrand::Rng::with_seed(1), Vec::new());
    for _ in 0..2_000 {
        let mut machine = magnets::machine(rng, 7, 7, 5);
        outcomes.extend((0..20).map(|_| machine.apply(Height::from_y(rng.usize(..7))).unwrap()));
    }
    let count = |is: &dyn Fn(&Outcome) -> bool| outcomes.iter().filter(|it| is(it)).count();
    assert!(count(&|it| it.pulled > 0) > 400 && count(&|it| it.lifted > 0) > 20);
    use JamCause::*;
    for cause in [HoldsTurningWheel, PulledTwoWays, OffTheBoard, Blocked] {
        assert!(count(&|it| it.jam == Some(cause)) > 10, "{cause:?}");
    }
}
