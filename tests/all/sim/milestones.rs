//! The milestones of a win, and looking ahead at a contact or a lamp.

use lodestone::{
    level::{self, Pack},
    sim::{
        Milestone::{self, BreakLast, Fall, Grip, LandBeside, Slip},
        Puzzle,
        gears::{Direction, Pole, Turn, Wheel, WheelNumber},
        tiles::{Cell, Tile},
    },
};
use proptest::prelude::*;

use crate::common::{gears, seeded};

/// The first milestone of the moves in `puzzle`, which win.
#[track_caller]
fn first_of(puzzle: &str) -> Option<Milestone> {
    let reading = level::read("test", &format!("Level(format: 3, title: \"T\", puzzle: {puzzle})"));
    let level = reading.level().unwrap_or_else(|| panic!("{reading}"));
    level.board.next_milestone(level.solution().expect("the moves win"))
}

fn wheels<const N: usize>(numbers: [usize; N]) -> [WheelNumber; N] {
    numbers.map(WheelNumber::new)
}

#[test]
fn in_a_cave_it_is_the_first_fall_or_else_the_last_gem() {
    let hook = r#"Cave(rows: ["x*", "x.", "x."], goal: Deliver, moves: [3])"#;
    assert_eq!(first_of(hook), Some(Fall(vec![Cell::new(1, 2)], 2)));
    let row = r#"Cave(rows: ["*x*"], goal: Shatter, moves: [1, 1])"#;
    assert_eq!(first_of(row), Some(BreakLast(Cell::new(2, 0), Tile::Gem)));
}

#[test]
fn a_fall_that_only_passes_the_turn_is_no_milestone() {
    // The left has to pass, and happens to bring a crumb down.
    let cave = r##"Cave(rows: ["x..", "x#.", ".#.", ".#*"], goal: Shatter, moves: [3, 1])"##;
    assert_eq!(first_of(cave), Some(BreakLast(Cell::new(2, 0), Tile::Gem)));
}

#[test]
fn in_a_train_it_is_the_contact_that_a_later_turn_depends_on_or_else_a_turn() {
    let catch = r#"Gears(wheels: ["NSNNNNNN", "NNNNNNNN"], cranks: [1], goal: Top("S?"), moves: [(1, Ccw)])"#;
    assert_eq!(first_of(catch), Some(Milestone::Turn(WheelNumber::new(1), -1)));
    let carry = r#"Gears(wheels: ["NSNNNNNN", "NSNNNNNN"], cranks: [1], goal: Top("?S"), moves: [(1, Cw), (1, Cw)])"#;
    assert_eq!(first_of(carry), Some(Grip(wheels([1, 2]))));
}

#[test]
fn in_a_machine_it_is_the_slip_that_drops_a_load_or_the_wheel_that_lands_by_another() {
    let slip = r####"Machine(rows: ["###.", "#.1.", "#.2.", "#.*.", "#..."],
        wheels: ["NNNNSNNN", "NNNNNNNN"], first: Right, goal: Deliver, moves: [3])"####;
    assert_eq!(first_of(slip), Some(Slip(wheels([2, 1]))));
    let landing = r#"Machine(rows: ["2.", "xx", ".1"], wheels: ["NNNNNNNN", "NNNNNNNN"],
        goal: Flatten(1), moves: [2, 2])"#;
    assert_eq!(first_of(landing), Some(LandBeside(wheels([2, 1]))));
}

#[test]
fn every_shipped_win_has_a_milestone_at_every_move_and_it_names_what_is_on_the_board() {
    for entry in Pack::built_in().all_entries() {
        let level = entry.reading.level().unwrap();
        let (mut board, win) = (level.board.clone(), level.solution().unwrap_or_default());
        for made in 0..win.len() {
            let milestone = board.next_milestone(&win[made..]);
            assert!(milestone.is_some(), "{} after {made}", level.title);
            if let Some(Fall(cells, _)) = milestone {
                let rows: Vec<_> = board.to_string().lines().map(String::from).collect();
                let height = board.moves().len();
                let is_air = |cell: &Cell| rows[height - 1 - cell.y].as_bytes()[cell.x] == b'.';
                assert!(!cells.iter().any(is_air), "{} after {made}", level.title);
            }
            board.apply(win[made]).unwrap();
        }
    }
}

#[test]
fn a_lamp_counts_the_teeth_to_go_each_way() {
    let wheel: Wheel = "NNNNNNSN".parse().unwrap();
    let to_go = |pole| [Direction::Cw, Direction::Ccw].map(|way| wheel.teeth_to(pole, way));
    assert_eq!([to_go(Pole::S), to_go(Pole::N)], [[Some(2), Some(6)], [Some(0); 2]]);
    assert_eq!(Wheel::default().teeth_to(Pole::S, Direction::Cw), None);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_outlook_at_a_contact_of_a_train_is_what_turning_that_wheel_does(
        teeth in prop::collection::vec(any::<u8>(), 4), to_the_right: bool, clockwise: bool,
    ) {
        let written: Vec<_> = teeth.iter().map(|&bits| Wheel::from_bits(bits).to_string()).collect();
        let (mut train, [left, wheel]) = (gears(&written.join(" ")), wheels([1, 2]));
        let (tooth, contact) = if to_the_right { (Wheel::RIGHT, wheel) } else { (Wheel::LEFT, left) };
        let way = if clockwise { Direction::Cw } else { Direction::Ccw };
        let outlook = train.outlook(wheel, tooth, way).unwrap();
        prop_assert_eq!((outlook.now.grips(), outlook.next.len()), (train.grips(contact), 8));
        for meeting in outlook.next {
            train.apply(Turn::new(wheel, way)).unwrap();
            let own = train.wheel(wheel).unwrap().pole(tooth);
            prop_assert_eq!((meeting.own, meeting.grips()), (own, train.grips(contact)));
        }
    }
}
