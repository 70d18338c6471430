//! Watching and sharing a win, and the replay that comes with a level.

use lodestone::{
    game::{
        base::{Action, Dialog},
        dialogs::ExportForm,
        navigation::{Go, OpenLevel, ToOpen},
        playback::{Command, Play},
        profile::Records,
    },
    level,
};

use super::{
    TOWER,
    rig::{Panels, Rig},
};

/// The tower with a win that wastes its first throw.
fn tower_with_a_replay() -> String {
    TOWER.replace("puzzle:", "attempt: [1, 2, 2, 2], puzzle:")
}

fn pasted(text: String) -> Panels {
    let mut rig = Rig::new();
    rig.send(Go::Open(ToOpen::Paste(text)));
    rig.with_panels()
}

/// The tower has been won in four moves and in five, and the board is at the start again.
fn after_two_wins() -> Panels {
    let mut rig = Rig::playing(TOWER);
    for moves in ["1 2 2 2", "1 1 2 2 2"] {
        rig.play(moves);
        rig.send(Action::Restart);
    }
    let mut panels = rig.restarted().with_panels();
    panels.click("Continue");
    panels
}

fn open_replays(panels: &mut Panels) {
    panels.click("Menu");
    panels.click("Replays");
}

#[test]
fn the_best_win_can_be_watched_and_the_attempt_in_progress_is_left_as_it_was() {
    let mut panels = after_two_wins();
    panels.state_mut().play("2");
    let before = panels.state().get::<Records>().clone();
    open_replays(&mut panels);
    panels.click("Watch my win");
    assert_eq!(panels.state().made(), "1 2 2 2");
    assert!(panels.shows("Move 4 of 4") && *panels.state().get::<Records>() == before);

    panels.click("Close replay");
    panels.state_mut().play("2 2");
    assert_eq!((panels.state().made().as_str(), panels.state().stars()), ("2 2 2", 3));
}

#[test]
fn the_best_win_copies_as_moves_and_as_a_code_and_opens_the_export_as_a_gif() {
    let mut panels = after_two_wins();
    open_replays(&mut panels);
    assert_eq!(panels.copied_by("Copy the moves"), "1 2 2 2");
    let code = panels.copied_by("Copy a share code with my win");
    assert_eq!(level::read("", &code).level(), level::read("", &tower_with_a_replay()).level());

    panels.click("Save as a GIF…");
    let form = format!("{:?}", panels.state().get::<ExportForm>());
    assert!(form.contains("Gif") && form.contains("BestWin"), "{form}");
    assert_eq!(panels.state().dialog(), Dialog::Export);
}

#[test]
fn a_pasted_replay_is_offered_and_shows_no_move_until_it_is_asked_for() {
    let mut panels = pasted(tower_with_a_replay());
    assert!(panels.shows("someone's win in 4 moves"));
    assert!(panels.state().playback().history().line().moves.is_empty());
    panels.click("Play the level");
    assert!(panels.state().playback().history().line().moves.is_empty() && panels.shows("par 3"));

    panels.click("Menu");
    assert!(!level::read("", &panels.copied_by("Copy share code")).text().contains("attempt"));
    open_replays(&mut panels);
    panels.click("Watch the replay");
    assert_eq!(panels.state().made(), "1 2 2 2");
}

#[test]
fn a_replay_earns_nothing_even_if_the_player_finishes_it() {
    let mut panels = pasted(tower_with_a_replay());
    panels.click("Watch the replay");
    panels.state_mut().send(Action::StepBack);
    panels.state_mut().play("2");
    panels.rest();
    let rig = panels.state();
    assert!(!rig.get::<Records>().has_won(&rig.get::<OpenLevel>().key));
    assert!(panels.shows("they earn no stars"));

    panels.click("Play it yourself");
    panels.state_mut().play("2 2 2");
    assert_eq!(panels.state().stars(), 3);
}

#[test]
fn continue_resumes_the_players_own_attempt_and_does_not_ask_again() {
    let mut rig = Rig::playing(&tower_with_a_replay());
    rig.send(Action::Back);
    rig.play("2");
    let attempt = rig.playback().level().attempt.clone();
    rig.send(Command::Play(Play::Watch(attempt)));
    rig.settle();
    let mut rig = rig.restarted();
    rig.send(Go::Open(ToOpen::Continue));
    assert_eq!((rig.made().as_str(), rig.dialog()), ("2", Dialog::None));
}
