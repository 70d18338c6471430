//! What the aimed throw would bring down, and where that would land.

use crate::{
    game::{
        playback::{Playback, on_board},
        prelude::*,
        profile::Settings,
        scene::{
            art::Sketcher,
            tiles::{
                AimedHeight, CellIndex, Footing, InCell, Outline, Tile, Tiled, WouldFall, centre,
            },
            wheels::pole_badge,
        },
        view::{Aiming, Canvas, Stage, Viewer},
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
    let mut loosened = Vec::new();
    for event in haunted.into_iter().flat_map(|height| puzzle.ticks(height)).flatten() {
        match P::tile_event(&event) {
            Some(Event::Loosened(all)) => loosened.clone_from(all),
            Some(&Event::Landed { cluster, rows: rows @ 1.., .. }) => {
                // A load may be pulled before it falls.
                for (&now, from) in clusters[cluster].iter().zip(&loosened[cluster]) {
                    let Some(piece) = index.get(Footing::Resting, now) else { continue };
                    commands.entity(piece).insert(WouldLand(Cell::new(from.x, from.y - rows)));
                }
            }
            _ => {}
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
    let (canvas, colours) = (Canvas::new(&pane, &stage, &kit), kit.colours());
    let outline = Outline::of(ghosts.iter().map(|(landing, _)| landing.0));
    outline.wash(&canvas, colours.text.faded(0.16)).draw(&canvas, colours.text);
    for (&WouldLand(cell), tile) in ghosts {
        let sketcher =
            Sketcher::new(pane.painter(), stage.screen_from_world(centre(cell)), stage.scale());
        match tile.map(|tile| tile.kind) {
            Some(tiles::Tile::Gem) => {
                sketcher.draw(|sketch| sketch.polygon(Vec2::ZERO, 0.26, 4, colours.gem.faded(0.75)))
            }
            Some(tiles::Tile::Magnet(pole)) => {
                sketcher.at(Vec2::ZERO, 0.36).draw(|sketch| pole_badge(sketch, colours, pole))
            }
            _ => {}
        }
    }
}
