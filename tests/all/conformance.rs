//! What every puzzle must do. Each test runs on all that are in the list.

use lodestone::{
    edit::Edit,
    level::{self, Form, Level},
    search::{Limits, Verdict, solve},
    sim::{IllegalMove, Kind, Puzzle, Status},
};
use proptest::{prelude::*, test_runner::TestRunner};

use crate::{
    common::{
        arbitrary::{Size, board, moves, picks},
        seeded, ticked,
    },
    level::arbitrary::level_of,
    mirror,
    search::solver::assert_agrees,
};

/// Tries `test` on so many `cases` of each puzzle.
pub fn for_every_puzzle<S: Strategy>(
    cases: u32,
    inputs: impl Fn(Kind) -> S,
    test: impl Fn(S::Value),
) {
    for &kind in Kind::ALL {
        let result = TestRunner::new(seeded(cases)).run(&inputs(kind), |input| {
            test(input);
            Ok(())
        });
        result.unwrap_or_else(|failure| panic!("{kind:?}: {failure}"));
    }
}

#[test]
fn apply_tick_and_the_plain_model_give_the_same_positions() {
    let games = |kind| (board(kind, Size::Wide), picks(40));
    for_every_puzzle(600, games, |(mut fast, picks)| {
        let (mut slow, mut plain) = (fast.clone(), mirror::plain(&fast));
        let legal = fast.moves();
        for index in picks.iter().map(|pick| pick.index(legal.len())) {
            let outcome = fast.apply(legal[index]).unwrap();
            assert_eq!((ticked(&mut slow, legal[index]).0, &slow), (outcome, &fast));
            assert_eq!((fast.to_string(), fast.status()), plain.play(index));
            assert_eq!(fast.loss().is_some(), fast.status() == Status::Lost);
            assert_eq!(fast.progress().unwrap().gap() == 0, fast.status() == Status::Won);
            assert_eq!(fast.moves(), legal);
        }
    });
}

#[test]
fn the_solver_gets_the_par_and_the_count_of_a_plain_search() {
    for_every_puzzle(1000, |kind| board(kind, Size::Solvable), |board| assert_agrees(&board));
}

#[test]
fn ron_and_share_codes_keep_the_whole_level() {
    for_every_puzzle(300, level_of, |level| {
        for (text, form) in
            [(level::to_ron(&level), Form::Ron), (level::to_code(&level), Form::Code)]
        {
            let reading = level::read("a", &text);
            assert_eq!((reading.draft(), reading.form()), (Some(&level), form), "{reading}");
        }
    });
}

#[test]
fn serde_reads_what_we_write_and_writes_what_we_read() {
    for_every_puzzle(200, level_of, |level| {
        assert_eq!(ron::from_str(&level::to_ron(&level)).as_ref(), Ok(&level));
        let named = ron::ser::PrettyConfig::new().struct_names(true);
        for text in [ron::to_string(&level), ron::ser::to_string_pretty(&level, named)] {
            let reading = level::read("a", &text.unwrap());
            assert_eq!(reading.draft(), Some(&level), "{}\n{reading}", reading.text());
        }
        let json = serde_json::to_string(&level).unwrap();
        assert_eq!(serde_json::from_str::<Level>(&json).unwrap(), level);
    });
}

#[test]
fn typed_moves_read_back() {
    let games = |kind| (board(kind, Size::Wide), picks(10));
    for_every_puzzle(100, games, |(board, picks)| {
        let moves = moves(&board, &picks);
        let typed = level::write_moves(&moves);
        for typed in [typed.to_uppercase().replace(' ', ", "), typed] {
            assert_eq!(level::read_moves(&board, &typed).unwrap(), moves);
        }
    });
}

#[test]
fn a_blank_board_is_of_its_kind_and_opens_as_a_draft() {
    for &kind in Kind::ALL {
        let level = Level::new("A", kind.blank());
        assert_eq!((level.board.kind(), Kind::named(kind.name())), (kind, Some(kind)));
        assert_eq!(level::read("a", &level::to_ron(&level)).draft(), Some(&level));
    }
}

#[test]
fn a_move_of_another_puzzle_is_refused() {
    for &kind in Kind::ALL {
        for other in Kind::ALL.iter().filter(|&&other| other != kind) {
            assert_eq!(kind.blank().apply(other.blank().moves()[0]), Err(IllegalMove::WrongPuzzle));
        }
    }
}

#[test]
fn a_sandbox_is_always_open_and_has_no_solution() {
    for &kind in Kind::ALL {
        let board = Edit::Script(Vec::new()).apply(&Level::new("", kind.blank())).board;
        assert!(board.is_sandbox() && board.status() == Status::Open);
        assert_eq!(solve(&board, &Limits::default()), Verdict::Unsolvable);
    }
}
