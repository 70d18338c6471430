//! Hints from the best win known.

use lodestone::{
    search::{Advice, GaveUp, Guide, Limits, Reach},
    sim::{Board, History, Puzzle, Status},
};

use super::{large_cave, untimed};
use crate::{
    common::arbitrary::{Size, board, moves, picks},
    conformance::for_every_puzzle,
    mirror,
};

#[test]
fn advice_agrees_with_a_plain_search_of_every_position_so_far() {
    let games = |kind| (board(kind, Size::Solvable), picks(6));
    for_every_puzzle(200, games, |(board, picks)| {
        let mut history = History::new(board);
        // The list is cut short by a win or a loss.
        history.queue(&moves(history.start(), &picks)).ok();
        let here = history.line().moves.len();
        let mut totals = Vec::new();
        for made in 0..=here {
            history.seek(made);
            let open = history.position().status() != Status::Lost;
            totals.push(mirror::par(history.position()).filter(|_| open).map(|left| made + left));
        }
        match Guide::default().advise(&history, totals[0], &untimed()) {
            Advice::Play { moves, shortest, par } => {
                assert_eq!((totals[here], shortest), (Some(here + moves.len()), true));
                assert!(moves.is_empty() || history.position().is_solved_by(&moves));
                let last = totals.iter().rposition(|&total| total == totals[0]).unwrap();
                assert_eq!(par, if last == here { Reach::InReach } else { Reach::Missed(last) });
            }
            Advice::GoBack { to, proved } => {
                assert_eq!((totals.iter().rposition(Option::is_some), proved), (Some(to), true));
                assert!(to < here);
            }
            other => assert_eq!((other, totals[0]), (Advice::Unsolvable, None)),
        }
    });
}

fn make(history: &mut History<Board>, mv: <Board as Puzzle>::Move) {
    history.queue(&[mv]).unwrap();
    history.redo();
}

#[test]
fn following_hints_that_may_not_be_shortest_ends_in_a_win() {
    let (guide, mut history) = (Guide::default(), History::new(large_cave(16)));
    let (mut lengths, mut proved) = (Vec::new(), Vec::new());
    while history.position().status() == Status::Open {
        let advice = guide.clone().advise(&history, None, &Limits::positions(2_000));
        let Advice::Play { moves, shortest, par: Reach::Unknown } = advice else {
            panic!("{advice:?}");
        };
        make(&mut history, moves[0]);
        lengths.push(moves.len());
        proved.push(shortest);
    }
    assert!(lengths.is_sorted_by(|before, after| before > after), "{lengths:?}");
    assert_eq!((proved[0], proved.last()), (false, Some(&true)));
}

#[test]
fn a_hint_settles_for_a_win_although_the_limits_allow_more() {
    let advice = Guide::default().advise(&History::new(large_cave(14)), None, &untimed());
    assert!(matches!(advice, Advice::Play { shortest: false, .. }));
}

#[test]
fn with_no_search_allowed_a_remembered_win_still_leads_the_way() {
    let (mut history, no_search) = (History::new(large_cave(14)), Limits::positions(0));
    let guide = Guide::default();
    guide.remember(&history.start().moves());
    assert_eq!(guide.advise(&history, None, &no_search), Advice::GaveUp(GaveUp::Positions));

    let first = guide.advise(&history, None, &Limits::positions(2_000));
    let Advice::Play { moves: win, .. } = first else { panic!("{first:?}") };
    make(&mut history, win[0]);
    let rest = Advice::Play { moves: win[1..].to_vec(), shortest: false, par: Reach::Unknown };
    assert_eq!(guide.advise(&history, None, &no_search), rest);

    let astray = history.start().moves().into_iter().rfind(|&mv| mv != win[1]).unwrap();
    make(&mut history, astray);
    assert_eq!(guide.advise(&history, None, &no_search), Advice::GoBack { to: 1, proved: false });
}
