//! The catalogue, and its models as the game steps through them.

use lodestone::{
    lab::Mistake,
    level::Level,
    sim::{
        Board, Move, Puzzle,
        cave::{Cave, Gravity, Grid, Height, Side},
    },
};
use proptest::prelude::*;

use super::support::{cave, read};

fn pictures(mistake: Mistake, level: &Level) -> Vec<String> {
    mistake.boards(level).map(|board| board.to_string().replace('\n', " ")).collect()
}

#[test]
fn each_mistake_has_its_own_id_and_fits_one_puzzle() {
    let boards = [cave("x", "1").board, read("1\n00000000\n1\n1 1").board];
    for mistake in Mistake::ALL {
        assert_eq!(Mistake::from_id(mistake.id()), Some(mistake));
        assert_ne!(mistake.fits(&boards[0]), mistake.fits(&boards[1]));
    }
    assert_eq!(Mistake::from_id("off-by-one"), None);
}

#[test]
fn a_model_carries_its_own_position_from_move_to_move() {
    let level = cave("xx x. x. x.", "4 1");
    assert_eq!(pictures(Mistake::FallsOneRow, &level), [".. xx x. x.", ".. .. xx x."]);
}

#[test]
fn gems_and_iron_keep_their_kind() {
    let level = read(
        r##"Level(format: 1, title: "T", puzzle: Cave(rows: ["*#", "#.", "x."], moves: [2, 1]))"##,
    );
    assert_eq!(pictures(Mistake::FallsAgain, &level), ["*# #. x.", ".. *. ##"]);
}

#[test]
fn a_train_keeps_its_cranks_and_its_goal() {
    let level = read(
        r#"Level(format: 1, title: "T", puzzle: Gears(
            wheels: ["00100000", "00000001"], cranks: [1], goal: Top("?S"), moves: [(1, Ccw)]))"#,
    );
    assert_eq!(Mistake::RunsPastSlip.boards(&level).collect::<Vec<_>>(), [level.end()]);
    assert_eq!(pictures(Mistake::SameDirection, &level), ["01000000 00000010"]);
}

#[test]
fn boards_end_at_an_illegal_move_and_are_right_for_the_other_puzzle() {
    let level = cave("xx", "1").with_moves([1, 2, 1].map(|n| Move::Cave(Height::new(n))).into());
    assert!(Mistake::ALL.into_iter().all(|mistake| pictures(mistake, &level) == [".x"]));
}

#[test]
fn the_subtler_mistakes_show_on_small_inputs() {
    let lower_arm = cave("xxxxx x...x x...x xxx.x x...x x.xxx x.x.. x....", "8");
    assert_eq!(
        pictures(Mistake::FirstLedgeOnly, &lower_arm),
        ["..... x.... xxxxx xxx.x x...x x...x x...x x.xxx"]
    );
    let piece = cave("xxxx x..x ...x", "3");
    assert_eq!(pictures(Mistake::SomeNeighboursOnly, &piece), [".xxx x..x ...x"]);
    assert_eq!(pictures(Mistake::GroundedTooEarly, &cave("xx x. x.", "1")), ["xx x. .."]);
    let train = read("2\n00100000\n00000001\n1\n1 1");
    assert_eq!(pictures(Mistake::DirectionFlipped, &train), ["00010000 10000000"]);
}

#[test]
fn a_model_may_keep_directions_from_turn_to_turn() {
    let train = read("2\n10000000\n10000000\n2\n1 1\n2 -1");
    let expected = ["01000000 10000000", "00100000 00000001"];
    assert_eq!(pictures(Mistake::DirectionsKept, &train), expected);
}

#[test]
fn only_a_split_is_noticed_by_counting_clusters() {
    assert_eq!(pictures(Mistake::OnlyAfterSplit, &cave("x x x", "1")), ["x x ."]);
    assert_eq!(pictures(Mistake::OnlyAfterSplit, &cave("x x x", "2")), [". x x"]);
    assert_eq!(pictures(Mistake::NeverFalls, &cave("x x x", "2")), ["x . x"]);
}

fn any_cave() -> impl Strategy<Value = Level> {
    let rows = prop::collection::vec("[.x*#]{6}", 1..9);
    let rules = (any::<bool>(), any::<bool>());
    (rows, prop::collection::vec(0..9usize, 0..12), rules).prop_map(|(rows, ys, rules)| {
        let cave = Cave::new(Grid::from_rows(&rows).unwrap())
            .with_side(if rules.0 { Side::Left } else { Side::Right })
            .with_gravity(if rules.1 { Gravity::Together } else { Gravity::OnePerThrow });
        let moves = ys.into_iter().map(|y| Move::Cave(Height::from_y(y % rows.len())));
        Level::new("", Board::Cave(cave)).with_moves(moves.collect())
    })
}

proptest! {
    #[test]
    fn every_model_plays_any_cave_to_the_end(level in any_cave()) {
        for mistake in Mistake::ALL {
            prop_assert_eq!(mistake.boards(&level).count(), level.moves.len());
        }
    }

    /// One throw gives this mistake no room to show, so what is left is the models' own gravity.
    #[test]
    fn apart_from_its_mistake_a_model_follows_the_rules(mut level in any_cave()) {
        level.moves.truncate(1);
        let end = Mistake::SameSide.boards(&level).last().unwrap_or(level.board.clone());
        prop_assert_eq!(end.answer(), level.end().answer());
    }
}
