//! Wheels as entities, each with its lamp and its grip, which follow the simulation's events.

use std::f32::consts::{FRAC_PI_4, PI};

use bevy::prelude::*;

use super::{
    figures,
    layout::{LAMP, Layout},
};
use crate::{
    game::{
        art::{Art, Layer},
        look::{Calm, Timings},
        playback::{Beat, Cue},
        schedule::Phase,
        stage::Closeness,
    },
    sim::{
        self, Board, Puzzle,
        gears::{Event, Gears, Goal, Pole, Wheel, WheelNumber},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Train>();
    app.add_systems(Update, (follow_cues, choose_detail).chain().in_set(Phase::Follow));
    app.add_systems(
        Update,
        (turn_wheels, light_grips, dress.run_if(resource_changed::<Train>))
            .run_if(resource_changed::<Train>.or_else(resource_changed::<Beat>))
            .in_set(Phase::Animate),
    );
}

/// A wheel with a smaller radius than this is drawn coarsely.
const LEAST_FINE_PIXELS: f32 = 60.0;

/// How long each tick of a turn stays on screen.
pub fn seconds(event: &Event, timings: &Timings) -> f32 {
    match event {
        Event::Gripped(chain) if chain.carried() == 0 => 0.0,
        Event::Gripped(_) => timings.grip,
        Event::Turned(_) => timings.turn,
        Event::Settled(_) => timings.settle,
    }
}

#[derive(Component)]
pub struct WheelView {
    pub number: WheelNumber,
    /// The teeth that its mesh has when it is not rotated.
    pub drawn: Wheel,
}

/// The glow between this wheel and the next.
#[derive(Component)]
struct Grip(WheelNumber);

#[derive(Resource, Default)]
struct Train {
    /// The position that lamps and grips show. It moves on when the wheels settle.
    shown: Option<Gears>,
    bays: Vec<Bay>,
    latest: Option<Event>,
    coarse: bool,
}

struct Bay {
    /// The wheel, its lamp and its grip.
    entities: [Entity; 3],
    drawn: Wheel,
    has_crank: bool,
    /// Teeth turned clockwise since it was drawn.
    turned: i32,
}

fn follow_cues(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut train: ResMut<Train>,
    art: Art,
) {
    if art.theme.is_changed() {
        train.cut(None, &mut commands, &art);
    }
    for cue in cues.read() {
        match cue {
            Cue::Opened => train.cut(None, &mut commands, &art),
            Cue::Cut(board) => match &**board {
                Board::Gears(gears) => train.cut(Some(gears), &mut commands, &art),
                _ => train.cut(None, &mut commands, &art),
            },
            &Cue::Ticked { event: sim::Event::Gears(event), .. } => train.follow(event),
            _ => {}
        }
    }
}

impl Train {
    fn follow(&mut self, event: Event) {
        let Some(shown) = &mut self.shown else { return };
        match event {
            Event::Turned(chain) => chain
                .wheels()
                .for_each(|(wheel, way)| self.bays[wheel.index()].turned += way.sign()),
            Event::Settled(chain) => _ = shown.apply(chain.turn),
            Event::Gripped(_) => {}
        }
        self.latest = Some(event);
    }

    /// Keeps each wheel that can be rotated to match, and spawns the others afresh.
    fn cut(&mut self, gears: Option<&Gears>, commands: &mut Commands, art: &Art) {
        let same_places = self.shown.as_ref().map(Layout::of) == gears.map(Layout::of);
        let mut old = std::mem::take(&mut self.bays).into_iter();
        for (index, wheel) in gears.into_iter().flat_map(Gears::wheels).enumerate() {
            let Some(gears) = gears else { break };
            let has_crank = gears.has_crank(WheelNumber::from_index(index));
            let mut bay = old.next();
            let turned = bay
                .as_ref()
                .filter(|bay| same_places && bay.has_crank == has_crank)
                .and_then(|bay| {
                    let nearest_first = [0, -1, 1, -2, 2, -3, 3, 4].map(|by| bay.turned + by);
                    nearest_first.into_iter().find(|&turned| bay.drawn.turned(turned) == wheel)
                });
            self.bays.push(match turned.and_then(|turned| Some(Bay { turned, ..bay.take()? })) {
                Some(kept) => kept,
                None => Bay::spawn(Layout::of(gears), index, wheel, has_crank, commands, art),
            });
            bay.into_iter().for_each(|bay| bay.despawn(commands));
        }
        old.for_each(|bay| bay.despawn(commands));
        (self.shown, self.latest) = (gears.cloned(), None);
    }
}

impl Bay {
    fn spawn(
        layout: Layout,
        index: usize,
        drawn: Wheel,
        has_crank: bool,
        commands: &mut Commands,
        art: &Art,
    ) -> Self {
        let (number, axle) = (WheelNumber::from_index(index), layout.axle(index));
        let entities = [
            commands
                .spawn((WheelView { number, drawn }, art.ink(default()), Layer::Piece.at(axle)))
                .id(),
            commands.spawn((art.ink(default()), Layer::Goal.at(axle + LAMP))).id(),
            commands
                .spawn((Grip(number), art.ink(default()), Layer::Grid.at(layout.contact(index))))
                .id(),
        ];
        Self { entities, drawn, has_crank, turned: 0 }
    }

    fn despawn(self, commands: &mut Commands) {
        self.entities.into_iter().for_each(|entity| commands.entity(entity).despawn());
    }
}

fn choose_detail(closeness: Res<Closeness>, train: ResMut<Train>) {
    train.map_unchanged(|train| &mut train.coarse).set_if_neq(closeness.0 < LEAST_FINE_PIXELS);
}

fn turn_wheels(
    train: Res<Train>,
    beat: Res<Beat>,
    calm: Res<Calm>,
    mut wheels: Query<(&WheelView, &mut Transform)>,
) {
    // Teeth still to go, or gone too far, in the direction of the turn.
    let (chain, lead) = match train.latest {
        Some(Event::Turned(chain)) => {
            (Some(chain), EaseFunction::SmoothStep.sample_clamped(beat.0) - 1.0)
        }
        Some(Event::Settled(chain)) if !calm.0 => {
            (Some(chain), (beat.0 * PI).sin() * (1.0 - beat.0) * 0.07)
        }
        _ => (None, 0.0),
    };
    for (view, mut transform) in &mut wheels {
        let way = chain.and_then(|chain| chain.direction(view.number)).map_or(0, |way| way.sign());
        let teeth = (train.bays[view.number.index()].turned % 8) as f32 + lead * way as f32;
        let rotation = Quat::from_rotation_z(-teeth * FRAC_PI_4);
        transform.set_if_neq(transform.with_rotation(rotation));
    }
}

fn light_grips(
    train: Res<Train>,
    beat: Res<Beat>,
    mut grips: Query<(&Grip, &mut Transform, &mut Visibility)>,
) {
    let Some(gears) = &train.shown else { return };
    for (&Grip(wheel), mut transform, mut visibility) in &mut grips {
        let size = match train.latest {
            // The flash runs outward from the crank.
            Some(Event::Gripped(chain)) if (chain.first..chain.last).contains(&wheel) => {
                let crank = chain.turn.wheel.index();
                let furthest = (crank - chain.first.index()).max(chain.last.index() - crank);
                let due = (wheel.index() as f32 + 0.5 - crank as f32).abs() / furthest as f32;
                1.0 + (1.0 - (beat.0 - due).abs() * 2.5).max(0.0) * 0.9
            }
            // Teeth part as they turn, on both sides of every wheel that moves.
            Some(Event::Turned(chain))
                if (chain.first.index()..=chain.last.number()).contains(&wheel.number()) =>
            {
                (1.0 - beat.0 * 2.5).max(0.0)
            }
            _ => 1.0,
        };
        let shown = gears.grips(wheel) && size > 0.0;
        visibility.set_if_neq(if shown { Visibility::Inherited } else { Visibility::Hidden });
        transform.set_if_neq(transform.with_scale(Vec2::splat(size.max(0.01)).extend(1.0)));
    }
}

/// Gives each wheel, lamp and grip the mesh for its state.
fn dress(train: Res<Train>, mut meshes: Query<&mut Mesh2d>, mut art: Art) {
    let (Some(gears), coarse) = (&train.shown, train.coarse) else { return };
    let grip = art.sized("grip", 0, coarse, figures::grip);
    for (index, (bay, now)) in train.bays.iter().zip(gears.wheels()).enumerate() {
        let &Bay { entities, drawn, has_crank, .. } = bay;
        let variant = usize::from(drawn.bits()) * 2 + usize::from(has_crank);
        let wheel = art.sized("wheel", variant, coarse, |sketch, colours| {
            figures::wheel(sketch, colours, drawn, has_crank)
        });
        let wanted = match gears.goal() {
            Some(Goal::Top(poles)) => poles[index],
            _ => Some(Pole::S),
        };
        let lit = wanted == Some(now.pole(Wheel::TOP));
        let variant = wanted.map_or(4, |pole| pole as usize * 2 + usize::from(lit));
        let lamp = art.sized("lamp", variant, coarse, |sketch, colours| {
            figures::lamp(sketch, colours, wanted, lit)
        });
        for (entity, wanted) in entities.into_iter().zip([wheel, lamp, grip.clone()]) {
            if let Ok(mut mesh) = meshes.get_mut(entity) {
                mesh.set_if_neq(Mesh2d(wanted));
            }
        }
    }
}
