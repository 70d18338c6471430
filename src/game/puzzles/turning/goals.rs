//! The editor's choice of goals for wheels.

use bevy_egui::egui::{Slider, SliderClamping, Ui};

use crate::{
    game::{prelude::*, puzzles::GoalChoice},
    sim::wheel::{Goal, Pole},
};

/// Returns what the goal is to ask of so many wheels, if that is no longer `current`.
pub fn wheel_goals_ui(
    ui: &mut Ui,
    choice: &GoalChoice,
    current: &[Goal],
    count: usize,
    kit: &UiKit,
) -> Option<Vec<Goal>> {
    let kinds = [
        (Goal::Top(vec![Some(Pole::S); count]), say!(kit, "goal-name-top")),
        (Goal::South(count), say!(kit, "goal-name-south")),
    ];
    let mut parts = choice.goals_ui(ui, current, kinds, kit).unwrap_or_else(|| current.to_vec());
    for part in &mut parts {
        if let Goal::South(wanted) = part {
            ui.spacing_mut().slider_width = 130.0;
            ui.add(Slider::new(wanted, 0..=count).clamping(SliderClamping::Edits));
        }
    }
    (parts != current).then_some(parts)
}
