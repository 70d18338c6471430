//! What is written over a train: numbers, contacts and arrows. Also its thumbnail.

use std::f32::consts::FRAC_PI_2;

use bevy_egui::egui::{self, Align2, Painter, Stroke};

use super::{
    LAMP,
    layout::{PITCH, TrainLayout},
    tally::{paint_tally, plaque},
    wheels::shown,
};
use crate::{
    game::{
        playback::{Playback, TickShare},
        prelude::*,
        scene::wheels::{LEAST_LETTERED, paint_flat_wheel, pole_paint},
        view::{Canvas, Member, OverBoard, Stage, Viewer},
    },
    sim::{
        Puzzle, Status,
        gears::{Chain, Gears, Goal, WheelNumber},
        wheel::Pole,
    },
};

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::Labels, labels_ui);
}

fn labels_ui(
    pane: PaneOf<OverBoard>,
    playback: Res<Playback>,
    share: Res<TickShare>,
    stage: Res<Stage>,
    kit: UiKit,
) {
    let Some(gears) = shown(&playback, share.0) else { return };
    let (layout, colours, canvas) =
        (TrainLayout::of(gears), kit.colours(), Canvas::new(&pane, &stage, &kit));
    if gears.goal().is_none_or(Goal::counts_south) {
        paint_tally(&canvas, gears, &kit);
    }
    // An audience is shown which wheel the heading names.
    let latest = playback.committed().last().filter(|_| stage.viewer == Viewer::Audience);
    let named = latest.and_then(|&mv| Gears::move_within(mv)).map(|turn| turn.wheel.index());
    let (grips, slips) = (say!(kit, "grips"), say!(kit, "slips"));
    let contact = |index: usize, at: Vec2| {
        let holds = gears.grips(WheelNumber::from_index(index));
        let (text, paint) =
            if holds { (&grips, colours.text) } else { (&slips, colours.dim.faded(0.8)) };
        canvas.write(at - Vec2::Y * 0.92, text, 0.125, paint);
    };
    for index in layout.within(stage.visible()) {
        let under = layout.axle(index) - Vec2::Y * 1.3;
        if named == Some(index) {
            canvas.tag(under, index + 1, 0.16, [colours.on_accent, colours.accent]);
        } else {
            canvas.write(under, index + 1, 0.16, colours.dim);
        }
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

/// What a turn would do: the wheels that it carries, and the contacts, lamps and count that it changes.
pub fn paint_forecast(canvas: &Canvas, [gears, after]: [&Gears; 2], chain: Chain, words: &Words) {
    let (layout, colours) = (TrainLayout::of(gears), canvas.colours);
    paint_arrows(canvas, layout, chain);
    let paints = |gained| {
        if gained { [colours.on_accent, colours.accent] } else { [colours.text, colours.button] }
    };
    for index in layout.within(canvas.stage.visible()) {
        let wheel = WheelNumber::from_index(index);
        if index + 1 < layout.count && gears.grips(wheel) != after.grips(wheel) {
            let text = if after.grips(wheel) {
                say!(words, "will-grip")
            } else {
                say!(words, "will-slip")
            };
            canvas.tag(
                layout.contact(index) - Vec2::Y * 1.22,
                text,
                0.125,
                paints(after.grips(wheel)),
            );
        }
        if let Some(lamp) = after.lamp(wheel).filter(|&lamp| Some(lamp) != gears.lamp(wheel)) {
            let text =
                if lamp.lit { say!(words, "will-light") } else { say!(words, "will-go-out") };
            canvas.tag(layout.axle(index) + LAMP + Vec2::Y * 0.52, text, 0.125, paints(lamp.lit));
        }
    }
    if matches!(gears.goal(), Some(Goal::South(_))) && after.south_count() != gears.south_count() {
        let text = say!(words, "will-count", count = after.south_count());
        canvas.tag(
            plaque(layout) + Vec2::Y * 0.36,
            text,
            0.125,
            paints(after.status() == Status::Won),
        );
    }
}

/// One row of as many wheels as fit in `frame`, from the first that is marked, under what the goal asks.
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
    let pitch = (frame.width() / count as f32).min(frame.height() * 0.55);
    let (radius, sign) = (pitch * 0.49, (pitch * 0.2).clamp(2.5, 8.0));
    let middle = frame.center() + egui::vec2(0.0, sign);
    for (place, wheel) in gears.wheels().skip(first).take(count).enumerate() {
        let number = WheelNumber::from_index(first + place);
        let axle = middle + egui::vec2((place as f32 - (count - 1) as f32 / 2.0) * pitch, 0.0);
        paint_flat_wheel(
            painter,
            axle,
            radius,
            wheel,
            if gears.has_crank(number) { colours.brass } else { colours.steel },
            colours,
        );
        if radius > LEAST_LETTERED {
            painter.text(
                axle,
                Align2::CENTER_CENTER,
                number,
                bold((radius * 0.45).round()),
                colours.on_pole.into(),
            );
        }
        if gears.has_crank(number) && radius <= LEAST_LETTERED {
            let knob = axle + egui::vec2(0.0, radius * 0.38);
            painter.line_segment([axle, knob], Stroke::new(radius * 0.14, colours.on_pole));
            painter.circle_filled(knob, radius * 0.16, colours.on_pole);
        }
        if let Some(lamp) = gears.lamp(number) {
            let lamp_place = egui::Rect::from_center_size(
                axle - egui::vec2(0.0, radius + sign * 2.0),
                egui::Vec2::splat(sign * 2.0),
            );
            painter.rect_filled(
                lamp_place,
                if lamp.wants == Pole::S { sign } else { 0.0 },
                pole_paint(lamp.wants, colours),
            );
        }
        if marks.contains(&number) {
            painter.circle_stroke(axle, radius * 1.04, Stroke::new(2.0, colours.danger));
        }
    }
    if let Some(Goal::South(want)) = gears.goal() {
        let (at, text) = (middle - egui::vec2(0.0, radius + 2.0), format!("{want} S"));
        painter.text(
            at,
            Align2::CENTER_BOTTOM,
            text,
            bold((sign * 2.6).max(10.0)),
            colours.south.into(),
        );
    }
}
