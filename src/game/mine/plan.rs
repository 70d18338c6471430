//! Where everything is in the mine. The shaft is at x = 0 and the ground at y = 0, and levels stand a unit apart.

use bevy::prelude::*;
use bevy_egui::egui;

use crate::game::{
    navigation::{Go, ToOpen},
    profile::{Journey, Records, Stop},
};

/// From one row of chambers to the next.
pub const ROW: f32 = 2.5;
/// What a window shows across, unless it is very small or very wide.
pub const USUAL_WIDTH: f32 = 17.8;
const TOPSOIL: f32 = 0.5;
const CHAMBER_HEIGHT: f32 = 2.05;
const VAULT_SIZE: Vec2 = vec2(6.4, 3.5);
/// The least rock between a chamber and the middle of the shaft.
const LEAST_TUNNEL: f32 = 0.6;

/// Points per unit, in a window of this size.
pub fn unit_for(window: egui::Vec2) -> f32 {
    (window.x / USUAL_WIDTH).min(window.y / 8.3).clamp(41.0, 96.0)
}

/// Something on the map that can be chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Spot {
    Stop(usize),
    /// Where the lodestone lies.
    Vault,
}

impl Spot {
    /// The vault leads to the last level until that is won.
    pub fn way_in(self, journey: &Journey, records: &Records) -> Go {
        let stop = match self {
            Self::Stop(stop) => journey.stops.get(stop),
            Self::Vault => journey.path().last().filter(|_| !journey.is_over(records)),
        };
        stop.map_or(Go::Ending, |stop| Go::Open(ToOpen::Level(stop.origin.clone())))
    }
}

pub struct MinePlan {
    /// One for each chapter.
    pub chambers: Vec<Rect>,
    pub vault: Rect,
    /// The chapters at each depth.
    pub rows: Vec<Vec<usize>>,
    /// Each level's place, and its chapter.
    stops: Vec<(Rect, usize)>,
}

impl MinePlan {
    /// For a view `width` units across, on which no depth depends.
    pub fn new(journey: &Journey, width: f32) -> Self {
        let depths = journey.chapters.iter().map(|chapter| chapter.depth + 1).max();
        let (mut rows, mut chambers) = (vec![Vec::new(); depths.unwrap_or(0)], Vec::new());
        for (index, chapter) in journey.chapters.iter().enumerate() {
            rows[chapter.depth].push(index);
            let size = vec2(chapter.stops.len() as f32 + 0.9, CHAMBER_HEIGHT);
            let spare = (width / 2.0 - LEAST_TUNNEL - size.x - 0.2).clamp(0.0, 3.0);
            // The path keeps near to the shaft, on its left. Side chambers lie further off.
            let (side, share) = if chapter.is_side { (1.0, 0.7) } else { (-1.0, 0.25) };
            let wander = 0.15 * (chapter.depth as f32 * 2.4 + side).sin();
            let x = side * (LEAST_TUNNEL + spare * (share + wander) + size.x / 2.0);
            chambers.push(Rect::from_center_size(vec2(x, Self::middle_of(chapter.depth)), size));
        }
        let place = |(index, stop): (usize, &Stop)| {
            let room = chambers[stop.chapter];
            let along = (index - journey.chapters[stop.chapter].stops.start) as f32;
            (
                Rect::from_center_size(
                    vec2(room.min.x + 0.95 + along, room.center().y - 0.08),
                    vec2(0.9, 0.84),
                ),
                stop.chapter,
            )
        };
        let stops = journey.stops.iter().enumerate().map(place).collect();
        let vault =
            Rect::from_center_size(vec2(0.0, Self::middle_of(rows.len()) - 1.9), VAULT_SIZE);
        Self { chambers, vault, rows, stops }
    }

    pub fn middle_of(row: usize) -> f32 {
        -TOPSOIL - (row as f32 + 0.5) * ROW
    }

    pub fn depth(&self) -> f32 {
        0.8 - self.vault.min.y
    }

    pub fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        (0..self.stops.len()).map(Spot::Stop).chain([Spot::Vault])
    }

    pub fn place(&self, spot: Spot) -> Rect {
        match spot {
            Spot::Stop(stop) => self.stops[stop].0,
            Spot::Vault => self.vault,
        }
    }

    pub fn room(&self, spot: Spot) -> Rect {
        match spot {
            Spot::Stop(stop) => self.chambers[self.stops[stop].1],
            Spot::Vault => self.vault,
        }
    }

    /// Where the lift stops for a room: at its tunnel's floor, or over the vault, which is on the shaft.
    pub fn landing(room: Rect) -> f32 {
        if room.center().x == 0.0 { room.max.y + 0.1 } else { room.center().y - 0.55 }
    }

    /// The next spot along the row, or the nearest in the next row, the way that a unit vector points.
    pub fn beyond(&self, from: Spot, way: Vec2) -> Option<Spot> {
        let offset = |spot| self.place(spot).center() - self.place(from).center();
        let ahead = self
            .spots()
            .filter(|&spot| offset(spot).dot(way) > 0.1 && (way.x == 0.0 || offset(spot).y == 0.0));
        let distance = |&spot: &Spot| offset(spot).abs().dot(vec2(1.0, 100.0));
        ahead.min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }
}
