//! Lights, which brighten the rock and the tiles near them, and how much of all that is drawn.

use bevy::asset::AssetEventSystems;

use super::art::{Ink, LightUniform, LitInks};
use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lighting>().init_resource::<Quality>();
    app.add_systems(Update, hide_costly.in_set(Phase::Dress));
    let relit = resource_changed::<Lighting>.and_then(not(resource_exists::<UnlitWall>));
    let light = (gather, light_scenery.run_if(relit)).chain();
    app.add_systems(PostUpdate, light.after(TransformSystems::Propagate).before(AssetEventSystems));
}

/// The brightest so many are used.
pub const MOST_LIGHTS: usize = 12;

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Transform)]
pub struct Light {
    /// Its opacity is the light's strength.
    pub paint: Paint,
    /// In the entity's own units.
    pub reach: f32,
}

/// The light that tiles cast their shadows away from.
#[derive(Component)]
pub struct CastsShadows;

/// This frame's lights, for each material that they fall on.
#[derive(Resource, Default, PartialEq)]
pub struct Lighting(pub LightUniform);

/// It steps down by itself in a window whose frames are slow.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Quality {
    #[default]
    Full,
    /// There are no lights, and nothing that is [`Costly`] is drawn.
    Plain,
}

/// An export has it, since a film would have to store the whole wall again whenever a light moved.
#[derive(Resource)]
pub struct UnlitWall;

/// Decoration that covers many pixels.
#[derive(Component)]
#[require(Visibility)]
pub struct Costly;

pub fn gather(
    lights: Query<(&Light, &GlobalTransform)>,
    caster: Option<Single<&GlobalTransform, With<CastsShadows>>>,
    theme: Res<Theme>,
    quality: Res<Quality>,
    mut lighting: ResMut<Lighting>,
) {
    // Lamps are weak by day.
    let strength = if theme.flat || *quality == Quality::Plain {
        0.0
    } else if theme.dark {
        1.0
    } else {
        0.06
    };
    let mut lit: Vec<_> =
        lights.iter().filter(|(light, _)| light.paint.0.alpha * strength > 0.0).collect();
    lit.sort_by(|one, other| other.0.paint.0.alpha.total_cmp(&one.0.paint.0.alpha));
    lit.truncate(MOST_LIGHTS);
    let (mut uniform, source) =
        (LightUniform::default(), caster.map_or(Vec3::Y * 1e4, |it| it.translation()));
    uniform[0] = vec4(lit.len() as f32, source.x, source.y, 0.0);
    for ([place, colour], (light, transform)) in uniform[1..].as_chunks_mut().0.iter_mut().zip(lit)
    {
        *place = transform
            .translation()
            .xy()
            .extend(light.reach * transform.scale().y.abs())
            .extend(0.0);
        *colour = light.paint.linear().to_vec4() * light.paint.0.alpha * strength;
    }
    lighting.set_if_neq(Lighting(uniform));
}

fn light_scenery(lighting: Res<Lighting>, inks: Res<LitInks>, mut materials: ResMut<Assets<Ink>>) {
    for ink in &inks.0 {
        materials.get_mut(ink).into_iter().for_each(|mut ink| ink.lights = lighting.0);
    }
}

fn hide_costly(quality: Res<Quality>, costly: Query<&mut Visibility, With<Costly>>) {
    for mut visibility in costly.into_iter().filter(|_| *quality == Quality::Plain) {
        visibility.set_if_neq(Visibility::Hidden);
    }
}
