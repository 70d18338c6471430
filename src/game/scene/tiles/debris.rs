//! What a throw kicks up, and how it sounds.

use super::{
    super::sound::PlaySound, GridLayout, TileBoard, board::TileTick, centre, figures, heading,
    stick,
};
use crate::{
    game::{
        prelude::*,
        scene::{Effects, Particle, sound::Sound},
    },
    sim::tiles::{Cell, Event, Side, Tile},
};

pub fn plugin(app: &mut App) {
    app.add_observer(kick_up_debris).add_observer(make_sound);
}

/// Puffs of dust under one cluster, at most.
const MOST_PUFFS: usize = 24;

/// What earlier ticks of the throw said.
#[derive(Default)]
struct Throw {
    side: Side,
    y: f32,
    /// The lowest tiles of each falling cluster.
    feet: Vec<Vec<Cell>>,
}

fn make_sound(tick: On<TileTick>, mut sounds: MessageWriter<PlaySound>) {
    let sound = match tick.event {
        Event::Thrown(..) => Sound::Throw,
        Event::Broke(_, Tile::Gem) => Sound::Gem,
        Event::Broke(..) => Sound::Break,
        Event::Bounced(_) => Sound::Clang,
        Event::Landed { tiles: ..=3, .. } => Sound::LightLanding,
        Event::Landed { tiles: ..=12, .. } => Sound::Landing,
        Event::Landed { .. } => Sound::HeavyLanding,
        Event::Flew(_) | Event::Missed | Event::Loosened(_) | Event::Dropped(_) | Event::Fused => {
            return;
        }
    };
    sounds.write_batch(tick.live.then_some(PlaySound(sound)));
}

fn kick_up_debris(
    tick: On<TileTick>,
    board: Single<&TileBoard>,
    mut throw: Local<Throw>,
    mut effects: Effects,
) {
    match tick.event {
        Event::Thrown(side, height) => {
            *throw = Throw { side, y: height.y() as f32 + 0.5, feet: Vec::new() }
        }
        Event::Loosened(ref clusters) => {
            let lowest = |cells: &Vec<Cell>| {
                cells.iter().copied().take_while(|cell| cell.y == cells[0].y).collect()
            };
            throw.feet = clusters.iter().map(lowest).collect();
        }
        ref event if tick.live => throw.show(event, GridLayout::of(&board.grid), &mut effects),
        _ => {}
    }
}

impl Throw {
    fn show(&self, event: &Event, layout: GridLayout, effects: &mut Effects) {
        let (colours, forward, size) =
            (effects.art.theme.colours.clone(), heading(self.side), layout.unit.sqrt());
        let face = |cell| centre(cell) - Vec2::X * forward / 2.0;
        match *event {
            Event::Broke(cell, tile) => {
                let chips = if tile == Tile::Gem { colours.gem } else { colours.mineral };
                effects.flash(centre(cell), 1.1 * size, chips.lighter(0.6));
                effects.shards(
                    centre(cell),
                    size,
                    vec2(forward * 1.5, 2.5),
                    18,
                    &[chips, chips.lighter(0.5), chips.darker(0.3)],
                );
                self.drop_stick(face(cell), vec2(-0.8, 1.0), 2.0, 0.25, layout, effects);
            }
            Event::Bounced(cell) => {
                effects.flash(face(cell), 0.6 * size, colours.spark);
                effects.shards(
                    face(cell),
                    0.5 * size,
                    vec2(-forward * 7.0, 3.0),
                    10,
                    &[colours.gem.lighter(0.5)],
                );
                effects.shake(1.5);
                self.drop_stick(face(cell), vec2(-3.5, 5.0), -7.0, 0.55, layout, effects);
            }
            Event::Missed => {
                let far_wall = vec2(layout.outside(self.side.opposite(), 0.0), self.y);
                self.drop_stick(far_wall, vec2(32.0, 0.0), 0.0, 0.3, layout, effects);
            }
            Event::Landed { cluster, rows, tiles } if rows > 0 => {
                let feet = &self.feet[cluster];
                for &foot in feet.iter().step_by(feet.len().div_ceil(MOST_PUFFS)) {
                    effects.dust(centre(foot) - Vec2::Y * (rows as f32 + 0.4), size, colours.dim);
                }
                effects.shake(((tiles * rows) as f32).sqrt().min(8.0));
            }
            _ => {}
        }
    }

    /// The spent stick tumbles away. `velocity` is in units a second, forward and up.
    fn drop_stick(
        &self,
        tip: Vec2,
        velocity: Vec2,
        spin: f32,
        life: f32,
        layout: GridLayout,
        effects: &mut Effects,
    ) {
        let forward = heading(self.side);
        let particle = Particle {
            velocity: velocity * vec2(forward, 1.0) * layout.unit,
            gravity: 22.0 * layout.unit,
            spin: spin * forward,
            ..Particle::new(life, Paint::WHITE)
        };
        let mesh = effects.art.shared("stick", figures::stick);
        effects.launch(particle, mesh, stick::pose(self.side, tip, layout));
    }
}
