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
    window::WindowOccluded,
};
use bevy_egui::{EguiInput, egui};
use lodestone::{
    game::{
        base::{Action, Dialog, Screen},
        input::Rebinding,
        navigation::{Go, Source, ToOpen},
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
fn a_digit_aims_at_that_height_or_picks_that_wheel() {
    let three_cranks = "3\n00000000\n00000000\n00000000\n0\n";
    for (text, then, made) in [(TOWER, Key::Space, "3"), (three_cranks, letter("e"), "3cw")] {
        let mut rig = Rig::playing(text);
        for key in [letter("3"), letter("9"), then] {
            press(&mut rig, KeyCode::F24, key);
        }
        assert_eq!(rig.made(), made);
    }
}

#[test]
fn the_arrows_point_at_a_turn_and_space_makes_it() {
    let mut rig = Rig::playing(CARRIED);
    for key in [Key::Space, Key::ArrowUp, Key::ArrowDown, Key::Space] {
        press(&mut rig, KeyCode::F24, key);
    }
    assert_eq!(rig.made(), "1ccw");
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
    rig.open_dialog(Dialog::Settings);
    rig.app.insert_resource(Rebinding(Some(Action::TurnCw)));
    press(&mut rig, KeyCode::KeyZ, letter("z"));
    rig.send(Action::Back);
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
    assert!(rig.dialog() == Dialog::Menu && rig.made().is_empty());
}

/// What egui is given of these events, in a window of this scale factor.
fn mended(events: &[egui::Event], scale: f32) -> Vec<egui::Event> {
    let mut rig = Rig::new();
    window(&mut rig).resolution.set_scale_factor(scale);
    let input = EguiInput(egui::RawInput { events: events.into(), ..default() });
    let context = rig.app.world_mut().spawn(input).id();
    rig.frame(FRAME);
    rig.app.world().get::<EguiInput>(context).unwrap().events.clone()
}

fn window(rig: &mut Rig) -> Mut<'_, Window> {
    let world = rig.app.world_mut();
    world.query::<&mut Window>().single_mut(world).unwrap()
}

#[test]
fn a_space_comes_after_the_syllable_that_it_ends() {
    let (space, syllable) =
        (egui::Event::Text(" ".into()), egui::Event::Ime(egui::ImeEvent::Commit("굴".into())));
    assert_eq!(mended(&[space.clone(), syllable.clone()], 1.0), [syllable, space]);
}

#[test]
fn pasted_line_breaks_become_spaces_in_a_one_line_field() {
    let mut rig = Rig::new();
    rig.send(Go::Open(ToOpen::Edit(Source::Blank)));
    let mut panels = rig.with_panels();
    panels.type_into(0, "A");
    mended(&[egui::Event::Text("\r\ntall\ntower".into())], 1.0)
        .into_iter()
        .for_each(|event| panels.event(event));
    panels.rest();
    assert_eq!(panels.state().playback().level().title, "A tall tower");
}

#[test]
fn a_trackpad_travels_as_far_at_any_scale_factor() {
    let scroll = |unit, y| egui::Event::MouseWheel {
        unit,
        delta: egui::vec2(0.0, y),
        phase: egui::TouchPhase::Move,
        modifiers: default(),
    };
    use egui::MouseWheelUnit::{Line, Point};
    assert_eq!(
        mended(&[scroll(Point, 80.0), scroll(Line, 1.0)], 2.0),
        [scroll(Point, 40.0), scroll(Line, 1.0)]
    );
}

fn connect_a_pad(rig: &mut Rig) -> Entity {
    let pad = rig.app.world_mut().spawn(EguiInput::default()).id();
    let connected =
        GamepadConnection::Connected { name: "pad".into(), vendor_id: None, product_id: None };
    rig.send(GamepadConnectionEvent::new(pad, connected));
    pad
}

#[test]
fn a_gamepad_does_nothing_while_the_window_is_unfocused_or_hidden() {
    let mut rig = Rig::playing(TOWER);
    let pad = connect_a_pad(&mut rig);
    let button = |value| {
        RawGamepadEvent::Button(RawGamepadButtonChangedEvent::new(pad, GamepadButton::South, value))
    };
    // The second press was made while the window slept, and arrives with the focus.
    for (focused, occluded, made) in
        [(false, false, ""), (true, false, ""), (true, false, "1"), (true, true, "1")]
    {
        window(&mut rig).focused = focused;
        rig.app.world_mut().write_message(WindowOccluded { window: Entity::PLACEHOLDER, occluded });
        [1.0, 0.0].into_iter().for_each(|value| rig.send(button(value)));
        rig.settle();
        assert_eq!(rig.made(), made);
    }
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
    let pad = connect_a_pad(&mut rig);
    let mut panels = rig.with_panels();

    tap(&mut panels, pad, &[South, DPadUp, DPadUp, DPadUp, South]);
    assert_eq!(panels.state().playback().status(), Status::Won);
    tap(&mut panels, pad, &[South]);
    assert_eq!(panels.state().playback().level().title, "The Gate");
    tap(&mut panels, pad, &[Start]);
    tap(&mut panels, pad, &[RightTrigger; 2]);
    tap(&mut panels, pad, &[South]);
    assert_eq!(panels.state().screen(), Screen::Map);
    tap(&mut panels, pad, &[DPadRight, South]);
    assert_eq!(panels.state().playback().level().title, "Geode");
}
