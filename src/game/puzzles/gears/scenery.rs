//! What a train is mounted on, and the place round it.

use super::{
    engine::add_engine,
    layout::{FLOOR, LAMP, PITCH, TrainLayout},
};
use crate::game::{
    prelude::*,
    scene::{
        Site, add_place,
        art::{Art, Layer, Lit, Sketch},
    },
};

/// Several rows fill the view by themselves, and have only their frames.
pub fn has_engine(layout: TrainLayout, theme: &Theme) -> bool {
    layout.is_one_row() && !theme.bare
}

pub fn add_scenery(scene: &mut EntityCommands, layout: TrainLayout, art: &mut Art) {
    let engine = has_engine(layout, &art.theme);
    for first in (0..layout.count).step_by(layout.per_row) {
        let wheels = layout.per_row.min(layout.count - first);
        let mesh = art.variant("frame", wheels * 2 + usize::from(engine), |sketch, colours| {
            frame(sketch, colours, wheels, engine)
        });
        scene.with_child((art.lit(mesh), Layer::Ground.at(layout.axle(first))));
    }
    if engine {
        let (last, bounds) = (layout.axle(layout.count - 1), layout.framing(true).bounds);
        let unit = (bounds.width() / 15.0).max(0.7);
        let extent =
            vec2(bounds.half_size().x, (bounds.max.y - FLOOR).max(bounds.width() * 0.42)) / unit;
        add_place(scene, art, Site { origin: vec2(bounds.center().x, FLOOR), unit, extent }, false);
        add_engine(scene, art, last);
    }
}

/// A girder through the axles, and a thinner one that carries the lamps. If it `stands`, it has legs.
fn frame(sketch: &mut Sketch, colours: &Colours, wheels: usize, stands: bool) {
    let (left, right) = (-1.25, (wheels - 1) as f32 * PITCH + 1.25);
    let metal =
        if stands { colours.iron.darker(0.5) } else { colours.button.mix(colours.night, 0.2) };
    let mut girder = |rect: Rect, metal: Paint| {
        sketch.rect(rect, Lit(metal.lighter(0.12), metal));
    };
    for x in [left, right].into_iter().filter(|_| stands) {
        girder(Rect::new(x - 0.11, FLOOR, x + 0.11, LAMP.y + 0.2), metal);
        girder(Rect::new(x - 0.3, FLOOR, x + 0.3, FLOOR + 0.14), metal.lighter(0.08));
    }
    for x in (0..wheels).map(|wheel| wheel as f32 * PITCH).filter(|_| stands) {
        girder(Rect::new(x - 0.06, 0.0, x + 0.06, LAMP.y), metal.darker(0.25));
    }
    girder(Rect::new(left, -0.15, right, 0.15), metal);
    girder(Rect::new(left, LAMP.y - 0.06, right, LAMP.y + 0.06), metal);
    for at in
        [left, right].into_iter().flat_map(|x| [vec2(x, 0.0), vec2(x, LAMP.y)]).filter(|_| stands)
    {
        sketch.disc(at, 0.05, colours.iron.lighter(0.3));
    }
}
