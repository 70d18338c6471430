//! Whether the board or the panels have the keys, and what egui is allowed to see.

use bevy::ecs::system::SystemParam;
use bevy_egui::{
    EguiInput,
    egui::{Event, Key, Modifiers},
};

use crate::game::prelude::*;

/// What egui said of its focus at the end of the last frame.
#[derive(Resource, Default, PartialEq)]
pub struct UiFocus {
    pub typing: bool,
    /// Some widget has the keyboard focus.
    pub widget: bool,
    pub popup: bool,
}

/// The action whose new key the settings are waiting for.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<Action>);

#[derive(SystemParam)]
pub struct Routing<'w> {
    place: CurrentScreen<'w>,
    dialog: Res<'w, State<Dialog>>,
    focus: Res<'w, UiFocus>,
}

impl Routing<'_> {
    pub fn has_dialog(&self) -> bool {
        self.dialog.is_open()
    }

    fn unobstructed(&self) -> bool {
        !self.has_dialog() && !self.focus.typing && !self.focus.popup
    }

    /// Whether a level is being played, with nothing in the way.
    pub fn board_has_keys(&self) -> bool {
        self.unobstructed() && self.place.is_playing()
    }

    fn shows_intro(&self) -> bool {
        **self.dialog == Dialog::Intro
    }

    /// Whether the keyboard is drawing in the editor. A gamepad stays with the panels there.
    pub fn brush_has_keys(&self) -> bool {
        self.unobstructed() && self.place.is_drawing() && !self.focus.widget
    }

    /// Whether a key or button that is bound to `action` should do it now.
    pub fn allows(&self, action: Action) -> bool {
        let editing = self.place.screen() == Screen::Editor;
        match action {
            Action::Back if self.focus.popup => false,
            // It takes the focus from the editor's panels first.
            Action::Back if self.place.is_drawing() && self.focus.widget => self.has_dialog(),
            _ if action.is_global() => !self.focus.typing,
            Action::Confirm if self.shows_intro() => !self.focus.widget,
            _ if self.shows_intro() => action.turns_slides() || action == Action::Present,
            Action::Present if self.place.screen() == Screen::Levels => self.unobstructed(),
            Action::Confirm => self.unobstructed() && !self.focus.widget,
            Action::Swap => self.unobstructed() && editing,
            Action::Undo | Action::Redo if editing || self.place.screen() == Screen::PackEditor => {
                self.unobstructed()
            }
            _ => self.board_has_keys(),
        }
    }
}

pub(super) fn press(key: Key) -> [Event; 2] {
    [true, false].map(|pressed| Event::Key {
        key,
        physical_key: None,
        pressed,
        repeat: false,
        modifiers: Modifiers::NONE,
    })
}

pub(super) fn trim_egui_input(
    routing: Routing,
    rebinding: Res<Rebinding>,
    mut input: Single<&mut EguiInput>,
    mut deferred: Local<Vec<Event>>,
    mut awake: MessageWriter<KeepAwake>,
) {
    let arrow =
        |key| matches!(key, Key::ArrowUp | Key::ArrowDown | Key::ArrowLeft | Key::ArrowRight);
    input.events.retain_mut(|event| match event {
        Event::Key { .. } if rebinding.0.is_some() || rebinding.is_changed() => false,
        // A focused button would swallow Space, and the arrows would move the focus.
        Event::Key { key, .. }
            if (routing.board_has_keys() || routing.shows_intro())
                && (arrow(*key) || *key == Key::Space) =>
        {
            false
        }
        Event::Key { key, physical_key: Some(_), .. }
            if routing.brush_has_keys() && *key != Key::Tab =>
        {
            // Tab is taken, so Enter leads into the panels.
            if *key == Key::Enter {
                *key = Key::Tab;
            }
            !arrow(*key)
        }
        Event::Key { key: Key::Tab, .. } => !routing.allows(Action::Swap),
        // egui's arrows move the focus, but only Tab gives it to begin with.
        Event::Key { key, pressed: true, .. } if arrow(*key) && !routing.focus.widget => {
            *key = Key::Tab;
            true
        }
        _ => true,
    });

    // egui sees one pointer position and one move of the focus a frame. In a slow frame, all that
    // follows the first click or such key waits for the next.
    deferred.append(&mut input.events);
    let ends_frame = |event: &Event| match *event {
        Event::Key { key, pressed, .. } => {
            pressed && !routing.focus.typing && (arrow(key) || matches!(key, Key::Tab | Key::Enter))
        }
        _ => matches!(event, Event::PointerButton { .. }),
    };
    let now = deferred.iter().position(ends_frame).map_or(deferred.len(), |first| first + 1);
    input.events.extend(deferred.drain(..now));
    if !input.events.is_empty() {
        awake.write_default();
    }
}
