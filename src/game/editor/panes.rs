//! The markers of the editor's own panes.

use bevy::prelude::*;
use bevy_egui::egui::Response;

#[derive(Component)]
pub struct TopBar;

#[derive(Component)]
pub struct SidePanel;

#[derive(Component)]
pub struct TextPanel;

#[derive(Component)]
pub struct SolutionsTab;

#[derive(Component)]
pub struct ChangesTab;

/// The board's pane while the pointer locks cells and wheels. It holds what the pointer is doing there.
#[derive(Component, Deref)]
pub struct Locking(pub Response);

#[derive(Component)]
pub struct StatusBar;
