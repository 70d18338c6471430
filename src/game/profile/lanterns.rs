//! Which chapters' lanterns the player has seen lit.

use bevy::prelude::*;

use super::{Journey, Library, Records};

/// Chapters that were done before the game started count as seen.
#[derive(Resource)]
pub struct Lanterns(pub Vec<usize>);

impl FromWorld for Lanterns {
    fn from_world(world: &mut World) -> Self {
        Self(Self(Vec::new()).to_light(&world.resource::<Library>().journey, world.resource()))
    }
}

impl Lanterns {
    pub fn to_light(&self, journey: &Journey, records: &Records) -> Vec<usize> {
        let is_new =
            |chapter: &usize| !self.0.contains(chapter) && journey.is_done(*chapter, records);
        (0..journey.chapters.len()).filter(is_new).collect()
    }
}
