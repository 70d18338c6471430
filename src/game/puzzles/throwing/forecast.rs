//! What the aimed throw would bring down, and where that would land.

use std::f32::consts::TAU;

use bevy_egui::egui::{self, Shape, Stroke};

use crate::{
    game::{
        playback::{Playback, on_board},
        prelude::*,
        profile::Settings,
        scene::tiles::{
            AimedHeight, CellIndex, Footing, InCell, Tile, Tiled, WouldFall, cell_rect,
        },
        view::{Aiming, Stage, Viewer},
    },
    sim::tiles::{self, Cell, Event, Height},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Forecast>();
    app.add_systems(Update, choose_throw.in_set(Phase::Animate));
    app.add_panels(Draw::Marks, ghosts_ui);
}

pub fn plugin_for<P: Tiled>(app: &mut App) {
    let mark = mark::<P>.run_if(resource_changed::<Forecast>.and_eager(on_board::<P>));
    app.add_systems(Update, mark.after(choose_throw).in_set(Phase::Animate));
}

/// A larger fall has no ghost, which would be a blur and slow to work out.
const MOST_GHOSTS: usize = 2000;

/// The throw whose effects are shown, if any. It changes whenever they have to be worked out again.
#[derive(Resource, Default, PartialEq)]
pub struct Forecast(pub Option<Height>);

/// Where a tile or a wheel would land. A ghost is drawn there.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct WouldLand(pub Cell);

/// An audience is not told what a throw will do before it is made.
pub fn choose_throw(
    playback: Res<Playback>,
    aim: Res<AimedHeight>,
    stage: Res<Stage>,
    settings: If<Res<Settings>>,
    place: CurrentScreen,
    mut forecast: ResMut<Forecast>,
) {
    let wanted = place.is_playing() && playback.awaits_move() && stage.viewer == Viewer::Player;
    forecast.set_if_neq(Forecast(wanted.then_some(aim.0)));
    if wanted && (playback.is_changed() || settings.is_changed()) {
        forecast.set_changed();
    }
}

fn mark<P: Tiled>(
    (forecast, playback, settings): (Res<Forecast>, Res<Playback>, If<Res<Settings>>),
    index: Single<&CellIndex>,
    mut pieces: Query<(&InCell, &mut WouldFall)>,
    ghosts: Query<Entity, With<WouldLand>>,
    mut awake: MessageWriter<KeepAwake>,
    mut commands: Commands,
) {
    let Some(puzzle) = P::within(playback.board()) else { return };
    let clusters = forecast.0.map(|height| puzzle.brought_down(height)).unwrap_or_default();
    let mut doomed = tiles::Grid::empty(index.size[0], index.size[1]);
    for &cell in clusters.iter().flatten().filter(|_| settings.fall_preview) {
        doomed.set(cell, Some(tiles::Tile::Mineral));
    }
    for (cell, mut would_fall) in &mut pieces {
        would_fall.set_if_neq(WouldFall(doomed.get(cell.0).is_some()));
    }
    ghosts.iter().for_each(|piece| _ = commands.entity(piece).remove::<WouldLand>());
    let count: usize = clusters.iter().map(Vec::len).sum();
    let haunted = forecast.0.filter(|_| settings.ghosts && (1..=MOST_GHOSTS).contains(&count));
    for event in haunted.into_iter().flat_map(|height| puzzle.ticks(height)).flatten() {
        let Some(&Event::Landed { cluster, rows: rows @ 1.., .. }) = P::tile_event(&event) else {
            continue;
        };
        for &cell in &clusters[cluster] {
            let Some(piece) = index.get(Footing::Resting, cell) else { continue };
            commands.entity(piece).insert(WouldLand(Cell::new(cell.x, cell.y - rows)));
        }
    }
    awake.write_default();
}

fn ghosts_ui(
    pane: PaneOf<Aiming>,
    ghosts: Query<(&WouldLand, Option<&Tile>)>,
    stage: Res<Stage>,
    kit: UiKit,
) {
    let (painter, colours) = (pane.painter(), kit.colours());
    let stroke = Stroke::new((stage.scale() * 0.028).clamp(1.0, 2.5), colours.text.faded(0.8));
    for (&WouldLand(cell), tile) in ghosts {
        let rect = stage.screen_rect(cell_rect(cell).inflate(-0.06));
        let round = |points: usize, radius: f32| {
            let point = move |index| {
                rect.center()
                    + egui::Vec2::angled(TAU * index as f32 / points as f32) * radius * rect.width()
            };
            (0..=points).map(point).collect::<Vec<_>>()
        };
        let square = [
            rect.left_top(),
            rect.right_top(),
            rect.right_bottom(),
            rect.left_bottom(),
            rect.left_top(),
        ];
        let outline = if tile.is_some() { square.into() } else { round(20, 0.5) };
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
        if tile.is_some_and(|tile| tile.kind == tiles::Tile::Gem) {
            painter.add(Shape::convex_polygon(
                round(4, 0.28)[1..].into(),
                colours.gem.faded(0.55),
                stroke,
            ));
        }
    }
}
