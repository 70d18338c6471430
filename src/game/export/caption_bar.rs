//! The only panel of an export: a bar that says which move this is, and its caption.

use bevy::prelude::{InMut, Res, Resource, World};
use bevy_egui::egui::{Align2, Frame, Label, Panel, RichText, Sense, Ui, vec2};

use crate::{
    game::{
        base::say,
        playback::Playback,
        scene::{Explain, annotate, caption},
        view::{Canvas, Marks, Stage},
        widgets::{Kit, Panels, bold, clipped, dress},
    },
    sim::Status,
};

/// The least size of a frame in points. Text grows with the frame.
const POINTS: [f32; 2] = [560.0, 360.0];

#[derive(Resource, Default)]
pub struct CaptionBar {
    pub size: [u32; 2],
    /// The bar has room for captions.
    pub tall: bool,
    /// A number and a heading, in place of the move's own.
    pub heading: Option<(usize, String)>,
    pub marks: Marks,
}

pub fn film_ui(ui: &mut Ui, world: &mut World) {
    let CaptionBar { size, tall, .. } = *world.resource::<CaptionBar>();
    ui.ctx().set_zoom_factor((size[0] as f32 / POINTS[0]).min(size[1] as f32 / POINTS[1]));
    if world.run(dress, ui.ctx()) != Some(true) {
        return;
    }
    let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(vec2(12.0, 7.0));
    let bar = Panel::bottom("slate")
        .exact_size(if tall { 76.0 } else { 38.0 })
        .resizable(false)
        .show_separator_line(false);
    bar.frame(frame).show(ui, |ui| world.show(ui, bar_ui));
    let mut board = annotate(ui, world, [8.0, 0.0]);
    world.show(&mut board, marks_ui);
}

fn bar_ui(
    InMut(ui): InMut<Ui>,
    bar: Res<CaptionBar>,
    playback: Res<Playback>,
    explain: Res<Explain>,
    kit: Kit,
) {
    let number =
        explain.lesson.as_ref().map_or(playback.committed().len(), |lesson| lesson.made + 1);
    let outcome = number
        .checked_sub(1)
        .map(|index| playback.view().describe_move(&playback.history().outcomes()[index], &kit));
    let [heading, result] = outcome.unwrap_or_else(|| {
        [clipped(playback.level().title_in(kit.tag()), 200).into(), String::new()]
    });
    let (number, heading) = bar.heading.clone().unwrap_or((number, heading));
    let badge = explain
        .lesson
        .as_ref()
        .map_or(number.to_string(), |lesson| format!("{number}.{}", lesson.at + 1));

    ui.spacing_mut().item_spacing.y = 3.0;
    ui.horizontal(|ui| {
        let (rect, _) =
            ui.allocate_exact_size(vec2(15.0 + 9.0 * badge.len() as f32, 24.0), Sense::hover());
        ui.painter().rect_filled(rect, 12.0, kit.colours().accent);
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            badge,
            bold(14.0),
            kit.colours().on_accent.into(),
        );
        ui.add(Label::new(kit.strong(heading, 15.0)).truncate());
        if playback.under_way().is_none() && explain.lesson.is_none() {
            ui.label(kit.dim(result));
            if playback.status() == Status::Won && bar.heading.is_none() {
                ui.label(kit.strong(say!(kit, "won"), 15.0).color(kit.colours().accent));
            }
        }
    });

    if let Some(text) = caption(&playback, &explain, &kit) {
        ui.add(Label::new(RichText::new(text).size(14.0).color(kit.colours().text)).wrap());
    }
}

fn marks_ui(
    InMut(ui): InMut<Ui>,
    bar: Res<CaptionBar>,
    playback: Res<Playback>,
    stage: Res<Stage>,
    kit: Kit,
) {
    playback.view().paint_marks(&Canvas::new(ui, &stage, &kit), playback.board(), &bar.marks);
}
