//! Keys, gamepads and panel buttons all become `Action`s, which are carried out in order.

mod dispatch;
mod gamepad;
mod held;
mod keyboard;
mod mending;
mod pacing;
mod routing;

use bevy::input::InputSystems;
use bevy_egui::{EguiPostUpdateSet, EguiPreUpdateSet};
pub use dispatch::{Asked, AskedOfIntro};
pub use gamepad::InFront;
pub use held::Held;
pub use routing::{Rebinding, UiFocus};

use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<UiFocus>().init_resource::<Rebinding>();
    app.init_resource::<InFront>().add_observer(dispatch::steer.run_if(in_state(Playing)));
    app.add_systems(
        PreUpdate,
        pacing::pace_keys.before(InputSystems).before(EguiPreUpdateSet::ProcessInput),
    );
    app.add_systems(
        PostUpdate,
        mending::interrupt_composition.after(EguiPostUpdateSet::ProcessOutput),
    );
    app.add_systems(
        Update,
        (
            keyboard::read_keys,
            gamepad::follow_window,
            gamepad::read_pads.run_if(gamepad::pads_are_for_us),
            mending::mend_egui_input,
            routing::trim_egui_input,
            dispatch::carry_out,
        )
            .chain()
            .in_set(Phase::Input),
    );
}
