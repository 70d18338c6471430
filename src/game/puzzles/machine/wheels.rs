//! A machine's wheels as entities, each on a mount with its lamp, brackets and contacts.

use std::f32::consts::FRAC_PI_2;

use super::{
    layout::{LAMP_RADIUS, LINK, NUMBER_TAG, RADIUS, meeting},
    snapshot::Snapshot,
};
use crate::{
    game::{
        playback::{Playback, TickShare, tick_changed},
        prelude::*,
        scene::{
            Cut, Effects, Ticked,
            art::Art,
            sound::{PlaySound, Sound},
            tiles::{CutTiles, InCell, Tiled},
            wheels::{
                Contact, Disc, Flash, GripLink, Hub, Lamp, Spin, Turned, Wheel, WheelFace,
                WheelPiece, set_grip, tooth_direction,
            },
        },
        view::{Canvas, Member, OverBoard, Stage},
    },
    sim::{
        machine::{self, Event, Goal, Machine, Turning},
        wheel::{self, Pole, WheelNumber},
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(cut).add_observer(make_a_fuss);
    let follow = (follow_wheels, follow_contacts).run_if(tick_changed);
    app.add_systems(Update, follow.in_set(Phase::Aim));
    app.add_panels(Draw::Labels, numbers_ui);
}

/// The parent of a wheel's parts. It is in a cell and a cluster, and falls but does not turn.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Mount(pub WheelNumber);

/// Fixes a wheel to one of its cell's neighbours, by that one's place among them.
#[derive(Component)]
struct Bracket(WheelNumber, usize);

pub(super) fn pose(at: Vec2, depth: f32, angle: f32, size: f32) -> Transform {
    let rotation = Quat::from_rotation_z(angle);
    Transform { translation: at.extend(depth), rotation, scale: vec3(size, size, 1.0) }
}

/// The mounts are out of the way while the tiles change, since either may take the other's cell.
fn cut(
    cut: On<Cut<Machine>>,
    mounts: Query<Entity, With<Mount>>,
    art: Art,
    mut commands: Commands,
) {
    mounts.iter().for_each(|mount| commands.entity(mount).despawn());
    commands.trigger(CutTiles {
        root: cut.root,
        board: cut.position.tile_board(),
        opened: cut.opened,
    });
    let piece = |pose: Transform| (WheelPiece::Bracket, art.ink(default()), pose);
    for (index, placed) in cut.position.wheels().iter().enumerate() {
        let number = WheelNumber::from_index(index);
        let mut mount = commands.spawn((Mount(number), InCell(placed.cell), ChildOf(cut.root)));
        mount.with_child((Wheel(number), piece(pose(Vec2::ZERO, 0.3, 0.0, RADIUS))));
        if cut.position.lamp(number).is_some() {
            mount.with_child((Lamp(number), piece(pose(Vec2::ZERO, 1.4, 0.0, LAMP_RADIUS))));
        }
        for side in 0..4 {
            let angle = FRAC_PI_2 * (1.0 - side as f32);
            mount.with_child((Bracket(number, side), piece(pose(Vec2::ZERO, -0.3, angle, 0.5))));
        }
    }
}

fn follow_wheels(
    playback: Res<Playback>,
    share: Res<TickShare>,
    wheels: Query<(&Wheel, &mut Turned, &mut WheelPiece)>,
    lamps: Query<(&Lamp, &mut WheelPiece), Without<Wheel>>,
    brackets: Query<(&Bracket, &mut Visibility)>,
) {
    let Some(shot) = Snapshot::of(&playback, share.0) else { return };
    for (&Wheel(number), mut turned, mut piece) in wheels {
        let Some(placed) = shot.faced.wheel(number) else { continue };

        piece.set_if_neq(WheelPiece::Wheel(WheelFace { teeth: placed.wheel, hub: Hub::Numbered }));
        let way_in =
            |train: &[Turning]| Some(train.iter().find(|it| it.wheel == number)?.direction);
        *turned = match (way_in(shot.turning), way_in(shot.straining)) {
            (Some(way), _) => Turned { teeth: way.sign(), spin: Spin::Turning(way) },
            (None, Some(way)) => Turned { teeth: 0, spin: Spin::Straining(way) },
            (None, None) => default(),
        };
    }
    for (&Lamp(number), mut piece) in lamps {
        shot.faced
            .lamp(number)
            .map(|lamp| piece.set_if_neq(WheelPiece::HubLamp(lamp.wants, lamp.lit)));
    }
    for (&Bracket(number, side), mut visibility) in brackets {
        let next = shot.placed.wheel(number).map(|placed| placed.cell.neighbours()[side]);
        let fixed = next.is_some_and(|next| shot.placed.fixings(number).contains(&next))
            && shot.broken != next;
        visibility.set_if_neq(if fixed { Visibility::Inherited } else { Visibility::Hidden });
    }
}

/// A contact is a child of its first wheel's mount, and so falls with it.
fn follow_contacts(
    playback: Res<Playback>,
    share: Res<TickShare>,
    mounts: Query<(Entity, &Mount)>,
    contacts: Query<(Entity, &Contact)>,
    art: Art,
    mut commands: Commands,
) {
    let Some(shot) = Snapshot::of(&playback, share.0) else { return };
    for (entity, contact) in contacts {
        if shot.contacts.iter().all(|other| other.wheels != contact.wheels) {
            commands.entity(entity).despawn();
        }
    }
    for &contact @ machine::Contact { wheels, teeth, grips, .. } in &shot.contacts {
        let Some((mount, _)) = mounts.iter().find(|(_, mount)| mount.0 == wheels[0]) else {
            continue;
        };
        let known = contacts.iter().find(|(_, other)| other.wheels == wheels).map(|it| it.0);
        let entity = known.unwrap_or_else(|| {
            // It lies over a goal's outline.
            let toward = tooth_direction(teeth[0]);
            let place = pose(toward / 2.0, 1.2, toward.to_angle(), 1.0);
            let contact = (Contact { wheels }, GripLink(LINK));
            commands.spawn((contact, place, art.ink(default()), ChildOf(mount))).id()
        });
        let carries =
            |it: &&Turning| it.carried_by.is_some() && contact.other(it.wheel) == it.carried_by;
        let flash = match shot.flashing.iter().find(carries).zip(shot.flashing.last()) {
            _ if shot.snapping.contains(&contact) => Flash::Snapping,
            Some((next, last)) => Flash::Passing((next.depth as f32 - 0.5) / last.depth as f32),
            None => Flash::None,
        };
        set_grip(commands.entity(entity).insert(flash).reborrow(), grips);
    }
}

/// Grips and turns are heard. Sparks fly from a grip that lets go, and from one that a fall makes.
fn make_a_fuss(
    ticked: On<Ticked<Machine>>,
    playback: Res<Playback>,
    mut sounds: MessageWriter<PlaySound>,
    mut effects: Effects,
) {
    let Some(machine) = Machine::within(playback.board()).filter(|_| ticked.live) else { return };
    let spark = effects.art.theme.colours.spark;
    let sound = match &ticked.event {
        Event::Gripped(train) if train.len() > 1 => Sound::Grip,
        Event::Turned(_) => Sound::Click,
        Event::Slipped(contacts) => {
            let before = Machine::within(playback.history().position()).unwrap_or(machine);
            for &contact in contacts {
                effects.shards(meeting(before, contact), 0.45, Vec2::Y, 10, &[spark]);
            }
            Sound::Snap
        }
        Event::Met(contacts) if contacts.iter().any(|contact| contact.grips) => {
            for &contact in contacts.iter().filter(|contact| contact.grips) {
                effects.flash(meeting(machine, contact), 0.6, spark);
            }
            Sound::Grip
        }
        _ => return,
    };
    sounds.write(PlaySound(sound));
}

/// Each wheel's number, on its hub or beside its lamp. Under a goal that counts them, a ring round each S on top.
fn numbers_ui(
    pane: PaneOf<OverBoard>,
    wheels: Query<(&Wheel, &WheelPiece, &Turned, &ChildOf)>,
    mounts: Query<&Transform, With<Mount>>,
    playback: Res<Playback>,
    stage: Res<Stage>,
    kit: UiKit,
) {
    let Some(machine) = Machine::within(playback.board()) else { return };
    let counts =
        machine.goal().into_iter().flat_map(Goal::wheel_parts).any(wheel::Goal::counts_south)
            && wheels.iter().all(|(_, _, turned, _)| turned.spin == Spin::Still);
    let canvas = Canvas::new(&pane, &stage, &kit);
    for (&Wheel(number), piece, _, mount) in wheels {
        let (Ok(place), WheelPiece::Wheel(face)) = (mounts.get(mount.parent()), piece) else {
            continue;
        };
        let disc = Disc { axle: place.translation.xy(), radius: RADIUS };
        let size = if number.number() < 10 { 0.2 } else { 0.16 };
        if machine.lamp(number).is_none() {
            canvas.write_if_legible(disc.axle, number, size, Paint::WHITE);
        } else if let Some(points) = canvas.legible(size * 0.8) {
            let plate = [Paint::WHITE, kit.colours().on_pole];
            canvas.plate(stage.screen_from_world(disc.axle + NUMBER_TAG), number, points, plate);
        }
        if counts && face.teeth.pole(wheel::Wheel::TOP) == Pole::S {
            canvas.ring(disc.tooth(wheel::Wheel::TOP), 0.15, kit.colours().text);
        }
    }
}
