//! The editor's choice of a goal, or of several that must hold at once.

use std::mem::discriminant;

use bevy_egui::egui::{Checkbox, TextWrapMode, Ui};

use crate::{
    game::{
        prelude::*,
        view::{Described, Workbench},
    },
    sim::GOALS_IN_ALL,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<GoalChoice>();
    app.add_systems(OnExit(Screen::Editor), reset::<GoalChoice>);
}

#[derive(Resource, Default)]
pub struct GoalChoice {
    /// A click adds a part to the goal or takes one out, and does not replace the goal.
    pub combines: bool,
    parts: usize,
}

impl GoalChoice {
    /// It comes before the goals that it rules.
    pub fn heading_ui(&mut self, ui: &mut Ui, bench: &Workbench, kit: &UiKit) {
        self.parts = bench.level().map_or(0, |level| level.board.describe_goal_parts(kit).len());
        self.combines |= self.parts > 1;
        section_ui(ui, say!(kit, "goal"), kit);
        let name = say!(kit, "combine-goals", most = *GOALS_IN_ALL.end());
        ui.add_enabled(self.parts < 2, Checkbox::new(&mut self.combines, name));
    }

    /// A button for each kind of goal. `current` are the goal's parts of those kinds, and after a
    /// click it returns what they are to be.
    pub fn goals_ui<G: Clone>(
        &self,
        ui: &mut Ui,
        current: &[G],
        kinds: impl IntoIterator<Item = (G, String)>,
        kit: &UiKit,
    ) -> Option<Vec<G>> {
        let mut chosen = None;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = [5.0; 2].into();
            for (fresh, name) in kinds {
                let is_alike = |part: &G| discriminant(part) == discriminant(&fresh);
                let is_asked = current.iter().any(is_alike);
                let button = kit.choice(name, is_asked).wrap_mode(TextWrapMode::Extend);
                if ui.add_enabled(is_asked || self.parts < *GOALS_IN_ALL.end(), button).clicked() {
                    chosen = match (self.combines, is_asked) {
                        (true, true) => {
                            Some(current.iter().filter(|it| !is_alike(it)).cloned().collect())
                        }
                        (true, false) => Some([current, &[fresh]].concat()),
                        (false, true) => None,
                        (false, false) => Some(vec![fresh]),
                    };
                }
            }
        });
        chosen
    }
}
