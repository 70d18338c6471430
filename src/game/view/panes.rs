//! The markers of the panes that a screen offers to the puzzle on the board.

use bevy::prelude::*;
use bevy_egui::egui::Response;

/// Lies over the board, in play, in the editor and in an export.
#[derive(Component)]
pub struct OverBoard;

/// That pane while the pointer makes moves. It holds what the pointer is doing there.
#[derive(Component, Deref)]
pub struct Aiming(pub Response);

/// That pane while the pointer edits the level.
#[derive(Component, Deref)]
pub struct Drawing(pub Response);

/// The side panel in play, where a puzzle adds a row of buttons that make moves.
#[derive(Component)]
pub struct PlayTools;

/// The editor's side panel, while there is a level for a puzzle's tools to change.
#[derive(Component)]
pub struct EditorTools;
