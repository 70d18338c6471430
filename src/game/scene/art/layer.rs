//! What is drawn over what.

use bevy::prelude::*;

/// From back to front, a unit of depth apart.
#[derive(Clone, Copy)]
pub enum Layer {
    Wall,
    Scenery,
    Shadow,
    Ground,
    Grid,
    Piece,
    Goal,
    Actor,
    Stick,
    Effect,
}

impl Layer {
    pub fn at(self, position: Vec2) -> Transform {
        Transform::from_translation(position.extend(self as u8 as f32))
    }

    pub fn scaled(self, position: Vec2, scale: f32) -> Transform {
        self.at(position).with_scale(Vec3::new(scale, scale, 1.0))
    }
}
