//! The editor's choice of gravity.

use bevy_egui::EguiPrimaryContextPass;

use crate::{
    edit::{CaveEdit, Edit},
    game::{
        prelude::*,
        puzzles::throwing::TileTools,
        view::{EditorTools, Workbench},
    },
    sim::{cave::Cave, tiles::Gravity},
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, gravity_ui.in_set(TileTools::OwnRules));
}

fn gravity_ui(mut pane: PaneOf<EditorTools>, mut bench: ResMut<Workbench>, kit: UiKit) {
    let Some(was) = bench.puzzle().map(Cave::gravity) else { return };
    section_ui(&mut pane, say!(kit, "gravity"), &kit);
    let rules = [
        (Gravity::Together, say!(kit, "gravity-together")),
        (Gravity::OnePerThrow, say!(kit, "gravity-one")),
    ];
    if let Some(rule) = kit.choose_ui(&mut pane, was, rules) {
        bench.edit(Edit::Cave(CaveEdit::Gravity(rule)));
    }
}
