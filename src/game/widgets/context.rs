//! Sets egui up, and goes from its context to the `Ui` that the panels are drawn in.

use bevy::{asset::load_internal_asset, ecs::query::QuerySingleError, prelude::*};
use bevy_egui::{
    EguiContexts, EguiPlugin, EguiPrimaryContextPass,
    egui::{Context, LayerId, Ui, UiBuilder},
    render::EGUI_SHADER_HANDLE,
};

/// A plugin that draws `contents` over the camera's whole target in every frame.
pub fn panels_plugin(contents: fn(&mut Ui, &mut World)) -> impl Plugin {
    move |app: &mut App| {
        app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
        load_internal_asset!(
            app,
            EGUI_SHADER_HANDLE,
            "../../../assets/shaders/panels.wgsl",
            Shader::from_wgsl
        );
        app.add_systems(EguiPrimaryContextPass, move |world: &mut World| -> Result {
            let context = world.run_system_cached(primary_context)??;
            contents(&mut whole_screen(&context), world);
            Ok(())
        });
    }
}

pub fn whole_screen(context: &Context) -> Ui {
    let whole = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    Ui::new(context.clone(), "root".into(), whole)
}

fn primary_context(mut contexts: EguiContexts) -> Result<Context, QuerySingleError> {
    contexts.ctx_mut().cloned()
}
