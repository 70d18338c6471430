//! The selected wheel's tools, and a train's goal.

use bevy::prelude::{InMut, ResMut};
use bevy_egui::egui::{Slider, SliderClamping, Ui};
use egui_phosphor::bold as icon;

use super::pick::Pick;
use crate::{
    edit::{Edit, GearsEdit},
    game::{
        base::say,
        view::Workbench,
        widgets::{Kit, section_ui},
    },
    sim::gears::{Direction, Gears, Goal, Pole, WheelNumber},
};

pub fn wheel_tools_ui(
    InMut(ui): InMut<Ui>,
    mut pick: ResMut<Pick>,
    mut bench: ResMut<Workbench>,
    kit: Kit,
) {
    let Some(gears) = bench.puzzle::<Gears>().cloned() else { return };
    let wheel = pick.0.min(WheelNumber::new(gears.wheel_count()));
    let (before, after) =
        (WheelNumber::new(wheel.number() - 1), WheelNumber::new(wheel.number() + 1));
    section_ui(ui, say!(kit, "wheel", number = wheel.number()), &kit);
    // Each tool, with the wheel that is selected once it has been used.
    let tools = [
        (icon::PLUS, say!(kit, "wheel-add"), GearsEdit::Add(wheel), after),
        (icon::TRASH, say!(kit, "wheel-remove"), GearsEdit::Remove(wheel), wheel),
        (icon::ARROW_LEFT, say!(kit, "wheel-left"), GearsEdit::Swap(wheel, before), before),
        (icon::ARROW_RIGHT, say!(kit, "wheel-right"), GearsEdit::Swap(wheel, after), after),
        (
            icon::ARROW_COUNTER_CLOCKWISE,
            say!(kit, "wheel-ccw"),
            GearsEdit::Rotate(wheel, Direction::Ccw),
            wheel,
        ),
        (
            icon::ARROW_CLOCKWISE,
            say!(kit, "wheel-cw"),
            GearsEdit::Rotate(wheel, Direction::Cw),
            wheel,
        ),
    ];
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 1.0;
        for (glyph, name, edit, selected) in tools {
            if kit.icon_ui(ui, glyph, &name, false).clicked() {
                bench.edit(Edit::Gears(edit));
                pick.0 = selected.max(WheelNumber::new(1));
            }
        }
    });
    if ui.checkbox(&mut gears.has_crank(wheel), say!(kit, "wheel-crank")).changed() {
        bench.edit(Edit::Gears(GearsEdit::ToggleCrank(wheel)));
    }
    ui.label(kit.dim(say!(kit, "wheel-tip")));
    goal_ui(ui, &mut bench, &gears, &kit);
}

fn goal_ui(ui: &mut Ui, bench: &mut Workbench, gears: &Gears, kit: &Kit) {
    section_ui(ui, say!(kit, "goal"), kit);
    let count = gears.wheel_count();
    let mut goal = gears.goal().cloned();
    let or_current = |fresh: Goal| {
        goal.clone()
            .filter(|now| std::mem::discriminant(now) == std::mem::discriminant(&fresh))
            .or(Some(fresh))
    };
    let goals = [
        (or_current(Goal::Top(vec![Some(Pole::S); count])), say!(kit, "goal-name-top")),
        (or_current(Goal::South(count)), say!(kit, "goal-name-south")),
        (None, say!(kit, "goal-name-none")),
    ];
    kit.choices_ui(ui, &mut goal, goals);
    if let Some(Goal::South(wanted)) = &mut goal {
        ui.spacing_mut().slider_width = 130.0;
        ui.add(Slider::new(wanted, 0..=count).clamping(SliderClamping::Edits));
    }
    if goal.as_ref() != gears.goal() {
        bench.edit(Edit::Gears(GearsEdit::Goal(goal)));
    }
}
