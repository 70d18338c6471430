//! The daily level, its calendar and its streak.

use std::fs;

use jiff::{
    ToSpan,
    civil::{Date, date},
};
use lodestone::{
    game::{
        base::{Dialog, Screen},
        navigation::{Go, OpenLevel, ToOpen, daily_difficulty},
        profile::{Clock, DayResult, Days, Records},
    },
    search::{Kind, generate},
};

use super::rig::Rig;
use crate::common::{command::Desk, project};

const MONDAY: Date = date(2027, 5, 31);
const TUESDAY: Date = date(2027, 6, 1);

fn on(today: fn() -> Date, mut rig: Rig) -> Rig {
    rig.app.insert_resource(Clock(today));
    rig
}

fn win(rig: &mut Rig, day: Date) {
    rig.send(Go::Open(ToOpen::Daily(day)));
    rig.win();
}

fn won(stars: u8, moves: usize, on_the_day: bool) -> DayResult {
    DayResult { stars, moves, par: 4, on_the_day }
}

#[test]
fn the_week_grows_harder_from_monday_to_sunday() {
    let week = MONDAY.series(1.day()).take(8).map(|day| daily_difficulty(day).number());
    assert_eq!(Vec::from_iter(week), [2, 2, 3, 3, 4, 4, 5, 2]);
}

#[test]
fn the_date_is_the_seed_of_a_machine() {
    let mut panels = on(|| MONDAY, Rig::new()).with_panels();
    panels.click("Daily machine");
    panels.click("Play today's");
    let expected = generate(Kind::Machine, daily_difficulty(MONDAY), 20270531);
    assert_eq!(panels.state().playback().level().board, expected.board);
    assert!(panels.shows("31 May 2027") && panels.shows("DAILY MACHINE · MONDAY"));
}

#[test]
fn a_streak_counts_days_won_on_the_day_and_today_breaks_none_until_it_is_over() {
    let mut days = Days::default();
    for (day, on_the_day) in [(27, true), (28, false), (29, true), (30, true), (31, true)] {
        days.record(date(2027, 5, day), won(3, 4, on_the_day));
    }
    assert_eq!([MONDAY, TUESDAY, date(2027, 6, 2)].map(|today| days.streak(today)), [3, 3, 0]);
}

#[test]
fn a_later_win_betters_a_days_stars_and_leaves_it_in_the_streak() {
    let mut days = Days::default();
    for result in [won(1, 9, true), won(3, 4, false), won(2, 4, false)] {
        days.record(MONDAY, result);
    }
    assert_eq!(days.result(MONDAY), Some(won(3, 4, true)));
}

#[test]
fn a_past_day_is_played_from_the_calendar_for_stars_but_not_for_the_streak() {
    let mut panels = on(|| TUESDAY, Rig::new()).with_panels();
    panels.click("Daily machine");
    assert!(panels.shows("1 June 2027") && !panels.shows("2 June 2027"));
    panels.click("Previous month");
    panels.click("31 May 2027");
    panels.state_mut().win();
    panels.rest();
    let days = &panels.state().get::<Records>().days;
    assert_eq!((days.result(MONDAY).map(|it| it.stars), days.streak(TUESDAY)), (Some(3), 0));

    panels.click("Calendar");
    assert_eq!((panels.state().screen(), panels.state().dialog()), (Screen::Title, Dialog::Daily));
    assert!(panels.shows("31 May 2027") && panels.shows("No streak yet"));
}

#[test]
fn two_copies_keep_each_others_days_and_the_result_copies_without_its_moves() {
    let mut monday = on(|| MONDAY, Rig::new());
    let mut tuesday = on(|| TUESDAY, Rig::at(monday.desk.clone()));
    win(&mut monday, MONDAY);
    win(&mut tuesday, TUESDAY);
    let par = tuesday.playback().made();
    let mut panels = on(|| TUESDAY, tuesday.restarted()).with_panels();
    panels.click("Daily machine");
    let version = env!("CARGO_PKG_VERSION");
    assert_eq!(
        panels.copied_by("Copy result"),
        format!(
            "Lodestone {version} daily machine 2027-06-01: ★★★ {par} moves, par {par}, 2 days in a row"
        )
    );
}

#[test]
fn progress_of_format_3_opens_whole() {
    let saved = fs::read_to_string(project("tests/fixtures/progress-3/progress.ron")).unwrap();
    let mut rig = Rig::at(Desk::with(&[(".home/progress.ron", &saved)]).into());
    rig.send(Go::Open(ToOpen::Continue));
    let records = rig.get::<Records>();
    assert_eq!(records.days.result(MONDAY), Some(won(2, 5, true)));
    assert_eq!(
        records.endless_choice().map(|(kind, step)| (kind, step.number())),
        Some((Kind::Machine, 4))
    );
    assert!(format!("{:?}", rig.get::<OpenLevel>().origin).starts_with("Daily(2027-06-01"));
}
