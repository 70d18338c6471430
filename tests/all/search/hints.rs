//! Advice from where the player stands.

use lodestone::{
    search::{Hint, hint},
    sim::{
        Board, History, Move, Puzzle, Status,
        cave::{Goal, Height},
    },
};
use proptest::prelude::*;

use super::untimed;
use crate::{
    common::{arbitrary, cave, seeded},
    mirror,
};

fn throws(heights: &[usize]) -> Vec<Move> {
    heights.iter().map(|&height| Move::Cave(Height::new(height))).collect()
}

/// The hint for delivering the gem, once `made` of the moves are made.
fn hint_after(picture: &str, heights: &[usize], made: usize) -> Hint {
    let mut history =
        History::new(Board::Cave(cave(picture).with_goal(Some(Goal::Deliver)).unwrap()));
    history.queue(&throws(heights)).unwrap();
    history.seek(made);
    hint(&history, &untimed())
}

const POST: &str = "..
                    *.
                    x#";

#[test]
fn a_hint_starts_from_the_playhead_and_not_from_the_end_of_the_line() {
    assert_eq!(hint_after(POST, &[3, 3, 2], 2), Hint::Play(throws(&[1])));
}

#[test]
fn after_a_loss_the_hint_is_the_last_position_that_could_win() {
    assert_eq!(hint_after(POST, &[3, 3, 2], 3), Hint::GoBack(2));
    assert_eq!(hint_after(POST, &[2], 1), Hint::GoBack(0));
}

#[test]
fn a_level_that_never_could_be_won_is_called_unsolvable() {
    assert_eq!(hint_after("* #", &[1, 1], 2), Hint::Unsolvable);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn hints_agree_with_a_plain_search_of_every_position_so_far(
        cave in arbitrary::cave(2..5usize, 2..5usize),
        picks in arbitrary::picks(8),
    ) {
        let mut history = History::new(Board::Cave(cave));
        // The list is cut short by a win or a loss.
        history.queue(&arbitrary::moves(history.start(), &picks)).ok();
        let mut pars = Vec::new();
        for made in 0..=history.line().moves.len() {
            history.seek(made);
            pars.push(mirror::par(history.position()));
        }
        match hint(&history, &untimed()) {
            Hint::Play(moves) => {
                prop_assert_eq!(pars.last(), Some(&Some(moves.len())));
                let here = history.position();
                prop_assert!(here.status() == Status::Won || here.is_solved_by(&moves));
            }
            Hint::GoBack(made) => prop_assert!(pars[made].is_some() && pars[made + 1].is_none()),
            other => prop_assert_eq!((other, pars[0]), (Hint::Unsolvable, None)),
        }
    }
}
