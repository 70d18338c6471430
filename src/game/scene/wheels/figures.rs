//! Drawings of wheels, lamps and links. A wheel's radius is 1.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, FRAC_PI_8, PI};

use crate::{
    game::{
        prelude::*,
        scene::art::{Lit, Sketch, arc},
    },
    sim::wheel::{Pole, Wheel},
};

/// All that tells one wheel's drawing from another's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WheelFace {
    /// When it is not rotated.
    pub teeth: Wheel,
    pub hub: Hub,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hub {
    Crank,
    Plain,
    /// Small and dark, to take a number or a lamp.
    Numbered,
}

/// From the axle to the middle of a tooth, and half a tooth's width.
pub const TOOTH_REACH: f32 = 0.72;
pub const TOOTH_SIZE: f32 = 0.2;
/// The radius of a lamp that is a hub.
pub const LAMP_SIZE: f32 = 0.4;

const RIM: f32 = 0.74;
const LINE: f32 = 0.04;
const GLASS: Paint = Paint(Srgba::rgb(0.08, 0.1, 0.22));

pub fn tooth_direction(tooth: usize) -> Vec2 {
    Vec2::from_angle(-FRAC_PI_4 * tooth as f32).rotate(Vec2::Y)
}

pub fn pole_paint(pole: Pole, colours: &Colours) -> Paint {
    match pole {
        Pole::N => colours.north,
        Pole::S => colours.south,
    }
}

/// A pole's letter, `height` tall, round the origin.
pub fn letter(sketch: &mut Sketch, pole: Pole, height: f32, paint: Paint) {
    let (half, width) = (height / 2.0, height * 0.25);
    match pole {
        Pole::N => {
            let corners = [vec2(-0.72, -1.0), vec2(-0.72, 1.0), vec2(0.72, -1.0), vec2(0.72, 1.0)];
            for [from, to] in corners.array_windows().map(|ends| ends.map(|end| end * half)) {
                let overhang = Vec2::Y
                    * (to.y - from.y).signum()
                    * width
                    * if from.x == to.x { 0.4 } else { 0.1 };
                sketch.stroke(&[from - overhang, to + overhang], width, paint);
            }
        }
        Pole::S => {
            let bowl =
                arc(Vec2::Y * 0.5, 0.5, 0.3, 1.42 * PI).map(|point| point * vec2(1.4, 1.04) * half);
            let upper: Vec<_> = bowl.step_by(if sketch.coarse { 5 } else { 3 }).collect();
            let path: Vec<_> =
                upper.iter().copied().chain(upper.iter().rev().map(|&point| -point)).collect();
            sketch.stroke(&path, width, paint);
        }
    }
}

/// A pole by itself, 1 across, in the shape of its teeth.
pub fn pole_badge(sketch: &mut Sketch, colours: &Colours, pole: Pole) {
    match pole {
        Pole::N => {
            sketch.rect(Rect::from_center_size(Vec2::ZERO, Vec2::splat(0.94)), colours.north)
        }
        Pole::S => sketch.disc(Vec2::ZERO, 0.52, colours.south),
    }
    letter(sketch, pole, 0.48, colours.on_pole);
}

/// A tooth's colour runs in to the hub, so that the pattern reads as a pie. N teeth are square and S
/// teeth round. The letters and the light stay upright as it turns.
pub fn wheel(sketch: &mut Sketch, colours: &Colours, WheelFace { teeth, hub }: WheelFace) {
    let slices = (0..Wheel::TEETH).map(|tooth| {
        let (pole, outward) = (teeth.pole(tooth), tooth_direction(tooth));
        let tip: Vec<_> = match pole {
            Pole::N => vec![vec2(0.97, -0.15), vec2(0.97, 0.15)],
            Pole::S => arc(Vec2::X * 0.81, 0.175, -FRAC_PI_2, FRAC_PI_2)
                .step_by(if sketch.coarse { 2 } else { 1 })
                .collect(),
        };
        let side = |sign: f32| {
            let seam =
                |radius: f32| Vec2::from_angle(sign * FRAC_PI_8) * radius - Vec2::Y * sign * 0.014;
            [
                seam(if hub == Hub::Numbered { 0.33 } else { 0.5 }),
                seam(RIM),
                vec2(RIM + 0.01, sign * 0.18),
            ]
        };
        let outline = side(-1.0).into_iter().chain(tip).chain(side(1.0).into_iter().rev());
        (pole, outward, outline.map(|point| outward.rotate(point)).collect::<Vec<_>>())
    });
    let slices: Vec<_> = slices.collect();
    let is_outlined = hub == Hub::Numbered || !sketch.coarse;
    for (_, _, outline) in slices.iter().filter(|_| is_outlined) {
        let width = if hub == Hub::Numbered { 2.0 * LINE } else { LINE };
        sketch.stroke(&outline[1..outline.len() - 1], width, colours.on_pole);
    }
    for (_, outward, _) in &slices {
        let seam = Vec2::from_angle(FRAC_PI_8).rotate(*outward);
        sketch.stroke(&[seam * 0.3, seam * (RIM + 0.02)], 0.06, colours.on_pole);
    }
    for (pole, outward, outline) in slices {
        sketch.fill(&outline, pole_paint(pole, colours));
        let height = if hub == Hub::Numbered { 0.21 } else { 0.14 };
        sketch
            .upright(outward * TOOTH_REACH, |sketch| letter(sketch, pole, height, colours.on_pole));
    }
    let (metal, radius) = match hub {
        Hub::Crank => (colours.brass, 0.5),
        Hub::Plain => (colours.steel, 0.5),
        Hub::Numbered => (colours.steel, 0.35),
    };
    sketch.upright(Vec2::ZERO, |sketch| {
        let ring: Vec<_> = arc(Vec2::ZERO, radius, 0.0, 2.0 * PI + 0.1).collect();
        sketch.stroke(&ring, 0.06, colours.on_pole);
        sketch.disc(Vec2::ZERO, radius, Lit(metal.lighter(0.35), metal.darker(0.2)));
        let inside = if hub == Hub::Numbered {
            Lit::from(GLASS)
        } else {
            Lit(metal.darker(0.4), metal.darker(0.1))
        };
        sketch.disc(Vec2::ZERO, radius - 0.07, inside);
    });
    if hub == Hub::Crank {
        let (handle, ivory) = (Vec2::NEG_Y * 0.32, colours.brass.lighter(0.72));
        sketch.line(Vec2::ZERO, handle, 0.11, ivory);
        sketch.upright(handle, |sketch| {
            sketch.disc(Vec2::ZERO, 0.13, ivory);
            sketch.disc(Vec2::ZERO, 0.1, Lit(colours.wood.darker(0.3), colours.wood.darker(0.6)));
        });
    }
    if hub != Hub::Numbered {
        sketch.disc(Vec2::ZERO, 0.13, metal.lighter(0.3));
        sketch.disc(Vec2::ZERO, 0.05, colours.on_pole);
    }
}

/// A goal's lamp of radius 1, bright when lit and dark when not. Its pointer is at `toward`, if that
/// is not zero, and shows the tooth that it reads.
pub fn lamp(sketch: &mut Sketch, colours: &Colours, pole: Pole, lit: bool, toward: Vec2) {
    if toward != Vec2::ZERO {
        let pointer =
            [vec2(0.8, -0.38), vec2(1.42, 0.0), vec2(0.8, 0.38)].map(|it| toward.rotate(it));
        sketch.outlined(&pointer, colours.gem, 0.08, colours.on_pole);
    }
    sketch.disc(Vec2::ZERO, 1.08, colours.on_pole);
    sketch.disc(Vec2::ZERO, 1.0, colours.gem);
    sketch.disc(Vec2::ZERO, 0.83, if lit { colours.gem.lighter(0.85) } else { GLASS });
    letter(
        sketch,
        pole,
        0.8,
        if lit { colours.on_pole } else { pole_paint(pole, colours).lighter(0.15) },
    );
}

/// Where a wheel of a train has no lamp.
pub fn empty_socket(sketch: &mut Sketch, colours: &Colours) {
    sketch.disc(Vec2::ZERO, 0.42, colours.steel.darker(0.2));
    sketch.disc(Vec2::ZERO, 0.3, GLASS);
}

/// What joins two teeth that grip. It lies `along` the gap between them, and is 1 long.
pub fn link(sketch: &mut Sketch, colours: &Colours, along: Vec2) {
    for (half, width, paint) in
        [(0.2, 0.76, colours.on_pole), (0.2, 0.6, Paint::WHITE), (0.17, 0.17, colours.on_pole)]
    {
        sketch.line(-along * half, along * half, width, paint);
    }
}

/// It reaches from the axle to the edge of a cell that is 2 across.
pub fn bracket(sketch: &mut Sketch, colours: &Colours) {
    let plate = [vec2(0.0, -0.4), vec2(1.02, -0.8), vec2(1.02, 0.8), vec2(0.0, 0.4)];
    sketch.outlined(
        &plate,
        Lit(colours.iron.darker(0.2), colours.iron.darker(0.45)),
        0.04,
        colours.on_pole,
    );
    for end in [-1.0, 1.0] {
        sketch.disc(vec2(0.91, 0.5 * end), 0.05, colours.iron.lighter(0.55));
    }
}
