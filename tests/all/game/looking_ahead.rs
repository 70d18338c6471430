//! The aids to planning: the outlook at a contact or a lamp, the order of throws, peeking and the mark.

use std::time::Duration;

use bevy::prelude::*;
use lodestone::game::{base::Action, puzzles::gears::LAMP};

use super::{CARRIED, TOWER, rig::Rig};

#[test]
fn a_contact_and_a_lamp_say_what_is_to_come_only_while_pointed_at_and_wanted() {
    let mut panels = Rig::playing(CARRIED).with_panels();
    let (contact, lamp) = ("slips after 1", "1 clockwise to go, or 7 the other way");
    let mut shown_at = |place: Vec2, wanted| {
        panels.state_mut().settings().outlook = wanted;
        panels.hover_at(panels.on_board(place));
        panels.rest();
        [contact, lamp].map(|text| panels.shows(text))
    };
    assert_eq!(shown_at(Vec2::ZERO, true), [false, false]);
    assert_eq!(shown_at(vec2(0.75, 0.0), true), [true, false]);
    assert_eq!(shown_at(vec2(2.12, 0.0) + LAMP, true), [false, true]);
    assert_eq!(shown_at(vec2(0.75, 0.0), false), [false, false]);
}

#[test]
fn a_key_points_at_each_contact_and_lamp_in_turn_and_then_at_none() {
    let mut panels = Rig::playing(CARRIED).with_panels();
    let texts = ["AS WHEEL 1 TURNS", "AS WHEEL 2 TURNS", "clockwise to go"];
    for expected in [Some(0), Some(1), Some(2), None] {
        panels.state_mut().send(Action::LookAhead);
        panels.rest();
        assert_eq!(texts.iter().position(|text| panels.shows(text)), expected);
    }
}

#[test]
fn the_strip_lists_whose_throws_are_left_to_par_unless_it_is_turned_off() {
    let mut panels = Rig::playing(TOWER).with_panels();
    assert!(panels.shows("come next: L R L"));
    panels.click_at(panels.cell(0, 2));
    assert!(panels.shows("come next: R L") && !panels.shows("R L R"));
    panels.state_mut().settings().throwers = false;
    panels.rest();
    assert!(!panels.shows("come next"));
}

#[test]
fn an_undo_that_is_held_comes_back_and_one_that_is_tapped_stays() {
    for (millis, planning, made) in [(100, true, "2"), (900, true, "2 1"), (900, false, "2")] {
        let mut rig = Rig::playing(TOWER);
        rig.settings().planning = planning;
        rig.play("2 1");
        rig.app.world_mut().resource_mut::<ButtonInput<KeyCode>>().press(KeyCode::KeyZ);
        rig.send(Action::Undo);
        rig.frame(Duration::from_millis(millis));
        assert_eq!(rig.made(), "2");
        rig.app.world_mut().resource_mut::<ButtonInput<KeyCode>>().release_all();
        rig.frame(Duration::ZERO);
        assert_eq!(rig.made(), made);
    }
}

#[test]
fn a_plan_is_taken_back_to_the_mark_in_one_step_even_after_a_restart() {
    let mut panels = Rig::playing(TOWER).with_panels();
    panels.click_at(panels.cell(0, 2));
    panels.click("Mark, or back to the mark");
    for (before, plan) in [(None, "1 1 2"), (Some(Action::Restart), "1 2")] {
        before.into_iter().for_each(|action| panels.state_mut().send(action));
        panels.state_mut().play(plan);
        panels.rest();
        panels.click("Back to the mark, after move 1");
        assert_eq!(panels.state().made(), "2");
    }
    panels.click("Clear the mark");
    assert!(panels.shows("Mark, or back to the mark"));
}
