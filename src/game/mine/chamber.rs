//! A chapter's chamber, with its lantern and its levels.

use std::f32::consts::TAU;

use bevy_egui::egui::{self, Align2, Stroke, StrokeKind};

use super::{MinePlan, Spot};
use crate::game::{
    prelude::*,
    profile::{Journey, Records, Stop},
    scene::{
        art::{Lit, Sketch, Sketcher},
        stand,
    },
    view::{Marks, Pictured, PuzzleText},
};

/// Each from 0 to 1.
#[derive(Clone, Copy)]
pub struct ChamberLight {
    pub entered: f32,
    pub lantern: f32,
}

impl ChamberLight {
    /// The lantern overshoots as it catches, and then settles.
    fn flame(self) -> f32 {
        EaseFunction::BackOut.sample_clamped(self.lantern)
    }
}

pub struct Mine<'a> {
    pub plan: &'a MinePlan,
    pub journey: &'a Journey,
    pub records: &'a Records,
    pub kit: &'a UiKit<'a>,
}

impl Mine<'_> {
    pub(super) fn paint_chamber(
        &self,
        sketcher: Sketcher,
        index: usize,
        theme: &Theme,
        light: ChamberLight,
    ) {
        let key = (theme.name, index, [light.entered, light.lantern].map(f32::to_bits));
        let (chapter, room, colours) =
            (&self.journey.chapters[index], self.plan.chambers[index], &theme.colours);
        let unlit = if theme.dark {
            colours.night.darker(0.25)
        } else {
            colours.night.mix(colours.ground, 0.55)
        };
        let glow = colours
            .halo
            .mix(colours.mineral, if theme.dark { 0.1 + 0.16 * light.flame() } else { 0.04 });
        let middle = unlit.mix(colours.halo, 0.3).mix(glow, light.entered);
        let edge = unlit.mix(
            colours.night.mix(colours.mineral, if theme.dark { 0.04 } else { 0.2 }),
            light.entered,
        );
        let rim = colours.mineral.mix(edge, 0.64 - 0.39 * light.entered - 0.25 * light.lantern);
        sketcher.at(room.center(), 1.0).draw_cached(("chamber", key), |sketch| {
            let spill = colours.mineral.faded(0.1 * light.entered + 0.3 * light.flame());
            if light.entered > 0.0 {
                sketch.radial(|at| {
                    // Every ring but the middle lies outside the wall.
                    let beyond = at.length();
                    (
                        wall(
                            room.half_size() - 0.1 + beyond * 0.95,
                            at.try_normalize().unwrap_or_default(),
                            index,
                        ),
                        spill.faded((1.0 - beyond).powi(2) * 1.3),
                    )
                });
            }
            cavern(sketch, room.half_size(), index, Lit(middle, edge), rim);
            for side in [-1.0, 1.0] {
                let foot = vec2(side * (room.half_size().x - 0.36), 0.4 - room.half_size().y);
                stand(
                    sketch,
                    colours,
                    theme.place().standing,
                    foot,
                    0.62,
                    0.45 + 0.5 * light.entered,
                );
            }
        });
        sketcher
            .at(vec2(room.min.x + 0.72, room.max.y - 0.42), 1.0)
            .draw_cached(("lantern", key), |sketch| lantern(sketch, colours, light));

        let write = |place, text: &str, size: f32, paint: Paint| {
            sketcher.painter.text(
                sketcher.point(place),
                Align2::CENTER_CENTER,
                text,
                bold((size * sketcher.unit()).max(12.0).round()),
                paint.into(),
            )
        };
        let ink = colours.dim.mix(colours.text, 0.2 + 0.8 * light.entered);
        write(
            vec2(room.center().x, room.max.y - 0.42),
            chapter.pack.title_in(self.kit.tag()),
            0.225,
            ink,
        );
        let heading = PuzzleText::Heading.of(chapter.kind, self.kit);
        let sign = if chapter.is_side {
            say!(self.kit, "side-chamber", puzzle = heading)
        } else {
            heading
        };
        self.paint_sign(sketcher, room, &sign, ink);
        for stop in chapter.stops.clone() {
            self.paint_stop(sketcher, stop, colours, edge, light);
        }
    }

    /// Names a chamber's puzzle, and says whether the path passes it by.
    fn paint_sign(&self, sketcher: Sketcher, room: Rect, heading: &str, ink: Paint) {
        let colours = self.kit.colours();
        let words = sketcher.painter.layout_no_wrap(heading.to_uppercase(), bold(10.0), ink.into());
        let board = Align2::RIGHT_CENTER
            .anchor_size(sketcher.point(room.max - vec2(0.7, 0.0)), words.size());
        let frame = Stroke::new(1.5, colours.wood.darker(0.2));
        sketcher.painter.rect(
            board.expand2(egui::vec2(8.0, 3.0)),
            3.0,
            colours.panel,
            frame,
            StrokeKind::Inside,
        );
        sketcher.painter.galley(board.min, words, ink.into());
    }

    fn paint_stop(
        &self,
        sketcher: Sketcher,
        index: usize,
        colours: &Colours,
        shade: Paint,
        light: ChamberLight,
    ) {
        let (Stop { level, key, .. }, painter, unit) =
            (&self.journey.stops[index], sketcher.painter, sketcher.unit());
        let place = sketcher.rect(self.plan.place(Spot::Stop(index)));
        painter.rect_filled(place, unit * 0.13, shade.faded(0.5));
        level.board.paint_thumbnail(painter, place.shrink(unit * 0.07), &Marks::default(), colours);
        painter.rect_filled(place, unit * 0.13, shade.faded(0.2 * (1.0 - light.entered)));
        if self.records.has_won(key) {
            let size = egui::vec2(3.2, 1.0) * (unit * 0.2).max(11.0);
            let row = Align2::CENTER_TOP
                .anchor_size(place.center_bottom() + egui::vec2(0.0, unit * 0.06), size);
            self.kit.paint_stars(painter, row, self.records.stars(key));
        }
    }
}

/// Takes the unit disc to a box with round corners, whose rim is rough in a way that `seed` picks.
fn wall(half: Vec2, at: Vec2, seed: usize) -> Vec2 {
    let (way, seed) = (at.normalize_or_zero(), seed as f32 + 1.0);
    let rough = (way.x * 9.0 + seed * 1.7).sin() * (way.y * 13.0 + seed * 2.9).cos();
    let squared = way.signum() * (way.abs() - 1e-4).max(Vec2::ZERO).powf(0.5);
    squared * (half + rough * vec2(0.12, 0.075) + 0.03) * at.length()
}

/// Once round the wall and a little more, so that a line along it closes. The corners are the spokes of [`Sketch::radial`].
pub fn outline(half: Vec2, seed: usize) -> Vec<Vec2> {
    const CORNERS: usize = 24;
    (0..CORNERS + 2)
        .map(|index| {
            wall(half, Vec2::from_angle(TAU * (index % CORNERS) as f32 / CORNERS as f32), seed)
        })
        .collect()
}

/// A hollow round the origin, lit from its middle.
pub fn cavern(sketch: &mut Sketch, half: Vec2, seed: usize, Lit(middle, edge): Lit, rim: Paint) {
    let outline = outline(half, seed);
    sketch.stroke(&outline, 0.2, Paint::BLACK.faded(0.12));
    sketch.radial(|at| (wall(half, at, seed), middle.mix(edge, at.length().powf(1.3))));
    sketch.stroke(&outline, 0.032, rim);
}

/// Its glass is empty until it is lit.
fn lantern(sketch: &mut Sketch, colours: &Colours, light: ChamberLight) {
    let (flame, metal) =
        (light.flame(), colours.iron.mix(colours.night, 0.45 * (1.0 - light.entered)));
    sketch.stroke(&[Vec2::Y * 0.1, Vec2::Y * 0.32], 0.018, metal);
    if flame > 0.0 {
        sketch.glow(Vec2::ZERO, 1.25 * flame, colours.gem);
        sketch.rect(
            Rect::new(-0.075, -0.11, 0.075, 0.09),
            colours.gem.lighter(0.55).faded(flame.min(1.0)),
        );
        sketch.fill(
            &[vec2(0.0, 0.06), vec2(0.035, -0.04), vec2(0.0, -0.08), vec2(-0.035, -0.04)]
                .map(|point| point * flame),
            colours.north,
        );
    }
    if light.lantern > 0.0 && light.lantern < 1.0 {
        for spark in 0..14 {
            let flown = Vec2::from_angle(spark as f32 * 2.4)
                * (0.7 + (spark % 4) as f32 * 0.25)
                * light.lantern.sqrt();
            sketch.polygon(flown, 0.05 * (1.0 - light.lantern), 4, colours.accent);
        }
    }
    sketch.stroke(
        &[vec2(-0.08, 0.1), vec2(-0.08, -0.12), vec2(0.08, -0.12), vec2(0.08, 0.1)],
        0.022,
        metal,
    );
    sketch.fill(&[vec2(-0.12, 0.08), vec2(0.0, 0.18), vec2(0.12, 0.08)], metal);
}
