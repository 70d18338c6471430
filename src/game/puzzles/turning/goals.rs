//! The editor's choice of a goal for wheels.

use bevy_egui::egui::{Slider, SliderClamping, Ui};

use crate::{
    game::prelude::*,
    sim::wheel::{Goal, Pole},
};

/// Returns the goal for so many wheels, if another than `current` is chosen.
pub fn wheel_goals_ui(
    ui: &mut Ui,
    current: Option<&Goal>,
    count: usize,
    kit: &UiKit,
) -> Option<Goal> {
    let or_current = |fresh: Goal| {
        let alike = |now: &&Goal| std::mem::discriminant(*now) == std::mem::discriminant(&fresh);
        current.filter(alike).cloned().or(Some(fresh))
    };
    let goals = [
        (or_current(Goal::Top(vec![Some(Pole::S); count])), say!(kit, "goal-name-top")),
        (or_current(Goal::South(count)), say!(kit, "goal-name-south")),
    ];
    let mut goal = current.cloned();
    kit.choices_ui(ui, &mut goal, goals);
    if let Some(Goal::South(wanted)) = &mut goal {
        ui.spacing_mut().slider_width = 130.0;
        ui.add(Slider::new(wanted, 0..=count).clamping(SliderClamping::Edits));
    }
    goal.filter(|goal| Some(goal) != current)
}
