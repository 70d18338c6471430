//! Brings the board in the studio to a slide, and lets it settle for its picture.

use super::{ExportError, Still, Studio, slides::Slides};
use crate::{
    game::{
        playback::{Command, Speed, Timeline, Way},
        prelude::*,
        scene::{Explain, Slide, Teach},
    },
    sim::{Line, Move},
};

impl Studio {
    /// Puts the level of `slides` on the board, with `moves` to come.
    pub(super) fn open(
        &mut self,
        slides: &Slides,
        moves: &[Move],
        explain: bool,
    ) -> Result<(), ExportError> {
        // Confetti has no place in a still, nor in the first frame of a film.
        self.app.insert_resource(Speed::Instant).insert_resource(ReducedMotion(true));
        self.app.world_mut().resource_mut::<Explain>().runs.clone_from(&slides.runs);
        self.send(Command::open(slides.level.clone(), vec![Line::new(moves.into())]));
        self.send(Teach::Enable(explain));
        self.settle()
    }

    pub(super) fn go_to(&mut self, Still { number, step }: Still) -> Result<(), ExportError> {
        match step {
            None => self.send(Command::Timeline(Timeline::Seek(number))),
            Some(step) => self.send(Teach::Show { made: number - 1, step: step - 1 }),
        }
        self.settle()
    }

    /// A round can only be reached from the slide before it.
    pub(super) fn show(&mut self, slide: Slide) -> Result<(), ExportError> {
        if slide.lesson.is_some_and(|lesson| lesson.round.is_some()) {
            self.send(Teach::Step(Way::Forward));
            return self.settle();
        }
        self.go_to(Still { number: slide.number(), step: slide.lesson.map(|lesson| lesson.at + 1) })
    }
}
