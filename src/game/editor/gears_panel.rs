//! The selected wheel's tools, and a train's goal.

use bevy::prelude::{InMut, ResMut};
use bevy_egui::egui::{Slider, SliderClamping, Ui};
use egui_phosphor::bold as icon;

use super::{Editor, layout::section_ui};
use crate::{
    edit::{Edit, GearsEdit},
    game::look::{Kit, say},
    sim::{
        Board,
        gears::{Direction, Gears, Goal, Pole, WheelNumber},
    },
};

pub fn panel_ui(InMut(ui): InMut<Ui>, mut editor: ResMut<Editor>, kit: Kit) {
    let Some(Board::Gears(gears)) = editor.level().map(|level| level.board.clone()) else { return };
    let wheel = editor.wheel.min(WheelNumber::new(gears.wheel_count()));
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
                editor.edit(Edit::Gears(edit));
                editor.wheel = selected.max(WheelNumber::new(1));
            }
        }
    });
    if ui.checkbox(&mut gears.has_crank(wheel), say!(kit, "wheel-crank")).changed() {
        editor.edit(Edit::Gears(GearsEdit::ToggleCrank(wheel)));
    }
    ui.label(kit.dim(say!(kit, "wheel-tip")));
    goal_ui(ui, &mut editor, &gears, &kit);
}

fn goal_ui(ui: &mut Ui, editor: &mut Editor, gears: &Gears, kit: &Kit) {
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
        editor.edit(Edit::Gears(GearsEdit::Goal(goal)));
    }
}
