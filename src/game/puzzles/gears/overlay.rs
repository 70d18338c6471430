//! What is written over a train: numbers, contacts and arrows. Also its thumbnail.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::{InMut, Res, Vec2};
use bevy_egui::egui::{self, Align2, Painter, Stroke, Ui};

use super::{
    layout::{PITCH, TrainLayout},
    wheels::shown,
};
use crate::{
    game::{
        base::{Colours, say},
        playback::{Playback, TickShare},
        scene::wheels::{LEAST_LETTERED, paint_flat_wheel},
        view::{Canvas, Stage},
        widgets::{Kit, bold},
    },
    sim::gears::{Chain, Gears, WheelNumber},
};

pub fn labels_ui(
    InMut(ui): InMut<Ui>,
    playback: Res<Playback>,
    share: Res<TickShare>,
    stage: Res<Stage>,
    kit: Kit,
) {
    let Some(gears) = shown(&playback, share.0) else { return };
    let (layout, colours, canvas) =
        (TrainLayout::of(gears), kit.colours(), Canvas::new(ui, &stage, &kit));
    let (grips, slips) = (say!(kit, "grips"), say!(kit, "slips"));
    let contact = |index: usize, at: Vec2| {
        let holds = gears.grips(WheelNumber::from_index(index));
        let (text, paint) =
            if holds { (&grips, colours.text) } else { (&slips, colours.dim.faded(0.8)) };
        canvas.write(at - Vec2::Y * 0.92, text, 0.125, paint);
    };
    for index in layout.within(stage.visible()) {
        canvas.write(layout.axle(index) - Vec2::Y * 1.3, index + 1, 0.16, colours.dim);
        if index + 1 < layout.count {
            contact(index, layout.contact(index));
        }
        if index > 0 && index % layout.per_row == 0 {
            contact(index - 1, layout.axle(index) - Vec2::X * PITCH / 2.0);
        }
    }
}

/// An arrow over each wheel of `chain`.
pub fn paint_arrows(canvas: &Canvas, layout: TrainLayout, chain: Chain) {
    for index in layout.within(canvas.stage.visible()) {
        if let Some(way) = chain.direction(WheelNumber::from_index(index)) {
            layout.disc(index).paint_arrow(canvas, way, FRAC_PI_2);
        }
    }
}

/// A flat picture of as many wheels as fit in `frame`, from the first that is marked.
pub fn paint_train(
    painter: &Painter,
    frame: egui::Rect,
    gears: &Gears,
    marks: &[WheelNumber],
    colours: &Colours,
) {
    let count = gears.wheel_count().min(8);
    let first = marks
        .first()
        .map_or(0, |wheel| wheel.index().saturating_sub(1))
        .min(gears.wheel_count() - count);
    let per_row = if count > 5 { count.div_ceil(2) } else { count };
    let grid = egui::vec2(per_row as f32, count.div_ceil(per_row) as f32);
    let pitch = (frame.size() / grid).min_elem().min(frame.height() * 0.7);
    for (place, wheel) in gears.wheels().skip(first).take(count).enumerate() {
        let number = WheelNumber::from_index(first + place);
        let spot = egui::vec2((place % per_row) as f32, (place / per_row) as f32);
        let (axle, radius) =
            (frame.center() + (spot - (grid - egui::Vec2::splat(1.0)) / 2.0) * pitch, pitch * 0.47);
        let metal = if gears.has_crank(number) { colours.brass } else { colours.steel };
        paint_flat_wheel(painter, axle, radius, wheel, metal, colours);
        if radius > LEAST_LETTERED {
            painter.text(
                axle,
                Align2::CENTER_CENTER,
                number,
                bold((radius * 0.45).round()),
                colours.on_pole.into(),
            );
        } else if gears.has_crank(number) {
            painter.circle_filled(axle, radius * 0.2, colours.on_pole);
        }
        if marks.contains(&number) {
            painter.circle_stroke(axle, radius * 1.04, Stroke::new(2.0, colours.danger));
        }
    }
}
