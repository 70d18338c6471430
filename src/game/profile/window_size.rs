//! The size that the player last gave the window. It has a file of its own, so that a resize leaves
//! the settings fit for every release, and for another computer.

use std::path::PathBuf;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    Home,
    store::{FormatNumber, Saved},
};

/// Sizes are in points.
#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct WindowSize {
    format: FormatNumber<{ WindowSize::FORMAT }>,
    size: UVec2,
    /// The screen that the player chose the size on.
    screen: Option<UVec2>,
    pub maximized: bool,
}

impl Default for WindowSize {
    fn default() -> Self {
        Self { format: FormatNumber, size: uvec2(1280, 720), screen: None, maximized: false }
    }
}

impl WindowSize {
    /// The smallest that the layouts fit.
    pub const LEAST: UVec2 = uvec2(640, 400);
    /// Keeps a mistyped file from asking for more than an adapter can draw.
    const MOST: UVec2 = UVec2::splat(4096);
    /// Room for the window's frame, and for a task bar or a menu bar and dock.
    pub const MARGIN: UVec2 = uvec2(16, 120);

    /// The size to open at on `screen`.
    pub fn on(&self, screen: Option<UVec2>) -> UVec2 {
        let room = match screen {
            Some(screen) if self.screen == Some(screen) => screen,
            Some(screen) => screen.saturating_sub(Self::MARGIN),
            None => Self::MOST,
        };
        self.size.min(room).max(Self::LEAST)
    }

    pub fn choose(&mut self, size: UVec2, screen: Option<UVec2>) {
        (self.size, self.screen) = (size, screen);
    }
}

impl Saved for WindowSize {
    const FORMAT: u32 = 1;

    fn path(home: &Home) -> PathBuf {
        home.window_size()
    }

    /// The window that was resized last wins.
    fn merge(&mut self, _: &Self, _: Self) {}
}
