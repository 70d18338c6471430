//! The entities of wheels, lamps and contacts, and how they move through the ticks of a turn.

use std::f32::consts::{FRAC_PI_4, PI};

use super::WheelPiece;
use crate::{
    game::{
        playback::{TickShare, tick_changed},
        prelude::*,
    },
    sim::wheel::{Direction, WheelNumber},
};

pub fn plugin(app: &mut App) {
    let moved = tick_changed.or_eager(resource_changed::<TickShare>);
    app.add_systems(Update, (turn_wheels, show_contacts).run_if(moved).in_set(Phase::Animate));
}

/// Its teeth are those of its [`WheelPiece`], as far as it has [`Turned`] since.
#[derive(Component)]
#[require(Turned)]
pub struct Wheel(pub WheelNumber);

#[derive(Component, Default, PartialEq)]
pub struct Turned {
    /// Clockwise, with the tooth that it is turning now.
    pub teeth: i32,
    pub spin: Spin,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Spin {
    #[default]
    Still,
    Turning(Direction),
    /// It goes a little too far, and comes back.
    Settling(Direction),
    /// It is jammed, and only starts that way.
    Straining(Direction),
}

/// How far a turn has gone at this share of its tick, from 0 to 1.
pub fn turned(share: f32) -> f32 {
    EaseFunction::SmoothStep.sample_clamped(share)
}

/// The same for one that is jammed. It shudders, and ends where it began.
pub fn strained(share: f32, reduced: &ReducedMotion) -> f32 {
    let shudder = if reduced.0 { 0.0 } else { (share * 9.0 * PI).sin() * 0.05 };
    (share * PI).sin().max(0.0).sqrt() * (0.18 + shudder)
}

/// The goal's lamp for this wheel.
#[derive(Component)]
pub struct Lamp(pub WheelNumber);

/// Where two wheels meet.
#[derive(Component)]
pub struct Contact {
    pub wheels: [WheelNumber; 2],
}

/// What is shown at a contact while it grips, and its length.
#[derive(Component)]
#[require(Flash, WheelPiece::Grip)]
pub struct GripLink(pub f32);

#[derive(Component)]
pub struct Gripping;

/// What the latest tick does to a contact.
#[derive(Component, Clone, Copy, Default, PartialEq)]
pub enum Flash {
    #[default]
    None,
    /// The turn is passed on here, at this share of the tick.
    Passing(f32),
    /// Its teeth turn away from each other.
    Parting,
    /// It gripped, and has let go.
    Snapping,
}

pub fn set_grip(mut contact: EntityCommands, grips: bool) {
    if grips {
        contact.insert(Gripping)
    } else {
        contact.remove::<Gripping>()
    };
}

fn turn_wheels(
    share: Res<TickShare>,
    reduced: Res<ReducedMotion>,
    wheels: Query<(&Turned, &mut Transform)>,
) {
    let to_go = turned(share.0) - 1.0;
    let too_far = if reduced.0 { 0.0 } else { (share.0 * PI).sin() * (1.0 - share.0) * 0.07 };
    for (turned, mut transform) in wheels {
        let lead = match turned.spin {
            Spin::Still => 0.0,
            Spin::Turning(way) => to_go * way.sign() as f32,
            Spin::Settling(way) => too_far * way.sign() as f32,
            Spin::Straining(way) => strained(share.0, &reduced) * way.sign() as f32,
        };
        let rotation = Quat::from_rotation_z(-((turned.teeth % 8) as f32 + lead) * FRAC_PI_4);
        transform.set_if_neq(transform.with_rotation(rotation));
    }
}

fn show_contacts(
    share: Res<TickShare>,
    contacts: Query<(&GripLink, &Flash, Has<Gripping>, &mut Transform, &mut Visibility)>,
) {
    for (link, &flash, grips, mut transform, mut visibility) in contacts {
        let size = match flash {
            Flash::None => 1.0,
            Flash::Passing(due) => 1.0 + (1.0 - (share.0 - due).abs() * 2.5).max(0.0) * 0.9,
            Flash::Parting => 1.0 - share.0 * 2.5,
            Flash::Snapping => 1.6 * (1.0 - share.0),
        };
        let shown = (grips || flash == Flash::Snapping) && size > 0.0;
        visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
        transform
            .set_if_neq(transform.with_scale(Vec2::splat(link.0 * size.max(0.01)).extend(1.0)));
    }
}
