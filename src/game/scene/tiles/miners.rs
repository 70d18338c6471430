//! The two miners. The one whose turn it is stands lit, and rides to the aimed height.

use std::f32::consts::PI;

use bevy::{mesh::MeshTag, prelude::*};

use super::{AimedHeight, Stick, Tiled, figures, heading, scenery::TileScenery, stick::HELD_REACH};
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
    app.add_observer(spawn_miners);
    app.add_systems(Update, (ride, cheer, pose).chain().in_set(Phase::Animate));
}

pub fn plugin_for<P: Tiled>(app: &mut App) {
    app.add_systems(Update, take_turns::<P>.before(ride).in_set(Phase::Animate));
}

/// How long the miners jump for after a win, and how often.
const CHEER_SECONDS: f32 = 1.5;
const JUMPS: f32 = 3.0;

#[derive(Component, Default)]
#[require(Visibility)]
pub struct Miner {
    pub side: Side,
    /// While a move is under way, it is still the turn of the one who made it.
    has_turn: bool,
    /// The row that its lift is going to, and how fast it closes the distance.
    row: usize,
    rate: f32,
    /// Seconds since the level was won, while it stays won.
    cheer: Option<f32>,
}

#[derive(Component, Clone, Copy, PartialEq)]
enum MinerPart {
    Lamplight,
    Lift,
    Body,
    HeldStick,
}

fn spawn_miners(
    added: On<Add, TileScenery>,
    sceneries: Query<&TileScenery>,
    mut art: Art,
    mut commands: Commands,
) {
    let Ok(TileScenery { layout, .. }) = sceneries.get(added.entity) else { return };
    for side in [Side::Left, Side::Right] {
        let body = art.variant("miner", side as usize, |sketch, colours| {
            figures::miner(
                sketch,
                colours,
                if side == Side::Left { colours.left } else { colours.right },
            );
        });
        let parts = [
            (MinerPart::Lamplight, art.shared("lamplight", figures::lamplight), 0.0),
            (MinerPart::Lift, art.shared("lift", figures::lift), 0.0),
            (MinerPart::Body, body, 0.0),
            (MinerPart::HeldStick, art.shared("stick", figures::stick), HELD_REACH),
        ];
        let transform = Layer::Actor.at(vec2(layout.thrower_x(side), 0.5));
        let scale = vec3(heading(side) * layout.unit, layout.unit, 1.0);
        let mut miner = commands.spawn((
            Miner { side, ..default() },
            transform.with_scale(scale),
            ChildOf(added.entity),
        ));
        let is_scenery = |part| part == MinerPart::Lamplight;
        for (part, mesh, x) in
            parts.into_iter().filter(|&(part, ..)| !(art.theme.bare && is_scenery(part)))
        {
            miner.with_child((
                part,
                art.ink(mesh),
                Transform::from_xyz(x, 0.0, part as u8 as f32 * 0.1),
            ));
        }
    }
}

fn take_turns<P: Tiled>(playback: Res<Playback>, aim: Res<AimedHeight>, miners: Query<&mut Miner>) {
    let history = playback.history();
    let Some(position) = P::within(history.position()) else { return };
    let scripted = history.upcoming().filter(|_| playback.is_playing());
    let thrown = playback.under_way().or(scripted).and_then(P::move_within);
    // The other one is still where the last stick was thrown from.
    let last = history.made().last().and_then(|&mv| P::move_within(mv));
    for mut miner in miners {
        miner.has_turn = position.thrower() == miner.side;
        miner.row = if miner.has_turn { thrown.or(Some(aim.0)) } else { last }.map_or(0, Height::y);
        miner.rate = if thrown.is_some() { 45.0 } else { 22.0 };
    }
}

fn ride(
    time: Res<Time>,
    reduced: Res<ReducedMotion>,
    miners: Query<(&Miner, &mut Transform)>,
    mut awake: MessageWriter<KeepAwake>,
) {
    for (miner, mut transform) in miners {
        let (y, target) = (transform.translation.y, miner.row as f32 + 0.5);
        if y != target {
            let eased = target.lerp(y, (-miner.rate * time.delta_secs()).exp());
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
    miners: Query<&mut Miner>,
    mut awake: MessageWriter<KeepAwake>,
) {
    for mut miner in miners {
        let age = if reduced.0 {
            CHEER_SECONDS
        } else {
            miner.cheer.map_or(0.0, |age| age + time.delta_secs())
        };
        // A goal that holds from the start, as in a blank editor, is nobody's win.
        let has_won = playback.made() > 0 && playback.status() == Status::Won;
        miner.cheer = has_won.then_some(age.min(CHEER_SECONDS));
        if has_won && age < CHEER_SECONDS {
            awake.write_default();
        }
    }
}

fn pose(
    playback: Res<Playback>,
    share: Res<TickShare>,
    sticks: Query<&Stick>,
    miners: Query<&Miner>,
    mut parts: Query<(&MinerPart, &ChildOf, &mut Transform, &mut MeshTag, &mut Visibility)>,
) {
    for (&part, parent, mut transform, mut tag, mut visibility) in &mut parts {
        let Ok(miner) = miners.get(parent.parent()) else { continue };
        let lit = miner.cheer.is_some() || miner.has_turn;
        let shown = match part {
            MinerPart::Lamplight => lit,
            MinerPart::HeldStick => !lit || playback.ticks().is_none_or(|ticks| ticks == 0),
            MinerPart::Lift | MinerPart::Body => true,
        };
        visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
        tag.set_if_neq(tint(Paint::WHITE.darker(if lit { 0.0 } else { 0.38 })));
        let jump =
            miner.cheer.map_or(0.0, |age| (age / CHEER_SECONDS * JUMPS * PI).sin().abs() * 0.4);
        let mut posed = Transform::from_xyz(
            0.0,
            if part == MinerPart::Lift { 0.0 } else { jump },
            transform.translation.z,
        );
        match part {
            MinerPart::Body => {
                let lean =
                    sticks.iter().filter(|_| lit).map(|stick| stick.wind_up(share.0) * 0.35).sum();
                posed.rotate_around(FEET, Quat::from_rotation_z(lean));
            }
            // A winner holds it up high.
            MinerPart::HeldStick if miner.cheer.is_some() => {
                posed.translation += vec3(0.55, 1.25, 0.0);
                posed.rotate_z(1.37);
            }
            MinerPart::HeldStick => posed.translation.x = HELD_REACH,
            MinerPart::Lamplight | MinerPart::Lift => {}
        }
        transform.set_if_neq(posed);
    }
}

const FEET: Vec3 = vec3(0.0, -0.55, 0.0);
