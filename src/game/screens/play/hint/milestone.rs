//! A hint's milestone, in words and on the board.

use super::Hinting;
use crate::{
    game::{
        playback::Playback,
        prelude::*,
        scene::tiles::{Outline, area_of},
        view::{Aiming, Canvas, Stage},
    },
    sim::{
        Milestone, Piece,
        tiles::{Cell, Tile},
        wheel::WheelNumber,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, reveal.run_if(resource_changed::<Hinting>).in_set(Phase::Animate));
    app.add_panels(Draw::Marks, milestone_ui);
}

pub fn describe_milestone(milestone: &Milestone, words: &Words) -> String {
    let pair = |&[one, other]: &[WheelNumber; 2], change: &str| {
        say!(words, "milestone-wheels", one = one.number(), other = other.number(), change = change)
    };
    match milestone {
        &Milestone::Fall(_, rows) => say!(words, "milestone-fall", rows = rows),
        &Milestone::Carry(_, step) => {
            let way = match step {
                (0, 1) => "up",
                (0, _) => "down",
                (1, _) => "right",
                _ => "left",
            };
            say!(words, "milestone-carry", way = way)
        }
        Milestone::Slip(wheels) => pair(wheels, "slip"),
        Milestone::Grip(wheels) => pair(wheels, "grip"),
        Milestone::LandBeside(wheels) => pair(wheels, "land"),
        &Milestone::Turn(wheel, teeth) => say!(
            words,
            "milestone-turn",
            number = wheel.number(),
            count = teeth.abs(),
            way = if teeth > 0 { "cw" } else { "ccw" }
        ),
        Milestone::BreakLast(_, Tile::Gem) => say!(words, "milestone-last-gem"),
        Milestone::BreakLast(..) => say!(words, "milestone-last-tile"),
    }
}

/// The cells and the wheels that it speaks of.
fn parts(milestone: &Milestone) -> (&[Cell], &[WheelNumber]) {
    use std::slice::from_ref;
    match milestone {
        Milestone::Fall(cells, _) | Milestone::Carry(cells, _) => (cells, &[]),
        Milestone::Slip(wheels) | Milestone::Grip(wheels) | Milestone::LandBeside(wheels) => {
            (&[], wheels)
        }
        Milestone::Turn(wheel, _) => (&[], from_ref(wheel)),
        Milestone::BreakLast(cell, _) => (from_ref(cell), &[]),
    }
}

/// On a board that is not all in view, the camera goes there.
fn reveal(hinting: Res<Hinting>, playback: Res<Playback>, mut stage: ResMut<Stage>) {
    let Some((cells, wheels)) = hinting.milestone().map(parts) else { return };
    let wheel =
        wheels.first().and_then(|&wheel| playback.atlas().place_of_piece(Piece::Wheel(wheel)));
    stage.reveal(wheel.unwrap_or_else(|| area_of(cells.first())));
}

fn milestone_ui(
    pane: PaneOf<Aiming>,
    hinting: Res<Hinting>,
    playback: Res<Playback>,
    stage: Res<Stage>,
    kit: UiKit,
) {
    let Some((cells, wheels)) = hinting.milestone().map(parts) else { return };
    let (canvas, colours) = (Canvas::new(&pane, &stage, &kit), kit.colours());
    Outline::of(cells.iter().copied())
        .wash(&canvas, colours.accent.faded(0.3))
        .draw(&canvas, colours.accent);
    for place in
        wheels.iter().filter_map(|&wheel| playback.atlas().place_of_piece(Piece::Wheel(wheel)))
    {
        let (axle, radius) =
            (stage.screen_from_world(place.center()), place.width() * 0.54 * stage.scale());
        for stroke in canvas.edged_stroke(colours.accent) {
            canvas.painter.circle_stroke(axle, radius, stroke);
        }
    }
}
