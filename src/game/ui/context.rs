//! From egui's context to the `Ui` that the panels are drawn in.

use bevy::{ecs::query::QuerySingleError, prelude::*};
use bevy_egui::{
    EguiContexts,
    egui::{Context, LayerId, Ui, UiBuilder},
};

pub fn whole_screen(context: &Context) -> Ui {
    let whole = UiBuilder::new().layer_id(LayerId::background()).max_rect(context.viewport_rect());
    Ui::new(context.clone(), "root".into(), whole)
}

/// Calls `contents` with a `Ui` that covers the camera's whole target.
pub fn with_root_ui(world: &mut World, contents: fn(&mut Ui, &mut World)) -> Result {
    let context = world.run_system_cached(primary_context)??;
    contents(&mut whole_screen(&context), world);
    Ok(())
}

fn primary_context(mut contexts: EguiContexts) -> Result<Context, QuerySingleError> {
    contexts.ctx_mut().cloned()
}
