//! Which key does what. Keys go by what is printed on them, so shortcuts follow the layout.

use std::collections::BTreeMap;

use bevy::{input::keyboard::Key, prelude::*};
use serde::{Deserialize, Serialize};

use crate::game::base::Action::{self, *};

/// The keys that the player has changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bindings(BTreeMap<Action, String>);

impl Bindings {
    pub const DEFAULTS: [(Action, &str); 28] = [
        (Up, "ArrowUp"),
        (Down, "ArrowDown"),
        (Throw, "Space"),
        (Left, "ArrowLeft"),
        (Right, "ArrowRight"),
        (TurnCcw, "Q"),
        (TurnCw, "E"),
        (Undo, "Z"),
        (Redo, "Y"),
        (Restart, "R"),
        (Hint, "H"),
        (Mark, "B"),
        (LookAhead, "L"),
        (Play, "P"),
        (StepBack, ","),
        (StepForward, "."),
        (TickBack, "J"),
        (TickForward, "K"),
        (Slower, "S"),
        (Faster, "F"),
        (ZoomIn, "="),
        (ZoomOut, "-"),
        (Explain, "X"),
        (Tools, "T"),
        (Present, "F5"),
        (Mute, "M"),
        (Fullscreen, "F11"),
        (Help, "F1"),
    ];

    /// Keys that menus and presentation clickers depend on, and which cannot be given away.
    const FIXED: [(Action, &str); 5] = [
        (Back, "Escape"),
        (Confirm, "Enter"),
        (Swap, "Tab"),
        (StepBack, "PageUp"),
        (StepForward, "PageDown"),
    ];

    fn all(&self) -> impl Iterator<Item = (Action, &str)> {
        // A key that an earlier release left free may have been taken by the player.
        let free = |default| if self.0.values().any(|key| key == default) { "" } else { default };
        let chosen = move |(action, default)| {
            (action, self.0.get(&action).map_or_else(|| free(default), String::as_str))
        };
        Self::DEFAULTS.into_iter().map(chosen).chain(Self::FIXED).chain([(ZoomIn, "+")])
    }

    pub fn key(&self, action: Action) -> &str {
        self.all().find(|&(bound, _)| bound == action).map_or("", |(_, key)| key)
    }

    pub fn action(&self, key: &str) -> Option<Action> {
        self.all().find(|&(_, bound)| bound == key).map(|(action, _)| action)
    }

    /// Gives `key` to `action`. Whatever had that key takes the one that this frees, and is returned.
    pub fn bind(&mut self, action: Action, key: &str) -> Option<Action> {
        if Self::FIXED.iter().any(|&(_, fixed)| fixed == key) {
            return None;
        }
        let other = self.action(key).filter(|&other| other != action && self.key(other) == key);
        let freed = self.key(action).to_owned();
        self.0.extend(other.map(|other| (other, freed)));
        self.0.insert(action, key.into());
        other
    }
}

/// The name that a key is bound by. One that types no Latin character, as under a Korean input
/// method, goes by its place on a US keyboard.
pub fn key_name(logical: &Key, physical: KeyCode) -> String {
    match (logical, physical) {
        (Key::Character(text), _) if text.bytes().all(|byte| byte.is_ascii_graphic()) => {
            text.to_uppercase()
        }
        (Key::Character(_) | Key::Process | Key::Dead(_) | Key::Unidentified(_), _) => {
            match physical {
                KeyCode::Comma => ",".into(),
                KeyCode::Period => ".".into(),
                KeyCode::Minus => "-".into(),
                KeyCode::Equal => "=".into(),
                _ => format!("{physical:?}")
                    .trim_start_matches("Key")
                    .trim_start_matches("Digit")
                    .into(),
            }
        }
        (named, _) => format!("{named:?}"),
    }
}
