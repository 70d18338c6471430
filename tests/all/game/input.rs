//! Keys and gamepads, from Bevy's events on.

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadButtonChangedEvent,
            RawGamepadEvent,
        },
        keyboard::{Key, KeyboardInput},
    },
    prelude::*,
};
use bevy_egui::{EguiInput, egui};
use lodestone::{
    game::{
        input::{Action, Rebinding},
        session::{Dialog, Screen},
    },
    sim::Status,
};

use super::{
    CARRIED, TOWER,
    rig::{FRAME, Panels, Rig},
};

fn event(key_code: KeyCode, logical_key: Key, state: ButtonState) -> KeyboardInput {
    KeyboardInput {
        key_code,
        logical_key,
        state,
        text: None,
        repeat: false,
        window: Entity::PLACEHOLDER,
    }
}

fn press(rig: &mut Rig, code: KeyCode, key: Key) {
    rig.send(event(code, key.clone(), ButtonState::Pressed));
    rig.send(event(code, key, ButtonState::Released));
    rig.settle();
}

fn letter(text: &str) -> Key {
    Key::Character(text.into())
}

#[test]
fn the_aim_starts_at_1_stays_where_it_was_left_and_keeps_inside_the_cave() {
    let mut rig = Rig::playing(&TOWER.replace('*', "#").replacen('#', "*", 1));
    let throw = (KeyCode::Space, Key::Space);
    let (up, down) = ((KeyCode::ArrowUp, Key::ArrowUp), (KeyCode::ArrowDown, Key::ArrowDown));
    for (code, key) in [&down, &throw, &up, &throw, &throw, &up, &up, &up, &throw] {
        press(&mut rig, *code, key.clone());
    }
    assert_eq!(rig.made(), "1 2 2 4");
}

#[test]
fn a_letter_follows_the_layout_and_works_under_a_korean_input_method() {
    // The key that turns counter-clockwise: on AZERTY, with Caps Lock, in Hangul, and mid-syllable.
    for (code, key) in [
        (KeyCode::KeyA, letter("q")),
        (KeyCode::KeyQ, letter("Q")),
        (KeyCode::KeyQ, letter("ㅂ")),
        (KeyCode::KeyQ, Key::Process),
    ] {
        let mut rig = Rig::playing(CARRIED);
        press(&mut rig, code, key);
        assert_eq!(rig.made(), "1ccw");
    }
    let mut rig = Rig::playing(CARRIED);
    press(&mut rig, KeyCode::KeyQ, letter("a"));
    assert_eq!(rig.made(), "");
}

#[test]
fn a_whole_chord_within_one_frame_keeps_its_modifier() {
    let mut rig = Rig::playing(CARRIED);
    rig.play("1cw 1cw");
    let (control, e, z) = (
        (KeyCode::ControlLeft, Key::Control),
        (KeyCode::KeyE, letter("e")),
        (KeyCode::KeyZ, letter("z")),
    );
    let (down, up) = (ButtonState::Pressed, ButtonState::Released);
    // Ctrl+E does nothing, and then a plain Z undoes.
    for ((code, key), state) in [(&control, down), (&e, down), (&control, up), (&z, down)] {
        rig.app.world_mut().write_message(event(*code, key.clone(), state));
    }
    (0..3).for_each(|_| rig.frame(FRAME));
    assert_eq!(rig.made(), "1cw");
}

#[test]
fn a_rebound_key_swaps_with_the_one_that_had_it() {
    let mut rig = Rig::playing(CARRIED);
    rig.app.insert_resource(Rebinding(Some(Action::TurnCw)));
    press(&mut rig, KeyCode::KeyZ, letter("z"));
    assert_eq!((&*rig.made(), &*rig.notices()), ("", "Undo had that key, and now has E."));
    press(&mut rig, KeyCode::KeyZ, letter("z"));
    assert_eq!(rig.made(), "1cw");
    press(&mut rig, KeyCode::KeyE, letter("e"));
    assert_eq!(rig.made(), "");
}

#[test]
fn the_board_gets_no_keys_while_a_dialog_is_up() {
    let mut rig = Rig::playing(TOWER);
    press(&mut rig, KeyCode::Escape, Key::Escape);
    press(&mut rig, KeyCode::Space, Key::Space);
    assert!(matches!(rig.get(), Dialog::Menu) && rig.made().is_empty());
}

#[test]
fn a_space_comes_after_the_syllable_that_it_ends() {
    let mut rig = Rig::new();
    let (space, syllable) =
        (egui::Event::Text(" ".into()), egui::Event::Ime(egui::ImeEvent::Commit("굴".into())));
    let events = vec![space.clone(), syllable.clone()];
    let context = rig.app.world_mut().spawn(EguiInput(egui::RawInput { events, ..default() })).id();
    rig.frame(FRAME);
    assert_eq!(rig.app.world().get::<EguiInput>(context).unwrap().events, [syllable, space]);
}

/// Presses each button, and hands the panels the keys that it stands for.
fn tap(panels: &mut Panels, pad: Entity, buttons: &[GamepadButton]) {
    for (&button, value) in buttons.iter().flat_map(|button| [(button, 1.0), (button, 0.0)]) {
        let rig = panels.state_mut();
        rig.send(RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, button, value)));
        let world = rig.app.world_mut();
        let mut input = world.query::<&mut EguiInput>().single_mut(world).unwrap();
        let keys: Vec<egui::Event> = std::mem::take(&mut input.events);
        keys.into_iter().for_each(|key| panels.event(key));
        panels.rest();
    }
}

#[test]
fn a_gamepad_alone_goes_from_the_title_through_a_level_and_the_menu() {
    use GamepadButton::*;
    let mut rig = Rig::new();
    let pad = rig.app.world_mut().spawn(EguiInput::default()).id();
    let connected =
        GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
    rig.send(GamepadConnectionEvent::new(pad, connected));
    let mut panels = rig.with_panels();

    tap(&mut panels, pad, &[South, DPadUp, DPadUp, DPadUp, South]);
    assert_eq!(panels.state().playback().status(), Status::Won);
    tap(&mut panels, pad, &[South]);
    assert_eq!(panels.state().playback().level().title, "The Gate");
    tap(&mut panels, pad, &[Start]);
    tap(&mut panels, pad, &[RightTrigger; 13]);
    tap(&mut panels, pad, &[South]);
    assert_eq!(panels.state().screen(), Screen::Levels);
    tap(&mut panels, pad, &[DPadDown, DPadRight, South]);
    assert_eq!(panels.state().playback().level().title, "Geode");
}
