//! The timeline, and what a win, a loss and a restart do.

use lodestone::{
    game::{
        attempt::Par,
        base::{Action, Screen},
        navigation::{Go, ToOpen},
        playback::Speed,
    },
    sim::{Puzzle, Status},
};

use super::{
    ARCH, SCRIPTED, TOWER,
    rig::{FRAME, Rig},
};

#[test]
fn input_during_an_animation_finishes_it_and_is_then_carried_out() {
    let mut rig = Rig::playing(TOWER);
    rig.begin("2");
    rig.frame(FRAME);
    rig.begin("1");
    assert_eq!((&*rig.made(), &*rig.board()), ("2", ". * * #"));
    rig.settle();
    assert_eq!(rig.made(), "2 1");
    rig.assert_in_step();
}

#[test]
fn a_script_starts_paused_ahead_of_the_playhead_and_a_new_move_drops_it() {
    let mut rig = Rig::playing(SCRIPTED);
    assert_eq!((&*rig.made(), rig.playback().is_running()), ("", false));
    rig.send(Action::Play);
    rig.settle();
    assert_eq!(rig.made(), "2");
    rig.send(Action::StepBack);
    rig.play("3");
    assert_eq!(rig.playback().history().line().moves.len(), 1);
    assert_eq!(rig.made(), "3");
}

#[test]
fn pasted_judge_text_plays_by_itself() {
    let mut rig = Rig::new();
    rig.send(Go::Open(ToOpen::Paste(SCRIPTED.into())));
    rig.settle();
    assert_eq!((rig.screen(), &*rig.board()), (Screen::Play, "... xxx x.."));
}

#[test]
fn stepping_by_tick_goes_through_a_move_and_back() {
    let mut rig = Rig::playing(SCRIPTED);
    let mut step = |action| {
        rig.send(action);
        rig.settle();
        (rig.playback().ticks(), rig.board())
    };
    let forward = [(); 3].map(|()| step(Action::TickForward));
    assert_eq!(forward.each_ref().map(|seen| seen.0), [Some(1), Some(2), Some(3)]);
    assert_eq!(
        forward.each_ref().map(|seen| &*seen.1),
        ["xxx x.. x..", "xxx ... x..", "... xxx x.."]
    );
    assert_eq!(
        [step(Action::TickBack), step(Action::TickBack)],
        [1, 0].map(|at| forward[at].clone())
    );
    assert_eq!(step(Action::TickBack), (None, "xxx x.. x..".into()));
}

#[test]
fn at_instant_speed_a_move_takes_no_time() {
    let mut rig = Rig::playing(TOWER);
    rig.app.insert_resource(Speed::Instant);
    rig.begin("2");
    assert_eq!(rig.made(), "2");
    rig.assert_in_step();
}

#[test]
fn after_a_loss_moves_wait_for_an_undo() {
    let mut rig = Rig::playing(ARCH);
    rig.play("2 3 1");
    assert_eq!((&*rig.made(), rig.playback().status()), ("2 3", Status::Lost));
    rig.send(Action::Undo);
    assert_eq!(rig.playback().status(), Status::Open);
}

#[test]
fn a_restart_can_be_undone() {
    let mut rig = Rig::playing(TOWER);
    rig.play("2 1");
    rig.send(Action::Restart);
    assert_eq!(rig.made(), "");
    rig.send(Action::Undo);
    assert_eq!(rig.made(), "2 1");
}

#[test]
fn stars_go_by_moves_over_par() {
    for (moves, stars) in [("2 2 2", 3), ("1 1 2 2 2", 2), ("1 1 1 2 2 2", 1)] {
        let mut rig = Rig::playing(TOWER);
        rig.play(moves);
        assert_eq!(rig.stars(), stars, "{moves}");
    }
}

#[test]
fn par_is_worked_out_for_a_level_that_has_no_moves() {
    let mut rig = Rig::playing(ARCH);
    rig.until("par is known", |rig| rig.get::<Par>().moves().is_some());
    assert!(rig.playback().board().is_solved_by(rig.get::<Par>().solution().unwrap()));
    assert_eq!(rig.playback().history().line().moves, []);
}
