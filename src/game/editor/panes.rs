//! The markers of the editor's own panes.

use bevy::prelude::*;

#[derive(Component)]
pub struct TopBar;

#[derive(Component)]
pub struct SidePanel;

#[derive(Component)]
pub struct TextPanel;

#[derive(Component)]
pub struct DesignPanel;

#[derive(Component)]
pub struct StatusBar;
