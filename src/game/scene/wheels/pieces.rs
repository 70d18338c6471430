//! The components that say what to draw, and the meshes that they are given for it.

use bevy::prelude::*;

use super::{Hub, WheelFace, figures};
use crate::{
    game::{
        base::Phase,
        scene::{PixelsPerUnit, art::Art},
    },
    sim::wheel::Pole,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, dress.in_set(Phase::Dress));
}

/// A piece with fewer pixels than this to its unit is drawn coarsely.
const LEAST_FINE: f32 = 60.0;

/// It is drawn to suit a wheel whose radius is 1. Its entity needs [`Art::ink`].
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Transform, Visibility)]
pub enum WheelPiece {
    Wheel(WheelFace),
    /// On a stem over its wheel: the pole that it wants, if any, and whether it is lit.
    Lamp(Option<Pole>, bool),
    /// A lamp that sits on its wheel.
    Badge(Pole, bool),
    /// The glow between two wheels that stand side by side.
    Grip,
    /// The gap between two that slip.
    Slip,
    /// What fixes a wheel to the tile on its right.
    Bracket,
}

fn dress(
    pixels_per_unit: Res<PixelsPerUnit>,
    mut was_coarse: Local<bool>,
    mut pieces: Query<(Ref<WheelPiece>, &mut Mesh2d)>,
    mut art: Art,
) {
    let coarse = pixels_per_unit.0 < LEAST_FINE;
    let all = std::mem::replace(&mut *was_coarse, coarse) != coarse || art.theme.is_changed();
    let index = |pole: Option<Pole>| pole.map_or(2, |pole| pole as usize);
    for (piece, mut mesh) in pieces.iter_mut().filter(|(piece, _)| all || piece.is_changed()) {
        mesh.0 = match *piece {
            WheelPiece::Wheel(face) => {
                let variant = usize::from(face.teeth.bits())
                    | (face.hub as usize) << 8
                    | index(face.wanted) << 10;
                // There are never many numbered wheels.
                art.sized(
                    "wheel",
                    variant,
                    coarse && face.hub != Hub::Numbered,
                    |sketch, colours| figures::wheel(sketch, colours, face),
                )
            }
            WheelPiece::Lamp(pole, lit) => {
                art.sized("lamp", index(pole) * 2 + usize::from(lit), coarse, |sketch, colours| {
                    figures::stem(sketch, colours);
                    figures::lamp(sketch, colours, pole, lit);
                })
            }
            WheelPiece::Badge(pole, lit) => {
                art.variant("badge", pole as usize * 2 + usize::from(lit), |sketch, colours| {
                    figures::lamp(sketch, colours, Some(pole), lit)
                })
            }
            WheelPiece::Grip => art.sized("grip", 0, coarse, figures::grip),
            WheelPiece::Slip => art.shared("slip", figures::slip),
            WheelPiece::Bracket => art.shared("bracket", figures::bracket),
        };
    }
}
