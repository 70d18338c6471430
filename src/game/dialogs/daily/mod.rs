//! The daily level: today's, the streak, and a calendar of the days before.

mod calendar;

use bevy_egui::egui::{Ui, vec2};
use egui_phosphor::bold as icon;
use jiff::civil::Date;

use super::endless::par_of;
use crate::game::{
    navigation::{Go, OpenLevel, ToOpen, daily_difficulty},
    prelude::*,
    profile::{Clock, DayResult, Days, Origin, Records},
};

/// The calendar stays at the month that it was turned to, for someone who is catching up.
pub fn daily_ui(
    mut frame: DialogFrame,
    (clock, records): (Res<Clock>, Res<Records>),
    mut month: Local<Option<Date>>,
    mut commands: Commands,
    kit: UiKit,
) {
    let (today, days) = (clock.today(), &records.days);
    let month = month.get_or_insert(today.first_of_month());
    frame.show("daily", 440.0, |ui| {
        ui.label(kit.dim(say!(kit, "daily-text")));
        let plays_today = today_ui(ui, today, days, &mut commands, &kit).then_some(today);
        let clicked = kit.card_ui(ui, |ui| calendar::month_ui(ui, month, today, days, &kit));
        if let Some(day) = plays_today.or(clicked) {
            commands.write_message(Go::Open(ToOpen::Daily(day)));
        }
        ui.label(kit.strong(say!(kit, "daily-streak", days = days.streak(today)), 15.0));
        ui.label(kit.dim(say!(kit, "daily-streak-rule")));
    });
}

/// Returns whether today's level was asked for.
fn today_ui(ui: &mut Ui, today: Date, days: &Days, commands: &mut Commands, kit: &UiKit) -> bool {
    let is_won = days.result(today).is_some();
    let width = if is_won { (ui.available_width() - 8.0) / 2.0 } else { ui.available_width() };
    let row = ui.horizontal(|ui| {
        let play = ui.add_sized([width, 42.0], kit.choice(say!(kit, "daily-play"), !is_won));
        if is_won
            && kit.labelled_ui(ui, icon::COPY, say!(kit, "daily-copy"), vec2(width, 42.0)).clicked()
        {
            commands.run_system_cached_with(copy_result, today);
        }
        play.on_hover_text(par_of(daily_difficulty(today), kit)).clicked()
    });
    row.inner
}

/// Copies the result of the open daily level.
pub fn copy_daily_result(open: If<Res<OpenLevel>>, mut commands: Commands) {
    if let Origin::Daily(day, _) = open.origin {
        commands.run_system_cached_with(copy_result, day);
    }
}

fn copy_result(In(day): In<Date>, clock: Res<Clock>, records: Res<Records>, mut copier: Copier) {
    if let Some(line) = result_line(day, clock.today(), &records.days, &copier.notify.words) {
        let news = say!(copier.notify.words, "daily-copied");
        copier.copy(line, news);
    }
}

/// It holds no move. It names the version, since another has other levels.
fn result_line(day: Date, today: Date, days: &Days, words: &Words) -> Option<String> {
    let DayResult { stars, moves, par, .. } = days.result(day)?;
    let stars: String = (0..3).map(|star| if star < stars { '★' } else { '☆' }).collect();
    let (version, date) = (env!("CARGO_PKG_VERSION"), day.to_string());
    let streak = if day == today { days.streak(today) } else { 0 };
    Some(say!(
        words,
        "daily-result",
        version = version,
        date = date,
        stars = stars,
        moves = moves,
        par = par,
        streak = streak
    ))
}
