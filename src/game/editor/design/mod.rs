//! The panel in which the solver helps to design, and its marks on the board.

mod badges;
mod card;
mod changes;
mod locks;
mod solutions;

use bevy_egui::egui::Ui;

use super::{
    Study,
    panes::{ChangesTab, SolutionsTab},
    study::Tab,
};
use crate::game::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((solutions::plugin, changes::plugin, locks::plugin));
}

/// Fills the panel with its tabs, and a pane for the chosen one.
pub fn open_design(ui: &mut Ui, study: &mut Study, commands: &mut Commands, kit: &UiKit) {
    let tabs = [
        (Tab::Solutions, say!(kit, "design-tab-solutions")),
        (Tab::Changes, say!(kit, "design-changes")),
    ];
    kit.choices_ui(ui, &mut study.tab, tabs);
    ui.separator();
    match study.tab {
        Tab::Solutions => commands.spawn((Pane::scrolling(ui, 0.0), SolutionsTab)),
        Tab::Changes => commands.spawn((Pane(ui.new_child(default())), ChangesTab)),
    };
    ui.take_available_space();
}
