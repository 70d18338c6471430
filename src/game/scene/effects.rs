//! Shards, dust, confetti and shake. They only decorate, and a cut sweeps them all away.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, mesh::MeshTag};
use fastrand::Rng;

use super::Light;
use crate::game::{
    playback::Cue,
    prelude::*,
    scene::art::{Art, Layer, Sketch, tint},
    view::Stage,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Shake>()
        .init_resource::<SteadyCamera>()
        .init_resource::<Dice>()
        .add_message::<Spark>();
    app.add_systems(
        Update,
        (celebrate, spawn_particles, move_particles, fade_shake).chain().in_set(Phase::Animate),
    );
}

const MOST_PARTICLES: usize = 400;

/// Seeded, so that an export gives the same frames every time.
#[derive(Resource, Deref, DerefMut)]
struct Dice(Rng);

impl Default for Dice {
    fn default() -> Self {
        Self(Rng::with_seed(7))
    }
}

/// A short-lived thing in free flight. Lengths are in world units and times in seconds.
#[derive(Component, Clone)]
pub struct Particle {
    pub velocity: Vec2,
    pub gravity: f32,
    /// Radians a second.
    pub spin: f32,
    /// How much larger it gets each second, as a share of its size.
    pub growth: f32,
    pub life: f32,
    pub age: f32,
    pub paint: Paint,
    /// It lights what is round it.
    pub shines: bool,
}

impl Particle {
    pub fn new(life: f32, paint: Paint) -> Self {
        Self {
            velocity: Vec2::ZERO,
            gravity: 0.0,
            spin: 0.0,
            growth: 0.0,
            life,
            age: 0.0,
            paint,
            shines: false,
        }
    }
}

/// A gem or a lit lamp, which flares when the level is won.
#[derive(Component)]
pub struct Treasure;

/// A particle that has been asked for.
#[derive(Message)]
struct Spark(Particle, Handle<Mesh>, Transform);

/// The camera never shakes or glides. A GIF would have to store every pixel of each such frame.
#[derive(Resource, Default)]
pub struct SteadyCamera(pub bool);

/// How hard the camera shakes, in points, and for how long it has.
#[derive(Resource, Default, PartialEq)]
pub struct Shake {
    strength: f32,
    age: f32,
}

impl Shake {
    const SECONDS: f32 = 0.25;

    pub fn offset(&self) -> Vec2 {
        let wobble = Vec2::new((self.age * 71.0).sin() * 0.4, (self.age * 53.0).cos());
        wobble * self.strength * (1.0 - self.age / Self::SECONDS)
    }
}

/// What views use to ask for effects. With reduced motion it does nothing.
#[derive(SystemParam)]
pub struct Effects<'w> {
    pub art: Art<'w>,
    reduced: Res<'w, ReducedMotion>,
    steady: Res<'w, SteadyCamera>,
    dice: ResMut<'w, Dice>,
    shake: ResMut<'w, Shake>,
    sparks: MessageWriter<'w, Spark>,
}

impl Effects<'_> {
    pub fn launch(&mut self, particle: Particle, mesh: Handle<Mesh>, transform: Transform) {
        if !self.reduced.0 {
            self.sparks.write(Spark(particle, mesh, transform));
        }
    }

    pub fn flash(&mut self, at: Vec2, radius: f32, paint: Paint) {
        let mesh = self.puff();
        self.launch(
            Particle { growth: 3.0, shines: !self.steady.0, ..Particle::new(0.2, paint) },
            mesh,
            Layer::Effect.scaled(at, radius),
        );
    }

    /// Chips thrown out all round, and along `push`.
    pub fn shards(&mut self, at: Vec2, size: f32, push: Vec2, count: usize, paints: &[Paint]) {
        let mesh = self.art.shared("shard", |sketch, _| {
            sketch.fill(&[vec2(-0.8, -0.5), vec2(0.9, -0.3), vec2(0.0, 0.9)], Paint::WHITE);
        });
        for &paint in paints.iter().cycle().take(count) {
            let outward = Vec2::from_angle(self.between(0.0, TAU));
            let particle = Particle {
                velocity: (outward * self.between(1.5, 5.0) + push) * size,
                gravity: 20.0 * size,
                spin: self.between(-12.0, 12.0),
                ..Particle::new(self.between(0.35, 0.65), paint)
            };
            let transform =
                Layer::Effect.scaled(at + outward * 0.3 * size, self.between(0.08, 0.22) * size);
            self.launch(particle, mesh.clone(), transform);
        }
    }

    /// A puff that drifts out to either side.
    pub fn dust(&mut self, at: Vec2, size: f32, paint: Paint) {
        let mesh = self.puff();
        for side in [-1.0, 1.0] {
            let velocity = vec2(side * self.between(0.6, 2.0), self.between(0.2, 0.8)) * size;
            let particle = Particle {
                velocity,
                growth: 1.6,
                ..Particle::new(self.between(0.35, 0.6), paint.faded(0.5))
            };
            self.launch(
                particle,
                mesh.clone(),
                Layer::Effect.scaled(at + Vec2::X * side * 0.3, 0.45 * size),
            );
        }
    }

    /// A puff that rises and spreads.
    pub fn smoke(&mut self, at: Vec2, paint: Paint) {
        let (mesh, velocity) = (self.puff(), vec2(self.between(-0.5, 0.0), 0.9));
        self.launch(
            Particle { velocity, growth: 1.0, ..Particle::new(1.1, paint) },
            mesh,
            Layer::Effect.scaled(at, 0.45),
        );
    }

    pub fn shake(&mut self, points: f32) {
        if !self.reduced.0 && !self.steady.0 {
            *self.shake = Shake { strength: points.max(self.shake.offset().length()), age: 0.0 };
        }
    }

    fn puff(&mut self) -> Handle<Mesh> {
        self.art.shared("puff", |sketch: &mut Sketch, _| sketch.glow(Vec2::ZERO, 1.0, Paint::WHITE))
    }

    fn between(&mut self, low: f32, high: f32) -> f32 {
        low.lerp(high, self.dice.f32())
    }
}

/// The treasures flare, and confetti rises at the sides, where it hides nothing.
fn celebrate(
    mut cues: MessageReader<Cue>,
    treasures: Query<&GlobalTransform, With<Treasure>>,
    stage: Res<Stage>,
    mut effects: Effects,
) {
    if cues.read().filter(|cue| matches!(cue, Cue::Won)).count() == 0 {
        return;
    }
    let (view, colours) = (stage.visible(), effects.art.theme.colours.clone());
    let paints = [colours.accent, colours.mineral_light, colours.north, colours.south];
    let mesh = effects.art.shared("confetti", |sketch, _| {
        sketch.fill(
            &[vec2(0.0, -1.0), vec2(0.6, 0.0), vec2(0.0, 1.0), vec2(-0.6, 0.0)],
            Paint::WHITE,
        );
    });
    for at in treasures.iter().take(12).map(|treasure| treasure.translation().xy()) {
        let flare = Particle {
            growth: 1.2,
            shines: !effects.steady.0,
            ..Particle::new(0.9, colours.gem.lighter(0.4))
        };
        let puff = effects.puff();
        effects.launch(flare, puff, Layer::Effect.scaled(at, 0.8));
        effects.shards(at, 0.7, Vec2::Y * 9.0, 12, &[colours.gem, colours.gem.lighter(0.7)]);
    }
    for (index, &paint) in paints.iter().cycle().take(64).enumerate() {
        let inward = if index % 8 < 4 { 1.0 } else { -1.0 };
        let particle = Particle {
            velocity: vec2(inward * effects.between(0.0, 0.2), effects.between(0.7, 1.6))
                * view.size(),
            gravity: 1.5 * view.height(),
            spin: effects.between(-9.0, 9.0),
            ..Particle::new(effects.between(1.1, 1.7), paint)
        };
        let corner = vec2(view.center().x - inward * view.width() * 0.47, view.min.y);
        let size = effects.between(0.008, 0.016) * view.height();
        effects.launch(particle, mesh.clone(), Layer::Effect.scaled(corner, size));
    }
}

fn spawn_particles(
    mut commands: Commands,
    mut cues: MessageReader<Cue>,
    mut sparks: MessageReader<Spark>,
    particles: Query<Entity, With<Particle>>,
    mut shake: ResMut<Shake>,
    art: Art,
) {
    if cues.read().filter(|cue| matches!(cue, Cue::Cut(_))).count() > 0 {
        particles.iter().for_each(|particle| commands.entity(particle).despawn());
        shake.set_if_neq(Shake::default());
    } else {
        let room = MOST_PARTICLES.saturating_sub(particles.count());
        for (index, Spark(particle, mesh, transform)) in sparks.read().take(room).enumerate() {
            // Distinct depths fix the drawing order, which keeps exported frames repeatable.
            let depth = transform.translation + Vec3::Z * index as f32 / MOST_PARTICLES as f32;
            commands
                .spawn((particle.clone(), art.ink(mesh.clone()), transform.with_translation(depth)))
                .insert_if(Light { paint: particle.paint, reach: 2.6 }, || particle.shines);
        }
    }
    sparks.clear();
}

fn move_particles(
    mut commands: Commands,
    time: Res<Time>,
    mut particles: Query<(Entity, &mut Particle, &mut Transform, &mut MeshTag, Option<&mut Light>)>,
    mut awake: MessageWriter<KeepAwake>,
) {
    if !particles.is_empty() {
        awake.write_default();
    }
    let dt = time.delta_secs();
    for (entity, mut particle, mut transform, mut tag, light) in &mut particles {
        if particle.age > particle.life {
            commands.entity(entity).despawn();
            continue;
        }
        let left = 1.0 - particle.age / particle.life;
        *tag = tint(particle.paint.faded((left * 1.6).min(1.0).powi(2)));
        light.into_iter().for_each(|mut light| light.paint = particle.paint.faded(left));
        particle.age += dt;
        particle.velocity.y -= particle.gravity * dt;
        transform.translation += particle.velocity.extend(0.0) * dt;
        transform.rotate_z(particle.spin * dt);
        transform.scale *= Vec2::splat(1.0 + particle.growth * dt).extend(1.0);
    }
}

fn fade_shake(time: Res<Time>, mut shake: ResMut<Shake>) {
    if shake.strength > 0.0 {
        shake.age += time.delta_secs();
        if shake.age >= Shake::SECONDS {
            *shake = Shake::default();
        }
    }
}
