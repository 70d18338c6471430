//! Drawings of wheels, lamps and grips.

use std::f32::consts::{FRAC_PI_2, FRAC_PI_4, PI, TAU};

use bevy::prelude::*;

use crate::{
    game::{
        base::{Colours, Paint},
        scene::art::{Lit, Sketch, arc},
    },
    sim::wheel::{Pole, Wheel},
};

impl Hub {
    /// From the axle to the middle of a tooth, in radii.
    pub const fn tooth_reach(self) -> f32 {
        if matches!(self, Self::Numbered) { 0.77 } else { 0.85 }
    }

    /// Half a tooth's width, in radii.
    pub const fn tooth_size(self) -> f32 {
        if matches!(self, Self::Numbered) { 0.225 } else { 0.165 }
    }
}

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
            corners
                .windows(2)
                .for_each(|ends| sketch.line(ends[0] * half, ends[1] * half, width, paint));
        }
        Pole::S => {
            let bowl =
                arc(Vec2::Y * 0.5, 0.5, 0.3, 1.42 * PI).map(|point| point * vec2(1.4, 1.04) * half);
            let upper: Vec<_> = bowl.step_by(if sketch.coarse { 8 } else { 2 }).collect();
            let path: Vec<_> =
                upper.iter().copied().chain(upper.iter().rev().map(|&point| -point)).collect();
            sketch.stroke(&path, width, paint);
        }
    }
}

/// N teeth are square and S teeth round. The letters and the light stay upright as it turns.
pub fn wheel(
    sketch: &mut Sketch,
    colours: &Colours,
    WheelFace { teeth, hub, wanted, .. }: WheelFace,
) {
    let (size, numbered) = (hub.tooth_size(), hub == Hub::Numbered);
    let (body, letter_height) = if numbered { (0.52, 0.2) } else { (0.72, 0.105) };
    sketch.upright(Vec2::ZERO, |sketch| {
        sketch.disc(vec2(0.05, -0.08), body + 0.06, Paint::BLACK.faded(0.4))
    });
    for tooth in 0..Wheel::TEETH {
        let (pole, outward) = (teeth.pole(tooth), tooth_direction(tooth));
        let tip: Vec<_> = match pole {
            Pole::N => vec![vec2(0.99, 0.015 - size), vec2(0.99, size - 0.015)],
            Pole::S => arc(Vec2::X * (1.005 - size), size, -FRAC_PI_2, FRAC_PI_2)
                .step_by(if sketch.coarse { 3 } else { 1 })
                .collect(),
        };
        let outline = [&[vec2(body - 0.06, -0.18)], &tip[..], &[vec2(body - 0.06, 0.18)]].concat();
        sketch.fill(
            &outline.iter().map(|&point| outward.rotate(point)).collect::<Vec<_>>(),
            pole_paint(pole, colours),
        );
        sketch.upright(outward * hub.tooth_reach(), |sketch| {
            letter(sketch, pole, letter_height, colours.on_pole)
        });
    }
    if numbered {
        sketch.upright(Vec2::ZERO, |sketch| {
            sketch.disc(
                Vec2::ZERO,
                body,
                Lit(colours.brass.lighter(0.35), colours.brass.darker(0.25)),
            );
            sketch.disc(
                Vec2::ZERO,
                0.37,
                Lit(colours.brass.darker(0.75), colours.brass.darker(0.55)),
            );
        });
    } else {
        spoked_body(sketch, colours, hub == Hub::Crank);
    }
    for tooth in (0..Wheel::TEETH).filter(|&tooth| Some(teeth.pole(tooth)) == wanted) {
        // A pointer at the tooth's root.
        let pointer = |grow: f32| {
            let corners = [
                vec2(0.06 + grow, 0.0),
                vec2(-0.07 - grow / 2.0, 0.085 + grow),
                vec2(-0.07 - grow / 2.0, -0.085 - grow),
            ];
            corners.map(|corner| tooth_direction(tooth).rotate(corner + Vec2::X * (body - 0.03)))
        };
        sketch.fill(&pointer(0.035), colours.on_pole);
        sketch.fill(&pointer(0.0), Paint::WHITE);
    }
}

fn spoked_body(sketch: &mut Sketch, colours: &Colours, has_crank: bool) {
    let metal = if has_crank { colours.brass } else { colours.steel };
    sketch.upright(Vec2::ZERO, |sketch| {
        sketch.disc(Vec2::ZERO, 0.72, Lit(metal.lighter(0.3), metal.darker(0.3)));
        sketch.disc(Vec2::ZERO, 0.6, Lit(metal.darker(0.45), metal.lighter(0.05)));
        sketch.disc(Vec2::ZERO, 0.575, Lit(metal.darker(0.12), metal.darker(0.42)));
    });
    for quarter in 0..4 {
        sketch.upright(Vec2::from_angle(FRAC_PI_4 + quarter as f32 * FRAC_PI_2) * 0.4, |sketch| {
            if !sketch.coarse {
                sketch.disc(vec2(0.008, -0.012), 0.125, metal.lighter(0.1));
            }
            sketch.disc(Vec2::ZERO, 0.122, colours.night.mix(colours.halo, 0.3));
        });
    }
    sketch.upright(Vec2::ZERO, |sketch| {
        sketch.disc(Vec2::ZERO, 0.21, Lit(metal.lighter(0.35), metal.darker(0.25)));
        sketch.disc(Vec2::ZERO, 0.065, colours.on_pole);
    });
    if has_crank {
        let (handle, ivory) = (Vec2::NEG_Y * 0.45, colours.brass.lighter(0.72));
        sketch.line(Vec2::ZERO, handle, 0.1, ivory);
        sketch.upright(handle, |sketch| {
            sketch.disc(Vec2::ZERO, 0.13, ivory);
            sketch.disc(Vec2::ZERO, 0.1, Lit(colours.north.darker(0.3), colours.north.darker(0.6)));
        });
    }
}

/// Dashes from a lamp down to its wheel.
pub fn stem(sketch: &mut Sketch, colours: &Colours) {
    for dash in 0..5 {
        let top = Vec2::NEG_Y * (0.28 + dash as f32 * 0.075);
        sketch.line(top, top - Vec2::Y * 0.03, 0.016, colours.dim.faded(0.5));
    }
}

/// A goal lamp: solid when lit and hollow when not. With no pole it is a bare socket.
pub fn lamp(sketch: &mut Sketch, colours: &Colours, pole: Option<Pole>, lit: bool) {
    let Some(pole) = pole else {
        sketch.disc(Vec2::ZERO, 0.11, colours.dim.mix(colours.night, 0.4));
        return sketch.disc(Vec2::ZERO, 0.085, colours.night);
    };
    let paint = pole_paint(pole, colours).mix(colours.text, if lit { 0.0 } else { 0.2 });
    if lit {
        sketch.glow(Vec2::ZERO, 0.68, colours.gem.faded(0.9));
    }
    sketch.disc(Vec2::ZERO, 0.24, if lit { colours.text } else { paint });
    sketch.disc(Vec2::ZERO, 0.21, if lit { paint } else { colours.panel });
    letter(sketch, pole, 0.17, if lit { colours.on_pole } else { paint });
}

pub fn grip(sketch: &mut Sketch, colours: &Colours) {
    sketch.glow(Vec2::ZERO, 0.62, colours.spark.mix(colours.south, 0.3));
    sketch.line(Vec2::Y * 0.26, Vec2::NEG_Y * 0.26, 0.055, colours.spark.mix(colours.text, 0.7));
}

/// Two teeth that shrink from each other.
pub fn slip(sketch: &mut Sketch, colours: &Colours) {
    sketch.line(Vec2::Y * 0.2, Vec2::NEG_Y * 0.2, 0.07, colours.night);
    for side in [-1.0, 1.0] {
        for end in [-1.0, 1.0] {
            sketch.line(
                vec2(0.05 * side, 0.22 * end),
                vec2(0.11 * side, 0.3 * end),
                0.03,
                colours.dim,
            );
        }
    }
}

/// It reaches from the axle to the edge of a cell that is 2 across.
pub fn bracket(sketch: &mut Sketch, colours: &Colours) {
    let plate = [vec2(0.0, -0.3), vec2(1.02, -0.72), vec2(1.02, 0.72), vec2(0.0, 0.3)];
    sketch.fill(&plate, Lit(colours.iron.darker(0.1), colours.iron.darker(0.35)));
    for end in [-1.0, 1.0] {
        sketch.disc(vec2(0.92, 0.42 * end), 0.06, colours.iron.lighter(0.55));
    }
}

/// A wheel far off in the dark.
pub fn distant_wheel(sketch: &mut Sketch, centre: Vec2, radius: f32, paint: Paint) {
    let profile = [(0.0, 0.84), (0.1, 1.0), (0.42, 1.0), (0.52, 0.84), (0.76, 0.84)];
    let point = |tooth: usize, (along, out): (f32, f32)| {
        Vec2::from_angle((tooth as f32 + along) * TAU / 14.0) * out
    };
    let outline =
        (0..14).flat_map(|tooth| profile.map(|place| centre + point(tooth, place) * radius));
    sketch.fill(&outline.collect::<Vec<_>>(), paint);
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WheelFace {
    /// When it is not rotated.
    pub teeth: Wheel,
    pub hub: Hub,
    /// The teeth of this pole are marked, since they would light its lamp.
    pub wanted: Option<Pole>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hub {
    Crank,
    Plain,
    /// Small and bare, to leave room for large teeth and a number.
    Numbered,
}
