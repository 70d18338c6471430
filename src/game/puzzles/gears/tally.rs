//! Unless the goal is only to light lamps, the wheels that show S on top are counted off.

use super::{LAMP, layout::TrainLayout};
use crate::{
    game::{prelude::*, view::Canvas},
    sim::{
        Puzzle, Status,
        gears::Gears,
        wheel::{Goal, Pole, Wheel},
    },
};

/// Over a wheel's axle.
const COUNTER: Vec2 = vec2(0.0, 1.28);

/// A numbered counter over each, and on the rail the total against the goal.
pub fn paint_tally(canvas: &Canvas, gears: &Gears, words: &Words) {
    let (layout, colours) = (TrainLayout::of(gears), canvas.colours);
    let visible = layout.within(canvas.stage.visible());
    let south = gears
        .wheels()
        .enumerate()
        .take(visible.end)
        .filter(|(_, wheel)| wheel.pole(Wheel::TOP) == Pole::S);
    for (count, (index, _)) in (1..).zip(south).filter(|(_, (index, _))| visible.contains(index)) {
        canvas.tag(layout.axle(index) + COUNTER, count, 0.17, [colours.on_pole, colours.south]);
    }
    if let Some(progress) =
        gears.progress().filter(|_| matches!(gears.goal(), Some(Goal::South(_))))
    {
        let met = gears.status() == Status::Won;
        let paints =
            if met { [colours.on_accent, colours.accent] } else { [colours.text, colours.button] };
        canvas.tag(
            plaque(layout),
            say!(words, "south-plaque", have = progress.have, want = progress.want),
            0.2,
            paints,
        );
    }
}

/// The middle of the first row's rail.
pub fn plaque(layout: TrainLayout) -> Vec2 {
    layout.axle(layout.per_row - 1) / 2.0 + LAMP + Vec2::Y * 0.2
}
