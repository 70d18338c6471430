//! The place that a board stands in: a wall with depth, what hangs and stands there, and a floor.
//! It is a few meshes that are made once, in units of about a miner's height.

mod floor;
mod hanging;
mod standing;
mod wall;

use bevy::prelude::*;
use fastrand::Rng;
pub use standing::{crystal, stand};

use super::{Costly, Light};
use crate::game::scene::art::{Art, Layer};

/// The room that the board and its machinery take up.
#[derive(Clone, Copy)]
pub struct Site {
    /// The middle of its floor, in the world.
    pub origin: Vec2,
    /// World units to one of the place's.
    pub unit: f32,
    /// Half its width, and its height.
    pub extent: Vec2,
}

/// A `plain` place is only its floor, for a board that needs the frame's time for itself.
pub fn add_place(parent: &mut EntityCommands, art: &mut Art, site: Site, plain: bool) {
    let (theme, at) = (art.theme.clone(), |layer: Layer| layer.scaled(site.origin, site.unit));
    let (place, extent) = (theme.place(), site.extent);
    let ground = art.single(|sketch, _| floor::floor(sketch, &theme, extent));
    parent.with_child((art.lit(ground), at(Layer::Ground)));
    if plain || theme.flat {
        return;
    }
    let mut rng =
        Rng::with_seed(theme.look.map_or(0, |look| look.name.bytes().map(u64::from).sum()));
    let draw = if theme.dark { wall::cavern } else { wall::quarry };
    let wall = art.single(|sketch, colours| draw(sketch, colours, extent, &mut rng));
    parent.with_child((art.solid(wall), at(Layer::Wall), Costly));
    let mut lights = Vec::new();
    let things = art.single(|sketch, colours| {
        sketch.coarse = true;
        floor::far_floor(sketch, &theme, extent, &mut rng);
        // What is behind the board is faint, so that it is never taken for a part of the puzzle.
        for (across, height, clearness) in STANDS {
            for side in [-1.0, 1.0] {
                let foot = Vec2::X * side * (extent.x * across + rng.f32() * 0.6);
                let size = height * extent.y * (0.8 + 0.4 * rng.f32());
                let glow = stand(sketch, colours, place.standing, foot, size, clearness);
                lights.extend(
                    glow.filter(|_| across > 1.0 && across < 1.2).map(|paint| (foot, size, paint)),
                );
            }
        }
        if theme.dark {
            hanging::hang(sketch, colours, place.hanging, extent, &mut rng);
        }
    });
    let things = parent.commands_mut().spawn((art.lit(things), at(Layer::Scenery))).id();
    parent.add_child(things);
    for (foot, size, paint) in lights {
        let light =
            (Light { paint, reach: 2.5 + size }, Transform::from_xyz(foot.x, size * 0.3, 0.0));
        parent.commands_mut().spawn((light, ChildOf(things)));
    }
}

/// Where things stand on each side, from the back: as shares of the site's extent, and how clear they are.
const STANDS: [(f32, f32, f32); 4] =
    [(0.45, 0.28, 0.18), (1.75, 0.55, 0.35), (1.4, 0.4, 0.45), (1.1, 0.55, 0.55)];
