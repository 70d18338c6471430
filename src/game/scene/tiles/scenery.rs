//! The cave round the tiles: layers of rock, the ground, and the goal drawn on the board.

use bevy::prelude::*;
use fastrand::Rng;

use super::{CutTiles, GridLayout, TileBoard, cell_rect, centre};
use crate::{
    game::{
        base::Colours,
        scene::{
            Pinned,
            art::{Art, Layer, Sketch},
            halo,
        },
        view::Stage,
    },
    sim::tiles::{Cell, Goal, Grid},
};

pub fn plugin(app: &mut App) {
    app.add_observer(set_scenery);
}

/// Caves with more cells than this are too dense for a dot in each.
const MOST_DOTS: f32 = 1000.0;

/// Caves with more cells than this spend their frame time on tiles, and have a plain backdrop.
const MOST_LIT: f32 = 5000.0;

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
    stage.framing = layout.framing(scene.detailed);
    if cut.opened {
        stage.reset();
    }

    let bare = art.theme.bare;
    let floor = art.shared("floor", if bare { bare_floor } else { floor });
    let dots = art.single(|sketch, colours| {
        if let Some(Goal::Shape(shape)) = &scene.goal {
            let ghost = colours.halo.mix(colours.text, 0.14);
            shape.tiles().for_each(|(cell, _)| sketch.rect(cell_rect(cell).inflate(0.01), ghost));
        }
        dots(sketch, colours, layout);
    });
    let goal = art.single(|sketch, colours| match &scene.goal {
        Some(Goal::Flatten(line)) => flatten_line(sketch, colours, layout, line.number() as f32),
        Some(Goal::Deliver) => delivery_row(sketch, colours, layout),
        Some(Goal::Shape(shape)) => shape_outline(sketch, colours, shape),
        _ => {}
    });
    let mut root = commands.spawn((
        scene,
        ChildOf(cut.root),
        children![
            (art.ink(floor), Layer::Ground.scaled(vec2(layout.size.x / 2.0, 0.0), layout.unit)),
            (art.ink(dots), Layer::Grid.at(Vec2::ZERO)),
            (art.ink(goal), Layer::Goal.at(Vec2::ZERO)),
        ],
    ));
    if bare {
        return;
    }
    let (roof, pin) =
        (art.shared("roof", roof), Pinned { anchor: vec2(0.5, 1.0), stretched: false });
    root.with_child((art.ink(roof), Layer::Scenery.at(Vec2::ZERO), pin));
    if layout.size.element_product() <= MOST_LIT {
        root.with_child(halo(&mut art));
    }
}

/// Two layers of stalactites, in heights of the view.
fn roof(sketch: &mut Sketch, colours: &Colours) {
    let mut rng = Rng::with_seed(11);
    for (paint, longest, widest) in [(colours.far_rock, 0.27, 0.13), (colours.rock, 0.15, 0.17)] {
        let mut x = -2.5;
        while x < 2.5 {
            let (width, length) =
                (widest * (0.5 + rng.f32() * 0.5), longest * (0.3 + rng.f32().powi(2) * 0.7));
            let tip = vec2(x + width * (0.35 + rng.f32() * 0.3), -length);
            // The lit half reaches a little under the shaded one, so that no seam shows.
            let [left, ridge, right] = [x - 0.02, tip.x, x + width + 0.02].map(|x| vec2(x, 0.01));
            sketch.fill(&[left, tip, ridge + Vec2::X * 0.01], paint);
            sketch.fill(&[ridge, tip, right], paint.mix(colours.night, 0.3));
            x += width * 0.8;
        }
    }
}

/// How far the scenery reaches to either side, in units.
const REACH: f32 = 50.0;

fn bare_floor(sketch: &mut Sketch, colours: &Colours) {
    sketch.rect(Rect::new(-REACH * 4.0, -0.08, REACH * 4.0, 0.0), colours.ground_edge);
}

/// Distant stalagmites, the ground and its pebbles, in units.
fn floor(sketch: &mut Sketch, colours: &Colours) {
    let mut rng = Rng::with_seed(5);
    for _ in 0..46 {
        let (x, width, height) =
            ((rng.f32() * 2.0 - 1.0) * REACH, 0.5 + rng.f32() * 0.7, 0.5 + rng.f32() * 1.5);
        let paint = colours.far_rock.faded(0.6);
        sketch.fill(
            &[vec2(x - width, -0.1), vec2(x + width, -0.1), vec2(x + width * 0.2, height)],
            paint,
        );
    }
    sketch.rect(Rect::new(-REACH * 4.0, -REACH, REACH * 4.0, 0.0), colours.ground);
    bare_floor(sketch, colours);
    for _ in 0..420 {
        let at = vec2((rng.f32() * 2.0 - 1.0) * REACH / 2.0, -0.25 - rng.f32().powi(2) * 1.6);
        sketch.polygon(at, 0.035 + rng.f32() * 0.075, rng.usize(5..8), colours.pebble);
    }
}

fn dots(sketch: &mut Sketch, colours: &Colours, layout: GridLayout) {
    if layout.size.element_product() <= MOST_DOTS {
        let cells = (0..layout.size.y as usize)
            .flat_map(|y| (0..layout.size.x as usize).map(move |x| Cell::new(x, y)));
        cells.for_each(|cell| sketch.polygon(centre(cell), 0.036, 4, colours.dim.faded(0.3)));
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
    let corners = [vec2(-0.5, 0.5), vec2(0.5, 0.5), vec2(0.5, -0.5), vec2(-0.5, -0.5)];
    let mut edges = Vec::new();
    for (cell, _) in shape.tiles() {
        let open = cell
            .neighbours()
            .into_iter()
            .enumerate()
            .filter(|&(_, next)| shape.get(next).is_none());
        edges.extend(
            open.map(|(side, _)| {
                [side, (side + 1) % 4].map(|corner| centre(cell) + corners[corner])
            }),
        );
    }
    for (width, paint) in [(0.11, colours.night), (0.05, colours.text)] {
        for &[from, to] in &edges {
            let overhang = (to - from) * width / 2.0;
            sketch.stroke(&[from - overhang, to + overhang], width, paint);
        }
    }
}
