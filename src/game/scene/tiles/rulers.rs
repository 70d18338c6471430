//! The numbers of heights, at both walls, and of columns, along the floor.

use bevy_egui::egui::{Align2, Pos2};

use super::{GridLayout, TileBoard};
use crate::{
    game::{
        prelude::*,
        view::{Canvas, OverBoard, Stage},
    },
    sim::tiles::{Height, Side},
};

pub fn plugin(app: &mut App) {
    app.add_panels(Draw::Labels, heights_ui);
}

/// Of the numbers up to `count`, as many as stand at least `apart` points from one another.
fn spaced(count: usize, apart: f32, stage: &Stage) -> impl Iterator<Item = usize> + use<> {
    let roomy = |&every: &usize| every as f32 * stage.scale() >= apart * stage.grain;
    let every = [1, 2, 5, 10, 20, 50].into_iter().find(roomy).unwrap_or(100);
    (every..=count).step_by(every)
}

fn heights_ui(pane: PaneOf<OverBoard>, board: Single<&TileBoard>, stage: Res<Stage>, kit: UiKit) {
    paint_heights(&Canvas::new(&pane, &stage, &kit), GridLayout::of(&board.grid));
}

pub fn paint_heights(canvas: &Canvas, layout: GridLayout) {
    for number in spaced(layout.size.y as usize, 17.0, canvas.stage) {
        paint_height(canvas, layout, Height::new(number), false);
    }
}

/// A height's number at both walls. A lit one covers whatever was written there.
pub fn paint_height(canvas: &Canvas, layout: GridLayout, height: Height, lit: bool) {
    let (stage, least) = (canvas.stage, canvas.least_text() + 1.0);
    let size = (stage.scale() * layout.unit * 0.27).min(stage.scale() * 0.8).clamp(least, 20.0);
    for side in [Side::Left, Side::Right] {
        let wall = stage.screen_from_world(vec2(layout.post_x(side), height.y() as f32 + 0.5));
        let at = Pos2 { x: stage.free.x_range().shrink(16.0).clamp(wall.x), ..wall };
        paint_number(
            canvas,
            at,
            height.number(),
            if at == wall { size } else { least },
            lit,
            (at != wall).then_some(canvas.colours.panel),
        );
    }
}

/// The numbers of the columns, with column `x` lit if a caption names it.
pub fn paint_columns(canvas: &Canvas, layout: GridLayout, lit: Option<usize>) {
    let (stage, size) =
        (canvas.stage, (canvas.stage.scale() * 0.27).clamp(canvas.least_text(), 20.0));
    let digits = (layout.size.x.log10() as usize + 1) as f32;
    let paint = |x: usize, lit| {
        let mut floor = stage.screen_from_world(vec2(x as f32 + 0.5, -0.33 * layout.unit));
        floor.y = floor.y.min(stage.screen_from_world(vec2(0.0, 0.0)).y + size * 1.3);
        let in_frame = stage.fit.bottom() - size * 0.7;
        let at = Pos2 { y: floor.y.min(in_frame), ..floor };
        let over_tiles = floor.y > in_frame + size;
        // Over the tiles, the heights have the edges.
        if lit || !over_tiles || stage.free.x_range().shrink(42.0).contains(at.x) {
            let ground = if over_tiles { canvas.colours.panel } else { canvas.colours.ground };
            paint_number(canvas, at, x + 1, size, lit, Some(ground));
        }
    };
    let clear = |x: usize| {
        lit.is_none_or(|lit| lit.abs_diff(x) as f32 * stage.scale() > size * (0.7 + 0.6 * digits))
    };
    let numbers = spaced(layout.size.x as usize, 10.0 + 7.0 * digits, stage);
    numbers.map(|number| number - 1).filter(|&x| clear(x)).for_each(|x| paint(x, false));
    lit.into_iter().for_each(|x| paint(x, true));
}

/// A number needs a `plate` where it stands over tiles or pebbles.
fn paint_number(
    canvas: &Canvas,
    at: Pos2,
    number: usize,
    size: f32,
    lit: bool,
    plate: Option<Paint>,
) {
    let (&Canvas { painter, colours, .. }, size) = (canvas, size.round());
    if lit {
        canvas.plate(at, number, size, [colours.on_accent, colours.accent]);
    } else if let Some(plate) = plate {
        canvas.plate(at, number, size, [colours.dim.mix(colours.text, 0.3), plate]);
    } else if painter.clip_rect().contains(at) {
        painter.text(at, Align2::CENTER_CENTER, number, bold(size), colours.on_wood.into());
    }
}
