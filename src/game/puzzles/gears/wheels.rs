//! A train's wheels, lamps and grips, placed from nothing but the history and the move under way.

use bevy::prelude::*;

use super::{LAMP, layout::TrainLayout};
use crate::{
    game::{
        base::{Phase, ReducedMotion},
        playback::{Cue, Playback, TickShare},
        scene::{
            art::{Art, Layer},
            wheels::{
                Hub, WheelFace, WheelPiece, flash_size, parting_size, settle_lead, turn_lead,
                turned_by,
            },
        },
        view::Member,
    },
    sim::{
        gears::{Event, Gears},
        wheel::{Direction, WheelNumber},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Train>();
    let moved = resource_changed::<Train>.or_else(resource_changed::<TickShare>);
    app.add_systems(
        Update,
        (build.run_if(on_message::<Cue>), (turn_wheels, light_lamps, light_grips).run_if(moved))
            .chain()
            .in_set(Phase::Follow),
    );
}

#[derive(Resource, Default)]
struct Train {
    /// The start that the entities were spawned for.
    start: Option<Gears>,
    /// Each wheel's teeth turned clockwise since the start.
    turned: Vec<i32>,
}

#[derive(Component)]
struct Axle(WheelNumber);

#[derive(Component)]
struct Lamp(WheelNumber);

/// Between this wheel and the next.
#[derive(Component)]
struct Grip(WheelNumber);

#[derive(Component)]
struct InTrain;

fn latest(playback: &Playback) -> Option<Event> {
    Gears::event_within(playback.events().last()?).copied()
}

/// The train that lamps, grips and labels tell of. It moves on when the wheels have turned.
pub fn shown(playback: &Playback, share: f32) -> Option<&Gears> {
    let turning = matches!(latest(playback), Some(Event::Turned(_))) && share < 1.0;
    Gears::within(if turning { playback.history().position() } else { playback.board() })
}

fn build(
    mut commands: Commands,
    playback: Res<Playback>,
    old: Query<Entity, With<InTrain>>,
    mut train: ResMut<Train>,
    art: Art,
) {
    let (history, start) = (playback.history(), Gears::within(playback.history().start()));
    if train.start.as_ref() != start {
        train.start = start.cloned();
        old.iter().for_each(|entity| commands.entity(entity).despawn());
        start.into_iter().for_each(|start| spawn(start, &mut commands, &art));
    }
    if let Some(start) = start {
        let under_way = matches!(latest(&playback), Some(Event::Turned(_) | Event::Settled(_)));
        let outcomes = &history.outcomes()[..playback.made() + usize::from(under_way)];
        train.turned =
            start.teeth_turned(outcomes.iter().filter_map(Gears::outcome_within).copied());
    }
}

fn spawn(start: &Gears, commands: &mut Commands, art: &Art) {
    let layout = TrainLayout::of(start);
    for (index, teeth) in start.wheels().enumerate() {
        let (number, axle) = (WheelNumber::from_index(index), layout.axle(index));
        let hub = if start.has_crank(number) { Hub::Crank } else { Hub::Plain };
        let face =
            WheelFace { number, teeth, hub, wanted: start.lamp(number).map(|lamp| lamp.wants) };
        let piece =
            |piece: WheelPiece, place: Transform| (InTrain, piece, place, art.ink(default()));
        commands.spawn((Axle(number), piece(WheelPiece::Wheel(face), Layer::Piece.at(axle))));
        if start.has_lamps() {
            commands.spawn((
                Lamp(number),
                piece(WheelPiece::Lamp(None, false), Layer::Goal.at(axle + LAMP)),
            ));
        }
        commands
            .spawn((Grip(number), piece(WheelPiece::Grip, Layer::Grid.at(layout.contact(index)))));
    }
}

fn turn_wheels(
    train: Res<Train>,
    playback: Res<Playback>,
    share: Res<TickShare>,
    reduced: Res<ReducedMotion>,
    mut wheels: Query<(&Axle, &mut Transform)>,
) {
    let (chain, lead) = match latest(&playback) {
        Some(Event::Turned(chain)) => (Some(chain), turn_lead(share.0)),
        Some(Event::Settled(chain)) if !reduced.0 => (Some(chain), settle_lead(share.0)),
        _ => (None, 0.0),
    };
    for (&Axle(wheel), mut transform) in &mut wheels {
        let way = chain.and_then(|chain| chain.direction(wheel)).map_or(0, Direction::sign);
        let teeth = (train.turned[wheel.index()] % 8) as f32 + lead * way as f32;
        transform.set_if_neq(transform.with_rotation(turned_by(teeth)));
    }
}

fn light_lamps(
    playback: Res<Playback>,
    share: Res<TickShare>,
    mut lamps: Query<(&Lamp, &mut WheelPiece)>,
) {
    let Some(gears) = shown(&playback, share.0) else { return };
    for (&Lamp(wheel), mut piece) in &mut lamps {
        let lamp = gears.lamp(wheel);
        piece.set_if_neq(WheelPiece::Lamp(
            lamp.map(|lamp| lamp.wants),
            lamp.is_some_and(|lamp| lamp.lit),
        ));
    }
}

fn light_grips(
    playback: Res<Playback>,
    share: Res<TickShare>,
    mut grips: Query<(&Grip, &mut Transform, &mut Visibility)>,
) {
    let (Some(gears), latest) = (shown(&playback, share.0), latest(&playback)) else { return };
    for (&Grip(wheel), mut transform, mut visibility) in &mut grips {
        let size = match latest {
            // The flash runs outward from the crank.
            Some(Event::Gripped(chain)) if (chain.first..chain.last).contains(&wheel) => {
                let crank = chain.turn.wheel.index();
                let furthest = (crank - chain.first.index()).max(chain.last.index() - crank);
                flash_size(
                    share.0,
                    (wheel.index() as f32 + 0.5 - crank as f32).abs() / furthest as f32,
                )
            }
            // Teeth part as they turn, on both sides of every wheel that moves.
            Some(Event::Turned(chain))
                if share.0 < 1.0
                    && (chain.first.index()..=chain.last.number()).contains(&wheel.number()) =>
            {
                parting_size(share.0)
            }
            _ => 1.0,
        };
        let lit = gears.grips(wheel) && size > 0.0;
        visibility.set_if_neq(if lit { Visibility::Inherited } else { Visibility::Hidden });
        transform.set_if_neq(transform.with_scale(Vec2::splat(size.max(0.01)).extend(1.0)));
    }
}
