//! What the stage is told: how a board wants to be shown, who is looking, and at what.

use bevy::math::Rect;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Framing {
    /// What should be in view, in world units.
    pub bounds: Rect,
    /// The part of that which a close-up keeps to.
    pub core: Rect,
    pub least: LeastScales,
    /// The fewest world units from top to bottom, so that a tiny board is not blown up.
    pub least_height: f32,
    /// Spare room goes above the board, not round it.
    pub grounded: bool,
    /// Its whole width is always in frame, and it scrolls up and down.
    pub is_column: bool,
}

impl Framing {
    /// A board that is shown whole however small that makes it.
    pub fn of(bounds: Rect) -> Self {
        let least = LeastScales { play: 0.0, watch: 0.0, lesson: 0.0 };
        Self { bounds, core: bounds, least, least_height: 0.0, grounded: false, is_column: false }
    }
}

/// Points per world unit below which a part of the board is shown in place of the whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LeastScales {
    pub play: f32,
    pub watch: f32,
    /// For reading what a step of explain mode writes on it.
    pub lesson: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// Aims, clicks and zooms.
    Player,
    /// Only watches: an export, or a class.
    Audience,
}

/// What a move or a step is about, in world units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Subject {
    pub area: Rect,
    /// The part that stays in view where all of it cannot.
    pub heart: Rect,
    /// A step writes on it, so it has to be large enough to read.
    pub written_on: bool,
}

impl Subject {
    pub fn of(area: Rect) -> Self {
        Self { area, heart: area, written_on: false }
    }

    pub fn of_step(area: Rect, heart: Rect) -> Self {
        Self { area, heart, written_on: true }
    }
}
