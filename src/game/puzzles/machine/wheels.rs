//! A machine's wheels as entities, each with its lamp, brackets and contacts.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{
    layout::{BADGE, BADGE_RADIUS, RADIUS, meeting},
    snapshot::Snapshot,
};
use crate::{
    game::{
        base::{Paint, Phase, ReducedMotion},
        playback::{Cue, Playback, TickShare},
        scene::{
            Effects,
            art::{Art, Layer},
            tiles::{Fall, centre},
            wheels::{
                Disc, Hub, WheelFace, WheelPiece, flash_size, tooth_direction, turn_lead, turned_by,
            },
        },
        view::{Canvas, Member, Stage},
        widgets::Kit,
    },
    sim::{
        machine::{Event, Goal, Machine, Turning},
        wheel::{self, Pole, Wheel, WheelNumber},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (mount, strike_sparks).run_if(on_message::<Cue>).in_set(Phase::Follow));
    let moved = resource_changed::<Playback>.or_else(resource_changed::<TickShare>);
    app.add_systems(Update, place.run_if(moved).in_set(Phase::Animate));
}

/// The parent of a wheel's parts. It falls, but does not turn.
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Mount(pub WheelNumber);

#[derive(Component, Clone, Copy)]
#[require(Transform, Visibility)]
enum Part {
    Wheel,
    Lamp,
    /// Toward one of a cell's neighbours, by its place among them.
    Bracket(usize),
    /// With the wheel that this tooth faces, which is above or to the right.
    Contact(usize),
}

/// Keeps a mount for each wheel.
fn mount(
    mut commands: Commands,
    playback: Res<Playback>,
    mounts: Query<(Entity, &Mount)>,
    art: Art,
) {
    let count = Machine::within(playback.board()).map_or(0, |machine| machine.wheels().len());
    mounts
        .iter()
        .filter(|(_, mount)| mount.0.index() >= count)
        .for_each(|(entity, _)| commands.entity(entity).despawn());
    for index in mounts.count()..count {
        let mut mount = commands.spawn(Mount(WheelNumber::from_index(index)));
        let parts =
            [Part::Wheel, Part::Lamp, Part::Contact(Wheel::TOP), Part::Contact(Wheel::RIGHT)];
        for part in parts.into_iter().chain((0..4).map(Part::Bracket)) {
            mount.with_child((part, WheelPiece::Bracket, art.ink(default())));
        }
    }
}

fn place(
    playback: Res<Playback>,
    fall: Res<Fall>,
    share: Res<TickShare>,
    reduced: Res<ReducedMotion>,
    mut mounts: Query<(&Mount, &Children, &mut Transform), Without<Part>>,
    mut parts: Query<(&Part, &mut WheelPiece, &mut Transform, &mut Visibility)>,
) {
    let Some(shot) = Snapshot::of(&playback, share.0) else { return };
    for (&Mount(wheel), children, mut transform) in &mut mounts {
        let cell = shot.placed.wheels()[wheel.index()].cell;
        transform
            .set_if_neq(Layer::Piece.at(centre(cell) + fall.offset_at(cell, share.0, reduced.0)));
        let mut own = parts.iter_many_mut(children);
        while let Some((&part, mut piece, mut transform, mut visibility)) = own.fetch_next() {
            let shown = part.of(wheel, &shot, share.0);
            visibility.set_if_neq(if shown.is_some() {
                Visibility::Inherited
            } else {
                Visibility::Hidden
            });
            if let Some((look, pose)) = shown {
                piece.set_if_neq(look);
                transform.set_if_neq(pose);
            }
        }
    }
}

impl Part {
    /// What it is and how it stands to its mount, if it is there at all.
    fn of(
        self,
        wheel: WheelNumber,
        shot: &Snapshot,
        share: f32,
    ) -> Option<(WheelPiece, Transform)> {
        let pose = |at: Vec2, depth, angle, size: f32| Transform {
            translation: at.extend(depth),
            rotation: Quat::from_rotation_z(angle),
            scale: vec3(size, size, 1.0),
        };
        let lamp = shot.faced.lamp(wheel);
        Some(match self {
            Self::Wheel => {
                let way = shot
                    .turning
                    .iter()
                    .find(|turning| turning.wheel == wheel)
                    .map_or(0, |turning| turning.direction.sign());
                let teeth = shot.faced.wheel(wheel)?.wheel;
                let face = WheelFace {
                    number: wheel,
                    teeth,
                    hub: Hub::Numbered,
                    wanted: lamp.map(|lamp| lamp.wants),
                };
                (
                    WheelPiece::Wheel(face),
                    pose(Vec2::ZERO, 0.3, 0.0, RADIUS)
                        .with_rotation(turned_by((1.0 + turn_lead(share)) * way as f32)),
                )
            }
            Self::Lamp => (
                WheelPiece::Badge(lamp?.wants, lamp?.lit),
                pose(BADGE, 1.4, 0.0, BADGE_RADIUS / 0.24),
            ),
            Self::Bracket(side) => {
                let next = shot.placed.wheel(wheel)?.cell.neighbours()[side];
                let fixed = shot.placed.fixings(wheel).contains(&next) && shot.broken != Some(next);
                fixed.then(|| {
                    (
                        WheelPiece::Bracket,
                        pose(Vec2::ZERO, -0.3, FRAC_PI_2 * (1.0 - side as f32), 0.5),
                    )
                })?
            }
            Self::Contact(tooth) => {
                let contact = *shot
                    .contacts
                    .iter()
                    .find(|contact| contact.wheels[0] == wheel && contact.teeth[0] == tooth)?;
                let carries = |turning: &&Turning| {
                    turning.carried_by.is_some()
                        && contact.other(turning.wheel) == turning.carried_by
                };
                let (piece, size) =
                    match shot.flashing.iter().find(carries).zip(shot.flashing.last()) {
                        _ if shot.snapping.contains(&contact) => {
                            (WheelPiece::Grip, 1.6 * (1.0 - share))
                        }
                        Some((next, last)) => (
                            WheelPiece::Grip,
                            flash_size(share, (next.depth as f32 - 0.5) / last.depth as f32),
                        ),
                        None => {
                            (if contact.grips { WheelPiece::Grip } else { WheelPiece::Slip }, 1.0)
                        }
                    };
                let toward = tooth_direction(tooth);
                // It lies over a goal's outline, and along the seam so as to spare the teeth's letters.
                let along_seam = vec3(0.5, 0.95, 1.0) * size.max(0.01);
                (
                    piece,
                    pose(toward / 2.0, 1.2, toward.to_angle(), 1.0)
                        .with_scale(along_seam.with_z(1.0)),
                )
            }
        })
    }
}

/// Sparks fly from a grip that lets go, and from one that a fall makes.
fn strike_sparks(mut cues: MessageReader<Cue>, playback: Res<Playback>, mut effects: Effects) {
    let (before, now) =
        (Machine::within(playback.history().position()), Machine::within(playback.board()));
    let spark = effects.art.theme.colours.spark;
    for cue in cues.read() {
        let Cue::Ticked { event, live: true } = cue else { continue };
        match (Machine::event_within(event), before, now) {
            (Some(Event::Slipped(contacts)), Some(machine), _) => {
                for &contact in contacts {
                    effects.shards(meeting(machine, contact), 0.45, Vec2::Y, 10, &[spark]);
                }
            }
            (Some(Event::Met(contacts)), _, Some(machine)) => {
                for &contact in contacts.iter().filter(|contact| contact.grips) {
                    effects.flash(meeting(machine, contact), 0.6, spark);
                }
            }
            _ => {}
        }
    }
}

/// Each wheel's number on its hub. Under a goal that counts them, a ring round each S on top.
pub fn numbers_ui(
    InMut(ui): InMut<Ui>,
    mounts: Query<(&Mount, &Transform)>,
    playback: Res<Playback>,
    share: Res<TickShare>,
    stage: Res<Stage>,
    kit: Kit,
) {
    let (Some(shot), canvas) = (Snapshot::of(&playback, share.0), Canvas::new(ui, &stage, &kit))
    else {
        return;
    };
    let counts = matches!(shot.faced.goal().and_then(Goal::of_wheels), Some(wheel::Goal::South(_)));
    for (&Mount(wheel), transform) in &mounts {
        let disc = Disc { axle: transform.translation.xy(), radius: RADIUS, hub: Hub::Numbered };
        canvas.write_if_legible(
            disc.axle,
            wheel,
            if wheel.number() < 10 { 0.25 } else { 0.2 },
            Paint::WHITE,
        );
        if counts
            && shot.turning.is_empty()
            && shot
                .faced
                .wheel(wheel)
                .is_some_and(|placed| placed.wheel.pole(Wheel::TOP) == Pole::S)
        {
            canvas.ring(disc.tooth(Wheel::TOP), 0.15, kit.colours().text);
        }
    }
}
