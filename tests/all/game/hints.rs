//! Hints and the shown solution, and what they cost.

use std::{fs, time::Duration};

use lodestone::{
    game::{
        base::Action,
        playback::Speed,
        screens::play::{Hinting, Ladder},
    },
    search::Advice,
    sim::{Aid, Status},
};

use super::{
    ARCH, LETTING_GO, TOWER,
    rig::{Panels, Rig},
};
use crate::common::project;

fn ask(rig: &mut Rig) {
    rig.send(Action::Hint);
    rig.until("a hint is given", |rig| matches!(rig.get(), Hinting::Given(_)));
}

#[test]
fn the_first_press_shows_a_move_from_here_and_the_second_plays_it() {
    let mut rig = Rig::playing(TOWER);
    rig.play("2 2");
    ask(&mut rig);
    assert_eq!(rig.get::<Hinting>().next_move().unwrap().to_string(), "2");
    assert_eq!(rig.made(), "2 2");
    rig.send(Action::Hint);
    rig.settle();
    assert_eq!((rig.playback().status(), rig.stars()), (Status::Won, 2));

    rig.send(Action::Restart);
    rig.play("2 2 2");
    assert_eq!(rig.stars(), 3);
}

#[test]
fn the_ladder_goes_from_a_free_sentence_to_a_move_to_playing_it_and_says_the_cost() {
    let mut panels = Rig::playing(LETTING_GO).with_panels();
    let cost = |panels: &mut Panels| {
        let pill = |ladder: Ladder| ladder.pill().unwrap().0.aside;
        panels.state_mut().app.world_mut().run_system_cached(pill).unwrap()
    };
    assert!(!panels.shows("Turn the lower wheel.") && cost(&mut panels).contains("free"));
    panels.click("Hint");
    assert!(panels.shows("Turn the lower wheel.") && cost(&mut panels).contains("2 stars at most"));
    assert_eq!(panels.state().playback().history().line().aid, Aid::Unaided);

    ask(panels.state_mut());
    panels.rest();
    assert!(panels.shows("From the right, height"));
    panels.click("Play it");
    assert_eq!((panels.state().playback().status(), panels.state().stars()), (Status::Won, 2));
}

#[test]
fn a_hint_says_when_par_is_out_of_reach_and_offers_the_last_position_where_it_was_not() {
    let mut panels = Rig::playing(TOWER).with_panels();
    panels.state_mut().play("2 1 2");
    ask(panels.state_mut());
    panels.rest();
    assert!(panels.shows("Par is out of reach"));
    panels.click("Back to move 1");
    assert_eq!(panels.state().made(), "2");
}

#[test]
fn hints_lead_to_a_win_in_a_cave_too_large_to_prove() {
    let mut rig = Rig::playing(&fs::read_to_string(project("tests/reach/cave-01.ron")).unwrap());
    rig.app.insert_resource(Speed::Instant);
    while rig.playback().status() == Status::Open {
        ask(&mut rig);
        assert!(rig.get::<Hinting>().next_move().is_some());
        rig.send(Action::Hint);
    }
    assert_eq!(rig.playback().status(), Status::Won);
}

#[test]
fn a_lost_position_offers_the_last_one_that_could_be_won() {
    let mut rig = Rig::playing(ARCH);
    rig.play("2 3");
    ask(&mut rig);
    let &Hinting::Given(Advice::GoBack { to: made, .. }) = rig.get() else {
        panic!("no way back is offered")
    };
    assert_eq!((&*rig.made(), made), ("2 3", 1));
    rig.send(Action::Hint);
    assert_eq!(rig.playback().made(), made);
    ask(&mut rig);
    assert!(rig.get::<Hinting>().next_move().is_some());
}

#[test]
fn a_long_search_leaves_the_game_running_and_can_be_cancelled() {
    let vast = lodestone::level::Level::new("A", crate::random_boards::vast(1_000));
    let mut rig = Rig::playing(&lodestone::level::to_ron(&vast));
    rig.app.world_mut().write_message(Action::Hint);
    rig.frame(Duration::ZERO);
    assert!(matches!(rig.get(), Hinting::Thinking { .. }));
    rig.send(Action::Back);
    assert!(matches!(rig.get(), Hinting::None));
}

#[test]
fn a_shown_solution_earns_nothing_and_one_undo_takes_it_back() {
    let mut rig = Rig::playing(TOWER);
    rig.play("1");
    rig.send(Action::Solution);
    rig.settle();
    assert_eq!((rig.playback().status(), rig.stars()), (Status::Won, 0));
    rig.send(Action::Undo);
    assert_eq!(rig.made(), "1");
    rig.play("2 2 2");
    assert_eq!(rig.stars(), 0);
}
