//! A train's wheels, lamps and contacts as entities, which follow the history and the move under way.

use super::{
    layout::{LAMP, LAMP_RADIUS, TrainLayout},
    scenery::{add_scenery, has_engine},
};
use crate::{
    game::{
        playback::{Playback, TickShare, tick_changed},
        prelude::*,
        scene::{
            Cut, Ticked,
            art::{Art, Layer},
            sound::{PlaySound, Sound},
            wheels::{
                Contact, Flash, GripLink, Gripping, Hub, Lamp, Spin, Turned, Wheel, WheelFace,
                WheelPiece, set_grip,
            },
        },
        view::{Member, Stage},
    },
    sim::{
        gears::{Event, Gears},
        wheel::WheelNumber,
    },
};

pub fn plugin(app: &mut App) {
    app.add_observer(build).add_observer(make_sound);
    let follow = (follow_wheels, follow_lamps, follow_contacts);
    app.add_systems(Update, follow.run_if(tick_changed).in_set(Phase::Aim));
}

/// The parent of a train's entities, and the start that they were spawned for.
#[derive(Component)]
#[require(Transform, Visibility)]
struct Train(Gears);

fn latest(playback: &Playback) -> Option<Event> {
    Gears::event_within(playback.events().last()?).copied()
}

/// The train that lamps, contacts and labels tell of. It moves on when the wheels have turned.
pub fn shown(playback: &Playback, share: f32) -> Option<&Gears> {
    let turning = matches!(latest(playback), Some(Event::Turned(_))) && share < 1.0;
    Gears::within(if turning { playback.history().position() } else { playback.board() })
}

/// A wheel is drawn as it was at the start and turned from there, so that its crank goes round.
fn build(
    cut: On<Cut<Gears>>,
    playback: Res<Playback>,
    old: Option<Single<(Entity, &Train)>>,
    mut stage: ResMut<Stage>,
    mut art: Art,
    mut commands: Commands,
) {
    let Some(start) = Gears::within(playback.history().start()) else { return };
    match old.map(Single::into_inner) {
        Some((_, old)) if old.0 == *start => return,
        Some((old, _)) => commands.entity(old).despawn(),
        None => {}
    }
    let (layout, mut train) =
        (TrainLayout::of(start), commands.spawn((Train(start.clone()), ChildOf(cut.root))));
    stage.framing = layout.framing(has_engine(layout, &art.theme));
    if cut.opened {
        stage.reset();
    }
    add_scenery(&mut train, layout, &mut art);
    for (index, teeth) in start.wheels().enumerate() {
        let (number, axle, ink) =
            (WheelNumber::from_index(index), layout.axle(index), || art.ink(default()));
        let hub = if start.has_crank(number) { Hub::Crank } else { Hub::Plain };
        let face = WheelFace { teeth, hub };
        train.with_child((Wheel(number), WheelPiece::Wheel(face), Layer::Piece.at(axle), ink()));
        if start.has_lamps() {
            train.with_child((
                Lamp(number),
                WheelPiece::Lamp(None, false),
                Layer::Goal.scaled(axle + LAMP, LAMP_RADIUS),
                ink(),
            ));
        }
        if index + 1 < layout.count {
            let wheels = [index, index + 1].map(WheelNumber::from_index);
            let contact = (Contact { wheels }, GripLink(0.3));
            train.with_child((contact, Layer::Goal.at(layout.contact(index)), ink()));
        }
    }
}

fn make_sound(ticked: On<Ticked<Gears>>, mut sounds: MessageWriter<PlaySound>) {
    let sound = match ticked.event {
        Event::Gripped(chain) => (chain.carried() > 0).then_some(Sound::Grip),
        Event::Turned(_) => None,
        Event::Settled(_) => Some(Sound::Click),
    };
    sounds.write_batch(sound.filter(|_| ticked.live).map(PlaySound));
}

fn follow_wheels(playback: Res<Playback>, wheels: Query<(&Wheel, &mut Turned)>) {
    let (history, latest) = (playback.history(), latest(&playback));
    let Some(start) = Gears::within(history.start()) else { return };
    let under_way = matches!(latest, Some(Event::Turned(_) | Event::Settled(_)));
    let outcomes = &history.outcomes()[..playback.made() + usize::from(under_way)];
    let teeth = start.teeth_turned(outcomes.iter().filter_map(Gears::outcome_within).copied());
    for (&Wheel(number), mut turned) in wheels {
        let spin = match latest {
            Some(Event::Turned(chain)) => chain.direction(number).map(Spin::Turning),
            Some(Event::Settled(chain)) => chain.direction(number).map(Spin::Settling),
            Some(Event::Gripped(_)) | None => None,
        };
        *turned = Turned { teeth: teeth[number.index()], spin: spin.unwrap_or_default() };
    }
}

fn follow_lamps(
    playback: Res<Playback>,
    share: Res<TickShare>,
    lamps: Query<(&Lamp, &mut WheelPiece)>,
) {
    let Some(gears) = shown(&playback, share.0) else { return };
    for (&Lamp(wheel), mut piece) in lamps {
        let lamp = gears.lamp(wheel);
        piece.set_if_neq(WheelPiece::Lamp(
            lamp.map(|lamp| lamp.wants),
            lamp.is_some_and(|lamp| lamp.lit),
        ));
    }
}

fn follow_contacts(
    playback: Res<Playback>,
    share: Res<TickShare>,
    contacts: Query<(Entity, &Contact, Has<Gripping>, &mut Flash)>,
    mut commands: Commands,
) {
    let (Some(gears), latest) = (shown(&playback, share.0), latest(&playback)) else { return };
    for (entity, &Contact { wheels: [left, right] }, gripped, mut flash) in contacts {
        *flash = match latest {
            // The flash runs outward from the crank.
            Some(Event::Gripped(chain)) if chain.first <= left && right <= chain.last => {
                let crank = chain.turn.wheel.index();
                let furthest = (crank - chain.first.index()).max(chain.last.index() - crank);
                Flash::Passing((left.index() as f32 + 0.5 - crank as f32).abs() / furthest as f32)
            }
            // Teeth part as they turn, on both sides of every wheel that moves.
            Some(Event::Turned(chain))
                if share.0 < 1.0 && chain.first <= right && left <= chain.last =>
            {
                Flash::Parting
            }
            _ => Flash::None,
        };
        if gripped != gears.grips(left) {
            set_grip(commands.entity(entity), !gripped);
        }
    }
}
