//! Whether whatever asked for the last action is still down.

use bevy::{ecs::system::SystemParam, prelude::*};

#[derive(SystemParam)]
pub struct Held<'w, 's> {
    keys: Res<'w, ButtonInput<KeyCode>>,
    mouse: Res<'w, ButtonInput<MouseButton>>,
    pads: Query<'w, 's, &'static Gamepad>,
}

impl Held<'_, '_> {
    pub fn any(&self) -> bool {
        use KeyCode::{ControlLeft, ControlRight, SuperLeft, SuperRight};
        let is_modifier = |key| [ControlLeft, ControlRight, SuperLeft, SuperRight].contains(key);
        self.keys.get_pressed().any(|key| !is_modifier(key))
            || self.mouse.pressed(MouseButton::Left)
            || self.pads.iter().any(|pad| pad.get_pressed().next().is_some())
    }
}
