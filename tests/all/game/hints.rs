//! Hints and the shown solution, and what they cost.

use std::{fs, time::Duration};

use lodestone::{
    game::{
        base::{Action, Dialog},
        playback::Speed,
        screens::play::{Hinting, Ladder, Rung},
    },
    sim::{Aid, Status},
};

use super::{
    ARCH, LETTING_GO, TOWER,
    rig::{Panels, Rig},
};
use crate::common::project;

fn ask(rig: &mut Rig, rung: Rung) {
    while rig.get::<Hinting>().rung < Some(rung) {
        rig.send(Action::Hint);
    }
    rig.until("a hint is given", |rig| rig.get::<Hinting>().advice.is_some());
}

fn after(text: &str, moves: &str, rung: Rung) -> Panels {
    let mut panels = Rig::playing(text).with_panels();
    panels.state_mut().play(moves);
    ask(panels.state_mut(), rung);
    panels.rest();
    panels
}

fn aid(panels: &Panels) -> Aid {
    panels.state().playback().history().line().aid
}

#[test]
fn being_shown_a_move_costs_a_star_until_a_restart() {
    let mut rig = Rig::playing(TOWER);
    rig.play("2 2");
    ask(&mut rig, Rung::Move);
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
fn the_ladder_goes_from_a_sentence_by_a_milestone_to_a_move_and_says_the_cost() {
    let mut panels = Rig::playing(LETTING_GO).with_panels();
    let cost = |panels: &mut Panels| {
        let pill = |ladder: Ladder| ladder.pill().unwrap().0.aside;
        panels.state_mut().app.world_mut().run_system_cached(pill).unwrap()
    };
    assert!(!panels.shows("Turn the lower wheel.") && cost(&mut panels).contains("free"));
    panels.click("Hint");
    assert!(panels.shows("Turn the lower wheel.") && cost(&mut panels).contains("free"));
    ask(panels.state_mut(), Rung::Sentence);
    panels.click("What comes next?");
    assert!(panels.shows("Wheels 2 and 1 must slip.") && !panels.shows("height"));
    assert!(cost(&mut panels).contains("2 stars at most") && aid(&panels) == Aid::Unaided);
    panels.click("Show the next move");
    assert!(panels.shows("From the right, height"));
    panels.click("Play it");
    assert_eq!((panels.state().playback().status(), panels.state().stars()), (Status::Won, 2));
}

#[test]
fn whether_par_can_still_be_had_and_where_it_was_lost_is_told_for_nothing() {
    assert!(after(TOWER, "2", Rung::Milestone).shows("You can still win in par, 3 moves."));
    let mut panels = after(TOWER, "2 1 2", Rung::Milestone);
    assert!(panels.shows("but not in par, 3 moves. Move 2 spoiled that."));
    panels.click("Back to move 1");
    panels.state_mut().play("2 2");
    assert_eq!((&*panels.state().made(), panels.state().stars()), ("2 2 2", 3));
}

#[test]
fn hints_lead_to_a_win_in_a_cave_too_large_to_prove() {
    let mut rig = Rig::playing(&fs::read_to_string(project("tests/reach/cave-01.ron")).unwrap());
    rig.app.insert_resource(Speed::Instant);
    while rig.playback().status() == Status::Open {
        ask(&mut rig, Rung::Move);
        assert!(rig.get::<Hinting>().next_move().is_some());
        rig.send(Action::Hint);
    }
    assert_eq!(rig.playback().status(), Status::Won);
}

#[test]
fn a_lost_position_offers_the_last_one_that_could_be_won_for_nothing() {
    let mut panels = after(ARCH, "2 3", Rung::Milestone);
    assert!(panels.shows("This can no longer be won. Move 2 spoiled it."));
    panels.state_mut().send(Action::Hint);
    assert_eq!((&*panels.state().made(), aid(&panels)), ("2", Aid::Unaided));
}

#[test]
fn a_long_search_leaves_the_game_running_and_can_be_cancelled() {
    let vast = lodestone::level::Level::new("A", crate::random_boards::vast(1_000));
    let mut rig = Rig::playing(&lodestone::level::to_ron(&vast));
    rig.app.world_mut().write_message(Action::Hint);
    rig.frame(Duration::ZERO);
    assert_eq!(rig.get::<Hinting>().rung, Some(Rung::Milestone));
    rig.send(Action::Back);
    assert_eq!((rig.get::<Hinting>().rung, rig.dialog()), (None, Dialog::None));
}

#[test]
fn the_solution_is_shown_only_after_asking_earns_nothing_and_one_undo_takes_it_back() {
    let mut panels = Rig::playing(TOWER).with_panels();
    panels.state_mut().play("1");
    for (answer, made, had) in
        [("Keep trying", "1", Aid::Unaided), ("Show it", "2 2 2", Aid::Solution)]
    {
        panels.state_mut().send(Action::Solution);
        panels.rest();
        panels.click(answer);
        assert_eq!((&*panels.state().made(), aid(&panels)), (made, had));
    }
    let rig = panels.state_mut();
    rig.send(Action::Undo);
    assert_eq!(rig.made(), "1");
    rig.play("2 2 2");
    assert_eq!(rig.stars(), 0);
}
