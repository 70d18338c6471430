//! What the shipped machines with magnets promise, beyond what every campaign does.

use lodestone::{
    level::Level,
    sim::{Puzzle, machine::Outcome},
};

use super::{
    campaign::{GRADES, levels, part},
    machine_levels::{machine, needs},
};

fn all() -> impl Iterator<Item = &'static Level> {
    levels(part("5-magnets"))
}

fn needs_a_throw_that(level: &Level, does: fn(Outcome) -> bool) -> bool {
    needs(level, |machine, height| does(machine.apply(height).unwrap()))
}

#[test]
fn there_are_four_chapters_and_no_level_is_won_at_par_without_a_pull() {
    assert_eq!(part("5-magnets").chapters.len(), 4);
    for level in all() {
        assert!(needs_a_throw_that(level, |throw| throw.pulled > 0), "{}", level.title);
    }
}

#[test]
fn at_least_ten_need_a_lift() {
    let lifts = all().filter(|level| needs_a_throw_that(level, |throw| throw.lifted > 0));
    assert!(lifts.count() >= 10);
}

#[test]
fn at_most_a_third_of_a_solutions_throws_change_nothing() {
    for level in all() {
        let mut board = level.board.clone();
        let changes_nothing = |&&mv: &&_| {
            let before = board.to_string();
            board.apply(mv).unwrap();
            board.to_string() == before
        };
        let idle = level.moves.iter().filter(changes_nothing).count();
        assert!(idle * 3 <= level.moves.len(), "{}", level.title);
    }
}

#[test]
fn after_the_first_chapter_random_play_wins_in_par_less_than_one_time_in_a_hundred() {
    let first = levels(&part("5-magnets").chapters[0]).count();
    for (level, grade) in all().zip(&GRADES[3]).skip(first) {
        assert!(grade.random_wins < 0.01, "{}", level.title);
    }
}

#[test]
fn the_last_level_lifts_all_its_gems_to_the_top_of_the_board() {
    let last = all().last().unwrap();
    let (vault, sockets) = (machine(last), machine(last).sockets());
    assert_eq!(sockets.len(), vault.to_string().matches('*').count());
    assert!(sockets.iter().all(|cell| cell.y + 2 >= vault.height()));
    assert!(needs_a_throw_that(last, |throw| throw.lifted > 0));
}
