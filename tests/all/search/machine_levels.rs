//! What the machines that ship promise, beyond what every campaign does.

use std::{collections::HashSet, mem::discriminant};

use lodestone::{
    level::{Level, Pack},
    sim::{
        Board, Outcome, Puzzle,
        machine::{Height, Machine},
    },
};

use super::campaign::{levels, part, wins_without};

fn machines() -> &'static Pack {
    part("4-machines")
}

pub fn machine(level: &Level) -> &Machine {
    let Board::Machine(machine) = &level.board else { panic!("{} is no machine", level.title) };
    machine
}

/// Whether every shortest solution has a throw that `does` something. It also makes the throw.
pub fn needs(level: &Level, does: impl Fn(&mut Machine, Height) -> bool) -> bool {
    !wins_without(machine(level), level.moves.len(), does)
}

fn needs_a_turn(level: &Level) -> bool {
    needs(level, |machine, height| machine.apply(height).unwrap().struck.is_some())
}

fn needs_a_fall(level: &Level) -> bool {
    needs(level, |machine, height| machine.apply(height).unwrap().throw.clusters_fell > 0)
}

fn needs_a_slip_to_drop_a_load(level: &Level) -> bool {
    needs(level, |machine, height| machine.apply(height).unwrap().let_go())
}

/// Only a fall can bring together two wheels that start apart.
fn needs_a_contact_that_a_fall_made(level: &Level) -> bool {
    let first = machine(level).contacts();
    let is_new = |one, other| first.iter().all(|contact| contact.other(one) != Some(other));
    needs(level, |machine, height| {
        let preview = machine.preview(height).unwrap();
        *machine = preview.after;
        preview.turning.iter().any(|turn| turn.carried_by.is_some_and(|by| is_new(by, turn.wheel)))
    })
}

#[test]
fn all_six_goals_are_set() {
    let kinds = levels(machines()).map(|level| {
        let goal = machine(level).goal().expect(&level.title);
        (goal.of_tiles().map(discriminant), goal.of_wheels().map(discriminant))
    });
    assert_eq!(kinds.collect::<HashSet<_>>().len(), 6);
}

#[test]
fn par_climbs_from_one_to_at_least_nine_and_is_highest_at_the_end() {
    let pars: Vec<_> = levels(machines()).map(|level| level.moves.len()).collect();
    let (&last, rest) = pars.split_last().unwrap();
    assert!(rest[0] == 1 && last >= 9 && rest.iter().all(|&par| par < last), "{pars:?}");
}

#[test]
fn after_the_first_chapter_every_shortest_solution_turns_a_wheel_and_makes_something_fall() {
    let later = machines().chapters[1..].iter().flat_map(levels);
    // This one only counts poles, and opens a side chamber.
    for level in later.filter(|level| level.title != "Totem Pole") {
        assert!(needs_a_turn(level) && needs_a_fall(level), "{}", level.title);
    }
}

#[test]
fn eight_levels_cannot_be_won_at_par_unless_a_slip_drops_a_load() {
    let count = levels(machines()).filter(|level| needs_a_slip_to_drop_a_load(level)).count();
    assert!(count >= 8, "{count}");
}

#[test]
fn six_levels_cannot_be_won_at_par_without_carrying_through_a_contact_that_a_fall_made() {
    let count = levels(machines()).filter(|level| needs_a_contact_that_a_fall_made(level)).count();
    assert!(count >= 6, "{count}");
}

#[test]
fn the_first_level_needs_a_turn_and_nothing_else() {
    let first = levels(machines()).next().unwrap();
    let others = [needs_a_fall, needs_a_slip_to_drop_a_load, needs_a_contact_that_a_fall_made];
    assert!(needs_a_turn(first) && !others.iter().any(|needs| needs(first)));
}

#[test]
fn in_no_solution_does_a_side_throw_at_one_height_four_times_running() {
    for level in levels(machines()).chain(levels(part("5-magnets"))) {
        let grinds =
            level.moves.windows(7).any(|run| run.iter().step_by(2).all(|&mv| mv == run[0]));
        assert!(!grinds, "{}", level.title);
    }
}

#[test]
fn the_gallery_has_two_machines_and_one_turns_twenty_five_wheels_with_a_throw() {
    let shown = levels(part("3-gallery")).filter(|level| matches!(level.board, Board::Machine(_)));
    let most_turned = |level: &Level| {
        let mut board = level.board.clone();
        let turned = level.script().iter().map(|&mv| match board.apply(mv).unwrap() {
            Outcome::Machine(throw) => throw.carried + 1,
            other => panic!("{other:?} is no throw at a machine"),
        });
        turned.max().unwrap()
    };
    assert_eq!(shown.map(most_turned).collect::<Vec<_>>(), [3, 25]);
}
