//! What the aimed throw would bring down, and where that would land.

use std::f32::consts::TAU;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Shape, Stroke};

use crate::{
    game::{
        base::{KeepAwake, Playing},
        playback::Playback,
        profile::Settings,
        scene::tiles::{Aim, WouldFall, cell_rect},
        view::{Canvas, Member, Stage, Tiled, View, Viewer},
    },
    sim::{
        Puzzle,
        tiles::{Cell, Event, Height, Tile},
    },
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Ghosts>();
    app.add_systems(OnExit(Playing), |mut marked: ResMut<WouldFall>| marked.0.clear());
}

/// A larger fall has no ghost, which would be a blur and slow to work out.
const MOST_GHOSTS: usize = 2000;

/// For each tile that would fall, the cell that it is in and the one that it would land in.
#[derive(Resource, Default)]
pub struct Ghosts(pub Vec<[Cell; 2]>);

impl Ghosts {
    pub fn paint(&self, canvas: &Canvas, tiled: Tiled) {
        let Canvas { painter, stage, colours } = canvas;
        let stroke = Stroke::new((stage.scale() * 0.028).clamp(1.0, 2.5), colours.text.faded(0.8));
        for &[from, to] in &self.0 {
            let rect = stage.screen_rect(cell_rect(to).inflate(-0.06));
            let round = |points: usize, radius: f32| {
                let point = move |index| {
                    rect.center()
                        + egui::Vec2::angled(TAU * index as f32 / points as f32)
                            * radius
                            * rect.width()
                };
                (0..=points).map(point).collect::<Vec<_>>()
            };
            let outline = match tiled.tile(from) {
                Some(_) => vec![
                    rect.left_top(),
                    rect.right_top(),
                    rect.right_bottom(),
                    rect.left_bottom(),
                    rect.left_top(),
                ],
                None => round(20, 0.5),
            };
            painter.add(Shape::convex_polygon(
                outline[1..].into(),
                colours.text.faded(0.07),
                Stroke::NONE,
            ));
            if stage.scale() > 12.0 {
                painter.extend(Shape::dashed_line(
                    &outline,
                    stroke,
                    stage.scale() * 0.1,
                    stage.scale() * 0.08,
                ));
            }
            if tiled.tile(from) == Some(Tile::Gem) {
                painter.add(Shape::convex_polygon(
                    round(4, 0.28)[1..].into(),
                    colours.gem.faded(0.55),
                    stroke,
                ));
            }
        }
    }
}

/// What a puzzle needs in order to show both.
#[derive(SystemParam)]
pub struct Forecaster<'w, 's> {
    playback: Res<'w, Playback>,
    aim: Res<'w, Aim>,
    settings: Res<'w, Settings>,
    playing: Res<'w, State<Playing>>,
    stage: Res<'w, Stage>,
    viewer: Local<'s, Option<Viewer>>,
    marked: ResMut<'w, WouldFall>,
    ghosts: ResMut<'w, Ghosts>,
    awake: MessageWriter<'w, KeepAwake>,
}

impl Forecaster<'_, '_> {
    /// Asks `would_fall` again if `V`'s puzzle is on the board and anything has changed.
    pub fn update<V: View<Puzzle: Puzzle<Move = Height>>>(
        &mut self,
        would_fall: impl FnOnce(&V::Puzzle, Height) -> Vec<Vec<Cell>>,
    ) {
        let Self { playback, aim, settings, playing, stage, viewer, marked, ghosts, awake } = self;
        let changed = viewer.replace(stage.viewer) != Some(stage.viewer)
            || playback.is_changed()
            || aim.is_changed()
            || settings.is_changed()
            || playing.is_added();
        let Some(puzzle) = V::Puzzle::within(playback.board()).filter(|_| changed) else { return };
        // An audience is not told what a throw will do before it is made.
        let wanted = playback.awaits_move() && stage.viewer == Viewer::Player;
        let clusters = if wanted { would_fall(puzzle, aim.0) } else { Vec::new() };
        let cells = clusters.concat();
        ghosts.0.clear();
        if settings.ghosts && (1..=MOST_GHOSTS).contains(&cells.len()) {
            for event in puzzle.ticks(aim.0).iter().flatten().filter_map(V::tile_event) {
                if let Event::Landed { cluster, rows: rows @ 1.., .. } = *event {
                    ghosts.0.extend(
                        clusters[cluster]
                            .iter()
                            .map(|&cell| [cell, Cell::new(cell.x, cell.y - rows)]),
                    );
                }
            }
        }
        marked.set_if_neq(WouldFall(cells.into_iter().filter(|_| settings.fall_preview).collect()));
        awake.write_default();
    }
}
