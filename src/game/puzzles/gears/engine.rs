//! The engine that a train drives. It starts up when the level is won, runs a while, and stops.

use std::f32::consts::{PI, TAU};

use super::layout::FLOOR;
use crate::{
    game::{
        playback::Playback,
        prelude::*,
        scene::{
            Effects, Light,
            art::{Art, Layer, Lit, Sketch, arc},
        },
    },
    sim::Status,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, run.in_set(Phase::Animate));
}

/// How long it runs, and how many turns it makes in that time.
const SECONDS: f32 = 3.6;
const TURNS: f32 = 4.0;

/// From the last wheel's axle: the flywheel, with the radius of its crank, and the chimney's top.
const FLYWHEEL: Vec2 = vec2(2.65, 0.0);
const THROW: f32 = 0.3;
const ROD: f32 = 1.05;
const CHIMNEY: Vec2 = vec2(4.05, 1.6);
const FIRE: Vec2 = vec2(4.05, FLOOR + 0.45);

#[derive(Component, Default)]
#[require(Visibility)]
pub struct Engine {
    /// Seconds since the level was won, while it stays won.
    pub running: Option<f32>,
}

#[derive(Component, Clone, Copy)]
enum EnginePart {
    Flywheel,
    Rod,
    Fire,
}

pub fn add_engine(scene: &mut EntityCommands, art: &mut Art, last_axle: Vec2) {
    let [housing, flywheel, rod, fire] = [
        ("housing", housing as fn(&mut Sketch, &Colours)),
        ("flywheel", flywheel),
        ("rod", rod),
        ("fire", fire),
    ]
    .map(|(name, draw)| art.shared(name, draw));
    let light = Light { paint: Paint::BLACK, reach: 6.0 };
    scene.with_child((
        Engine::default(),
        art.lit(housing),
        Layer::Shadow.at(last_axle),
        children![
            (EnginePart::Flywheel, art.lit(flywheel)),
            (EnginePart::Rod, art.ink(rod)),
            (EnginePart::Fire, art.ink(fire), light)
        ],
    ));
}

fn run(
    (time, reduced): (Res<Time>, Res<ReducedMotion>),
    playback: Res<Playback>,
    engine: Single<(&mut Engine, &Transform), Without<EnginePart>>,
    parts: Query<(&EnginePart, &mut Transform, &mut Visibility, Option<&mut Light>)>,
    mut effects: Effects,
    mut awake: MessageWriter<KeepAwake>,
) {
    let ((mut engine, place), colours) = (engine.into_inner(), effects.art.theme.colours.clone());
    let angle = |age: Option<f32>| {
        -TAU * TURNS * EaseFunction::SmoothStep.sample_clamped(age.unwrap_or(0.0) / SECONDS)
    };
    let (before, age) =
        (angle(engine.running), engine.running.map_or(0.0, |age| age + time.delta_secs()));
    let has_won = playback.made() > 0 && playback.status() == Status::Won;
    engine.running = has_won.then_some(if reduced.0 { SECONDS } else { age.min(SECONDS) });
    awake.write_batch(engine.running.filter(|&age| age < SECONDS).map(|_| KeepAwake));
    let angle = angle(engine.running);
    if has_won && (angle / PI).floor() != (before / PI).floor() {
        effects.smoke(place.translation.xy() + CHIMNEY, colours.dim.lighter(0.3));
    }
    let pin = FLYWHEEL + Vec2::from_angle(angle).rotate(Vec2::X * THROW);
    for (part, mut transform, mut visibility, light) in parts {
        let (at, depth, angle) = match part {
            EnginePart::Flywheel => (FLYWHEEL, 0.1, angle),
            EnginePart::Rod => (pin, 0.2, ((FLYWHEEL.x - pin.x) / ROD).asin()),
            EnginePart::Fire => (FIRE, 0.1, 0.0),
        };
        transform.set_if_neq(
            Transform::from_translation(at.extend(depth))
                .with_rotation(Quat::from_rotation_z(angle)),
        );
        if let Some(mut light) = light {
            light.paint = colours.gem.mix(colours.north, 0.4).faded(f32::from(has_won));
            visibility.set_if_neq(if has_won { Visibility::Inherited } else { Visibility::Hidden });
        }
    }
}

/// The shaft from the train, the flywheel's stand and cylinder, and the boiler.
fn housing(sketch: &mut Sketch, colours: &Colours) {
    let (iron, brass, edge) =
        (colours.iron.darker(0.5), colours.brass.darker(0.3), colours.tile_edge);
    sketch.stroke(&[Vec2::ZERO, FLYWHEEL], 0.16, colours.iron.darker(0.2));
    let stand = [
        FLYWHEEL + vec2(-0.2, 0.1),
        vec2(FLYWHEEL.x - 0.85, FLOOR),
        vec2(FLYWHEEL.x + 0.85, FLOOR),
        FLYWHEEL + vec2(0.2, 0.1),
    ];
    sketch.outlined(&stand, Lit(iron, iron.darker(0.3)), 0.02, edge);
    sketch.stroke(
        &[vec2(FLYWHEEL.x, FLOOR + 0.4), vec2(FIRE.x, FLOOR + 0.4)],
        0.14,
        brass.darker(0.2),
    );
    for (rect, round, paint) in [
        (Rect::new(FLYWHEEL.x - 0.28, FLOOR + 0.1, FLYWHEEL.x + 0.28, FLOOR + 0.95), 0.06, brass),
        (Rect::new(CHIMNEY.x - 0.13, 0.0, CHIMNEY.x + 0.13, CHIMNEY.y), 0.02, iron),
        (Rect::new(CHIMNEY.x - 0.21, CHIMNEY.y - 0.14, CHIMNEY.x + 0.21, CHIMNEY.y), 0.03, brass),
        (Rect::new(FIRE.x - 0.5, FLOOR + 0.05, FIRE.x + 0.5, 0.25), 0.3, brass),
        (Rect::new(FIRE.x - 0.56, FLOOR, FIRE.x + 0.56, FLOOR + 0.9), 0.06, iron),
        (Rect::from_center_half_size(FIRE, vec2(0.32, 0.22)), 0.1, edge.mix(Paint::BLACK, 0.8)),
    ] {
        sketch.rounded(rect.inflate(0.025), round + 0.02, edge);
        sketch.rounded(rect, round, Lit(paint.lighter(0.15), paint.darker(0.25)));
    }
    sketch.disc(vec2(FIRE.x, -0.45), 0.2, edge);
    sketch.disc(vec2(FIRE.x, -0.45), 0.17, colours.on_wood.darker(0.2));
    sketch.stroke(
        &[vec2(FIRE.x, -0.45), vec2(FIRE.x + 0.09, -0.35)],
        0.03,
        colours.north.darker(0.3),
    );
}

fn flywheel(sketch: &mut Sketch, colours: &Colours) {
    let metal = colours.brass.darker(0.3);
    for (grown, paint) in [(0.05, colours.tile_edge), (0.0, metal)] {
        for spoke in (0..6).map(|spoke| Vec2::from_angle(spoke as f32 * TAU / 6.0)) {
            sketch.stroke(&[Vec2::ZERO, spoke * 0.95], 0.09 + grown, paint);
        }
        sketch.stroke(
            &arc(Vec2::ZERO, 0.98, 0.0, TAU + 0.1).collect::<Vec<_>>(),
            0.17 + grown,
            paint,
        );
        sketch.disc(Vec2::ZERO, 0.38 + grown / 2.0, paint);
    }
    sketch.disc(Vec2::ZERO, 0.09, colours.iron.darker(0.5));
}

/// It hangs from the origin.
fn rod(sketch: &mut Sketch, colours: &Colours) {
    for (grown, paint) in [(0.05, colours.tile_edge), (0.0, colours.iron.lighter(0.3))] {
        sketch.line(Vec2::ZERO, Vec2::NEG_Y * (ROD + 0.5), 0.09 + grown, paint);
        sketch.disc(Vec2::ZERO, 0.11 + grown / 2.0, paint);
    }
}

fn fire(sketch: &mut Sketch, colours: &Colours) {
    sketch.glow(Vec2::ZERO, 1.0, colours.gem.faded(0.7));
    sketch.rounded(
        Rect::from_center_half_size(Vec2::ZERO, vec2(0.32, 0.22)),
        0.1,
        Lit(colours.north, colours.gem.lighter(0.5)),
    );
}
