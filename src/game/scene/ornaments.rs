//! A look's backdrop, which stands at both edges of the view.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::prelude::*;
use fastrand::Rng;

use super::Pinned;
use crate::game::{
    base::{Backdrop, Colours, Phase, Theme},
    scene::art::{Art, Layer, Lit, Sketch, arc},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_ornaments.run_if(resource_changed::<Theme>).in_set(Phase::Follow));
}

#[derive(Component)]
struct Ornament;

fn set_ornaments(old: Query<Entity, With<Ornament>>, mut art: Art, mut commands: Commands) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let Some(look) = art.theme.look else { return };
    for (edge, inward) in [(0.0, 1.0), (1.0, -1.0)] {
        let mesh = art.single(|sketch, colours| ornament(sketch, colours, look.backdrop, inward));
        let mut behind = Layer::Scenery.at(Vec2::ZERO);
        behind.translation.z -= 0.5;
        commands.spawn((
            Ornament,
            art.ink(mesh),
            behind,
            Pinned { anchor: vec2(edge, 0.0), stretched: false },
        ));
    }
}

/// From a bottom corner, in heights of the view. `inward` is the sign of x towards the middle.
fn ornament(sketch: &mut Sketch, colours: &Colours, backdrop: Backdrop, inward: f32) {
    let mut rng = Rng::with_seed(u64::from(inward > 0.0) + 40);
    let shade = colours.far_rock.mix(colours.night, 0.25).mix(colours.mineral, 0.05);
    let lit = colours.far_rock.mix(colours.mineral, 0.15);
    for (x, size) in [(0.235, 0.45), (0.155, 0.75), (0.06, 1.0)] {
        let foot = vec2((x + 0.02 * rng.f32()) * inward, 0.0);
        let top = foot + Vec2::Y * (0.18 + 0.33 * size * (0.8 + 0.3 * rng.f32()));
        let draw = match backdrop {
            Backdrop::Crystals => crystals,
            Backdrop::Columns => columns,
            Backdrop::Mushrooms => mushroom,
            Backdrop::Vines => vine,
            Backdrop::Timbers => timber,
            Backdrop::Pipes => pipe,
            Backdrop::Chains => chain,
        };
        let lit = lit.mix(colours.far_rock, (1.0 - size) * 0.7);
        draw(sketch, [foot, top], 0.014 + 0.018 * size, Lit(lit, shade));
    }
}

/// A six-sided crystal from `foot` to `tip`, seen as a lit face and a shaded one.
pub fn crystal(sketch: &mut Sketch, [foot, tip]: [Vec2; 2], half: f32, Lit(lit, shade): Lit) {
    let along = (tip - foot).normalize_or_zero();
    let (left, shoulder) = (along.perp() * half, tip - along * half * 1.7);
    sketch.fill(
        &[foot + left * 0.8, shoulder + left, tip, shoulder - left, foot - left * 0.8],
        shade,
    );
    sketch.fill(
        &[foot + left * 0.8, shoulder + left, tip, shoulder - left * 0.15, foot - left * 0.1],
        lit,
    );
}

fn crystals(sketch: &mut Sketch, [foot, top]: [Vec2; 2], half: f32, paints: Lit) {
    for (lean, length) in [(-0.17, 0.72), (0.2, 0.62), (0.02, 1.0)] {
        crystal(sketch, [foot, foot + vec2(lean, 1.0) * top.y * length], half * length, paints);
    }
}

fn columns(sketch: &mut Sketch, [foot, top]: [Vec2; 2], half: f32, Lit(lit, shade): Lit) {
    for (x, length) in [(-1.2, 1.0), (0.8, 0.8)] {
        let head = vec2(foot.x + x * half, top.y * length);
        sketch.rect(Rect::new(head.x - half, 0.0, head.x + half, head.y), shade);
        sketch.rect(Rect::new(head.x - half, 0.0, head.x, head.y), lit.mix(shade, 0.45));
        let cap = (0..6).map(|corner| {
            head + Vec2::from_angle(TAU * corner as f32 / 6.0) * vec2(half, half * 0.4)
        });
        sketch.fill(&cap.collect::<Vec<_>>(), lit);
    }
}

fn mushroom(sketch: &mut Sketch, [foot, top]: [Vec2; 2], half: f32, Lit(lit, shade): Lit) {
    let (top, side) = (top * vec2(1.0, 0.85), Vec2::X * half);
    sketch.fill(&[foot - side * 0.8, top - side * 0.3, top + side * 0.3, foot + side * 0.8], shade);
    let cap = arc(Vec2::ZERO, 1.0, 0.0, PI).map(|point| top + point * vec2(2.4, 1.7) * half);
    sketch.fill(&cap.collect::<Vec<_>>(), Lit(lit, lit.mix(shade, 0.5)));
    for spot in [vec2(-1.2, 0.55), vec2(0.0, 1.1), vec2(1.1, 0.5)] {
        sketch.disc(top + spot * half, half * 0.24, shade);
    }
}

fn vine(sketch: &mut Sketch, [foot, top]: [Vec2; 2], half: f32, Lit(lit, shade): Lit) {
    let knot = |step: u8| {
        let drop = f32::from(step) / 16.0 * top.y * 1.3;
        vec2(foot.x + (drop * 17.0 + top.y * 40.0).sin() * 0.012, 1.02 - drop)
    };
    sketch.stroke(&(0..=16).map(knot).collect::<Vec<_>>(), half * 0.2, shade);
    for step in 2..=16 {
        let out = vec2(if step % 2 == 0 { 1.0 } else { -1.0 }, -0.7) * half;
        let leaf = [Vec2::ZERO, vec2(0.45, 0.26), Vec2::X, vec2(0.45, -0.26)];
        sketch.fill(&leaf.map(|point| knot(step) + out.rotate(point)), Lit(lit, shade));
    }
}

fn timber(sketch: &mut Sketch, [foot, top]: [Vec2; 2], half: f32, Lit(lit, shade): Lit) {
    let (head, outward) = (top * vec2(1.0, 1.25), Vec2::NEG_X * foot.x.signum());
    sketch.stroke(&[head - Vec2::Y * 0.1, head + outward * 0.1], half * 0.55, shade);
    sketch.stroke(&[foot, head], half * 0.9, lit.mix(shade, 0.5));
    sketch.stroke(&[head - outward * half, head + outward * 0.4], half * 0.9, lit);
    sketch.disc(head, half * 0.16, shade);
}

fn pipe(sketch: &mut Sketch, [foot, top]: [Vec2; 2], half: f32, Lit(lit, shade): Lit) {
    let (outward, bend) = (-foot.x.signum(), 0.04);
    let knee = vec2(foot.x + outward * bend, top.y * 1.3);
    let elbow =
        arc(Vec2::ZERO, 1.0, 0.0, FRAC_PI_2).map(|point| knee + point * vec2(-outward, 1.0) * bend);
    let path: Vec<_> =
        [foot].into_iter().chain(elbow).chain([knee + vec2(outward * 0.4, bend)]).collect();
    sketch.stroke(&path, half * 1.1, shade);
    sketch.stroke(&path, half * 0.3, lit.mix(shade, 0.4));
    for share in [0.55, 0.95] {
        sketch.rect(
            Rect::from_center_half_size(vec2(foot.x, knee.y * share), vec2(0.75, 0.22) * half),
            lit,
        );
    }
}

fn chain(sketch: &mut Sketch, [foot, top]: [Vec2; 2], half: f32, Lit(lit, shade): Lit) {
    let link = |number: usize| vec2(foot.x, 1.0 - number as f32 * half * 1.7);
    let links = (top.y * 1.25 / (half * 1.7)) as usize;
    for number in 0..=links {
        let ring = arc(Vec2::ZERO, 1.0, 0.0, TAU)
            .step_by(3)
            .map(|point| link(number) + point * vec2(0.36, 0.6) * half);
        sketch.stroke(&ring.collect::<Vec<_>>(), half * 0.18, lit.mix(shade, 0.35));
        sketch.line(
            link(number) + Vec2::Y * half * 0.4,
            link(number) + Vec2::Y * half * 1.3,
            half * 0.2,
            lit,
        );
    }
}
