//! The two throwers. The one whose turn it is stands lit, and rides to the aimed height.

use std::f32::consts::PI;

use bevy::{mesh::MeshTag, prelude::*};

use super::{Aim, Stick, figures, heading, scenery::Scene, stick::HELD_REACH};
use crate::{
    game::{
        base::{KeepAwake, Paint, Phase, ReducedMotion},
        playback::{Playback, TickShare},
        scene::art::{Art, Layer, tint},
    },
    sim::{
        Status,
        tiles::{Height, Side},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Cheer>();
    app.add_systems(Update, (spawn_throwers, ride, cheer, pose).chain().in_set(Phase::Animate));
}

/// How long the throwers jump for after a win, and how often.
const CHEER_SECONDS: f32 = 1.5;
const JUMPS: f32 = 3.0;

/// Seconds since the level was won, while it stays won.
#[derive(Resource, Default)]
struct Cheer(Option<f32>);

#[derive(Component)]
#[require(Visibility)]
struct Thrower {
    side: Side,
}

#[derive(Component, Clone, Copy, PartialEq)]
enum Part {
    Lamplight,
    Lift,
    Body,
    HeldStick,
}

fn spawn_throwers(
    mut commands: Commands,
    scene: Single<(Entity, &Scene), Added<Scene>>,
    mut art: Art,
) {
    let (root, Scene { layout, .. }) = *scene;
    for side in [Side::Left, Side::Right] {
        let body = art.variant("miner", side as usize, |sketch, colours| {
            figures::miner(
                sketch,
                colours,
                if side == Side::Left { colours.left } else { colours.right },
            );
        });
        let parts = [
            (Part::Lamplight, art.shared("lamplight", figures::lamplight), 0.0),
            (Part::Lift, art.shared("lift", figures::lift), 0.0),
            (Part::Body, body, 0.0),
            (Part::HeldStick, art.shared("stick", figures::stick), HELD_REACH),
        ];
        let transform = Layer::Actor.at(vec2(layout.thrower_x(side), 0.5));
        let scale = vec3(heading(side) * layout.unit, layout.unit, 1.0);
        let mut thrower =
            commands.spawn((Thrower { side }, transform.with_scale(scale), ChildOf(root)));
        let is_scenery = |part| part == Part::Lamplight;
        for (part, mesh, x) in
            parts.into_iter().filter(|&(part, ..)| !(art.theme.bare && is_scenery(part)))
        {
            thrower.with_child((
                part,
                art.ink(mesh),
                Transform::from_xyz(x, 0.0, part as u8 as f32 * 0.1),
            ));
        }
    }
}

/// Whose turn it is. While a move is under way, that is still its thrower.
fn turn(playback: &Playback) -> Option<Side> {
    playback.view().tiles(playback.history().position()).map(|tiled| tiled.side)
}

fn ride(
    time: Res<Time>,
    playback: Res<Playback>,
    aim: Res<Aim>,
    reduced: Res<ReducedMotion>,
    mut throwers: Query<(&Thrower, &mut Transform)>,
    mut awake: MessageWriter<KeepAwake>,
) {
    let scripted = playback.history().upcoming().filter(|_| playback.is_playing());
    let (height, rate) =
        match playback.under_way().or(scripted).and_then(|mv| playback.view().height(mv)) {
            Some(height) => (height, 45.0),
            None => (aim.0, 22.0),
        };
    // The other one is still where the last stick was thrown from.
    let last = playback.history().made().last().and_then(|&mv| playback.view().height(mv));
    for (thrower, mut transform) in &mut throwers {
        let own = if turn(&playback) == Some(thrower.side) { Some(height) } else { last };
        let (y, target) = (transform.translation.y, own.map_or(0, Height::y) as f32 + 0.5);
        if y != target {
            let eased = target.lerp(y, (-rate * time.delta_secs()).exp());
            transform.translation.y =
                if reduced.0 || (eased - target).abs() < 0.01 { target } else { eased };
            awake.write_default();
        }
    }
}

fn cheer(
    time: Res<Time>,
    playback: Res<Playback>,
    reduced: Res<ReducedMotion>,
    mut cheer: ResMut<Cheer>,
    mut awake: MessageWriter<KeepAwake>,
) {
    let age =
        if reduced.0 { CHEER_SECONDS } else { cheer.0.map_or(0.0, |age| age + time.delta_secs()) };
    // A goal that holds from the start, as in a blank editor, is nobody's win.
    cheer.0 =
        (playback.status() == Status::Won && playback.made() > 0 && playback.tiles().is_some())
            .then_some(age.min(CHEER_SECONDS));
    if cheer.0.is_some_and(|age| age < CHEER_SECONDS) {
        awake.write_default();
    }
}

fn pose(
    cheer: Res<Cheer>,
    playback: Res<Playback>,
    share: Res<TickShare>,
    sticks: Query<&Stick>,
    throwers: Query<&Thrower>,
    mut parts: Query<(&Part, &ChildOf, &mut Transform, &mut MeshTag, &mut Visibility)>,
) {
    for (&part, parent, mut transform, mut tag, mut visibility) in &mut parts {
        let Ok(thrower) = throwers.get(parent.parent()) else { continue };
        let lit = cheer.0.is_some() || turn(&playback) == Some(thrower.side);
        let shown = match part {
            Part::Lamplight => lit,
            Part::HeldStick => !lit || playback.ticks().is_none_or(|ticks| ticks == 0),
            Part::Lift | Part::Body => true,
        };
        visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
        tag.set_if_neq(tint(Paint::WHITE.darker(if lit { 0.0 } else { 0.38 })));
        let jump = cheer.0.map_or(0.0, |age| (age / CHEER_SECONDS * JUMPS * PI).sin().abs() * 0.4);
        let mut posed = Transform::from_xyz(
            0.0,
            if part == Part::Lift { 0.0 } else { jump },
            transform.translation.z,
        );
        match part {
            Part::Body => {
                let lean =
                    sticks.iter().filter(|_| lit).map(|stick| stick.wind_up(share.0) * 0.35).sum();
                posed.rotate_around(FEET, Quat::from_rotation_z(lean));
            }
            // A winner holds it up high.
            Part::HeldStick if cheer.0.is_some() => {
                posed.translation += vec3(0.55, 1.25, 0.0);
                posed.rotate_z(1.37);
            }
            Part::HeldStick => posed.translation.x = HELD_REACH,
            Part::Lamplight | Part::Lift => {}
        }
        transform.set_if_neq(posed);
    }
}

const FEET: Vec3 = vec3(0.0, -0.55, 0.0);
