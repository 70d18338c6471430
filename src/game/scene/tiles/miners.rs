//! The two miners. They ride their lifts, throw, and take an interest in what follows.

use super::{
    super::{CastsShadows, Light, Quality},
    AimedHeight, CutTiles, GridLayout, Stick, TileBoard, Tiled,
    board::TileTick,
    figures::{self, ARM, FEET, Face, HEADLAMP, NECK, SHOULDER},
    heading,
    moods::{Mood, Pose},
    scenery::TileScenery,
    stick::HELD_REACH,
};
use crate::{
    game::{
        playback::{Playback, TickShare},
        prelude::*,
        scene::art::{Art, Layer},
        view::{Stage, Viewer},
    },
    sim::{
        Status,
        tiles::{self, Event, Height, Side},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(spawn_miners).add_observer(react).add_observer(calm_down);
    app.add_systems(Update, (ride, change_pose, place_parts).chain().in_set(Phase::Animate));
}

pub fn plugin_for<P: Tiled>(app: &mut App) {
    app.add_systems(Update, take_turns::<P>.before(ride).in_set(Phase::Animate));
}

#[derive(Component, Default)]
#[require(Visibility)]
pub struct Miner {
    pub side: Side,
    pub mood: Mood,
    /// Seconds since the mood began.
    age: f32,
    /// While a move is under way, it is still the turn of the one who made it.
    has_turn: bool,
    /// It has thrown its stick, and has yet to take up another.
    empty_handed: bool,
    /// The row that its lift is going to, and how fast it closes the distance.
    row: usize,
    rate: f32,
    face: Face,
    pose: Pose,
}

impl Miner {
    fn feel(&mut self, mood: Mood) {
        (self.mood, self.age) = (mood, 0.0);
    }
}

/// From back to front.
#[derive(Component, Clone, Copy, PartialEq)]
enum MinerPart {
    Beam,
    Rope,
    Platform,
    FarArm,
    Body,
    Head,
    HeldStick,
    NearArm,
    Headlamp,
}

fn spawn_miners(
    added: On<Add, TileScenery>,
    sceneries: Query<&TileScenery>,
    mut art: Art,
    mut commands: Commands,
) {
    let Ok(TileScenery { layout, .. }) = sceneries.get(added.entity) else { return };
    for (side, coat) in
        [(Side::Left, art.theme.colours.left), (Side::Right, art.theme.colours.right)]
    {
        let arm = art
            .variant("arm", side as usize, |sketch, colours| figures::arm(sketch, colours, coat));
        let parts = [
            (MinerPart::Beam, art.shared("beam", figures::beam)),
            (MinerPart::Rope, art.shared("rope", figures::rope)),
            (MinerPart::Platform, art.shared("platform", figures::platform)),
            (MinerPart::FarArm, arm.clone()),
            (
                MinerPart::Body,
                art.variant("body", side as usize, |sketch, colours| {
                    figures::body(sketch, colours, coat)
                }),
            ),
            (MinerPart::Head, default()),
            (MinerPart::HeldStick, art.shared("stick", figures::stick)),
            (MinerPart::NearArm, arm),
        ];
        let scale = vec3(heading(side) * layout.unit, layout.unit, 1.0);
        let place =
            Layer::Actor.at(vec2(layout.thrower_x(side), lift_y(0, *layout))).with_scale(scale);
        let mut miner = commands.spawn((Miner { side, ..default() }, place, ChildOf(added.entity)));
        for (part, mesh) in parts {
            miner.with_child((part, art.ink(mesh)));
        }
        let lamp = Light { paint: art.theme.colours.gem.lighter(0.45).faded(0.5), reach: 4.2 };
        miner.with_child((MinerPart::Headlamp, lamp, Visibility::default()));
    }
}

/// A lift stops at the floor, though in a large cave that leaves its miner's stick over the row.
fn lift_y(row: usize, layout: GridLayout) -> f32 {
    (row as f32 + 0.5).max(-FEET.y * layout.unit)
}

fn react(tick: On<TileTick>, board: Single<&TileBoard>, miners: Query<&mut Miner>) {
    for mut miner in miners.into_iter().filter(|_| tick.live) {
        let threw = miner.side == board.side;
        match tick.event {
            Event::Thrown(..) if threw => miner.feel(Mood::Throwing),
            Event::Missed if threw => miner.feel(Mood::Shrugging),
            Event::Bounced(cell) if threw && board.tiles.get(cell) == Some(tiles::Tile::Iron) => {
                miner.feel(Mood::Shrugging)
            }
            Event::Loosened(_) => miner.feel(Mood::Watching),
            Event::Landed { .. } => miner.feel(Mood::Flinching),
            _ => {}
        }
    }
}

fn calm_down(_: On<CutTiles>, miners: Query<&mut Miner>) {
    miners.into_iter().for_each(|mut miner| miner.feel(Mood::Waiting));
}

fn take_turns<P: Tiled>(playback: Res<Playback>, aim: Res<AimedHeight>, miners: Query<&mut Miner>) {
    let history = playback.history();
    let Some(position) = P::within(history.position()) else { return };
    let scripted = history.upcoming().filter(|_| playback.is_playing());
    let thrown = playback.under_way().or(scripted).and_then(P::move_within);
    // The other one is still where the last stick was thrown from.
    let last = history.made().last().and_then(|&mv| P::move_within(mv));
    // A goal that holds from the start, as in a blank editor, is nobody's win.
    let outcome = match playback.status() {
        Status::Won if playback.made() > 0 => Some(Mood::Cheering),
        Status::Lost => Some(Mood::Glum),
        Status::Won | Status::Open => None,
    };
    for mut miner in miners {
        miner.has_turn = position.thrower() == miner.side;
        miner.empty_handed = miner.has_turn && playback.ticks().is_some_and(|ticks| ticks > 0);
        miner.row = if miner.has_turn { thrown.or(Some(aim.0)) } else { last }.map_or(0, Height::y);
        miner.rate = if thrown.is_some() { 45.0 } else { 22.0 };
        if let Some(mood) = outcome.filter(|&mood| mood != miner.mood) {
            miner.feel(mood);
        }
    }
}

fn ride(
    time: Res<Time>,
    reduced: Res<ReducedMotion>,
    board: Single<&TileBoard>,
    miners: Query<(&Miner, &mut Transform)>,
    mut awake: MessageWriter<KeepAwake>,
) {
    for (miner, mut transform) in miners {
        let (y, target) = (transform.translation.y, lift_y(miner.row, GridLayout::of(&board.grid)));
        if y != target {
            let eased = target.lerp(y, (-miner.rate * time.delta_secs()).exp());
            transform.translation.y =
                if reduced.0 || (eased - target).abs() < 0.01 { target } else { eased };
            awake.write_default();
        }
    }
}

fn change_pose(
    time: Res<Time>,
    (reduced, share): (Res<ReducedMotion>, Res<TickShare>),
    stage: Res<Stage>,
    stick: Option<Single<&Stick>>,
    miners: Query<&mut Miner>,
    mut awake: MessageWriter<KeepAwake>,
) {
    let wind_up =
        stick.filter(|stick| !stick.has_left_the_hand(share.0)).map(|stick| stick.wind_up(share.0));
    for mut miner in miners {
        // Only a player is kept company. A film would have to store every frame of it.
        let still = reduced.0 || miner.mood == Mood::Waiting && stage.viewer == Viewer::Audience;
        let seconds = miner.mood.seconds();
        miner.age = if still { seconds } else { seconds.min(miner.age + time.delta_secs()) };
        if miner.age == seconds
            && !matches!(miner.mood, Mood::Waiting | Mood::Cheering | Mood::Glum)
        {
            miner.feel(Mood::Waiting);
        }
        let (face, target) = miner.mood.pose(miner.age, miner.has_turn, wind_up);
        let left =
            if reduced.0 || miner.is_added() { 0.0 } else { (-26.0 * time.delta_secs()).exp() };
        (miner.face, miner.pose) = (face, miner.pose.toward(target, left));
        awake.write_batch((miner.pose != target || miner.age < miner.mood.seconds()).then(default));
    }
}

fn place_parts(
    board: Single<&TileBoard>,
    (playback, quality): (Res<Playback>, Res<Quality>),
    miners: Query<(&Miner, &Transform), Without<MinerPart>>,
    parts: Query<(Entity, &MinerPart, &ChildOf, &mut Transform, &mut Visibility)>,
    (mut meshes, casters): (Query<&mut Mesh2d>, Query<(), With<CastsShadows>>),
    mut art: Art,
    mut commands: Commands,
) {
    let layout = GridLayout::of(&board.grid);
    for (entity, &part, parent, mut transform, mut visibility) in parts {
        let Ok((miner @ Miner { pose, .. }, lift)) = miners.get(parent.parent()) else { continue };
        let joint = |at: Vec2, angle: f32| {
            Transform::from_translation(at.extend(0.0)).with_rotation(Quat::from_rotation_z(angle))
        };
        let body = joint(FEET + Vec2::Y * pose.hop, pose.lean) * joint(-FEET, 0.0);
        let (head, arms) =
            (body * joint(NECK, pose.head), pose.arms.map(|angle| body * joint(SHOULDER, angle)));
        let lamp = (head * joint(HEADLAMP, 0.0)).translation.xy();
        let (mut placed, shown) = match part {
            MinerPart::Beam => {
                let hit = board.grid.first_tile(miner.row, miner.side);
                let end = hit
                    .map_or(layout.outside(miner.side.opposite(), 0.0), |cell| cell.x as f32 + 0.5);
                let length = (end - lift.translation.x).abs() / layout.unit - lamp.x;
                let wanted = miner.has_turn && playback.awaits_move() && *quality == Quality::Full;
                (
                    joint(lamp, 0.0).with_scale(vec3(length, 1.0, 1.0)),
                    wanted && art.theme.dark && !art.theme.flat,
                )
            }
            MinerPart::Rope => {
                let length = (layout.beam_y() - lift.translation.y) / layout.unit - FEET.y - 0.08;
                (joint(vec2(-0.55, FEET.y), 0.0).with_scale(vec3(1.0, length, 1.0)), true)
            }
            MinerPart::Platform => (Transform::IDENTITY, true),
            MinerPart::FarArm => (arms[1], true),
            MinerPart::Body => (body, true),
            MinerPart::Head => (head, true),
            MinerPart::HeldStick => {
                let hand = (arms[0] * joint(Vec2::X * ARM, 0.0)).translation.xy();
                let past_the_hand = (HELD_REACH - SHOULDER.x - ARM).lerp(0.8, pose.stick / 1.57);
                (joint(hand, pose.stick) * joint(Vec2::X * past_the_hand, 0.0), !miner.empty_handed)
            }
            MinerPart::NearArm => (arms[0], true),
            MinerPart::Headlamp => (joint(lamp + Vec2::X * 0.7, 0.0), true),
        };
        // The beam passes behind the board, so that it tints no tile and no tooth.
        let behind = f32::from(Layer::Scenery as u8) + 0.5 - f32::from(Layer::Actor as u8);
        placed.translation.z =
            if part == MinerPart::Beam { behind } else { f32::from(part as u8) * 0.1 };
        transform.set_if_neq(placed);
        visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
        if let (MinerPart::Head, Ok(mut mesh)) = (part, meshes.get_mut(entity)) {
            let face = miner.face;
            mesh.set_if_neq(Mesh2d(art.variant("head", face as usize, |sketch, colours| {
                figures::head(sketch, colours, face)
            })));
        }
        match (part == MinerPart::Headlamp && miner.has_turn, casters.contains(entity)) {
            (true, false) => _ = commands.entity(entity).insert(CastsShadows),
            (false, true) => _ = commands.entity(entity).remove::<CastsShadows>(),
            _ => {}
        }
    }
}
