//! Sets egui up, and hands the camera's whole target to the panels in every frame.

use bevy::{asset::load_internal_asset, prelude::*};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, render::EGUI_SHADER_HANDLE};

use super::Pane;
use crate::game::base::Draw;

/// The pane of the whole target is given `marker`, which decides whose panels are drawn in it.
pub fn egui_plugin(marker: impl Component + Copy) -> impl Plugin {
    move |app: &mut App| {
        app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
        load_internal_asset!(
            app,
            EGUI_SHADER_HANDLE,
            "../../../assets/shaders/panels.wgsl",
            Shader::from_wgsl
        );
        let open = move |mut contexts: EguiContexts, mut commands: Commands| -> Result {
            commands.spawn((Pane::whole(contexts.ctx_mut()?), marker));
            Ok(())
        };
        app.add_systems(EguiPrimaryContextPass, open.before(Draw::Open));
    }
}
