//! How long each tick of a throw stays on screen.

use crate::{
    game::base::Timings,
    sim::tiles::{Event, Grid},
};

pub fn throw_seconds(event: &Event, grid: &Grid, timings: &Timings) -> f32 {
    match event {
        Event::Thrown(..) => timings.wind_up,
        Event::Flew(_) => timings.flight / grid.width().max(8) as f32,
        Event::Broke(..) | Event::Bounced(_) | Event::Missed => timings.impact,
        Event::Loosened(_) => timings.tremble,
        &Event::Dropped(rows) => {
            let first_row =
                timings.first_row.min(timings.longest_fall / (grid.height() as f32).sqrt());
            first_row * ((rows as f32).sqrt() - (rows as f32 - 1.0).sqrt())
        }
        Event::Landed { .. } => 0.0,
        Event::Fused => timings.landing,
    }
}

/// Rows fallen at `share` of the tick that drops row `rows`. With the times above, it is a parabola.
pub fn fallen(rows: usize, share: f32) -> f32 {
    let [from, to] = [rows as f32 - 1.0, rows as f32].map(f32::sqrt);
    (from + (to - from) * share).powi(2)
}
