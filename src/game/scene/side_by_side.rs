//! The right run and a mistaken one, on two cards that take the board's place.

use bevy_egui::egui::{self, Stroke, StrokeKind, Ui, UiBuilder, vec2};

use super::{Explain, Slide};
use crate::{
    game::{
        playback::Playback,
        prelude::*,
        view::{Canvas, Diagram, Diagrammed, Stage, Viewer},
    },
    sim::{Board, Puzzle},
};

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::Marks, both_runs_ui);
}

/// Marks the board's pane, in place of [`OverBoard`](crate::game::view::OverBoard), while runs are compared.
#[derive(Component, Clone, Copy, Default)]
pub enum RunsPane {
    #[default]
    Both,
    /// Only the diagram of the run at this index, with no words round it.
    One(usize),
}

fn both_runs_ui(
    pane: Single<(&mut Pane, &RunsPane)>,
    playback: Res<Playback>,
    explain: Res<Explain>,
    stage: Res<Stage>,
    kit: UiKit,
) {
    let ((mut ui, &shown), slide) = (pane.into_inner(), Slide::showing(&playback, &explain));
    // A wrong program has no ticks, so a move that is not taken in steps is shown made.
    let mut board = playback.board().clone();
    if let Some(mv) = playback.under_way().filter(|_| slide.lesson.is_none()) {
        board.clone_from(playback.history().position());
        board.apply(mv).ok();
    }
    let Some(cards) = RunCards::new(slide, &board) else { return };
    let ground = if kit.theme().bare { kit.colours().panel } else { kit.colours().night };
    ui.painter().rect_filled(stage.free.expand(1.0), 0.0, ground);
    match shown {
        RunsPane::Both => {
            let room = stage.fit.intersect(stage.free).shrink2(vec2(8.0, 4.0));
            cards.show(&mut ui, room, stage.grain, &kit)
        }
        RunsPane::One(run) => {
            ui.painter().rect_filled(stage.free.expand(1.0), 0.0, kit.colours().panel);
            cards.diagram_ui(&mut ui, run, stage.free.shrink(6.0), stage.grain, &kit);
        }
    }
}

/// What the two runs show on one slide. The right run has index 0.
pub struct RunCards<'a> {
    slide: Slide<'a>,
    /// What both show until they part.
    shared: Box<dyn Diagram>,
}

impl<'a> RunCards<'a> {
    /// `board` is the right position on `slide`.
    pub fn new(slide: Slide<'a>, board: &Board) -> Option<Self> {
        Some(Self {
            slide,
            shared: board.diagram(slide.outcome.filter(|_| slide.lesson.is_none()))?,
        })
    }

    pub fn diagram(&self, run: usize) -> &dyn Diagram {
        self.slide.fork().map_or(&*self.shared, |fork| &*fork.diagrams[run])
    }

    /// Beside each other, unless `room` is taller than it is wide. See [`Stage::grain`].
    pub fn show(&self, ui: &mut Ui, room: egui::Rect, grain: f32, kit: &UiKit) {
        let (Some(runs), colours) = (self.slide.runs, kit.colours()) else { return };
        let (first, second) = if room.width() >= room.height() {
            room.split_left_right_at_fraction(0.5)
        } else {
            room.split_top_bottom_at_fraction(0.5)
        };
        let size = (first.width() / 28.0).min(first.height() / 20.0).clamp(10.0, 22.0).round();
        for (run, (card, name)) in [first, second].into_iter().zip(runs.names(kit)).enumerate() {
            let (card, mut ui) = (card.shrink(3.0), ui.new_child(UiBuilder::new().id_salt(run)));
            let (ink, inside) = ([colours.text, colours.danger][run], card.shrink(size * 0.55));
            let edge = if self.slide.fork().is_some() && run == 1 { ink } else { colours.outline };
            ui.painter().rect(card, 8.0, colours.panel, Stroke::new(1.5, edge), StrokeKind::Inside);

            let line = vec2(inside.width(), size * 1.6);
            let name =
                set_to_fit(&ui, 7.0..=size + 1.0, line, |size| plain_text(&name, bold(size), ink));
            words_ui(&ui, inside.min, name);
            // A step has no summary, and needs the room.
            let rows =
                if self.slide.lesson.is_some() && self.slide.fork().is_none() { 0.0 } else { 2.6 };
            let foot = inside.with_min_y(inside.bottom() - size * rows);
            let summary = self.diagram(run).summary(kit);
            let job = |size| plain_text(&summary, regular(size), colours.text);
            words_ui(&ui, foot.min, set_to_fit(&ui, 7.0..=size, foot.size(), job));
            let picture = inside.with_min_y(inside.top() + line.y).with_max_y(foot.top());
            self.diagram_ui(&mut ui, run, picture, grain, kit);
        }
    }

    fn diagram_ui(&self, ui: &mut Ui, run: usize, room: egui::Rect, grain: f32, kit: &UiKit) {
        let lesson = self.slide.lesson.filter(|_| self.slide.fork().is_none());
        let mut stage = Stage::default();
        (stage.screen, stage.free, stage.fit) = (room, room, room);
        (stage.framing, stage.viewer, stage.grain) =
            (self.diagram(run).framing(), Viewer::Audience, grain);
        // Both look at the same place.
        stage.follow(lesson.map(|it| it.subject()).or(self.diagram(1).subject()));
        stage.glide(f32::INFINITY);
        // Numbers keep clear of the edge of what is free, which here would push them onto the board.
        if !stage.is_cropped() {
            stage.free = room.expand(16.0);
        }

        let painter = ui.painter_at(room);
        let canvas = Canvas { painter: &painter, stage: &stage, colours: kit.colours() };
        self.diagram(run).paint(&canvas, kit);
        lesson.inspect(|lesson| lesson.paint(&canvas, 1.0, kit));
    }
}
