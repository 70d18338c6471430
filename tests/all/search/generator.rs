//! Endless levels.

use std::collections::HashSet;

use lodestone::{
    level,
    search::{Difficulty, Kind, generate, generate_on_threads, solve},
};

use super::{is_lively, untimed};

#[test]
fn each_difficulty_has_a_higher_par_than_the_one_before() {
    for pair in Difficulty::ALL.windows(2) {
        assert!(pair[0].par().end() < pair[1].par().start());
    }
    assert_eq!([0, 6].map(Difficulty::new), [None, None]);
}

#[test]
fn a_generated_level_is_sound_and_lively_and_has_the_par_of_its_difficulty() {
    for (kind, difficulty) in Kind::ALL.iter().flat_map(|&kind| Difficulty::ALL.map(|d| (kind, d)))
    {
        for seed in [0, 1, 2, u64::MAX] {
            let level = generate(kind, difficulty, seed);
            let reading = level::read(&level.title, &level::to_ron(&level));
            assert!(reading.faults().is_empty(), "{reading}");

            let par = solve(&level.board, &untimed()).solved().unwrap().len();
            assert!(level.solution().unwrap().len() == par && difficulty.par().contains(&par));
            let mut board = level.board.clone();
            assert!(level.moves.iter().any(|&mv| is_lively(&mut board, mv)), "{}", level.title);
        }
    }
}

#[test]
fn a_seed_gives_the_same_level_again_and_other_seeds_give_others() {
    for &kind in Kind::ALL {
        let level = |seed| generate(kind, Difficulty::ALL[2], seed);
        assert_eq!(level(7), level(7));
        let boards: HashSet<_> = (0..10).map(|seed| level(seed).board.to_string()).collect();
        assert_eq!(boards.len(), 10);
    }
}

#[test]
fn a_seed_gives_the_same_level_on_any_number_of_threads() {
    for &kind in Kind::ALL {
        for seed in 0..4 {
            let [one, two, seven] = [1, 2, 7]
                .map(|threads| generate_on_threads(kind, Difficulty::ALL[2], seed, threads));
            assert!(one == two && one == seven, "{}", one.title);
        }
    }
}
