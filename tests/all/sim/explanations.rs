//! Previews and explanations tell of the move that really happens.

use lodestone::sim::{
    Puzzle,
    cave::{Cell, Event, Height, Step},
    gears::{self, WheelNumber},
};
use proptest::prelude::*;

use crate::common::{
    arbitrary::{self, moves, picks, widths},
    cave, seeded, ticked,
};

#[test]
fn the_gap_that_stops_a_hook_is_under_its_inner_tile() {
    let hook = cave(
        "xxx.
         x.x.
         x.x.
         x..x
         x..x",
    );
    let steps = hook.explain(Height::new(4)).unwrap();
    let gaps = steps.iter().find_map(|(step, _)| match step {
        Step::Gaps(gaps) => Some(gaps.iter().map(|gap| (gap.under, gap.rows, gap.stops))),
        _ => None,
    });
    assert_eq!(
        gaps.unwrap().collect::<Vec<_>>(),
        [(Cell::new(2, 2), 2, false), (Cell::new(0, 4), 1, true), (Cell::new(1, 4), 4, false)]
    );
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_throw_is_foretold_and_explained_as_it_happens(
        mut cave in arbitrary::cave(widths(), 1..9usize),
        picks in picks(8),
    ) {
        for height in moves(&cave, &picks) {
            let (foretold, steps) = (cave.would_fall(height), cave.explain(height).unwrap());
            let (outcome, events) = ticked(&mut cave, height);
            let fell = events.iter().find_map(|event| match event {
                Event::Loosened(clusters) => Some(clusters.clone()),
                _ => None,
            });
            prop_assert_eq!(&foretold, &fell.unwrap_or_default());
            prop_assert_eq!(&steps.last().unwrap().1, cave.grid());

            let (mut clusters, mut gaps) = (Vec::new(), Vec::new());
            for (step, _) in steps {
                match step {
                    Step::Hit(hit) => prop_assert_eq!(hit, outcome.hit),
                    Step::Clusters(all) => clusters = all,
                    Step::Loose(chosen) => {
                        prop_assert!(chosen.iter().map(|&index| &clusters[index]).eq(&foretold));
                    }
                    Step::Gaps(all) => gaps = all,
                    Step::Fall(drops) => {
                        for (cells, rows) in foretold.iter().zip(drops) {
                            let own = gaps.iter().filter(|gap| cells.contains(&gap.under));
                            prop_assert_eq!(own.clone().map(|gap| gap.rows).min(), Some(rows));
                            prop_assert!(own.clone().all(|gap| gap.stops == (gap.rows == rows)));
                        }
                    }
                    _ => {}
                }
            }
        }
    }

    #[test]
    fn a_turn_is_foretold_and_explained_as_it_happens(
        mut train in arbitrary::gears(widths()),
        picks in picks(4),
    ) {
        for turn in moves(&train, &picks) {
            let before = train.clone();
            let steps: Vec<_> = before.explain(turn).unwrap().collect();
            let chain = train.apply(turn).unwrap();
            prop_assert_eq!(before.chain(turn), Ok(chain));
            prop_assert_eq!(&steps.last().unwrap().1, &train);

            let grips = steps.iter().filter(|step| matches!(step.0, gears::Step::Compare(_, true)));
            prop_assert_eq!(grips.count(), chain.carried());
            for (index, (was, is)) in before.wheels().zip(train.wheels()).enumerate() {
                let way = chain.direction(WheelNumber::from_index(index));
                prop_assert_eq!(was.turned(way.map_or(0, |way| way.sign())), is);
            }
        }
    }
}
