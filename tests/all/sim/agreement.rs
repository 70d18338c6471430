//! Beyond the positions: a throw's outcome and events agree with the plain model, in awkward caves too.

use std::fs;

use lodestone::{
    level,
    sim::{
        Puzzle,
        cave::{Cave, Cell, Event, Gravity, Grid, Height},
    },
};
use proptest::prelude::*;

use super::inputs;
use crate::{
    common::{
        arbitrary::{self, moves, picks, widths},
        cases, seeded, ticked,
    },
    mirror,
    model::{Position, judge},
};

fn assert_cave_agrees(mut cave: Cave, heights: Vec<Height>) {
    let (mut slow, mut model) = (cave.clone(), mirror::cave(&cave));
    for height in heights {
        let mut struck = model.clone();
        struck.strike(height.number());
        let mut loose = struck.loose_clusters();
        let outcome = cave.apply(height).unwrap();
        assert_eq!((ticked(&mut slow, height).0, &slow), (outcome, &cave));
        assert_eq!(outcome.several_loose, loose.len() > 1);
        loose.truncate(if model.together { usize::MAX } else { 1 });
        assert_eq!(
            (outcome.clusters_fell, outcome.tiles_fell),
            (loose.len(), loose.concat().len())
        );

        model.play(height.number());
        assert_eq!(mirror::cave(&cave), model);
        assert_eq!(cave.first_loose_tile().is_none(), model.loose_clusters().is_empty());
    }
}

/// The grid that a view would draw from a throw's events alone.
fn replayed(before: &Grid, events: &[Event]) -> Grid {
    let (mut grid, mut clusters) = (before.clone(), &Vec::new());
    for event in events {
        match event {
            Event::Broke(cell, _) => grid.set(*cell, None),
            Event::Loosened(loose) => {
                clusters = loose;
                loose.concat().into_iter().for_each(|cell| grid.set(cell, None));
            }
            Event::Landed { cluster, rows, .. } => {
                for &cell in &clusters[*cluster] {
                    let landing = Cell::new(cell.x, cell.y - rows);
                    assert_eq!(grid.get(landing), None, "two tiles share a cell");
                    grid.set(landing, before.get(cell));
                }
            }
            _ => {}
        }
    }
    grid
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn caves_agree_with_the_model(cave in arbitrary::cave(widths(), 1..12usize), picks in picks(40)) {
        let heights = moves(&cave, &picks);
        assert_cave_agrees(cave, heights);
    }

    #[test]
    fn a_fall_keeps_every_tile_and_each_clusters_shape(
        mut cave in arbitrary::cave(widths(), 1..12usize),
        picks in picks(12),
    ) {
        for height in moves(&cave, &picks) {
            let before = cave.grid().clone();
            let (_, events) = ticked(&mut cave, height);
            let broken = events.iter().filter(|event| matches!(event, Event::Broke(..))).count();
            prop_assert_eq!(cave.grid().tiles().count() + broken, before.tiles().count());
            prop_assert_eq!(cave.grid(), &replayed(&before, &events));
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    /// Throws eat in from the walls, so only a long game reaches the seams between words.
    #[test]
    fn wide_caves_agree_until_they_are_worn_away(
        cave in arbitrary::cave(prop_oneof![65..70usize, 129..140usize], 3..7usize),
        picks in prop::collection::vec(any::<prop::sample::Index>(), 500),
    ) {
        let soft: Vec<_> = cave.grid().rows().iter().map(|row| row.replace('#', "x")).collect();
        let soft = Cave::new(Grid::from_rows(&soft).unwrap()).with_gravity(cave.gravity());
        assert_cave_agrees(soft.with_goal(cave.goal().cloned()).unwrap(), moves(&cave, &picks));
    }

    /// In a tall cave, the way to the floor is too long to be found at the first try.
    #[test]
    fn tall_caves_agree_with_the_model(
        cave in arbitrary::cave(4..12usize, 100..300usize),
        picks in picks(200),
    ) {
        let heights = moves(&cave, &picks);
        assert_cave_agrees(cave, heights);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn both_gravities_agree_within_the_judges_promise(
        mut grid in arbitrary::grid(7, 7),
        picks in picks(20),
    ) {
        grid.settle();
        let mut together = Cave::new(grid);
        let mut judged = together.clone().with_gravity(Gravity::OnePerThrow);
        for height in moves(&together, &picks) {
            together.apply(height).unwrap();
            if judged.apply(height).unwrap().several_loose {
                break;
            }
            prop_assert_eq!(judged.grid(), together.grid());
        }
    }
}

#[test]
fn the_winding_caves_and_long_trains_of_the_benchmarks_agree_with_the_model() {
    let caves =
        inputs::CAVES.map(|(_, pattern)| [40, 70].map(|side| inputs::cave(pattern, side, 1_000)));
    for text in caves.concat().into_iter().chain([inputs::gears(300, 300)]) {
        assert_eq!(level::read("a", &text).level().unwrap().end().answer(), judge::answer(&text));
    }
}

#[test]
fn the_model_itself_answers_every_judge_case() {
    for case in cases() {
        let expected = fs::read_to_string(case.with_extension("out")).unwrap();
        let answer = judge::answer(&fs::read_to_string(&case).unwrap());
        assert_eq!(answer, expected.trim_end(), "{case:?}");
    }
}
