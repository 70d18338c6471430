//! The journey: its path, its map, its ending, and the tallies of Endless.

use std::fs;

use bevy::prelude::{Messages, Vec2};
use bevy_egui::{egui, egui::Key};
use lodestone::{
    game::{
        base::{Action, Dialog, KeepAwake, Language, Screen},
        mine::{MinePlan, Spot},
        navigation::{Go, ToOpen},
        profile::{Journey, Library, Records},
    },
    search::Difficulty,
    sim::{Kind, Outcome, Puzzle, machine},
};

use super::{
    CARRIED, TOWER,
    rig::{FRAME, Panels, Rig},
};
use crate::common::{command::Desk, project};

fn title(rig: &Rig) -> &str {
    &rig.playback().level().title
}

fn journey(rig: &Rig) -> std::sync::Arc<Journey> {
    rig.get::<Library>().journey.clone()
}

fn go_to(rig: &mut Rig, stop: usize) {
    rig.send(Go::Open(ToOpen::Level(journey(rig).stops[stop].origin.clone())));
}

fn on_the_map(mut rig: Rig) -> Panels {
    rig.send(Go::Map);
    rig.with_panels()
}

fn press(panels: &mut Panels, keys: &[Key]) {
    for &key in keys {
        panels.key_press(key);
        panels.rest();
    }
}

/// How many of the next 1,000 frames ask not to sleep.
fn restless_frames(rig: &mut Rig) -> usize {
    let stirs = |_: &usize| {
        rig.app.world_mut().resource_mut::<Messages<KeepAwake>>().clear();
        rig.frame(FRAME);
        !rig.get::<Messages<KeepAwake>>().is_empty()
    };
    (0..1000).take_while(stirs).count()
}

fn at_home(progress: &str) -> Rig {
    Rig::at(Desk::with(&[(".home/progress.ron", progress)]).into())
}

#[test]
fn the_path_is_about_fifty_levels_with_a_drop_by_a_slip_in_ten_and_a_magnet_in_thirty() {
    let journey = journey(&Rig::new());
    let first = |does: fn(machine::Outcome) -> bool| {
        journey.path().iter().position(|stop| {
            let mut board = stop.level.board.clone();
            let mut outcomes = stop.level.moves.iter().map(|&mv| board.apply(mv).unwrap());
            outcomes.any(|outcome| matches!(outcome, Outcome::Machine(throw) if does(throw)))
        })
    };
    assert!((48..=54).contains(&journey.path().len()));
    assert!(first(machine::Outcome::let_go).unwrap() < 10);
    assert!(first(|throw| throw.pulled > 0).unwrap() < 30);
    for &kind in Kind::ALL {
        assert!(journey.path()[..10].iter().any(|stop| stop.level.board.kind() == kind));
    }
}

#[test]
fn every_chapter_of_the_campaign_is_in_the_mine() {
    let rig = Rig::new();
    let shelves = rig.get::<Library>().shelves.iter().filter(|shelf| shelf.is_on_the_map());
    assert_eq!(shelves.flat_map(|it| it.pack.all_entries()).count(), journey(&rig).stops.len());
}

#[test]
fn next_keeps_to_a_side_chamber_and_at_its_end_goes_back_to_the_map() {
    let mut rig = Rig::new();
    let journey = journey(&rig);
    for chapter in journey.chapters.iter().filter(|chapter| chapter.is_side) {
        go_to(&mut rig, chapter.stops.start);
        for stop in &journey.stops[chapter.stops.clone()] {
            assert_eq!((rig.screen(), title(&rig)), (Screen::Play, &*stop.level.title));
            rig.win();
            assert_eq!(rig.stars(), 3, "{}", stop.level.title);
            rig.assert_in_step();
            rig.send(Action::Confirm);
        }
        assert_eq!(rig.screen(), Screen::Map);
    }
}

#[test]
fn continue_finds_a_level_whose_file_has_moved_since_either_release() {
    for (format, path, wanted) in [
        (1, "1-caves/2-coming-down/08-palm-tree.ron", "Palm Tree"),
        (1, "2-gears/1-grip-and-slip/05-overshoot.ron", "Overshoot"),
        (2, "4-machines/2-letting-go/06-the-derrick.ron", "The Derrick"),
        (2, "4-machines/5-set-in-advance/25-raising-the-lodestone.ron", "Two Drums"),
    ] {
        let mut rig = at_home(&format!("(format: {format}, last: Some(BuiltIn({path:?})))"));
        rig.send(Go::Open(ToOpen::Continue));
        assert_eq!(title(&rig), wanted);
    }
}

#[test]
fn enter_alone_leads_down_the_path_past_the_side_chambers_to_the_ending() {
    let mut rig = Rig::new();
    let journey = journey(&rig);
    for chapter in journey.chapters.iter().filter(|chapter| !chapter.is_side) {
        assert_ne!(rig.screen(), Screen::Play, "the map comes between chapters");
        rig.send(Action::Confirm);
        for stop in &journey.stops[chapter.stops.clone()] {
            assert_eq!((rig.screen(), title(&rig)), (Screen::Play, &*stop.level.title));
            rig.win();
            assert_eq!(rig.stars(), 3, "{}", stop.level.title);
            rig.assert_in_step();
            rig.send(Action::Confirm);
        }
    }
    assert_eq!(rig.screen(), Screen::Ending);
}

#[test]
fn a_chamber_is_lit_once_and_then_the_map_sleeps() {
    for (reduced, frames) in [(false, 100..200), (true, 0..2)] {
        let mut rig = Rig::new();
        rig.settings().reduced_motion = reduced;
        for stop in [3, 0, 2, 1] {
            go_to(&mut rig, stop);
            rig.win();
        }
        rig.send(Go::Open(ToOpen::Next));
        assert!(frames.contains(&restless_frames(&mut rig)));
        let mut panels = rig.with_panels();
        assert!(panels.shows("Taking Turns is complete") && panels.shows("GRIP AND SLIP · 1"));
        panels.rest();
        assert!(!panels.ctx.has_requested_repaint() && restless_frames(panels.state_mut()) == 0);

        go_to(panels.state_mut(), 3);
        panels.state_mut().send(Go::Open(ToOpen::Next));
        assert_eq!((panels.state().screen(), title(panels.state())), (Screen::Play, "First Turn"));
    }
}

#[test]
fn the_arrows_can_reach_every_level_and_the_vault() {
    let journey = journey(&Rig::new());
    for width in [15.6, 17.8, 30.0] {
        let (plan, mut reached) = (MinePlan::new(&journey, width), vec![Spot::Stop(0)]);
        for next in 0..=journey.stops.len() {
            for spot in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]
                .map(|way| plan.beyond(reached[next], way))
            {
                reached.extend(spot.filter(|spot| !reached.contains(spot)));
            }
        }
        assert!(reached.contains(&Spot::Vault));
        for (index, room) in plan.chambers.iter().enumerate() {
            assert!(room.min.x > -width / 2.0 && room.max.x < width / 2.0);
            assert!(plan.chambers[..index].iter().all(|other| other.intersect(*room).is_empty()));
        }
    }
}

#[test]
fn keys_choose_a_level_that_is_not_locked_and_keep_it_in_view_in_any_window() {
    for size in [[1280.0, 720.0], [640.0, 400.0]] {
        let mut panels = on_the_map(Rig::new());
        panels.set_size(size.into());
        panels.rest();
        press(&mut panels, &[Key::ArrowDown; 15]);
        assert!(panels.shows("Win the last level"));
        press(&mut panels, &[Key::ArrowUp]);
        let last = journey(panels.state()).path().last().unwrap().level.title.clone();
        let tile = panels.button(&last);
        assert!(tile.top() > 0.0 && tile.bottom() < size[1] - 58.0, "{tile:?}");
        press(&mut panels, &[Key::Enter]);
        assert_eq!(title(panels.state()), last);
    }
}

#[test]
fn dragging_a_level_scrolls_the_map_and_does_not_open_it() {
    let mut panels = on_the_map(Rig::new());
    let from = panels.button("Opposites Attract").center();
    panels.drag(from, from - egui::vec2(0.0, 300.0));
    assert!(panels.button("Opposites Attract").center().y < from.y - 250.0);
    assert_eq!(panels.state().screen(), Screen::Map);
}

#[test]
fn up_from_the_top_row_reaches_the_buttons_and_down_comes_back() {
    let mut panels = on_the_map(Rig::new());
    press(&mut panels, &[Key::ArrowUp, Key::ArrowDown, Key::ArrowRight]);
    assert!(panels.shows("TAKING TURNS · 2"));
    press(&mut panels, &[Key::ArrowUp, Key::ArrowRight, Key::Enter]);
    assert!(panels.state().dialog() == Dialog::Packs);
}

#[test]
fn an_attempt_in_progress_is_told_of_and_continued() {
    let mut rig = Rig::new();
    go_to(&mut rig, 2);
    rig.play("1");
    let mut panels = on_the_map(rig.restarted());
    assert!(panels.shows("1 move made"));
    panels.hover_at(panels.place_of("First Turn"));
    panels.rest();
    assert!(panels.shows("GRIP AND SLIP · 1") && !panels.shows("1 move made"));
    panels.hover_at(egui::pos2(640.0, 700.0));
    panels.rest();
    panels.click("Continue");
    assert_eq!(panels.state().made(), "1");
}

#[test]
fn the_way_back_is_the_picker_for_the_gallery_and_a_pack_and_otherwise_the_map() {
    let mut panels = on_the_map(Rig::at(Desk::with(&[("pack/1.ron", TOWER)]).into()));
    panels.click("Back");
    panels.click("Learn the algorithms");
    panels.click("Gallery");
    panels.state_mut().send(Go::Open(ToOpen::Continue));
    panels.rest();
    panels.click("Skip");
    panels.click("Levels");
    assert_eq!(panels.state().screen(), Screen::Levels);

    let pack = panels.state().desk.path("pack");
    for go in [Go::Open(ToOpen::Path(pack)), Go::Map] {
        panels.state_mut().send(go);
    }
    panels.rest();
    for button in ["My packs", "pack", "Tower", "Levels", "Tower"] {
        panels.click(button);
    }
    panels.state_mut().open(CARRIED);
    panels.rest();
    panels.click("Map");
    assert_eq!(panels.state().screen(), Screen::Map);
}

#[test]
fn only_a_win_of_the_last_level_raises_the_lodestone_and_the_map_shows_it_again() {
    let mut rig = Rig::new();
    let last = journey(&rig).path().len() - 1;
    go_to(&mut rig, last);
    rig.send(Go::Open(ToOpen::Next));
    assert_eq!(rig.screen(), Screen::Map);
    rig.send(Action::Confirm);
    rig.win();
    rig.until("the ending begins by itself", |rig| rig.screen() == Screen::Ending);
    let mut panels = rig.with_panels();
    assert!(!panels.shows("Bevy"));
    assert!((600..800).contains(&restless_frames(panels.state_mut())));
    panels.rest();
    assert!(panels.shows("Bevy") && panels.shows("Language models"));
    for button in ["Map", "See the ending", "Skip"] {
        panels.click(button);
    }
    assert!(panels.shows("The lodestone is raised") && panels.state().screen() == Screen::Ending);
}

#[test]
fn a_save_from_the_release_shows_its_stars_and_continue_finds_its_level() {
    let fixture = fs::read_to_string(project("tests/fixtures/format-1/home/progress.ron")).unwrap();
    // The release's keys of First Light and First Turn.
    let progress = fixture
        .replace("2f11d714fa0faea7549d601f", "43d7bb05a49a292959e4e76c")
        .replace("0480c6551b2e6ff77ea42fe6", "b769aa55a579d270913c48f9");
    let mut panels = on_the_map(at_home(&progress));
    assert!(panels.shows("5 of ") && panels.shows("TAKING TURNS · 2"));
    panels.state_mut().send(Go::Title);
    panels.rest();
    panels.click("Continue");
    assert_eq!(title(panels.state()), "The Gate");
}

fn win_a_generated_level(rig: &mut Rig) {
    rig.send(Go::Open(ToOpen::Endless(Kind::Gears, Difficulty::ALL[1])));
    rig.win();
}

#[test]
fn endless_counts_each_level_once_and_two_copies_keep_each_others_tallies() {
    let mut one = Rig::playing(TOWER);
    let saved = |rig: &Rig| fs::read_to_string(rig.desk.path(".home/progress.ron")).unwrap();
    one.win();
    assert!(!saved(&one).contains("\"gears\""));

    let mut other = Rig::at(one.desk.clone());
    win_a_generated_level(&mut one);
    one.send(Action::Restart);
    one.win();
    win_a_generated_level(&mut other);
    one.open(CARRIED);
    assert!(saved(&one).contains("\"gears\""));

    let mut panels = one.restarted().with_panels();
    panels.click("Endless");
    assert!(panels.shows("None won yet"));
    panels.click_at(panels.button("Gears").center());
    assert!(panels.shows("2 won, 2 with three stars"));
}

#[test]
fn the_tallies_of_format_2_open_whole() {
    let rig =
        at_home(&fs::read_to_string(project("tests/fixtures/format-2/home/progress.ron")).unwrap());
    let tallies = [(Kind::Cave, 1), (Kind::Gears, 3), (Kind::Gears, 1)]
        .map(|(kind, step)| rig.get::<Records>().tally(kind, step));
    assert_eq!(tallies.map(|tally| (tally.won, tally.perfect)), [(1, 1), (1, 0), (0, 0)]);
}

#[test]
fn no_name_on_the_map_is_used_twice_in_either_language() {
    let journey = journey(&Rig::new());
    for tag in Language::ALL.map(Language::tag) {
        let chapters = journey.chapters.iter().map(|chapter| chapter.pack.title_in(tag));
        let mut names: Vec<_> =
            journey.stops.iter().map(|stop| stop.level.title_in(tag)).chain(chapters).collect();
        names.sort_unstable();
        assert_eq!(names.windows(2).find(|pair| pair[0] == pair[1]), None);
    }
}

#[test]
fn the_first_level_with_iron_says_what_it_is() {
    let journey = journey(&Rig::new());
    let first =
        journey.stops.iter().find(|stop| stop.level.board.to_string().contains('#')).unwrap();
    assert!(first.level.note.contains("iron, which no stick can break"), "{}", first.level.title);
}
