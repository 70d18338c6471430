//! Builds a mesh from filled shapes and strokes, back to front, with edges that the shader smooths.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
};
use bevy_egui::egui;

use crate::game::prelude::*;

/// A fill that runs from one paint at the top left to another at the bottom right.
#[derive(Clone, Copy)]
pub struct Lit(pub Paint, pub Paint);

impl From<Paint> for Lit {
    fn from(paint: Paint) -> Self {
        Self(paint, paint)
    }
}

fn corners_per_turn(radius: f32) -> f32 {
    (radius.sqrt() * 46.0).clamp(10.0, 64.0)
}

/// Points along a circle, counter-clockwise from angle `from` to `to` inclusive.
pub fn arc(centre: Vec2, radius: f32, from: f32, to: f32) -> impl Iterator<Item = Vec2> {
    let steps = ((to - from).abs() / TAU * corners_per_turn(radius)).ceil().max(2.0) as usize;
    (0..=steps).map(move |step| {
        centre + Vec2::from_angle(from.lerp(to, step as f32 / steps as f32)) * radius
    })
}

#[derive(Default)]
pub struct Sketch {
    positions: Vec<[f32; 3]>,
    uprights: Vec<[f32; 3]>,
    feathers: Vec<[f32; 2]>,
    colours: Vec<[f32; 4]>,
    indices: Vec<u32>,
    pivot: Option<Vec2>,
    /// It will be seen small, so curves get fewer corners and lines get flat ends.
    pub coarse: bool,
}

impl Sketch {
    /// What `draw` adds is placed relative to `pivot`, and travels with it but stays upright when
    /// the entity turns.
    pub fn upright(&mut self, pivot: Vec2, draw: impl FnOnce(&mut Self)) {
        self.pivot = Some(pivot);
        draw(self);
        self.pivot = None;
    }

    /// Fills an outline, all of which can be seen from its middle.
    pub fn fill(&mut self, outline: &[Vec2], fill: impl Into<Lit>) {
        let Lit(light, dark) = fill.into();
        let count = outline.len();
        let next = |index: usize| (index + 1) % count;
        let middle = outline.iter().sum::<Vec2>() / count as f32;
        let shade = |point: Vec2| (point - middle).dot(vec2(1.0, -1.0));
        let reach = outline.iter().map(|&point| shade(point).abs()).fold(f32::EPSILON, f32::max);
        let area: f32 = (0..count).map(|index| outline[index].perp_dot(outline[next(index)])).sum();

        let hub = self.vertex(middle, Vec2::ZERO, light.mix(dark, 0.5));
        for (index, &point) in outline.iter().enumerate() {
            let outward = -mitre(outline[(index + count - 1) % count], point, outline[next(index)])
                * area.signum();
            let paint = light.mix(dark, 0.5 + shade(point) / reach / 2.0);
            self.vertex(point, -outward / 2.0, paint);
            self.vertex(point, outward / 2.0, paint.faded(0.0));
            let [here, there] = [index, next(index)].map(|index| hub + 1 + 2 * index as u32);
            self.indices.extend([hub, here, there]);
            self.quad(here, there);
        }
    }

    /// The same with a line round the outside.
    pub fn outlined(&mut self, outline: &[Vec2], fill: impl Into<Lit>, width: f32, line: Paint) {
        let at = |index: usize| outline[index % outline.len()];
        let area: f32 = (0..outline.len()).map(|index| at(index).perp_dot(at(index + 1))).sum();
        let grown = |index| {
            at(index + 1) - mitre(at(index), at(index + 1), at(index + 2)) * area.signum() * width
        };
        self.fill(&(0..outline.len()).map(grown).collect::<Vec<_>>(), line);
        self.fill(outline, fill);
    }

    /// A triangle with hard edges, for a surface that is made of many.
    pub fn facet(&mut self, corners: [Vec2; 3], paint: Paint) {
        let vertices = corners.map(|corner| self.vertex(corner, Vec2::ZERO, paint));
        self.indices.extend(vertices);
    }

    /// Light that spreads from `source` to an edge, and fades on the way.
    pub fn beam(&mut self, source: Vec2, [one, other]: [Vec2; 2], paint: Paint) {
        let middle = self.vertex(one.midpoint(other), Vec2::ZERO, paint.faded(0.35));
        let [one, other] = [one, other].map(|at| self.vertex(at, Vec2::ZERO, paint.faded(0.0)));
        let source = self.vertex(source, Vec2::ZERO, paint);
        self.indices.extend([source, one, middle, source, middle, other]);
    }

    pub fn disc(&mut self, centre: Vec2, radius: f32, fill: impl Into<Lit>) {
        let sides =
            if self.coarse { corners_per_turn(radius) / 1.6 } else { corners_per_turn(radius) };
        self.polygon(centre, radius, (sides as usize).max(6), fill);
    }

    pub fn polygon(&mut self, centre: Vec2, radius: f32, sides: usize, fill: impl Into<Lit>) {
        let corner = |index| centre + Vec2::from_angle(TAU * index as f32 / sides as f32) * radius;
        self.fill(&(0..sides).map(corner).collect::<Vec<_>>(), fill);
    }

    pub fn rect(&mut self, rect: Rect, fill: impl Into<Lit>) {
        self.fill(
            &[rect.min, vec2(rect.max.x, rect.min.y), rect.max, vec2(rect.min.x, rect.max.y)],
            fill,
        );
    }

    /// A rectangle with hard edges, which runs from one paint at its top to another at its bottom.
    pub fn band(&mut self, rect: Rect, top: Paint, bottom: Paint) {
        let [upper, lower] = [(rect.max.y, top), (rect.min.y, bottom)].map(|(y, paint)| {
            [rect.min.x, rect.max.x].map(|x| self.vertex(vec2(x, y), Vec2::ZERO, paint))[0]
        });
        self.quad(upper, lower);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f32, fill: impl Into<Lit>) {
        let corner = |(quarter, sign): (usize, Vec2)| {
            let start = quarter as f32 * FRAC_PI_2;
            arc(
                rect.center() + (rect.half_size() - radius) * sign,
                radius,
                start,
                start + FRAC_PI_2,
            )
        };
        let signs = [vec2(1.0, 1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, -1.0)];
        self.fill(&signs.into_iter().enumerate().flat_map(corner).collect::<Vec<_>>(), fill);
    }

    /// A straight line with round ends.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, fill: impl Into<Lit>) {
        if self.coarse {
            let overhang = (to - from).normalize_or_zero() * width / 3.0;
            return self.stroke(&[from - overhang, to + overhang], width, fill.into().0);
        }
        let across = (to - from).to_angle() - FRAC_PI_2;
        let ends = arc(to, width / 2.0, across, across + PI).chain(arc(
            from,
            width / 2.0,
            across + PI,
            across + TAU,
        ));
        self.fill(&ends.collect::<Vec<_>>(), fill);
    }

    /// A gently bending line with flat ends.
    pub fn stroke(&mut self, path: &[Vec2], width: f32, paint: Paint) {
        for (index, &point) in path.iter().enumerate() {
            let side =
                mitre(path[index.saturating_sub(1)], point, path[(index + 1).min(path.len() - 1)]);
            let edge = side * width / 2.0;
            let first = self.vertex(point + edge, side / 2.0, paint.faded(0.0));
            self.vertex(point + edge, -side / 2.0, paint);
            self.vertex(point - edge, side / 2.0, paint);
            self.vertex(point - edge, -side / 2.0, paint.faded(0.0));
            if index > 0 {
                (first..first + 3).for_each(|band| self.quad(band - 4, band));
            }
        }
    }

    /// Light that fades to nothing at `radius`.
    pub fn glow(&mut self, centre: Vec2, radius: f32, paint: Paint) {
        self.radial(|at| {
            (centre + at * radius, paint.faded((1.0 - at.length()).max(0.0).powf(2.4)))
        });
    }

    /// A web over the unit disc, each point of which is placed and painted by `place`.
    pub fn radial(&mut self, place: impl Fn(Vec2) -> (Vec2, Paint)) {
        let (rings, spokes) = if self.coarse { (3, 10) } else { (6, 24) };
        let first = self.positions.len() as u32;
        for spoke in 0..spokes {
            let outward = Vec2::from_angle(TAU * spoke as f32 / spokes as f32);
            for ring in 0..=rings {
                let (point, paint) = place(outward * ring as f32 / rings as f32);
                let here = self.vertex(point, Vec2::ZERO, paint);
                if ring < rings {
                    self.quad(here, first + (spoke + 1) % spokes * (rings + 1) + ring);
                }
            }
        }
    }

    /// As egui draws it. `place` is given each point, and how many pixels it is moved to smooth an edge.
    pub(super) fn for_panels(self, place: impl Fn(Vec2, Vec2) -> egui::Pos2) -> egui::Mesh {
        let mut mesh = egui::Mesh { indices: self.indices, ..default() };
        for (index, [x, y, _]) in self.positions.into_iter().enumerate() {
            let point = vec2(x, y) + Vec3::from(self.uprights[index]).xy();
            let paint = Paint(LinearRgba::from_f32_array(self.colours[index]).into());
            mesh.colored_vertex(place(point, self.feathers[index].into()), paint.into());
        }
        mesh
    }

    fn vertex(&mut self, point: Vec2, feather: Vec2, paint: Paint) -> u32 {
        let upright = self.pivot.map_or(Vec3::ZERO, |_| point.extend(1.0));
        self.positions.push(self.pivot.unwrap_or(point).extend(0.0).into());
        self.uprights.push(upright.into());
        self.feathers.push(feather.into());
        self.colours.push(paint.linear().to_f32_array());
        self.positions.len() as u32 - 1
    }

    /// Joins two pairs of consecutive vertices.
    fn quad(&mut self, a: u32, b: u32) {
        self.indices.extend([a, a + 1, b + 1, a, b + 1, b]);
    }
}

/// The leftward normal at a corner, lengthened so that both edges move out by one unit.
fn mitre(before: Vec2, point: Vec2, after: Vec2) -> Vec2 {
    let [entering, leaving] =
        [point - before, after - point].map(|edge| edge.normalize_or_zero().perp());
    let normal = (entering + leaving).normalize_or_zero();
    normal / normal.dot(entering).max(normal.dot(leaving)).max(0.5)
}

impl From<Sketch> for Mesh {
    fn from(mut sketch: Sketch) -> Self {
        // The renderer cannot allocate a mesh with no vertices.
        if sketch.indices.is_empty() {
            let nothing = sketch.vertex(Vec2::ZERO, Vec2::ZERO, Paint::WHITE);
            sketch.indices.extend([nothing; 3]);
        }
        Self::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Self::ATTRIBUTE_POSITION, sketch.positions)
            .with_inserted_attribute(Self::ATTRIBUTE_NORMAL, sketch.uprights)
            .with_inserted_attribute(Self::ATTRIBUTE_UV_0, sketch.feathers)
            .with_inserted_attribute(Self::ATTRIBUTE_COLOR, sketch.colours)
            .with_inserted_indices(Indices::U32(sketch.indices))
    }
}
