//! The camera, which follows the stage.

use bevy::{
    camera::ScalingMode,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
};
use bevy_egui::egui;

use super::effects::Shake;
use crate::game::{prelude::*, view::Stage};

pub fn plugin(app: &mut App) {
    app.init_resource::<Stage>().insert_resource(PixelsPerUnit(f32::MAX));
    app.add_systems(Startup, spawn_camera);
    app.add_systems(PostUpdate, aim_camera.in_set(Phase::Frame));
}

/// Views drop detail that would be too small to see.
#[derive(Resource, PartialEq)]
pub struct PixelsPerUnit(pub f32);

fn spawn_camera(mut commands: Commands) {
    // The shaders smooth their own edges, and multisampling would halve a software renderer's speed.
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

fn aim_camera(
    stage: Res<Stage>,
    shake: Res<Shake>,
    theme: Res<Theme>,
    camera: Single<(&mut Camera, &mut Transform, &mut Projection)>,
    mut pixels_per_unit: ResMut<PixelsPerUnit>,
    mut awake: MessageWriter<KeepAwake>,
) {
    if !(stage.is_changed() || shake.is_changed() || theme.is_changed()) {
        return;
    }
    let (mut camera, mut transform, mut projection) = camera.into_inner();
    let size = stage.screen.size().max(egui::Vec2::splat(1.0)) / stage.scale();
    let centre = stage.world_from_screen(stage.screen.center()) + shake.offset() / stage.scale();
    let pixels = camera.physical_target_size().map_or(stage.screen.width(), |size| size.x as f32);
    pixels_per_unit.set_if_neq(PixelsPerUnit(pixels / size.x));
    camera.clear_color = ClearColorConfig::Custom(theme.colours.night.0.into());
    transform.translation = centre.extend(0.0);
    *projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode: ScalingMode::Fixed { width: size.x, height: size.y },
        ..OrthographicProjection::default_2d()
    });
    awake.write_default();
}
