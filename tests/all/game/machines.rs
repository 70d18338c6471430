//! What is a machine's own: how it moves, sounds and is drawn in the editor.

use bevy::prelude::*;
use lodestone::{
    game::{
        base::Action,
        puzzles::machine::Mount,
        scene::{Explain, wheels::WheelPiece},
    },
    sim::{Kind, Status},
};

use super::{
    LETTING_GO, TOWER,
    editor::{editing, says, text},
    rig::{FRAME, Rig},
};

#[test]
fn the_wheels_turn_then_the_grip_goes_out_and_only_then_does_the_load_fall() {
    let (mut rig, mut story) = (Rig::playing(LETTING_GO), Vec::new());
    rig.begin("3");
    while rig.playback().is_running() {
        rig.frame(FRAME);
        let turned: Vec<_> = rig.wheels().into_iter().map(|(_, turned)| turned).collect();
        assert!(turned[0] >= 0.0 && (turned[0] + turned[1]).abs() < 1e-5, "{turned:?}");
        let world = rig.app.world_mut();
        let mut pieces = world.query::<(&WheelPiece, &Visibility)>();
        let grips =
            pieces.iter(world).any(|shown| shown == (&WheelPiece::Grip, &Visibility::Inherited));
        let falls = world
            .query::<(&Mount, &Transform)>()
            .iter(world)
            .any(|(_, at)| at.translation.y < 2.49);
        story.push((turned[0] > 0.0, grips, falls));
    }
    story.dedup();
    let (still, turning) = ((false, true, false), (true, true, false));
    assert_eq!(story, [still, turning, still, (false, false, false), (false, false, true)]);
    assert_eq!(rig.playback().status(), Status::Won);
    rig.assert_in_step();
}

#[test]
fn a_throw_is_explained_from_the_strike_to_the_fall() {
    let mut rig = Rig::playing(LETTING_GO);
    rig.send(Action::Explain);
    rig.begin("3");
    for words in [
        "passes 1 cell",
        "strikes wheel 2",
        "wheel 2 shows N to wheel 1’s S",
        "carries",
        "Both wheels",
        "now slips",
        "not across a slip",
    ] {
        let caption = rig.get::<Explain>().lesson.as_ref().unwrap().caption(rig.get());
        assert!(caption.contains(words), "{caption}");
        assert!(rig.board().starts_with("###. #.1. #.2. #.*."));
        rig.send(Action::StepForward);
        rig.settle();
    }
}

#[test]
fn a_cave_becomes_a_machine_with_a_wheel_which_is_flipped_moved_lit_and_removed() {
    let mut panels =
        editing(&TOWER.replace(r#""*""#, r#""*.""#).replace(r##""#""##, r##""#.""##)).with_panels();
    panels.click("Wheels");
    panels.click_at(panels.cell(1, 1));
    let was = panels.state().board();
    assert!(was.starts_with("*. *. *. #1 ") && text(panels.state()).contains("Machine("));

    panels.click_at(panels.on_board(vec2(1.5, 0.88)));
    assert_ne!(panels.state().board().as_bytes()[12], was.as_bytes()[12]);
    panels.drag(panels.cell(1, 1), panels.cell(1, 3));
    assert!(panels.state().board().starts_with("*. *1 *. #. "));
    panels.click("Change its lamp");
    assert!(text(panels.state()).contains(r#"Top("S")"#));
    panels.state_mut().assert_in_step();

    panels.click("Shatter");
    panels.click("Wheels");
    panels.click("Remove this wheel");
    assert_eq!(panels.state().playback().board().kind(), Kind::Cave);
    assert!(says(&mut panels, "Solvable, par 3"));
}

#[test]
fn the_editor_says_what_would_fall_and_lets_it() {
    let mut panels = editing(&LETTING_GO.replace("NNNNSNNN", "NNNNNNNS")).with_panels();
    assert!(says(&mut panels, "Some tiles are loose"));
    panels.click("Let them fall");
    assert!(panels.state().board().starts_with("###. #.1. #... #.2. #.*."));
}
