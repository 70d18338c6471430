//! A train as one of two runs that are compared.

use std::{f32::consts::FRAC_PI_2, ops::Range};

use bevy_egui::egui::Color32;

use super::{
    layout::{PITCH, TrainLayout},
    lesson::TurnSteps,
};
use crate::{
    game::{
        prelude::*,
        puzzles::throwing::list_of_numbers,
        scene::{
            art::Sketcher,
            wheels::{Disc, Hub, WheelFace, wheel},
        },
        view::{Canvas, Diagram, Diagrammed, Fork, Framing, Member, Subject},
    },
    lab::{Judged, Parting, Worked, WorkedTurn},
    sim::{
        Puzzle,
        gears::{Chain, Gears, Turn, WheelNumber},
    },
};

/// Of a longer train, a turn shows so many wheels.
const MOST_WHEELS: usize = 5;
/// From the row of wheels before a turn to the row after it.
const DROP: f32 = 3.75;
/// In points. With less room between contacts, a verdict is only its sign.
const LEAST_WORDED: f32 = 58.0;

impl Diagrammed for Gears {
    fn diagram(&self, last: Option<&Chain>) -> Option<Box<dyn Diagram>> {
        let Some(&chain) = last else { return Some(Box::new(Still(self.clone()))) };
        let mut wheels: Vec<_> = self.wheels().collect();
        for (number, way) in chain.wheels() {
            wheels[number.index()] = wheels[number.index()].turned(-way.sign());
        }
        let before = Gears::new(&wheels).ok()?;
        let (worked, shown) = (WorkedTurn::right(&before, chain), around(chain.turn.wheel, self));
        Some(Box::new(Turned { trains: [before, self.clone()], worked, shown, marks: Vec::new() }))
    }

    fn fork(&self, turn: Turn, parting: &Parting) -> Option<Fork> {
        let (Worked::Turn(mistaken), mut after) = (&parting.worked, self.clone()) else {
            return None;
        };
        let worked = WorkedTurn::right(self, after.apply(turn).ok()?);
        let wrong = Self::within(&parting.wrong)?;
        let differs = |&number: &WheelNumber| after.wheel(number) != wrong.wheel(number);
        let mut marks: Vec<_> =
            (0..self.wheel_count()).map(WheelNumber::from_index).filter(differs).collect();
        marks.sort_by_key(|number| number.index().abs_diff(turn.wheel.index()));
        let misjudged = mistaken.judged.iter().filter(|it| it.grips != self.grips(it.left));
        let step = TurnSteps::new(self, turn)?
            .first_to_judge(&Vec::from_iter(misjudged.map(|it| it.left)));

        let shown = around(*marks.first()?, self);
        let right = Turned {
            trains: [self.clone(), after],
            worked,
            shown: shown.clone(),
            marks: Vec::new(),
        };
        let wrong = Turned {
            trains: [self.clone(), wrong.clone()],
            worked: mistaken.clone(),
            shown,
            marks,
        };
        Some(Fork { step, diagrams: [Box::new(right), Box::new(wrong)] })
    }
}

fn around(middle: WheelNumber, gears: &Gears) -> Range<usize> {
    let count = gears.wheel_count().min(MOST_WHEELS);
    let first = middle.index().saturating_sub(count / 2).min(gears.wheel_count() - count);
    first..first + count
}

fn paint_wheel(canvas: &Canvas, axle: Vec2, gears: &Gears, index: usize) {
    let (number, &Canvas { painter, stage, colours }) = (WheelNumber::from_index(index), canvas);
    let face = WheelFace { teeth: gears.wheel(number).unwrap_or_default(), hub: Hub::Numbered };
    let key = (face.teeth.bits(), Color32::from(colours.brass), Color32::from(colours.south));
    Sketcher::new(painter, stage.screen_from_world(axle), stage.scale())
        .draw_cached(key, |sketch| wheel(sketch, colours, face));
    canvas.write_if_legible(axle, number, 0.36, Paint::WHITE);
}

/// A train between turns, or with a step drawn over it.
struct Still(Gears);

impl Diagram for Still {
    fn framing(&self) -> Framing {
        TrainLayout::of(&self.0).framing(false)
    }

    fn subject(&self) -> Option<Subject> {
        Some(Subject::of(TrainLayout::of(&self.0).bay(0)))
    }

    fn paint(&self, canvas: &Canvas, _: &Words) {
        let layout = TrainLayout::of(&self.0);
        for index in layout.within(canvas.stage.visible()) {
            paint_wheel(canvas, layout.axle(index), &self.0, index);
        }
    }

    fn summary(&self, _: &Words) -> String {
        String::new()
    }
}

/// A turn in two rows: the wheels as they were judged, and as they end.
struct Turned {
    trains: [Gears; 2],
    worked: WorkedTurn,
    /// The indices of the wheels that are drawn.
    shown: Range<usize>,
    /// The wheels that end otherwise than in the right run.
    marks: Vec<WheelNumber>,
}

impl Turned {
    fn disc(&self, row: usize, number: WheelNumber) -> Option<Disc> {
        let place =
            self.shown.contains(&number.index()).then(|| number.index() - self.shown.start)?;
        Some(Disc { axle: vec2(place as f32 * PITCH, row as f32 * -DROP), radius: 1.0 })
    }

    fn middle(&self) -> f32 {
        (self.shown.len() - 1) as f32 * PITCH / 2.0
    }

    fn paint_verdict(&self, judged: &Judged, canvas: &Canvas, words: &Words) -> Option<()> {
        let pair = [judged.left, WheelNumber::new(judged.left.number() + 1)];
        let discs = [self.disc(0, pair[0])?, self.disc(0, pair[1])?];
        let [left, right] = [0, 1].map(|side| {
            discs[side].ring_tooth(canvas, judged.teeth[side]);
            self.trains[0].wheel(pair[side]).unwrap_or_default().pole(judged.teeth[side]).letter()
        });
        let colours = canvas.colours;
        let (sign, verdict, paints) = if judged.grips {
            ('≠', say!(words, "grips"), [colours.on_accent, colours.accent])
        } else {
            ('=', say!(words, "slips"), [colours.text, colours.button])
        };
        let is_roomy = canvas.stage.scale() * PITCH >= LEAST_WORDED * canvas.stage.grain;
        let text = if is_roomy { format!("{left}{sign}{right} {verdict}") } else { sign.into() };
        canvas.tag(discs[0].axle + vec2(PITCH / 2.0, -1.33), text, 0.26, paints);
        Some(())
    }
}

impl Diagram for Turned {
    fn framing(&self) -> Framing {
        let half = (self.middle() + 1.2).max(2.4);
        Framing::of(Rect::new(self.middle() - half, -DROP - 1.2, self.middle() + half, 1.8))
    }

    fn subject(&self) -> Option<Subject> {
        None
    }

    fn paint(&self, canvas: &Canvas, words: &Words) {
        let names = [say!(words, "run-before"), say!(words, "run-after")];
        for (row, (train, name)) in self.trains.iter().zip(names).enumerate() {
            canvas.write(
                vec2(self.middle(), 1.55 - row as f32 * DROP),
                name,
                0.26,
                canvas.colours.dim,
            );
            for index in self.shown.clone() {
                let disc = self.disc(row, WheelNumber::from_index(index));
                disc.inspect(|disc| paint_wheel(canvas, disc.axle, train, index));
            }
        }
        self.worked.judged.iter().for_each(|judged| _ = self.paint_verdict(judged, canvas, words));
        for &(number, way) in &self.worked.turned {
            self.disc(0, number).inspect(|disc| disc.paint_arrow(canvas, way, FRAC_PI_2));
        }
        self.marks
            .iter()
            .filter_map(|&number| self.disc(1, number))
            .for_each(|disc| disc.ring(canvas));
    }

    fn summary(&self, words: &Words) -> String {
        let mut turned: Vec<_> = self.worked.turned.iter().map(|(it, _)| it.number()).collect();
        turned.sort_unstable();
        let (count, which) = (turned.len(), list_of_numbers(turned.into_iter()));
        say!(words, "run-wheels", count = count, which = which, answer = self.trains[1].answer())
    }
}
