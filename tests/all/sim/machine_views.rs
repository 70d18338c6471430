//! What a machine tells a view: events, previews and explanations.

use lodestone::sim::{
    Puzzle,
    machine::{Cell, Contact, Event, Grid, Height, Machine, Placed, Step, WheelNumber},
    tiles,
};
use proptest::prelude::*;

use crate::common::{
    arbitrary::{self, moves, picks},
    machine, seeded, ticked,
};

/// What a view that follows nothing but events would show.
#[derive(Debug, PartialEq)]
struct Shown {
    tiles: Grid,
    wheels: Vec<Placed>,
    contacts: Vec<Contact>,
}

impl Shown {
    fn of(machine: &Machine) -> Self {
        Self {
            tiles: machine.tiles(),
            wheels: machine.wheels().into(),
            contacts: machine.contacts(),
        }
    }

    fn after(mut self, events: &[Event]) -> Self {
        let (mut before, mut clusters) = (self.tiles.clone(), &Vec::new());
        for event in events {
            match event {
                Event::Tiles(tiles::Event::Broke(cell, _)) => self.tiles.set(*cell, None),
                Event::Tiles(tiles::Event::Loosened(loose)) => {
                    clusters = loose;
                    loose.concat().into_iter().for_each(|cell| self.tiles.set(cell, None));
                }
                &Event::Tiles(tiles::Event::Landed { cluster, rows, .. }) => {
                    assert!(rows > 0, "a cluster that stays is not loosened");
                    for &cell in &clusters[cluster] {
                        self.tiles.set(Cell::new(cell.x, cell.y - rows), before.get(cell));
                    }
                }
                Event::Turned(train) => train.iter().for_each(|turning| {
                    let wheel = &mut self.wheels[turning.wheel.index()].wheel;
                    *wheel = wheel.turned(turning.direction.sign());
                }),
                Event::Pulled(pulls) => {
                    for pull in pulls {
                        pull.cells.iter().for_each(|&cell| self.tiles.set(cell, None));
                        for (&from, to) in pull.cells.iter().zip(pull.destination()) {
                            self.tiles.set(to, before.get(from));
                        }
                        for wheel in &pull.wheels {
                            let cell = &mut self.wheels[wheel.index()].cell;
                            *cell = pull.heading.step(*cell);
                        }
                    }
                    before = self.tiles.clone();
                }
                Event::Slipped(changed) | Event::Caught(changed) => {
                    self.contacts.retain(|old| changed.iter().all(|new| new.wheels != old.wheels));
                    self.contacts.extend(changed);
                }
                Event::Parted(ended) => self.contacts.retain(|contact| !ended.contains(contact)),
                Event::Met(made) => self.contacts.extend(made),
                &Event::Landed(wheel, cell) => self.wheels[wheel.index()].cell = cell,
                _ => {}
            }
        }
        self.contacts.sort_by_key(|contact| contact.wheels);
        self
    }
}

/// The name of a variant, or of the one that it wraps.
fn name(value: &impl std::fmt::Debug) -> String {
    let text = format!("{value:?}");
    text.trim_start_matches("Tiles(").chars().take_while(char::is_ascii_alphabetic).collect()
}

/// Wheel 1 carries 2, which carries 3 and then lets it drop beside wheel 4.
fn dropper() -> Machine {
    machine(".123 .#.. .#4.", "SSSSSSSS NNSNNNNN NNNNNNNN SSSSSSSS")
}

#[test]
fn a_throw_strikes_grips_turns_snaps_loosens_and_lands_in_that_order() {
    let tick = |events: &Vec<Event>| events.iter().map(name).collect::<Vec<_>>().join(" ");
    let told: Vec<_> = dropper().ticks(Height::new(3)).iter().map(tick).collect();
    let expected = "Thrown, Flew, Bounced Struck, Gripped, Turned, Slipped, Loosened Loosened Parted, \
                    Dropped, Dropped, Landed Landed Fused Met";
    assert_eq!(told.join(", "), expected);
}

#[test]
fn a_preview_names_what_turns_what_slips_and_where_the_load_lands() {
    let preview = dropper().preview(Height::new(3)).unwrap();
    let turning = preview.turning.iter().map(|t| {
        (t.wheel.number(), t.direction.sign(), t.depth, t.carried_by.map(WheelNumber::number))
    });
    assert!(turning.eq([(1, 1, 0, None), (2, -1, 1, Some(1)), (3, 1, 2, Some(2))]));
    assert!(preview.slipping.iter().map(|slip| slip.wheels).eq([[2, 3].map(WheelNumber::new)]));
    let load = &preview.loads[0];
    assert_eq!(
        (&*load.cells, &*load.wheels, load.rows),
        (&[Cell::new(3, 2)][..], &[WheelNumber::new(3)][..], 2)
    );
    assert_eq!(preview.after.rows(), [".12.", ".#..", ".#43"]);
}

#[test]
fn a_wheel_is_fixed_to_the_tiles_that_it_touches_and_not_to_wheels() {
    let fixings = [1, 2].map(|number| dropper().fixings(WheelNumber::new(number)));
    assert_eq!(fixings, [vec![Cell::new(1, 1)], vec![]]);
}

#[test]
fn an_explanation_goes_through_the_ticks_in_order_and_parts_clusters_at_a_slip() {
    let (steps, ticks) =
        (dropper().explain(Height::new(3)).unwrap(), dropper().ticks(Height::new(3)));
    let told = |step: &Step| {
        let done = ticks.iter().take_while(|tick| !tick.iter().any(|event| step.precedes(event)));
        format!("{} {}", name(step), done.count())
    };
    let expected = "Scan 2, Strike 3, Compare 3, Compare 3, Directions 4, Turn 5, LetGo 6, \
                    Support 7, Clusters 7, Loose 7, Gaps 7, Fall 9, Fuse 10";
    assert_eq!(steps.iter().map(told).collect::<Vec<_>>().join(", "), expected);
    let Step::Tiles(tiles::Step::Clusters(clusters)) = &steps[8] else { panic!("{steps:?}") };
    assert!(clusters.iter().map(Vec::len).eq([5, 1]));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn events_alone_draw_the_position_and_the_preview_and_explanation_agree_with_them(
        mut machine in prop_oneof![
            arbitrary::machine(1..8usize, 1..9usize, 20),
            arbitrary::magnetic(4..9usize, 4..9usize, 6),
        ],
        picks in picks(20),
    ) {
        for height in moves(&machine, &picks) {
            let (shown, preview) = (Shown::of(&machine), machine.preview(height).unwrap());
            let steps = machine.explain(height).unwrap();
            prop_assert!(machine.ticks(height).iter().all(|events| !events.is_empty()));
            let (outcome, events) = ticked(&mut machine, height);
            prop_assert_eq!(shown.after(&events), Shown::of(&machine));
            prop_assert!(machine.unsupported().is_empty());
            prop_assert_eq!((preview.outcome, &preview.after), (outcome, &machine));

            let loose = steps.iter().find_map(|step| match step {
                Step::Tiles(tiles::Step::Loose(loose)) => Some(loose.len()),
                _ => None,
            });
            prop_assert_eq!(loose.unwrap_or(0), preview.loads.len());
        }
    }
}
