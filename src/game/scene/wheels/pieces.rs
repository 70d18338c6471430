//! The components that say what to draw, and the meshes that they are given for it.

use super::{
    super::{Light, PixelsPerUnit, Treasure},
    Hub, WheelFace, figures,
};
use crate::{
    game::{prelude::*, scene::art::Art},
    sim::wheel::Pole,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, dress.in_set(Phase::Dress));
}

/// A piece with fewer pixels than this to its unit is drawn coarsely.
const LEAST_FINE: f32 = 60.0;

/// Its entity needs [`Art::ink`].
#[derive(Component, Clone, Copy, Debug, PartialEq)]
#[require(Transform, Visibility)]
pub enum WheelPiece {
    Wheel(WheelFace),
    /// Over its wheel: the pole that it wants, if any, and whether it is lit.
    Lamp(Option<Pole>, bool),
    /// A lamp that is its wheel's hub.
    HubLamp(Pole, bool),
    /// The link between two teeth that grip.
    Grip,
    /// What fixes a wheel to the tile on its right.
    Bracket,
}

fn dress(
    pixels_per_unit: Res<PixelsPerUnit>,
    mut was_coarse: Local<bool>,
    mut pieces: Query<(Entity, Ref<WheelPiece>, &mut Mesh2d)>,
    mut art: Art,
    mut commands: Commands,
) {
    let coarse = pixels_per_unit.0 < LEAST_FINE;
    let all = std::mem::replace(&mut *was_coarse, coarse) != coarse || art.theme.is_changed();
    for (entity, piece, mut mesh) in
        pieces.iter_mut().filter(|(_, piece, _)| all || piece.is_changed())
    {
        let mut lamp = |name, pole: Pole, lit: bool, toward| {
            let shine = (Light { paint: art.theme.colours.gem.faded(0.5), reach: 11.0 }, Treasure);
            commands.entity(entity).remove::<(Light, Treasure)>().insert_if(shine, || lit);
            art.variant(name, pole as usize * 2 + usize::from(lit), |sketch, colours| {
                figures::lamp(sketch, colours, pole, lit, toward)
            })
        };
        mesh.0 = match *piece {
            WheelPiece::Wheel(face) => {
                let variant = usize::from(face.teeth.bits()) | (face.hub as usize) << 8;
                // There are never many numbered wheels.
                art.sized(
                    "wheel",
                    variant,
                    coarse && face.hub != Hub::Numbered,
                    |sketch, colours| figures::wheel(sketch, colours, face),
                )
            }
            WheelPiece::Lamp(Some(pole), lit) => lamp("lamp", pole, lit, Vec2::NEG_Y),
            WheelPiece::HubLamp(pole, lit) => lamp("hub lamp", pole, lit, Vec2::Y),
            WheelPiece::Lamp(None, _) => art.shared("socket", figures::empty_socket),
            WheelPiece::Grip => art.sized("link", 0, coarse, |sketch, colours| {
                figures::link(sketch, colours, Vec2::X)
            }),
            WheelPiece::Bracket => art.shared("bracket", figures::bracket),
        };
    }
}
