//! The stick in flight.

use super::{CutTiles, GridLayout, TileBoard, board::TileTick, centre, figures, heading};
use crate::{
    game::{
        playback::TickShare,
        prelude::*,
        scene::art::{Art, Layer},
        view::Stage,
    },
    sim::tiles::{Event, Side},
};

pub fn plugin(app: &mut App) {
    app.add_observer(follow_tick).add_observer(drop_at_cut);
    app.add_systems(Update, fly.in_set(Phase::Animate));
}

/// How far in front of its thrower a held stick's tip is, in units.
pub const HELD_REACH: f32 = 0.85;

#[derive(Component, Clone, Copy)]
pub struct Stick {
    pub side: Side,
    y: f32,
    /// Where the tip gets to in this tick, or `None` during the wind-up.
    tip: Option<f32>,
}

impl Stick {
    pub fn has_left_the_hand(&self, share: f32) -> bool {
        self.tip.is_some() || share > RELEASE
    }

    /// How far back the thrower leans, from 0 to 1.
    pub fn wind_up(&self, share: f32) -> f32 {
        if self.tip.is_some() {
            0.0
        } else {
            ((share / RELEASE).min(1.0) * std::f32::consts::PI).sin()
        }
    }

    fn x(&self, layout: GridLayout, share: f32) -> f32 {
        let (forward, wall) = (heading(self.side), layout.outside(self.side, 0.0));
        let held = layout.thrower_x(self.side)
            + forward * (HELD_REACH - 0.55 * self.wind_up(share)) * layout.unit;
        match self.tip {
            Some(tip) => tip - forward * (1.0 - share),
            None => held.lerp(wall, ((share - RELEASE) / (1.0 - RELEASE)).max(0.0)),
        }
    }
}

/// The share of the wind-up after which the stick leaves the hand.
const RELEASE: f32 = 0.8;

/// Points to its unit, past which a stick in a close-up of a large cave would hide what it hits.
const LARGEST: f32 = 48.0;

#[derive(Component)]
struct Trail;

fn follow_tick(
    tick: On<TileTick>,
    root: Single<Entity, With<TileBoard>>,
    flying: Option<Single<(Entity, &mut Stick)>>,
    mut art: Art,
    mut commands: Commands,
) {
    match (&tick.event, flying.map(Single::into_inner)) {
        (&Event::Thrown(side, height), _) => {
            let stick = Stick { side, y: height.y() as f32 + 0.5, tip: None };
            let (shaft, trail) =
                (art.shared("stick", figures::stick), art.shared("trail", figures::trail));
            commands.spawn((
                stick,
                art.ink(shaft),
                ChildOf(*root),
                children![(Trail, art.ink(trail))],
            ));
        }
        (&Event::Flew(cell), Some((_, mut stick))) => {
            stick.tip = Some(centre(cell).x + heading(stick.side) / 2.0);
        }
        (_, Some((stick, _))) => commands.entity(stick).despawn(),
        (_, None) => {}
    }
}

fn drop_at_cut(_: On<CutTiles>, stick: Single<Entity, With<Stick>>, mut commands: Commands) {
    commands.entity(*stick).despawn();
}

/// A stick's transform, for its tip at `tip`.
pub fn pose(side: Side, tip: Vec2, layout: GridLayout) -> Transform {
    Layer::Stick.at(tip).with_scale(vec3(heading(side) * layout.unit, layout.unit, 1.0))
}

fn fly(
    share: Res<TickShare>,
    reduced: Res<ReducedMotion>,
    stage: Res<Stage>,
    board: Single<&TileBoard>,
    stick: Single<(&Stick, &mut Transform), Without<Trail>>,
    mut trail: Single<&mut Transform, With<Trail>>,
) {
    let ((stick, mut transform), layout) = (stick.into_inner(), GridLayout::of(&board.grid));
    let x = stick.x(layout, share.0);
    let unit = layout.unit.min(LARGEST / stage.scale()).max(1.0);
    *transform = pose(stick.side, vec2(x, stick.y), GridLayout { unit, ..layout });
    let flown = (x - layout.outside(stick.side, 0.0)) * heading(stick.side) / unit;
    let length = if reduced.0 { 0.0 } else { flown.clamp(0.0, 4.0) };
    **trail = Transform::from_xyz(-0.6, 0.0, -0.1).with_scale(vec3(length.max(0.01), 1.0, 1.0));
}
