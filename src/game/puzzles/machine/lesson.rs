//! How each step of a throw at a machine is captioned and drawn in explain mode.

use std::ops::Range;

use super::{
    forecast::paint_letting_go,
    layout::{beside, disc_of, meeting, paint_turning},
    loads::{describe_jam, paint_destination, paint_jam, paint_load},
    magnets::{edge_of, toward},
};
use crate::{
    game::{
        prelude::*,
        puzzles::{
            throwing::{Telling, list_of_numbers, place_of_cell},
            turning::describe_turn,
        },
        scene::tiles::area_of,
        view::{Canvas, Explained, Moment, Steps, Subject, ticks_until},
    },
    sim::{
        Puzzle,
        machine::{Contact, Event, Jam, Machine, MagnetContact, Step},
        tiles::{self, Height},
        wheel::{Direction, WheelNumber},
    },
};

impl Explained for Machine {
    fn steps(&self, height: Height) -> Option<Box<dyn Steps>> {
        Some(Box::new(MachineSteps::new(self, height)?))
    }
}

struct MachineSteps {
    steps: Vec<Step>,
    /// The simulation's steps that each step shown stands for. A run of grips is shown as one.
    shown: Vec<Range<usize>>,
    /// Some load is pulled.
    pulls: bool,
    throw: Telling,
    before: Machine,
    ticks: Vec<Vec<Event>>,
}

impl MachineSteps {
    fn new(machine: &Machine, height: Height) -> Option<Self> {
        let steps = machine.explain(height).ok()?;
        let of_tiles = steps
            .iter()
            .filter_map(|step| if let Step::Tiles(step) = step { Some(step) } else { None });
        let grips = |step: &Step| matches!(step, Step::Compare(contact) if contact.grips);
        let mut end = 0;
        let runs = steps.chunk_by(|one, next| grips(one) && grips(next)).map(|run| {
            end += run.len();
            end - run.len()..end
        });
        // That no grip between wheels let go is not worth saying of a throw that moves a load.
        let pulls = steps.iter().any(|step| matches!(step, Step::Loads(_)));
        let is_idle = |run: &Range<usize>| pulls && steps[run.start] == Step::LetGo(Vec::new());
        Some(Self {
            shown: runs.filter(|run| !is_idle(run)).collect(),
            pulls,
            throw: Telling::new(machine.solids(), of_tiles),
            before: machine.clone(),
            ticks: machine.ticks(height),
            steps,
        })
    }

    fn step(&self, step: usize) -> &Step {
        &self.steps[self.shown[step].start]
    }

    /// Those that a step compares.
    fn contacts(&self, step: usize) -> impl Iterator<Item = Contact> {
        let steps = self.steps[self.shown[step].clone()].iter();
        steps.filter_map(
            |step| if let &Step::Compare(contact) = step { Some(contact) } else { None },
        )
    }

    /// A cluster may be off the floor and yet rest on a wheel, so a cave's words would be untrue.
    fn tell_loose(&self, words: &Words) -> String {
        let (falling, staying) = (self.throw.falling(), self.throw.staying());
        let which = list_of_numbers(falling.clone().map(|index| index + 1));
        let text = say!(words, "step-machine-loose", count = falling.len(), which = which);
        if staying.is_empty() {
            return text;
        }
        let which = list_of_numbers(staying.iter().map(|index| index + 1));
        format!(
            "{text} {}",
            say!(words, "step-machine-resting", count = staying.len(), which = which)
        )
    }

    fn tell_magnets(&self, contacts: &[MagnetContact], words: &Words) -> String {
        let &[contact] = contacts else {
            let grips = contacts.iter().filter(|contact| contact.grips).count();
            return say!(words, "step-magnets", count = contacts.len(), grips = grips);
        };
        let tooth = self.before.wheels()[contact.wheel.index()].wheel.pole(contact.tooth());
        say!(
            words,
            "step-magnet",
            number = contact.wheel.number(),
            tooth = tooth.letter().to_string(),
            pole = contact.pole.letter().to_string(),
            contact = if contact.grips { "grip" } else { "slip" },
        )
    }

    fn subject_of(&self, wheels: impl Iterator<Item = WheelNumber>) -> Option<Subject> {
        let mut places = wheels.map(|wheel| {
            Rect::from_center_size(disc_of(&self.before, wheel).axle, Vec2::splat(2.0))
        });
        let first = places.next()?;
        Some(Subject::of_step(places.fold(first, |all, one| all.union(one)), first))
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
        self.shown.len()
    }

    fn caption(&self, step: usize, words: &Words) -> String {
        match self.step(step) {
            Step::Tiles(tiles::Step::Clusters(all)) => {
                say!(words, "step-machine-clusters", count = all.len())
            }
            Step::Tiles(tiles::Step::Support(waves)) => {
                say!(words, "step-machine-support", count = waves.concat().len())
            }
            Step::Tiles(tiles::Step::Loose(_)) => self.tell_loose(words),
            Step::Tiles(step) => self.throw.caption(step, words),
            &Step::Strike(wheel, way) => say!(
                words,
                "step-strike",
                number = wheel.number(),
                way = if way == Direction::Cw { "cw" } else { "ccw" }
            ),
            Step::Compare(_) if self.shown[step].len() > 1 => {
                say!(words, "step-contacts", count = self.shown[step].len())
            }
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
            Step::Turn(train) if self.pulls => {
                say!(words, "step-turn-and-pull", count = train.len())
            }
            Step::Turn(train) => say!(words, "step-machine-turn", count = train.len()),
            Step::LetGo(contacts) => say!(words, "step-let-go", count = contacts.len()),
            Step::Release(contacts) => say!(words, "step-release", count = contacts.len()),
            Step::Magnets(contacts) => self.tell_magnets(contacts, words),
            Step::Loads(pulls) => {
                let way = format!("{:?}", pulls[0].heading);
                say!(words, "step-loads", count = pulls.len(), way = way)
            }
            Step::Jam(jam) => say!(words, "step-jam", why = describe_jam(jam.cause, words)),
        }
    }

    fn line(&self, step: usize) -> usize {
        match self.step(step) {
            Step::Tiles(tiles::Step::Scan(..)) => 0,
            Step::Tiles(tiles::Step::Hit(_)) | Step::Strike(..) => 1,
            Step::Compare(_) | Step::Directions(_) | Step::Magnets(_) => 2,
            Step::Loads(_) => 3,
            Step::Jam(_) => 4,
            Step::Turn(_) => 5,
            Step::LetGo(_) | Step::Release(_) => 6,
            Step::Tiles(
                tiles::Step::Support(_) | tiles::Step::Clusters(_) | tiles::Step::Loose(_),
            ) => 7,
            Step::Tiles(tiles::Step::Gaps(_) | tiles::Step::Fall(_)) => 8,
            Step::Tiles(tiles::Step::Fuse) => 9,
        }
    }

    fn ticks(&self, step: usize) -> usize {
        ticks_until(&self.ticks, |event| self.step(step).precedes(event))
    }

    fn subject(&self, step: usize) -> Subject {
        let of_wheels = match self.step(step) {
            Step::Tiles(step) => return self.throw.subject(step),
            &Step::Strike(wheel, _) => self.subject_of([wheel].into_iter()),
            Step::Compare(_) => {
                self.subject_of(self.contacts(step).flat_map(|contact| contact.wheels))
            }
            Step::Directions(train) | Step::Turn(train) => {
                self.subject_of(train.iter().map(|turning| turning.wheel))
            }
            Step::LetGo(contacts) => {
                self.subject_of(contacts.iter().flat_map(|contact| contact.wheels))
            }
            Step::Magnets(contacts) | Step::Release(contacts) => {
                self.subject_of(contacts.iter().map(|contact| contact.wheel))
            }
            Step::Loads(pulls) | Step::Jam(Jam { pulls, .. }) => {
                let loads = area_of(pulls.iter().flat_map(|pull| &pull.cells)).inflate(1.0);
                Some(Subject::of_step(loads, place_of_cell(pulls[0].grips[0].magnet)))
            }
        };
        of_wheels.unwrap_or_else(|| self.subject(step - 1))
    }

    fn paint(&self, step: usize, canvas: &Canvas, moment: Moment) {
        let machine = &self.before;
        match self.step(step) {
            Step::Tiles(step) => self.throw.paint(step, canvas, moment),
            &Step::Strike(wheel, way) => paint_turning(canvas, machine, wheel, way),
            Step::Compare(_) => {
                self.contacts(step).for_each(|contact| paint_compared(canvas, machine, contact))
            }
            Step::Directions(train) | Step::Turn(train) => {
                train.iter().for_each(|turning| {
                    paint_turning(canvas, machine, turning.wheel, turning.direction)
                });
            }
            Step::LetGo(contacts) => contacts
                .iter()
                .for_each(|&contact| paint_letting_go(canvas, meeting(machine, contact))),
            Step::Magnets(contacts) => {
                for &contact in contacts {
                    disc_of(machine, contact.wheel).ring_tooth(canvas, contact.tooth());
                    let beside =
                        edge_of(contact) + toward(contact.side).perp().abs() * vec2(0.42, -0.42);
                    paint_verdict(canvas, beside, contact.grips);
                }
            }
            Step::Loads(pulls) => {
                for pull in pulls {
                    paint_destination(canvas, pull);
                    paint_load(canvas, pull, canvas.colours.accent);
                }
            }
            Step::Jam(jam) => paint_jam(canvas, jam),
            Step::Release(contacts) => {
                contacts.iter().for_each(|&contact| paint_letting_go(canvas, edge_of(contact)))
            }
        }
    }
}

fn paint_compared(canvas: &Canvas, machine: &Machine, contact: Contact) {
    for (wheel, tooth) in contact.wheels.into_iter().zip(contact.teeth) {
        disc_of(machine, wheel).ring_tooth(canvas, tooth);
    }
    paint_verdict(canvas, beside(machine, contact), contact.grips);
}

fn paint_verdict(canvas: &Canvas, at: Vec2, grips: bool) {
    let paints = [canvas.colours.on_accent, canvas.colours.accent];
    canvas.tag(at, if grips { "≠" } else { "=" }, 0.22, paints);
}
