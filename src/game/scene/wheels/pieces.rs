//! The components that say what to draw, and the meshes that they are given for it.

use bevy::prelude::*;

use super::figures;
use crate::{
    game::{
        base::Phase,
        scene::{PixelsPerUnit, art::Art},
    },
    sim::wheel::{Pole, Wheel, WheelNumber},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, dress.in_set(Phase::Animate));
}

/// A wheel with a smaller radius than this many pixels is drawn coarsely.
const LEAST_FINE_RADIUS: f32 = 60.0;

/// It is drawn for a wheel whose radius is 1. Its entity needs [`Art::ink`].
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum WheelPiece {
    /// With the teeth that it has when it is not rotated.
    Wheel(WheelNumber, Wheel, Hub),
    /// The pole that it wants, if any, and whether it is lit.
    Lamp(Option<Pole>, bool),
    /// The glow between two wheels that stand side by side.
    Grip,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hub {
    Crank,
    Plain,
}

fn dress(
    pixels_per_unit: Res<PixelsPerUnit>,
    mut was_coarse: Local<bool>,
    mut pieces: Query<(Ref<WheelPiece>, &mut Mesh2d)>,
    mut art: Art,
) {
    let coarse = pixels_per_unit.0 < LEAST_FINE_RADIUS;
    let all = std::mem::replace(&mut *was_coarse, coarse) != coarse || art.theme.is_changed();
    for (piece, mut mesh) in pieces.iter_mut().filter(|(piece, _)| all || piece.is_changed()) {
        mesh.0 = match *piece {
            WheelPiece::Wheel(_, teeth, hub) => {
                let variant = usize::from(teeth.bits()) | (hub as usize) << 8;
                art.sized("wheel", variant, coarse, |sketch, colours| {
                    figures::wheel(sketch, colours, teeth, hub == Hub::Crank)
                })
            }
            WheelPiece::Lamp(pole, lit) => {
                let variant = pole.map_or(4, |pole| pole as usize * 2 + usize::from(lit));
                art.sized("lamp", variant, coarse, |sketch, colours| {
                    figures::lamp(sketch, colours, pole, lit)
                })
            }
            WheelPiece::Grip => art.sized("grip", 0, coarse, figures::grip),
        };
    }
}
