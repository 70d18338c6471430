//! What magnets add to a machine on screen: their grips, the loads that they carry, and jams.

use super::{Mount, layout::LINK, snapshot::Snapshot, wheels::pose};
use crate::{
    game::{
        playback::{Playback, TickShare, tick_changed},
        prelude::*,
        scene::{
            Effects, Ticked,
            art::Art,
            sound::{PlaySound, Sound},
            tiles::{HaltTiles, PullTiles, centre},
            wheels::{Flash, GripLink, set_grip, tooth_direction},
        },
    },
    sim::machine::{Event, Heading, Jam, JamCause, Machine, MagnetContact, WheelNumber},
};

pub fn plugin(app: &mut App) {
    app.add_observer(move_loads).add_observer(make_a_fuss);
    app.add_systems(Update, follow_holds.run_if(tick_changed).in_set(Phase::Aim));
}

/// Where a wheel grips a magnet, on this side of it. It is a child of the wheel's mount.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Hold(pub WheelNumber, pub Heading);

/// Sparks fly from at most so many places in one jam.
const MOST_SPARKING: usize = 8;

pub fn toward(heading: Heading) -> Vec2 {
    let (dx, dy) = heading.offset();
    vec2(dx as f32, dy as f32)
}

/// The middle of the edge at which the two meet.
pub fn edge_of(contact: MagnetContact) -> Vec2 {
    centre(contact.magnet) - toward(contact.side) / 2.0
}

/// The points at which a jam is held fast.
pub fn pinches(jam: &Jam) -> impl Iterator<Item = Vec2> {
    jam.cells.iter().map(|&cell| {
        let heading = match jam.cause {
            JamCause::OffTheBoard => {
                jam.pulls.iter().find(|it| it.holds(cell)).map(|it| toward(it.heading))
            }
            JamCause::Blocked => {
                let enters = jam.pulls.iter().find(|it| it.destination().any(|next| next == cell));
                enters.map(|it| -toward(it.heading))
            }
            JamCause::PulledTwoWays => {
                let mut grips = jam.pulls.iter().flat_map(|it| &it.grips);
                grips.find(|it| it.magnet == cell).map(|it| -toward(it.side))
            }
            JamCause::HoldsTurningWheel | JamCause::LoadsMeet => None,
        };
        centre(cell) + heading.unwrap_or_default() / 2.0
    })
}

fn move_loads(ticked: On<Ticked<Machine>>, mut commands: Commands) {
    let (pulls, jammed) = match &ticked.event {
        Event::Pulled(pulls) => (pulls, false),
        Event::Jammed(jam) => (&jam.pulls, true),
        Event::Halted => return commands.trigger(HaltTiles),
        _ => return,
    };
    for pull in pulls {
        commands.trigger(PullTiles {
            cells: pull.cells.clone(),
            step: pull.heading.offset(),
            jammed,
        });
    }
}

fn follow_holds(
    playback: Res<Playback>,
    share: Res<TickShare>,
    mounts: Query<(Entity, &Mount)>,
    holds: Query<(Entity, &Hold)>,
    art: Art,
    mut commands: Commands,
) {
    let Some(shot) = Snapshot::of(&playback, share.0) else { return };
    let mut unused: Vec<_> = holds.iter().collect();
    for contact in shot.holds().iter().chain(shot.releasing) {
        let hold = Hold(contact.wheel, contact.side);
        let mut link = if let Some(nth) = unused.iter().position(|(_, it)| **it == hold) {
            commands.entity(unused.swap_remove(nth).0)
        } else if let Some((mount, _)) = mounts.iter().find(|(_, it)| it.0 == contact.wheel) {
            let toward = tooth_direction(contact.tooth());
            let pose = pose(toward / 2.0, 1.2, toward.to_angle(), LINK);
            commands.spawn((hold, GripLink(LINK), pose, art.ink(default()), ChildOf(mount)))
        } else {
            continue;
        };
        link.insert(if contact.grips { Flash::None } else { Flash::Snapping });
        set_grip(link, contact.grips);
    }
    unused.into_iter().for_each(|(entity, _)| commands.entity(entity).despawn());
}

/// A pull grinds. Sparks fly from a grip that lets go, and from where a jam is held.
fn make_a_fuss(
    ticked: On<Ticked<Machine>>,
    mut sounds: MessageWriter<PlaySound>,
    mut effects: Effects,
) {
    let spark = effects.art.theme.colours.spark;
    let sound = match &ticked.event {
        _ if !ticked.live => return,
        Event::Pulled(_) => Sound::Grip,
        Event::Released(contacts) => {
            contacts
                .iter()
                .for_each(|&it| effects.shards(edge_of(it), 0.45, Vec2::Y, 10, &[spark]));
            Sound::Snap
        }
        Event::Jammed(jam) => {
            for at in pinches(jam).take(MOST_SPARKING) {
                effects.flash(at, 0.8, spark);
                effects.shards(at, 0.55, Vec2::Y * 3.0, 14, &[spark, spark.lighter(0.6)]);
            }
            effects.shake(2.5);
            Sound::HeavyLanding
        }
        _ => return,
    };
    sounds.write(PlaySound(sound));
}
