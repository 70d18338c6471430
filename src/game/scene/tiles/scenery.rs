//! The cave round the tiles: the place, the frames of the lifts, and the goal drawn on the board.

use super::{
    super::{Light, Site, Treasure, add_place},
    CutTiles, GridLayout, Outline, Tile, TileBoard, cell_rect, centre,
    sockets::{Socket, claws, hollows},
};
use crate::{
    game::{
        prelude::*,
        scene::{
            Explain,
            art::{Art, Layer, Sketch},
        },
        view::{Stage, Viewer},
    },
    sim::tiles::{self, Cell, Goal, Grid, Side},
};

pub fn plugin(app: &mut App) {
    app.add_observer(set_scenery).add_systems(Update, (frame, light_gems).in_set(Phase::Aim));
}

/// Caves with more cells than this are too dense for a dot in each.
const MOST_DOTS: f32 = 1000.0;

/// Caves with more cells than this spend their frame time on tiles, and have a plain backdrop.
const MOST_LIT: f32 = 5000.0;

/// Gems leave the rest of the lights to the miners, the lamps and the sparks.
const MOST_SHINING: usize = 6;

/// The parent of a cave's scenery, and what it was built for.
#[derive(Component, PartialEq)]
#[require(Transform, Visibility)]
pub struct TileScenery {
    pub layout: GridLayout,
    goal: Option<Goal>,
    detailed: bool,
}

fn set_scenery(
    cut: On<CutTiles>,
    old: Option<Single<(Entity, &TileScenery)>>,
    mut stage: ResMut<Stage>,
    mut art: Art,
    mut commands: Commands,
) {
    let TileBoard { grid, tiles, goal, .. } = &cut.board;
    let layout = GridLayout::of(grid);
    let scene = TileScenery { layout, goal: goal.clone(), detailed: grid != tiles };
    match old.map(Single::into_inner) {
        Some((_, old)) if *old == scene => return,
        Some((old, _)) => commands.entity(old).despawn(),
        None => {}
    }
    stage.framing = layout.framing(scene.detailed, stage.viewer == Viewer::Audience);
    if cut.opened {
        stage.reset();
    }

    let frames = (!art.theme.bare)
        .then(|| art.single(|sketch, colours| lift_frames(sketch, colours, layout)));
    let parts = cut.board.goal_parts();
    let sockets = goal.as_ref().map(Goal::sockets).unwrap_or_default();
    let dots = art.single(|sketch, colours| {
        for part in parts {
            let Goal::Shape(shape) = part else { continue };
            let ghost = colours.halo.mix(colours.text, 0.14);
            shape.tiles().for_each(|(cell, _)| sketch.rect(cell_rect(cell).inflate(0.01), ghost));
        }
        dots(sketch, colours, layout);
        hollows(sketch, colours, &sockets);
    });
    let goal = art.single(|sketch, colours| {
        for part in parts {
            match part {
                Goal::Flatten(line) => flatten_line(sketch, colours, layout, line.number() as f32),
                Goal::Deliver => delivery_row(sketch, colours, layout),
                Goal::Shape(shape) => shape_outline(sketch, colours, shape),
                _ => {}
            }
        }
        claws(sketch, colours, &sockets);
    });
    let mut root = commands.spawn((
        scene,
        ChildOf(cut.root),
        children![
            (art.ink(dots), Layer::Grid.at(Vec2::ZERO)),
            (art.ink(goal), Layer::Goal.at(Vec2::ZERO)),
        ],
    ));
    sockets.into_iter().for_each(|cell| _ = root.with_child(Socket(cell)));
    frames.map(|frames| root.with_child((art.lit(frames), Layer::Grid.at(Vec2::ZERO))).id());
    let extent = vec2(layout.size.x / 2.0 / layout.unit + 2.5, layout.beam_y() / layout.unit);
    let site = Site { origin: Vec2::X * layout.size.x / 2.0, unit: layout.unit, extent };
    add_place(&mut root, &mut art, site, layout.size.element_product() > MOST_LIT);
}

fn frame(scene: Single<&TileScenery>, explain: Res<Explain>, stage: ResMut<Stage>) {
    let framing =
        scene.layout.framing(scene.detailed, explain.on || stage.viewer == Viewer::Audience);
    stage.map_unchanged(|stage| &mut stage.framing).set_if_neq(framing);
}

/// The first few gems shine. With a transform, each goes wherever its cluster does.
fn light_gems(
    tiles: Query<(Entity, &Tile), Added<Tile>>,
    shining: Query<(), (With<Tile>, With<Light>)>,
    theme: Res<Theme>,
    mut commands: Commands,
) {
    let gems = tiles.iter().filter(|(_, tile)| tile.kind == tiles::Tile::Gem);
    for (gem, _) in gems.take(MOST_SHINING.saturating_sub(shining.count())) {
        commands
            .entity(gem)
            .insert((Light { paint: theme.colours.gem.faded(0.42), reach: 2.6 }, Treasure));
    }
}

/// On each side: the post that carries the heights, a thinner one, and a beam with its pulley.
fn lift_frames(sketch: &mut Sketch, colours: &Colours, layout: GridLayout) {
    let (top, unit, wood) = (layout.beam_y(), layout.unit, colours.wood.darker(0.52));
    for side in [Side::Left, Side::Right] {
        let mut timber = |[near, far]: [f32; 2], [low, high]: [f32; 2], wood: Paint| {
            let [near, far] = [near, far].map(|units| layout.outside(side, units));
            // In short lengths, so that the light has vertices to fall on.
            let (lengths, whole) =
                (((high - low) / unit / 1.5).ceil(), Rect::new(near, low, far, high));
            let corners = [
                whole.min,
                whole.min.with_x(whole.max.x),
                whole.max,
                whole.max.with_x(whole.min.x),
            ];
            for side in 0..4 {
                sketch.stroke(
                    &[corners[side], corners[(side + 1) % 4]],
                    0.04 * unit,
                    colours.tile_edge,
                );
            }
            for length in (0..lengths as u16).map(f32::from) {
                let [low, high] = [length, length + 1.0].map(|it| low.lerp(high, it / lengths));
                sketch.band(Rect::new(near, low, far, high), wood, wood);
            }
            sketch.rect(
                Rect { max: whole.max.with_x(whole.min.x + 0.04 * unit), ..whole },
                wood.lighter(0.1),
            );
        };
        timber([0.16, 0.56], [0.0, top], wood);
        timber([2.2, 2.34], [0.0, top], wood.darker(0.2));
        timber([0.06, 2.46], [top, top + 0.18 * unit], wood.lighter(0.08));
        let pulley = vec2(layout.outside(side, 1.9), top - 0.08 * unit);
        for (radius, paint) in [
            (0.18, colours.tile_edge),
            (0.16, colours.iron),
            (0.11, colours.iron.darker(0.55)),
            (0.035, colours.iron),
        ] {
            sketch.disc(pulley, radius * unit, paint);
        }
    }
}

fn dots(sketch: &mut Sketch, colours: &Colours, layout: GridLayout) {
    if layout.size.element_product() <= MOST_DOTS {
        let cells = (0..layout.size.y as usize)
            .flat_map(|y| (0..layout.size.x as usize).map(move |x| Cell::new(x, y)));
        cells.for_each(|cell| sketch.polygon(centre(cell), 0.03, 4, colours.dim.faded(0.2)));
    }
}

/// Dashes, with a wedge at each end that points to where everything must go.
fn flatten_line(
    sketch: &mut Sketch,
    colours: &Colours,
    GridLayout { size, unit }: GridLayout,
    y: f32,
) {
    let dashes = (size.x / unit * 2.5).ceil();
    for dash in 0..dashes as usize {
        let [from, to] = [0.2, 0.8].map(|share| vec2((dash as f32 + share) / dashes * size.x, y));
        sketch.line(from, to, 0.11 * unit, colours.night.faded(0.7));
        sketch.line(from, to, 0.06 * unit, colours.accent);
    }
    for x in [-0.14 * unit, size.x + 0.14 * unit] {
        let wedge = [vec2(-0.13, 0.08), vec2(0.0, -0.12), vec2(0.13, 0.08)];
        sketch.fill(&wedge.map(|point| vec2(x, y) + point * unit), colours.accent);
    }
}

fn delivery_row(sketch: &mut Sketch, colours: &Colours, GridLayout { size, unit }: GridLayout) {
    sketch.rect(Rect::new(0.0, -0.08 * unit, size.x, 0.0), colours.gem);
}

fn shape_outline(sketch: &mut Sketch, colours: &Colours, shape: &Grid) {
    let outline = Outline::of(shape.tiles().map(|(cell, _)| cell));
    for (width, paint) in [(0.11, colours.night), (0.05, colours.text)] {
        for [from, to] in outline.edges() {
            let overhang = (to - from) * width / 2.0;
            sketch.stroke(&[from - overhang, to + overhang], width, paint);
        }
    }
}
