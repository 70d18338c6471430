//! What is written over a train: numbers, contacts, arrows and marks. Also its thumbnail.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::{InMut, Res, Vec2, vec2};
use bevy_egui::egui::{self, Align2, Painter, Shape, Stroke, Ui};

use super::{
    figures::pole_paint,
    layout::{Layout, PITCH, TOOTH_REACH, tooth_direction},
};
use crate::{
    game::{
        art::arc,
        look::{Colours, Kit, Paint, bold, say},
        playback::Playback,
        stage::Stage,
    },
    sim::{
        Board,
        gears::{Chain, Gears, Pole, Wheel, WheelNumber},
    },
};

pub fn overlay_ui(InMut(ui): InMut<Ui>, playback: Res<Playback>, stage: Res<Stage>, kit: Kit) {
    let Board::Gears(gears) = playback.history().position() else { return };
    let (layout, colours) = (Layout::of(gears), kit.colours());
    let (grips, slips) = (say!(kit, "grips"), say!(kit, "slips"));
    let contact = |index: usize, at: Vec2| {
        let holds = gears.grips(WheelNumber::from_index(index));
        let (text, paint) =
            if holds { (&grips, colours.text) } else { (&slips, colours.dim.faded(0.8)) };
        write(ui.painter(), &stage, at - Vec2::Y * 0.92, text, 0.125, paint);
    };
    for index in layout.within(stage.visible()) {
        write(
            ui.painter(),
            &stage,
            layout.axle(index) - Vec2::Y * 1.3,
            index + 1,
            0.16,
            colours.dim,
        );
        if index + 1 < layout.count {
            contact(index, layout.contact(index));
        }
        if index > 0 && index % layout.per_row == 0 {
            contact(index - 1, layout.axle(index) - Vec2::X * PITCH / 2.0);
        }
    }
}

/// Text about `size` world units high, but never too small to read.
pub(super) fn write(
    painter: &Painter,
    stage: &Stage,
    at: Vec2,
    text: impl ToString,
    size: f32,
    paint: Paint,
) {
    let font = bold((size * stage.scale()).max(10.0).round());
    painter.text(stage.screen_from_world(at), Align2::CENTER_CENTER, text, font, paint.into());
}

/// An arrow over each wheel of `chain`.
pub(super) fn paint_arrows(
    painter: &Painter,
    stage: &Stage,
    layout: Layout,
    chain: Chain,
    colours: &Colours,
) {
    for index in layout.within(stage.visible()) {
        let Some(way) = chain.direction(WheelNumber::from_index(index)) else { continue };
        let (axle, sweep) = (layout.axle(index), way.sign() as f32 * 0.42);
        let on_screen = |point| stage.screen_from_world(point);
        let shaft = arc(axle, 1.18, FRAC_PI_2 + sweep, FRAC_PI_2 - sweep * 0.85).map(on_screen);
        painter
            .add(Shape::line(shaft.collect(), Stroke::new(stage.scale() * 0.04, colours.accent)));
        let head = [(1.18, 1.12), (1.27, 0.8), (1.09, 0.8)].map(|(radius, along)| {
            on_screen(axle + Vec2::from_angle(FRAC_PI_2 - sweep * along) * radius)
        });
        painter.add(Shape::convex_polygon(head.into(), colours.accent, Stroke::NONE));
    }
}

/// Rings one tooth.
pub(super) fn ring_tooth(painter: &Painter, stage: &Stage, axle: Vec2, tooth: usize, paint: Paint) {
    let centre = stage.screen_from_world(axle + tooth_direction(tooth) * TOOTH_REACH);
    painter.circle_stroke(centre, stage.scale() * 0.22, Stroke::new(stage.scale() * 0.04, paint));
}

/// Rings the wheels that are wrong in some way.
pub fn paint_marks(
    painter: &Painter,
    stage: &Stage,
    gears: &Gears,
    wheels: &[WheelNumber],
    colours: &Colours,
) {
    for wheel in wheels {
        let centre = stage.screen_from_world(Layout::of(gears).axle(wheel.index()));
        painter.circle_stroke(centre, stage.scale() * 1.06, Stroke::new(3.0, colours.danger));
    }
}

/// A flat picture of as many wheels as fit in `frame`, from the first that is marked.
pub fn paint_thumbnail(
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
        for tooth in 0..Wheel::TEETH {
            let (pole, outward) =
                (wheel.pole(tooth), tooth_direction(tooth) * vec2(1.0, -1.0) * radius * 0.8);
            let rect = egui::Rect::from_center_size(
                axle + egui::vec2(outward.x, outward.y),
                egui::Vec2::splat(radius * 0.38),
            );
            painter.rect_filled(
                rect,
                if pole == Pole::S { radius } else { 0.0 },
                pole_paint(pole, colours),
            );
            if radius > 26.0 {
                painter.text(
                    rect.center(),
                    Align2::CENTER_CENTER,
                    pole.letter(),
                    bold((radius * 0.28).round()),
                    colours.on_pole.into(),
                );
            }
        }
        painter.circle_filled(
            axle,
            radius * 0.6,
            if gears.has_crank(number) { colours.brass } else { colours.steel },
        );
        if radius > 26.0 {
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
