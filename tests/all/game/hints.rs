//! Hints and the shown solution, and what they cost.

use lodestone::{
    game::{base::Action, screens::play::Advice},
    search::Hint,
    sim::Status,
};

use super::{ARCH, TOWER, rig::Rig};

fn ask(rig: &mut Rig) {
    rig.send(Action::Hint);
    rig.until("a hint is given", |rig| matches!(rig.get(), Advice::Given(_)));
}

#[test]
fn the_first_press_shows_a_move_from_here_and_the_second_plays_it() {
    let mut rig = Rig::playing(TOWER);
    rig.play("2 2");
    ask(&mut rig);
    assert_eq!(rig.get::<Advice>().next_move().unwrap().to_string(), "2");
    assert_eq!(rig.made(), "2 2");
    rig.send(Action::Hint);
    rig.settle();
    assert_eq!((rig.playback().status(), rig.stars()), (Status::Won, 2));

    rig.send(Action::Restart);
    rig.play("2 2 2");
    assert_eq!(rig.stars(), 3);
}

#[test]
fn a_lost_position_offers_the_last_one_that_could_be_won() {
    let mut rig = Rig::playing(ARCH);
    rig.play("2 3");
    ask(&mut rig);
    let &Advice::Given(Hint::GoBack(made)) = rig.get() else { panic!("no way back is offered") };
    assert_eq!((&*rig.made(), made), ("2 3", 1));
    rig.send(Action::Hint);
    assert_eq!(rig.playback().made(), made);
    ask(&mut rig);
    assert!(rig.get::<Advice>().next_move().is_some());
}

#[test]
fn a_long_search_leaves_the_game_running_and_can_be_cancelled() {
    let wheels = "\"NNNNSNNN\",".repeat(40);
    let mut rig = Rig::playing(&format!(
        "(format: 1, title: \"A\", puzzle: Gears(wheels: [{wheels}], goal: South(40)))"
    ));
    rig.send(Action::Hint);
    assert!(matches!(rig.get(), Advice::Thinking { .. }));
    rig.send(Action::Back);
    assert!(matches!(rig.get(), Advice::None));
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
