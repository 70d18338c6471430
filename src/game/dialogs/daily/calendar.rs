//! A month of days, each with its stars.

use bevy_egui::egui::{Align, Align2, Label, Layout, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};
use egui_phosphor::bold as icon;
use jiff::{ToSpan, civil::Date};

use crate::game::{
    prelude::*,
    profile::{DayResult, Days},
};

const GAP: f32 = 4.0;
const DAY_HEIGHT: f32 = 40.0;

/// `first` is the first day of the month. Returns the day that was clicked.
pub fn month_ui(
    ui: &mut Ui,
    first: &mut Date,
    today: Date,
    days: &Days,
    kit: &UiKit,
) -> Option<Date> {
    heading_ui(ui, first, today, kit);
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    let size = vec2(((ui.available_width() - 6.0 * GAP) / 7.0).floor(), DAY_HEIGHT);
    ui.horizontal(|ui| {
        for weekday in 1..=7 {
            ui.add_sized(
                [size.x, 16.0],
                Label::new(kit.kicker(say!(kit, "weekday-short", weekday = weekday))),
            );
        }
    });
    // Every month gets six weeks, so that the buttons hold still while the months are turned.
    let monday = first.saturating_sub(first.weekday().to_monday_zero_offset().days());
    let (mut dates, mut clicked) = (monday.series(1.day()), None);
    for _ in 0..6 {
        ui.horizontal(|ui| {
            for day in dates.by_ref().take(7) {
                if day.month() != first.month() {
                    ui.allocate_space(size);
                } else if day_ui(ui, size, day, today, days.result(day), kit) {
                    clicked = Some(day);
                }
            }
        });
    }
    clicked
}

fn heading_ui(ui: &mut Ui, first: &mut Date, today: Date, kit: &UiKit) {
    ui.horizontal(|ui| {
        ui.set_min_height(34.0);
        ui.label(kit.strong(say!(kit, "month", year = first.year(), month = first.month()), 16.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let later =
                |ui: &mut Ui| kit.icon_ui(ui, icon::CARET_RIGHT, &say!(kit, "month-next"), false);
            if ui.add_enabled_ui(first.last_of_month() < today, later).inner.clicked() {
                *first = first.saturating_add(1.month());
            }
            if kit.icon_ui(ui, icon::CARET_LEFT, &say!(kit, "month-previous"), false).clicked() {
                *first = first.saturating_sub(1.month());
            }
        });
    });
}

/// A day that was won on the day is tinted, and today has a ring. Returns whether it was clicked.
fn day_ui(
    ui: &mut Ui,
    size: Vec2,
    day: Date,
    today: Date,
    result: Option<DayResult>,
    kit: &UiKit,
) -> bool {
    let (colours, has_come) = (kit.colours(), day <= today);
    let (rect, response) =
        ui.allocate_exact_size(size, if has_come { Sense::click() } else { Sense::hover() });
    let (number, font) = (day.day().to_string(), bold(13.5));
    if !has_come {
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            number,
            font,
            colours.dim.faded(0.5).into(),
        );
        return false;
    }
    let tint = if result.is_some_and(|result| result.on_the_day) { 0.24 } else { 0.0 };
    let fill = colours
        .panel
        .mix(colours.accent, tint)
        .mix(colours.text, if response.hovered() { 0.14 } else { 0.0 });
    let edge = match (response.has_focus(), day == today) {
        (true, _) => Stroke::new(2.0, colours.text),
        (false, true) => Stroke::new(2.0, colours.accent),
        (false, false) => Stroke::new(1.0, colours.outline),
    };
    ui.painter().rect(rect, 8.0, fill, edge, StrokeKind::Inside);
    let raised = vec2(0.0, if result.is_some() { 7.0 } else { 0.0 });
    ui.painter().text(
        rect.center() - raised,
        Align2::CENTER_CENTER,
        number,
        font,
        colours.text.into(),
    );
    if let Some(result) = result {
        let row =
            Align2::CENTER_CENTER.anchor_size(rect.center() + vec2(0.0, 9.0), vec2(36.0, 11.0));
        kit.paint_stars(ui.painter(), row, result.stars);
    }
    let name = say!(kit, "date", year = day.year(), month = day.month(), day = day.day());
    named(response, &name).clicked()
}
