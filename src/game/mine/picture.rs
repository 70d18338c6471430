//! The whole picture: the rock, the chambers, the lift and the lodestone.

use bevy_egui::egui::Align2;

use super::{
    ChamberLight, LYING, Mine, MinePlan, RAISED, RAISED_SIZE, Spot, lodestone,
    plan::ROW,
    rock::{Stratum, shaft, tunnel},
    stone::vault,
    surface::{pithead, sky},
};
use crate::game::{
    prelude::*,
    scene::{
        art::Sketcher,
        tiles::{Face, miner},
    },
};

impl Mine<'_> {
    pub fn name_of(&self, spot: Spot) -> String {
        match spot {
            Spot::Stop(stop) => self.journey.stops[stop].level.title_in(self.kit.tag()).into(),
            Spot::Vault => say!(self.kit, "lodestone"),
        }
    }

    /// All that stays in its place.
    pub fn paint(&self, sketcher: Sketcher, light: impl Fn(usize) -> ChamberLight) {
        let (view, theme, plan) = (sketcher.visible(), self.kit.theme(), self.plan);
        let looks: Vec<_> = self
            .journey
            .chapters
            .iter()
            .map(|chapter| theme.wearing(Look::named(&chapter.pack.look)))
            .collect();
        let is_near = |y: f32| (view.min.y - 1.5 * ROW..view.max.y + 1.5 * ROW).contains(&y);
        let rows = || (0..plan.rows.len()).filter(|&row| is_near(MinePlan::middle_of(row)));
        let stratum = |row: usize| {
            let chapters = plan.rows.get(row).map_or(&[][..], Vec::as_slice).iter();
            let rooms = chapters
                .map(|&chapter| (plan.chambers[chapter], &looks[chapter].colours))
                .chain((row >= plan.rows.len()).then_some((plan.vault, &theme.colours)));
            Stratum::new(theme, row, plan.rows.len(), rooms.collect())
        };
        let deepest = ((-view.min.y / ROW) as usize) + 1;
        let strata: Vec<_> =
            (0..=deepest).filter(|&row| is_near(MinePlan::middle_of(row))).map(stratum).collect();
        sketcher.draw_cached(("rock", theme.name), |sketch| {
            if view.max.y > 0.0 {
                sky(sketch, theme, view);
            }
            strata.iter().for_each(|stratum| stratum.rock(sketch, view));
            strata.iter().for_each(|stratum| stratum.finds(sketch, &theme.colours, view));
            for &chapter in rows().flat_map(|row| &plan.rows[row]) {
                tunnel(sketch, theme, plan.chambers[chapter]);
            }
            shaft(sketch, theme, view, plan.vault.center().y);
            if is_near(0.0) {
                pithead(sketch, theme);
            }
        });

        for &chapter in rows().flat_map(|row| &plan.rows[row]) {
            self.paint_chamber(sketcher, chapter, &looks[chapter], light(chapter));
        }
        if is_near(plan.vault.center().y) {
            sketcher.at(plan.vault.center(), 1.0).draw_cached(("vault", theme.name), |sketch| {
                vault(sketch, theme, plan.vault.half_size())
            });
        }
    }

    /// In its vault, or over the pithead once it has been raised.
    pub fn paint_lodestone_at_rest(&self, sketcher: Sketcher) {
        let (colours, vault) = (self.kit.colours(), self.plan.vault.center());
        let key = ("lodestone", self.kit.theme().name);
        if self.journey.is_over(self.records) {
            sketcher
                .at(RAISED, RAISED_SIZE)
                .draw_cached(key, |sketch| lodestone(sketch, colours, 1.0));
            let font = solid_icons(sketcher.unit() * 0.8);
            sketcher.painter.text(
                sketcher.point(vault + Vec2::Y * 0.2),
                Align2::CENTER_CENTER,
                egui_phosphor::fill::PLAY_CIRCLE,
                font,
                colours.accent.into(),
            );
        } else {
            sketcher
                .at(vault + LYING, 1.0)
                .draw_cached(key, |sketch| lodestone(sketch, colours, 0.3));
        }
    }

    /// The miner stands on it at the height `floor`, and faces the way of the sign of `towards`.
    pub fn paint_lift(&self, sketcher: Sketcher, floor: f32, towards: f32) {
        const SIZE: f32 = 0.62;
        let colours = self.kit.colours();
        sketcher.draw(|sketch| {
            sketch.stroke(&[Vec2::ZERO, Vec2::Y * (floor + 1.1)], 0.025, colours.wood);
            let cage = [
                vec2(-0.29, 0.0),
                vec2(-0.29, 0.9),
                vec2(0.0, 1.1),
                vec2(0.29, 0.9),
                vec2(0.29, 0.0),
            ];
            sketch.stroke(&cage.map(|corner| corner + Vec2::Y * floor), 0.03, colours.iron);
            sketch.line(
                vec2(-0.3, floor - 0.03),
                vec2(0.3, floor - 0.03),
                0.08,
                colours.wood.darker(0.2),
            );
        });
        let rider = sketcher.at(Vec2::Y * (floor + 0.66 * SIZE), SIZE).facing(towards);
        rider.draw(|sketch| sketch.glow(vec2(0.3, 0.6), 1.6, colours.gem.faded(0.45)));
        miner(rider, colours, colours.left, Face::Smiling);
    }
}
