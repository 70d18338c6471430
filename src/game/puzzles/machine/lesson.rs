//! How each step of a throw at a machine is captioned and drawn in explain mode.

use bevy::math::{Rect, Vec2};

use super::{
    forecast::paint_letting_go,
    layout::{beside, disc_of, meeting, paint_turning},
};
use crate::{
    game::{
        base::{Words, say},
        puzzles::{
            throwing::{describe_throw_step, list_of_numbers, paint_throw_step},
            turning::describe_turn,
        },
        view::{Canvas, Moment, Steps, ticks_until},
    },
    sim::{
        Puzzle,
        machine::{Contact, Event, Machine, Step},
        tiles::{self, Height},
        wheel::Direction,
    },
};

pub struct MachineSteps {
    steps: Vec<Step>,
    before: Machine,
    ticks: Vec<Vec<Event>>,
}

impl MachineSteps {
    pub fn new(machine: &Machine, height: Height) -> Option<Self> {
        Some(Self {
            steps: machine.explain(height).ok()?,
            before: machine.clone(),
            ticks: machine.ticks(height),
        })
    }

    fn pole(&self, contact: Contact, side: usize) -> String {
        self.before.wheels()[contact.wheels[side].index()]
            .wheel
            .pole(contact.teeth[side])
            .letter()
            .into()
    }
}

impl Steps for MachineSteps {
    fn count(&self) -> usize {
        self.steps.len()
    }

    fn caption(&self, step: usize, words: &Words) -> String {
        match &self.steps[step] {
            Step::Tiles(tiles::Step::Clusters(all)) => {
                say!(words, "step-machine-clusters", count = all.len())
            }
            Step::Tiles(tiles::Step::Support(waves)) => {
                say!(words, "step-machine-support", count = waves.concat().len())
            }
            // A cluster may be off the floor and yet rest on a wheel, so a cave's words would be untrue.
            Step::Tiles(tiles::Step::Loose(loose)) => say!(
                words,
                "step-machine-loose",
                count = loose.len(),
                which = list_of_numbers(loose.iter().map(|index| index + 1))
            ),
            Step::Tiles(step) => describe_throw_step(step, words),
            &Step::Strike(wheel, way) => say!(
                words,
                "step-strike",
                number = wheel.number(),
                way = if way == Direction::Cw { "cw" } else { "ccw" }
            ),
            &Step::Compare(contact) => say!(
                words,
                "step-contact",
                one = contact.wheels[0].number(),
                other = contact.wheels[1].number(),
                one_pole = self.pole(contact, 0),
                other_pole = self.pole(contact, 1),
                contact = if contact.grips { "grip" } else { "slip" },
            ),
            Step::Directions(train) => {
                let turn = train
                    .first()
                    .map(|struck| describe_turn(struck.wheel, struck.direction, words));
                say!(
                    words,
                    "step-directions",
                    turn = turn.unwrap_or_default(),
                    count = train.len() - 1
                )
            }
            Step::Turn(train) => say!(words, "step-machine-turn", count = train.len()),
            Step::LetGo(contacts) => say!(words, "step-let-go", count = contacts.len()),
        }
    }

    fn line(&self, step: usize) -> usize {
        match &self.steps[step] {
            Step::Tiles(tiles::Step::Scan(..)) => 0,
            Step::Tiles(tiles::Step::Hit(_)) | Step::Strike(..) => 1,
            Step::Compare(_) => 2,
            Step::Directions(_) | Step::Turn(_) => 3,
            Step::LetGo(_) => 4,
            Step::Tiles(
                tiles::Step::Support(_) | tiles::Step::Clusters(_) | tiles::Step::Loose(_),
            ) => 5,
            Step::Tiles(tiles::Step::Gaps(_) | tiles::Step::Fall(_)) => 6,
            Step::Tiles(tiles::Step::Fuse) => 7,
        }
    }

    fn ticks(&self, step: usize) -> usize {
        ticks_until(&self.ticks, |event| self.steps[step].precedes(event))
    }

    fn paint(&self, step: usize, canvas: &Canvas, moment: Moment) -> Option<Rect> {
        let machine = &self.before;
        match &self.steps[step] {
            Step::Tiles(step) => {
                let of_tiles = self.steps.iter().filter_map(|step| {
                    if let Step::Tiles(step) = step { Some(step) } else { None }
                });
                paint_throw_step(canvas, step, of_tiles, moment.age);
            }
            &Step::Strike(wheel, way) => paint_turning(canvas, machine, wheel, way),
            &Step::Compare(contact) => {
                (0..2).for_each(|side| {
                    disc_of(machine, contact.wheels[side]).ring_tooth(canvas, contact.teeth[side])
                });
                let (sign, paints) = (
                    if contact.grips { "≠" } else { "=" },
                    [canvas.colours.on_accent, canvas.colours.accent],
                );
                canvas.tag(beside(machine, contact), sign, 0.22, paints);
                return Some(Rect::from_center_size(meeting(machine, contact), Vec2::splat(2.0)));
            }
            Step::Directions(train) | Step::Turn(train) => {
                train.iter().for_each(|turning| {
                    paint_turning(canvas, machine, turning.wheel, turning.direction)
                });
            }
            Step::LetGo(contacts) => {
                contacts.iter().for_each(|&contact| paint_letting_go(canvas, machine, contact))
            }
        }
        None
    }
}
