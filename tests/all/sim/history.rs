//! Undo, redo, restart and the timeline.

use lodestone::sim::{
    Aid, History, IllegalMove, Line, Puzzle, Status,
    cave::{Cave, Goal, Height},
    gears::Gears,
};
use proptest::prelude::*;

use crate::common::{arbitrary, cave, gears, seeded};

const FLOOR: Height = Height::new(1);
const MISS: Height = Height::new(2);

/// A history of a cave that three throws along the floor win.
fn after(moves: &[Height]) -> History<Cave> {
    let mut history = History::new(cave("..... x*xxx").with_goal(Some(Goal::Shatter)).unwrap());
    moves.iter().for_each(|&mv| play(&mut history, mv));
    history
}

fn play<P: Puzzle>(history: &mut History<P>, mv: P::Move) {
    history.queue(&[mv]).unwrap();
    history.redo();
}

fn floor(history: &History<Cave>) -> String {
    history.position().grid().rows().remove(1)
}

#[test]
fn undo_and_redo_step_through_the_moves_and_stop_at_either_end() {
    let mut history = after(&[FLOOR, FLOOR]);
    for expected in [".*xxx", "x*xxx", "x*xxx"] {
        history.undo();
        assert_eq!(floor(&history), expected);
    }
    assert!(!history.can_undo());
    for expected in [".*xxx", ".*xx.", ".*xx."] {
        history.redo();
        assert_eq!(floor(&history), expected);
    }
    assert!(!history.can_redo());
}

#[test]
fn a_new_move_drops_what_was_ahead() {
    let mut history = after(&[FLOOR, FLOOR]);
    history.seek(0);
    play(&mut history, MISS);
    assert_eq!((&history.line().moves, history.outcomes().len()), (&vec![MISS], 1));
}

#[test]
fn a_refused_move_drops_nothing() {
    let mut history = after(&[FLOOR]);
    history.undo();
    assert!(history.queue(&[Height::new(3)]).is_err());
    assert_eq!(history.upcoming(), Some(FLOOR));
}

#[test]
fn after_a_win_moves_wait_for_undo() {
    let mut history = after(&[FLOOR; 3]);
    assert_eq!(history.queue(&[MISS]), Err(IllegalMove::Over));
    history.undo();
    assert_eq!(history.queue(&[MISS]), Ok(()));
}

#[test]
fn a_list_is_queued_as_far_as_the_move_that_wins() {
    let mut history = after(&[]);
    assert_eq!(history.queue(&[FLOOR; 5]), Err(IllegalMove::Over));
    assert_eq!((history.line().moves.len(), history.made().len()), (3, 0));
}

#[test]
fn undo_brings_back_a_broken_gem() {
    let mut history = History::new(cave("* x").with_goal(Some(Goal::Deliver)).unwrap());
    play(&mut history, Height::new(2));
    assert_eq!(history.position().status(), Status::Lost);
    history.undo();
    play(&mut history, FLOOR);
    assert_eq!(history.position().status(), Status::Won);
}

#[test]
fn a_restart_can_be_undone_and_redone() {
    let mut history = after(&[FLOOR, FLOOR]);
    history.restart(&[]);
    assert_eq!(floor(&history), "x*xxx");
    history.undo();
    assert_eq!(floor(&history), ".*xx.");
    history.redo();
    assert_eq!((floor(&history).as_str(), history.can_redo()), ("x*xxx", false));
}

#[test]
fn restarting_twice_takes_one_undo() {
    let mut history = after(&[FLOOR]);
    history.restart(&[]);
    history.restart(&[]);
    history.undo();
    assert_eq!(history.made(), [FLOOR]);
}

#[test]
fn a_restart_puts_the_script_ahead_of_the_playhead() {
    let mut history = after(&[FLOOR]);
    history.restart(&[MISS, FLOOR]);
    assert_eq!((history.made().len(), history.upcoming()), (0, Some(MISS)));
}

#[test]
fn one_undo_takes_back_a_shown_solution_but_not_having_seen_it() {
    let mut history = after(&[MISS]);
    history.show(&[FLOOR; 3]);
    history.seek(3);
    assert_eq!(history.position().status(), Status::Won);
    history.undo();
    assert_eq!((history.made(), history.line().aid), (&[MISS][..], Aid::Solution));
}

#[test]
fn aid_outlasts_undo_and_ends_with_a_restart() {
    let mut history = after(&[FLOOR]);
    history.note_aid(Aid::Hint);
    history.undo();
    history.note_aid(Aid::Unaided);
    assert_eq!(history.line().aid, Aid::Hint);
    history.restart(&[]);
    assert_eq!(history.line().aid, Aid::Unaided);
    history.undo();
    assert_eq!(history.line().aid, Aid::Hint);
}

#[test]
fn a_resumed_history_has_its_playhead_aid_and_earlier_lines() {
    let mut history = after(&[FLOOR]);
    history.restart(&[MISS, FLOOR, MISS]);
    history.seek(2);
    history.note_aid(Aid::Hint);
    let mut resumed = History::resume(history.start().clone(), history.lines().cloned().collect());
    assert_eq!((resumed.line(), floor(&resumed).as_str()), (history.line(), "x*xx."));
    (0..3).for_each(|_| resumed.undo());
    assert_eq!(resumed.made(), [FLOOR]);
}

#[test]
fn a_line_resumed_on_an_edited_board_keeps_the_moves_that_still_fit() {
    let mut line = Line::new(vec![FLOOR, MISS, FLOOR]);
    line.playhead = 3;
    let history = History::resume(cave("xxx"), vec![line]);
    assert_eq!((history.made(), history.can_redo()), (&[FLOOR][..], false));
}

fn assert_is_its_moves_replayed(history: &History<Gears>) {
    let mut position = history.start().clone();
    let outcomes: Vec<_> = history.made().iter().map(|&mv| position.apply(mv).unwrap()).collect();
    assert_eq!(history.position(), &position);
    assert_eq!(history.outcomes()[..outcomes.len()], outcomes);
    assert_eq!(history.outcomes().len(), history.line().moves.len());
}

proptest! {
    #![proptest_config(seeded(40))]

    /// The lines are long enough to pass several stored positions, and jumps land on them too.
    #[test]
    fn whatever_is_done_the_position_is_that_of_the_moves_made(
        steps in prop::collection::vec((0..7, 0..5usize, 0..3usize, arbitrary::picks(600)), 20),
    ) {
        let mut history = History::new(gears("NSSNSNNN SSNSNNSN NNSNSSSN SNNNSNSS"));
        for (action, far, near, picks) in steps {
            let moves = arbitrary::moves(history.start(), &picks);
            match action {
                0 | 1 => history.queue(&moves).unwrap(),
                2 => history.seek((far * 256 + near).saturating_sub(1)),
                3 => history.undo(),
                4 => history.redo(),
                5 => history.restart(&moves),
                _ => history.seek(picks.len()),
            }
            assert_is_its_moves_replayed(&history);
        }
    }
}

#[test]
fn a_position_is_known_to_have_been_reached_only_with_the_same_side_to_throw() {
    assert_eq!(after(&[FLOOR, MISS]).reached_before(), None);
    assert_eq!(after(&[FLOOR, MISS, MISS]).reached_before(), Some(1));
    assert_eq!(after(&[MISS; 1000]).reached_before().map(|made| made % 2), Some(0));
}

#[test]
fn no_star_is_earned_before_the_win() {
    assert_eq!([0, 2, 3].map(|made| after(&vec![FLOOR; made]).stars(Some(3))), [0, 0, 3]);
}
