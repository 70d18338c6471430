//! Marks over the loads that wheels pull: where each goes, or where it is stuck.

use super::magnets::{pinches, toward};
use crate::{
    game::{
        prelude::*,
        scene::tiles::{Outline, centre},
        view::Canvas,
    },
    sim::machine::{Jam, JamCause, Pull},
};

/// Its outline, and an arrow in each cell that it enters.
pub fn paint_load(canvas: &Canvas, pull: &Pull, paint: Paint) {
    Outline::of(pull.cells.iter().copied()).draw(canvas, paint);
    for &cell in pull.cells.iter().filter(|&&cell| !pull.holds(pull.heading.step(cell))) {
        canvas.pointer(centre(cell) + toward(pull.heading) * 0.72, toward(pull.heading), paint);
    }
}

pub fn paint_destination(canvas: &Canvas, pull: &Pull) {
    let entered = Outline::of(pull.destination().filter(|&cell| !pull.holds(cell)));
    entered.wash(canvas, canvas.colours.accent.faded(0.14));
    Outline::of(pull.destination()).draw_dashed(canvas, canvas.colours.accent.faded(0.8));
}

pub fn paint_jam(canvas: &Canvas, jam: &Jam) {
    let colours = canvas.colours;
    jam.pulls.iter().for_each(|pull| paint_load(canvas, pull, colours.danger));
    pinches(jam).for_each(|at| canvas.cross(at, 0.075, [colours.night, colours.danger]));
}

pub fn describe_jam(cause: JamCause, words: &Words) -> String {
    match cause {
        JamCause::HoldsTurningWheel => say!(words, "jam-holds-wheel"),
        JamCause::PulledTwoWays => say!(words, "jam-two-ways"),
        JamCause::OffTheBoard => say!(words, "jam-edge"),
        JamCause::Blocked => say!(words, "jam-blocked"),
        JamCause::LoadsMeet => say!(words, "jam-loads-meet"),
    }
}
